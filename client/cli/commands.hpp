#pragma once

#include <optional>
#include <string>

/// Each command throws std::runtime_error, with a line for the user, when it cannot go on.
namespace rowduel::client::cli {

struct Destination {
  std::string address = "localhost";
  std::optional<std::string> room;
  std::string name = "Bot";
};

struct BotOptions {
  int level = 5;
  std::optional<double> pieces_per_second;
  std::string rules = "{}";
  /// 0 plays on for ever.
  int matches = 0;
};

void run_bot(const Destination& destination, const BotOptions& options);
void list_rooms(const Destination& destination, bool as_json);
void count_placements(const std::string& letters);

}  // namespace rowduel::client::cli
