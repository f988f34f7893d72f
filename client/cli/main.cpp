#include <CLI/CLI.hpp>
#include <cstdio>

#include "client/cli/commands.hpp"
#include "common/system/process.hpp"
#include "proto/schema/schema.hpp"

namespace rowduel::client::cli {
namespace {

int run(int argc, char** argv) {
  CLI::App app("Rowduel without a window.", "rowduel-cli");
  app.set_version_flag("--version", "rowduel-cli " ROWDUEL_VERSION);
  app.set_help_all_flag("--help-all", "The same, with the flags of every command");
  app.require_subcommand(1);
  add_terminal_commands(app);
  add_bot_command(app);
  add_arena_command(app);
  add_tbp_command(app);
  add_perft_command(app);
  add_load_command(app);
  add_room_commands(app);
  add_record_commands(app);
  add_fumen_commands(app);
  add_admin_commands(app);
  add_tournament_commands(app);
  add_season_commands(app);
  app.add_subcommand("schema", "Print the protocol's JSON Schema")->callback([] {
    std::fputs(proto::json_schema().c_str(), stdout);
  });

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace rowduel::client::cli

int main(int argc, char** argv) {
  return rowduel::run_program("rowduel-cli", rowduel::client::cli::run, argc, argv);
}
