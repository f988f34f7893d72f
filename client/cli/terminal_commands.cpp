#include <CLI/CLI.hpp>
#include <memory>

#include "client/cli/destination.hpp"
#include "client/terminal/app.hpp"
#include "proto/codec.hpp"

namespace rowduel::client::cli {

void add_terminal_commands(CLI::App& app) {
  // With no name, the terminal client finds the player's own.
  const auto destination = std::make_shared<Destination>(Destination{.name = ""});
  const auto rules = std::make_shared<std::string>("{}");

  CLI::App& play = *app.add_subcommand("play", "Play in this terminal");
  add_destination(play, *destination, "The room to join or make (default: any opponent)");
  play.add_option("--rules", *rules, "The settings of a new room, as JSON");
  const CLI::Option* winner_stays =
      play.add_flag("--winner-stays")->description("Make a new room one where losers give way");
  play.callback([=] {
    SessionOptions options = options_of(*destination);
    options.join.rules = proto::rules_from(*rules);
    options.join.winner_stays = winner_stays->count() > 0;
    terminal::run({options, address_of(*destination), destination->address || destination->room});
  });

  CLI::App& watch = *app.add_subcommand("watch", "Watch matches in this terminal");
  add_destination(watch, *destination, "The room to watch (default: the liveliest match)");
  watch.callback([=] {
    SessionOptions options = options_of(*destination);
    options.join.as = proto::Role::spectator;
    terminal::run({options, address_of(*destination), true});
  });
}

}  // namespace rowduel::client::cli
