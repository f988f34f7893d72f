#include <CLI/CLI.hpp>
#include <cstdio>

#include "client/cli/commands.hpp"
#include "client/core/bot_player.hpp"
#include "proto/schema.hpp"

namespace rowduel::client::cli {
namespace {

void add_destination(CLI::App& command, Destination& destination, const char* room_help) {
  command.add_option("--connect", destination.address, "The server, as HOST[:PORT]")
      ->capture_default_str();
  command.add_option("--room", destination.room, room_help);
  command.add_option("--name", destination.name, "The name to go by")->capture_default_str();
}

int run(int argc, char** argv) {
  CLI::App app("Rowduel without a window.", "rowduel-cli");
  app.set_version_flag("--version", "rowduel-cli " ROWDUEL_VERSION);
  app.require_subcommand(1);
  Destination destination;

  BotOptions options;
  CLI::App& bot = *app.add_subcommand("bot", "Take a seat and play, match after match");
  add_destination(bot, destination, "The room to join or make (default: any opponent)");
  bot.add_option("--level", options.level, "How fast it plays")
      ->check(CLI::Range(1, max_bot_level))
      ->capture_default_str();
  bot.add_option("--pps", options.pieces_per_second, "Pieces a second, in place of the level's")
      ->check(CLI::Range(0.05, 20.0));
  bot.add_option("--rules", options.rules, "The settings of a new room, as JSON");
  bot.add_option("--matches", options.matches, "Leave after this many (default: never)")
      ->check(CLI::Range(0, 1'000'000));
  bot.callback([&] { run_bot(destination, options); });

  bool as_json = false;
  CLI::App& rooms = *app.add_subcommand("rooms", "List a server's rooms");
  add_destination(rooms, destination, "List only this room");
  rooms.add_flag("--json", as_json, "Print the protocol's rooms message");
  rooms.callback([&] { list_rooms(destination, as_json); });

  std::string pieces;
  CLI::App& perft =
      *app.add_subcommand("perft", "Count the ways to place pieces on an empty field");
  perft.add_option("PIECES", pieces, "For example IOLJ")->required();
  perft.callback([&] { count_placements(pieces); });

  app.add_subcommand("schema", "Print the protocol's JSON Schema")->callback([] {
    std::fputs(proto::json_schema().c_str(), stdout);
  });

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace rowduel::client::cli

int main(int argc, char** argv) {
  try {
    return rowduel::client::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "rowduel-cli: %s\n", error.what());
    return 1;
  }
}
