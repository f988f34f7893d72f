#pragma once

#include <cstdio>
#include <string>

namespace CLI {
class App;
}

/// Each command throws std::runtime_error, with a message for the user, when it cannot go on.
namespace rowduel::client::cli {

void add_terminal_commands(CLI::App& app);
void add_bot_command(CLI::App& app);
void add_arena_command(CLI::App& app);
void add_tbp_command(CLI::App& app);
void add_perft_command(CLI::App& app);
void add_load_command(CLI::App& app);
void add_room_commands(CLI::App& app);
void add_record_commands(CLI::App& app);
void add_fumen_commands(CLI::App& app);
void add_admin_commands(CLI::App& app);
void add_tournament_commands(CLI::App& app);
void add_season_commands(CLI::App& app);

/// Prints a line at once, even into a pipe.
inline void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

}  // namespace rowduel::client::cli
