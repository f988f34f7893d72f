#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/movement.hpp"
#include "common/rules.hpp"
#include "proto/features.hpp"
#include "proto/grid.hpp"
#include "proto/limits.hpp"
#include "proto/organiser.hpp"
#include "proto/players.hpp"
#include "proto/records.hpp"
#include "proto/room_state.hpp"
#include "proto/season.hpp"
#include "proto/sign_in.hpp"
#include "proto/tournament.hpp"

// What each member means is written once, beside its range, in wire/message_keys.hpp.
namespace rowduel::proto {

struct Ping {
  static constexpr Sender sender = Sender::anyone;
  std::optional<std::int64_t> id;
  std::optional<bool> slow;
  std::optional<bool> hidden;
};

struct Pong {
  static constexpr Sender sender = Sender::anyone;
  std::optional<std::int64_t> id;
  std::optional<Tick> tick;
};

struct Hello {
  static constexpr Sender sender = Sender::anyone;
  int protocol = version;
  std::optional<std::string> name;
  std::optional<std::string> resume;
  std::optional<std::string> room;
  std::optional<std::string> key;
  std::optional<std::string> password;
  bool bot = false;
  Features features;
  std::optional<std::string> admin;
  bool signs = false;
  std::optional<Proof> proof;
  std::optional<std::string> pin;
  std::optional<std::string> code;
  bool claim = false;
  std::optional<std::string> was;
  std::string device;
  bool reading = false;
};

enum class Role : std::uint8_t { player, spectator };

struct Join {
  static constexpr Sender sender = Sender::named;
  std::optional<std::string> room;
  Role as = Role::player;
  bool paced = false;
  Rules rules;
  std::optional<std::string> password;
  bool winner_stays = false;
  bool queue = false;
  bool reserve = false;
  std::optional<std::string> seat_pass;
  bool create = false;
  std::optional<Seat> seat;
  std::optional<std::string> back_to;
  /// If set, this JSON from `rules_to_give` is sent in place of `rules`, so that the server's house
  /// rules fill in the rest.
  std::optional<std::string> given_rules;
};

struct Ready {
  static constexpr Sender sender = Sender::named;
};

struct Restart {
  static constexpr Sender sender = Sender::named;
};

struct Input {
  static constexpr Sender sender = Sender::named;
  std::int64_t seq = 0;
  Action action = Action::left;
  std::optional<Tick> tick;
};

struct Advance {
  static constexpr Sender sender = Sender::named;
  Tick tick = 0;
};

struct Pause {
  static constexpr Sender sender = Sender::named;
  bool on = true;
};

struct ListRooms {
  static constexpr Sender sender = Sender::anyone;
  std::int64_t from = 0;
};

struct Leave {
  static constexpr Sender sender = Sender::named;
};

struct Chat {
  static constexpr Sender sender = Sender::named;
  std::string text;
};

struct Queue {
  static constexpr Sender sender = Sender::named;
  bool on = true;
};

struct SetRules {
  static constexpr Sender sender = Sender::maker;
  Rules rules;
  std::optional<bool> winner_stays;
};

struct Remove {
  static constexpr Sender sender = Sender::maker;
  std::int64_t id = 0;
};

using ClientMessage =
    std::variant<Hello, Join, Ready, Input, Advance, Pause, ListRooms, Leave, Ping, Pong, Chat,
                 Queue, SetRules, Remove, ListScores, ListMatches, ListRatings, GetReplay,
                 NameScore, GetTonight, TournamentCreate, TournamentEnter, TournamentLeave,
                 TournamentStart, TournamentChange, GetTournament, ListTournaments, Organise,
                 ListPeople, Restart, ListBests, ListScoreTables, GetPlayer, SetPin, MakeCode,
                 SignOut, ListPlayers, SeasonCreate, SeasonChange, GetSeason, ListSeasons,
                 EnterRoster>;

/// Says how a match ended while its player was cut off.
struct MissedResult {
  Seat seat = Seat::a;
  std::optional<Seat> winner;
  Reason reason = Reason::top_out;
  Summary summary;
  std::optional<Forfeit> forfeit;
};

struct Welcome {
  int protocol = version;
  std::string token;
  std::optional<std::string> problem;
  Features features;
  std::optional<std::string> player;
  std::optional<std::string> name;
  std::optional<std::string> claims;
  std::optional<MissedResult> result;
  Rules house_rules;
};

struct Joined {
  std::string room;
  std::optional<Seat> seat;
  Rules rules;
  std::int64_t id = 0;
  bool winner_stays = false;
  bool locked = false;
  std::optional<RoomPurpose> tournament;
  bool reserved = false;
  std::optional<std::string> seat_pass;
};

struct Snapshot {
  RoomState state;
};

/// This is a JSON Merge Patch on the room's state. `encode_patch` writes one and `apply` reads it.
struct Patch {
  std::shared_ptr<const nlohmann::json> state;
};

enum class Scope : std::uint8_t { round, match };

struct Result {
  Scope scope = Scope::round;
  std::optional<Seat> winner;
  Reason reason = Reason::top_out;
  std::optional<std::string> match;
  std::optional<std::uint64_t> seed;
  std::optional<Forfeit> forfeit;

