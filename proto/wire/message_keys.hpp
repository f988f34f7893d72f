#pragma once

#include "proto/wire/rules_keys.hpp"
#include "proto/wire/state_keys.hpp"

namespace rowduel::proto::wire {

template <class T, class Body>
struct Message {
  using Type = T;
  std::string_view type;
  const char* help;
  Body body;
};

template <class T, class... Keys>
constexpr auto message(std::string_view type, const char* help, Keys... keys) {
  return Message<T, Object<Keys...>>{type, help, object(keys...)};
}

/// Read before the other keys, which another version may spell differently.
struct Version : Integer {
  void read(const Json& json, int& value, Form /*form*/) const {
    if (checked(json) != version) {
      throw BadValue(fmt::format("must be {}, the only version spoken here", version),
                     ErrorCode::unsupported_protocol);
    }
    value = version;
  }
};

inline constexpr auto error_codes = choice<ErrorCode>(
    "bad_message", "bad_name", "bad_rules", "bad_token", "name_taken", "room_full", "no_such_room",
    "not_a_player", "draining", "unknown", "unsupported_protocol", "bad_password", "too_large",
    "too_fast", "server_full", "timeout", "replaced");

/// An open set: a newer server's code is still an error with a message to show.
struct OpenErrorCode {
  static Json write(ErrorCode code) { return error_codes.write(code); }
  static void read(const Json& json, ErrorCode& code, Form form) {
    if (!json.is_string()) throw BadValue("must be a string");
    code = ErrorCode::unknown;
    const auto& names = error_codes.names;
    if (std::ranges::find(names, json.get_ref<const std::string&>()) != names.end()) {
      error_codes.read(json, code, form);
    }
  }
  static Json schema(Form form, Json& definitions) { return error_codes.schema(form, definitions); }
};

/// Kept as JSON until `apply` checks it against the state that it changes.
struct MergePatch {
  static Json write(const std::shared_ptr<const Json>& patch) { return *patch; }
  static void read(const Json& json, std::shared_ptr<const Json>& patch, Form /*form*/) {
    patch = std::make_shared<const Json>(json);
  }
  static Json schema(Form /*form*/, Json& definitions) {
    return room_state.schema(Form::patch, definitions);
  }
};

inline constexpr Integer any_integer{-max_integer, max_integer};
/// Whatever a paced client claims is clamped, so no honest mistake is refused.
inline constexpr Integer stamp{0, max_integer};

inline constexpr auto ping =
    message<Ping>("ping", "Asks for a pong. Either side may send it.",
                  optional("id", &Ping::id, any_integer, "Comes back in the pong."));
inline constexpr auto pong =
    message<Pong>("pong", "Answers a ping.", optional("id", &Pong::id, any_integer, "The ping's."),
                  optional("tick", &Pong::tick, ticks, "From the server, in play: the room's."));

inline constexpr std::tuple client_messages{
    message<Hello>(
        "hello", "The first message.",
        required("protocol", &Hello::protocol, Version{any_integer}, "1."),
        optional("name", &Hello::name, Name{}, "Needed unless resuming."),
        optional("resume", &Hello::resume, Text{0, max_line_bytes}, "A token from a welcome."),
        optional("room", &Hello::room, Text{0, 256}, "The room to be joined: a hint for proxies."),
        optional("key", &Hello::key, Text{16, 128}, "A player's lasting secret."),
        optional("password", &Hello::password, Text{0, 256}, "The server's, if it has one."),
        optional("bot", &Hello::bot, Boolean{}, "A program is playing.")),
    message<Join>(
        "join", "Enters a room.",
        optional("room", &Join::room, Name{}, "Left out: any opponent, or the featured match."),
        optional("as", &Join::as, choice<Role>("player", "spectator"), "A player by default."),
        optional("paced", &Join::paced, Boolean{}, "The player stamps its inputs with ticks."),
        optional("rules", &Join::rules, requested_rules, "They count only if the room is new.")),
    message<Ready>("ready", "The match starts when every seat has sent it."),
    message<Input>("input", "One action on the player's own board.",
                   required("seq", &Input::seq, Integer{}, "Grows through a match."),
                   required("action", &Input::action,
                            choice<Action>("left", "right", "down", "far_left", "far_right",
                                           "far_down", "cw", "ccw", "flip", "drop", "hold"),
                            "What to do."),
                   optional("tick", &Input::tick, stamp, "When a paced player did it.")),
    message<Advance>("advance", "A paced player's board changed with no input.",
                     required("tick", &Advance::tick, stamp, "How far it has run.")),
    message<Pause>("pause", "The match pauses while every seat asks for it.",
                   required("on", &Pause::on, Boolean{}, "False withdraws the request.")),
    message<ListRooms>("rooms", "Asks for the list of rooms."),
    message<Leave>("leave", "Leaves the room. A player forfeits a running match."),
    ping,
    pong};

inline constexpr auto room_summary =
    object(required("room", &RoomSummary::room, Name{}, "Its name."),
           required("players", &RoomSummary::players, list_of(Name{}, 2), "In seat order."),
           required("spectators", &RoomSummary::spectators, count, "How many are watching."),
           required("phase", &RoomSummary::phase, phases, "Where its match stands."));

inline constexpr std::tuple server_messages{
    message<Welcome>("welcome", "Answers hello.",
                     required("protocol", &Welcome::protocol, Version{any_integer}, "1."),
                     required("token", &Welcome::token, Text{1, 128}, "A secret for resuming.")),
    message<Joined>("joined", "Answers join. A snapshot follows.",
                    required("room", &Joined::room, Name{}, "As its maker wrote it."),
                    required("seat", &Joined::seat, nullable(seats), "Null for a spectator."),
                    required("rules", &Joined::rules, room_rules, "All but a drawn seed.")),
    message<Snapshot>("snapshot", "Replaces the room's state.",
                      required("state", &Snapshot::state, room_state, "The whole of it.")),
    message<Patch>("patch", "Changes the room's state.",
                   required("state", &Patch::state, MergePatch{}, "RFC 7386.")),
    message<Result>(
        "result", "A round or a match has ended. The patch comes first.",
        required("scope", &Result::scope, choice<Scope>("round", "match"), "What ended."),
        required("winner", &Result::winner, nullable(seats), "Null for a draw or a solo game."),
        required("reason", &Result::reason, reasons, "Why it ended."),
        optional("match", &Result::match, Text{1, 64}, "The match's id."),
        optional("seed", &Result::seed, Integer{}, "The match's seed.")),
    message<Rooms>("rooms", "Answers rooms.",
                   required("rooms", &Rooms::rooms, list_of(room_summary, max_listed_rooms),
                            "In order of name.")),
    message<Left>("left", "Answers leave."),
    ping,
    pong,
    message<Error>("error", "Something was refused.",
                   required("code", &Error::code, OpenErrorCode{}, "For programs."),
                   required("message", &Error::message, Text{1, 1000}, "For people."))};

}  // namespace rowduel::proto::wire
