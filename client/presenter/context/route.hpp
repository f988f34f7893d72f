#pragma once

#include <string>
#include <variant>

#include "client/presenter/context/game_plan.hpp"
#include "common/playback.hpp"

namespace rowduel::presenter {

enum class Drill : std::uint8_t { stacking, finesse, spins, digging, openers };

namespace route {

struct Title {
  /// A guest who came by an invitation, and has yet to give a name, goes on to this room.
  RoomChoice invited_to;
  /// A guest who came by the tournament's link enters it, once they have given a name.
  bool enters_tournament = false;
};
struct SoloModes {};
struct Practice {};
struct BotLevels {};
struct TwoPlayers {};
struct Network {};
struct Help {};
struct Settings {};
struct Controls {};
struct Handling {};
struct ThumbButtons {};

struct Name {
  /// The player has no name yet, so the screen does not offer a rename.
  bool is_first = false;
};
/// The player's PIN, codes and devices on one server.
struct Player {
  Login login;
};
/// Signs in with a code that came in a link.
struct SignInCode {
  Login login;
  std::string code;
};

struct FindServer {
  bool only_watches = false;
};
/// A server's rooms. A game that is started there follows the plan.
struct Rooms {
  GamePlan plan;
};
/// Where an entrant waits between matches. Opening it closes any game.
struct Tournament {
  Login login;
  bool enters_at_once = false;
};
/// Starts a server with the plan's password and rules, and shows guests how to join it.
struct Evening {
  GamePlan plan;
};
/// The way to the organiser's console of the server that this program hosts.
struct Console {};
/// Asks whether to stop that server, though it has guests.
struct StopHosting {
  bool then_quits = false;
};

struct Scores {
  /// If the login names no server, this computer's own scores are shown.
  Login login;
  /// The screen opens at the table for these rules, or the last game's if they are the defaults.
  Rules rules;
  bool shows_bests = false;
};
/// What anyone may know of the player with this name on the login's server.
struct PlayerPage {
  Login login;
  std::string name;
};
struct Replay {
  Playback playback;
};
/// Fetches a match's replay, and then gives way to it.
struct StoredReplay {
  Login login;
  std::string match;
  /// It starts at this position.
  Tick from = 0;
  /// With a seat, it gives way to the coach's review of that seat.
  std::optional<Seat> coached;
};

/// Shows all the running matches at once.
struct Grid {
  Login login;
};

struct Tutorial {};
struct Drill {
  presenter::Drill drill;
};
/// Free play starts from the rules' `setup`.
struct FreePlay {
  Rules rules;
};

}  // namespace route

/// Names a screen, and holds what it needs. A game's route is its plan. router.cpp makes the
/// screens.
using Route =
    std::variant<route::Title, route::SoloModes, route::Practice, route::BotLevels,
                 route::TwoPlayers, route::Network, route::Help, route::Settings, route::Controls,
                 route::Handling, route::ThumbButtons, route::Name, route::Player,
                 route::SignInCode, route::FindServer, route::Rooms, route::Grid, route::Tournament,
                 route::Evening, route::Console, route::StopHosting, route::Scores,
                 route::PlayerPage, route::Replay, route::StoredReplay, route::Tutorial,
                 route::Drill, route::FreePlay, GamePlan>;

}  // namespace rowduel::presenter