  bool operator==(const Result&) const = default;
};

struct RoomSummary {
  std::string room;
  std::vector<std::string> players;
  int spectators = 0;
  Phase phase = Phase::waiting;
  Rules rules;
  std::vector<int> wins;
  int queue = 0;
  bool winner_stays = false;
  bool locked = false;
  std::optional<RoomPurpose> tournament;
  std::optional<bool> queue_held;
  bool reserved = false;
};

using Rooms = Listing<RoomSummary>;

struct Left {};

struct Said {
  std::string from;
  std::string text;
};

struct ForgetChat {
  std::string from;
};

enum class ErrorCode : std::uint8_t {
  // After these errors the connection stays open.
  bad_message,
  bad_name,
  bad_rules,
  bad_token,
  name_taken,
  room_full,
  no_such_room,
  not_a_player,
  draining,
  not_allowed,
  removed,
  slow_down,
  not_found,
  unavailable,
  /// This is never sent. It stands for a newer server's code.
  unknown,
  // After these errors the connection is closed.
  unsupported_protocol,
  bad_password,
  too_large,
  too_fast,
  server_full,
  timeout,
  replaced
};

constexpr bool closes_connection(ErrorCode code) {
  return code >= ErrorCode::unsupported_protocol;
}

/// Tells apart the errors that share a code, so that a client can word them.
enum class Cause : std::uint8_t {
  password_needed,
  password_wrong,
  too_many_tries,
  not_the_maker,
  match_running,
  queue_full,
  seats_reserved,
  too_many_rooms,
  no_replay,
  server_password,
  banned,
  sent_away,
  room_closed,
  muted,
  chat_hidden,
  key_needed,
  entries_closed,
  tournament_full,
  new_address,
  pin_wrong,
  no_pin,
  too_many_pins,
  code_wrong,
  too_many_names,
  name_reserved,
  signed_out,
  room_name_taken,
  server_restarted,
  kept_back,
  awaiting_approval,
  declined,
  no_more_tries,
  day_not_over
};

struct Error {
  ErrorCode code = ErrorCode::bad_message;
  std::string message;
  std::optional<Cause> cause;
  std::optional<int> retry_in;
  std::optional<MissedResult> result;
  std::optional<bool> has_pin;
};

/// Stands for a newer server's message, which a client ignores.
struct Unknown {};

using ServerMessage =
    std::variant<Welcome, Joined, Snapshot, Patch, Result, Rooms, Left, Ping, Pong, Error, Said,
                 ForgetChat, Scores, Matches, Ratings, ReplayPart, Tonight, Tournament, Tournaments,
                 TournamentNews, OrganiserStatus, People, Notice, Tv, Bests, Challenge, ScoreTables,
                 Player, Players, Season, Seasons, Roster, Grid, Unknown>;

}  // namespace rowduel::proto
