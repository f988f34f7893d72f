#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/gui/context.hpp"
#include "client/profile/seat_ticket.hpp"
#include "common/rules.hpp"
#include "proto/address.hpp"

namespace rowduel::gui {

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
  /// From the command line, in place of the remembered one.
  std::optional<std::string> name;
  Rules rules;
  int bot_level = 3;
  Seat first_pad = Seat::a;
  bool readies_itself = false;
  bool predicts = true;

  /// A seat to take back after a crash.
  std::optional<client::SeatTicket::Claim> claim;
  bool joins_if_seat_is_lost = false;

  /// Nobody else is playing, so a pause needs no one's consent.
  bool is_private() const { return mode == Mode::solo || mode == Mode::local || mode == Mode::bot; }
};

inline std::string name_of(const Context& context, const GamePlan& plan) {
  const std::string& remembered = context.memory().name;
  return plan.name.value_or(remembered.empty() ? context.say("name.default") : remembered);
}

}  // namespace rowduel::gui
