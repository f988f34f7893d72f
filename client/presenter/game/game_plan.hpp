#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/presenter/context.hpp"
#include "common/rules.hpp"

namespace rowduel::presenter {

enum class Mode : std::uint8_t { solo, local, bot, host, join, watch };

/// The mode's name in the catalogue.
inline std::string key_of(Mode mode) {
  constexpr std::array keys{"mode.solo", "mode.local", "mode.bot",
                            "mode.host", "mode.join",  "mode.watch"};
  return keys[static_cast<std::size_t>(mode)];
}

struct GamePlan {
  Mode mode = Mode::join;
  /// With none, the game starts its own server.
  std::optional<proto::Address> address;
  std::optional<std::string> room;
  std::optional<std::string> room_password;
  /// In place of `address`: the server that this game already hosts, which runs while a plan has
  /// it.
  std::shared_ptr<LocalServer> server;
  /// For the server that this game hosts.
  std::string host_password;
  /// From the command line, in place of the remembered one.
  std::optional<std::string> name;
  Rules rules;
  /// The rules came from the command line, so they do not replace the remembered ones.
  bool has_given_rules = false;
  bool winner_stays = false;
  /// If the room is full, it waits in line.
  bool queues = false;
  int bot_level = 3;
  /// Of a bot that plays in the person's place, while they watch; 0 for none.
  int stand_in_level = 0;
  Seat first_pad = Seat::a;
  /// Whose handicap the menu calls "yours".
  std::optional<Seat> own_seat = Seat::a;
  bool readies_itself = false;
  bool predicts = true;

  /// Leaving goes back to the list of rooms or the replay that it came from, and not to the title.
  bool leaves_to_last_screen = false;

  /// For the tournament's match to which the player was called; at a home screen, Play leads to
  /// the tournament.
  bool is_for_tournament = false;
  /// A seat to take back after a crash.
  std::optional<client::SeatClaim> claim;
  bool joins_if_seat_is_lost = false;

  void take_back(const client::SeatClaim& seat) {
    claim = seat;
    joins_if_seat_is_lost = address.has_value();
    mode = seat.is_solo ? Mode::solo : Mode::join;
    if (seat.bot_level > 0) {
      mode = Mode::bot;
      bot_level = seat.bot_level;
    }
    readies_itself = readies_itself || seat.is_ready;
    address = seat.address;
    name = seat.name;
    if (!seat.room.empty()) room = seat.room;
  }

  /// Of a plan that has an address or a server.
  proto::Address destination() const { return address ? *address : server->address(); }
  /// For another game on the same server, as the same player.
  GamePlan on_same_server() const {
    return {.address = address,
            .server = server,
            .host_password = host_password,
            .name = name,
            .predicts = predicts};
  }

  /// Nobody else is playing, so a pause needs no one's consent.
  bool is_private() const { return mode == Mode::solo || mode == Mode::local || mode == Mode::bot; }
};

/// The name that the player chose, which a server may not have given them.
inline std::string name_of(const Context& context, const GamePlan& plan) {
  return plan.name.value_or(context.usual_name());
}

inline std::optional<std::string> password_of(const Context& context, const GamePlan& plan) {
  return plan.address ? context.password_for(*plan.address) : plan.host_password;
}

}  // namespace rowduel::presenter
