#pragma once

#include "proto/discovery.hpp"
#include "proto/wire/grid_keys.hpp"
#include "proto/wire/organiser_keys.hpp"
#include "proto/wire/player_keys.hpp"
#include "proto/wire/record_keys.hpp"
#include "proto/wire/season_keys.hpp"
#include "proto/wire/tournament_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto error_codes = choice<ErrorCode>(
    "bad_message", "bad_name", "bad_rules", "bad_token", "name_taken", "room_full", "no_such_room",
    "not_a_player", "draining", "not_allowed", "removed", "slow_down", "not_found", "unavailable",
    "unknown", "unsupported_protocol", "bad_password", "too_large", "too_fast", "server_full",
    "timeout", "replaced");

inline constexpr auto causes = choice<Cause>(
    "password_needed", "password_wrong", "too_many_tries", "not_the_maker", "match_running",
    "queue_full", "seats_reserved", "too_many_rooms", "no_replay", "server_password", "banned",
    "sent_away", "room_closed", "muted", "chat_hidden", "key_needed", "entries_closed",
    "tournament_full", "new_address", "pin_wrong", "no_pin", "too_many_pins", "code_wrong",
    "too_many_names", "name_reserved", "signed_out", "room_name_taken", "server_restarted",
    "kept_back", "awaiting_approval", "declined", "no_more_tries", "day_not_over");
inline constexpr auto features = list_of(Text{1, 64}, max_features);
inline constexpr Text seat_pass{16, 64};
inline constexpr Text player_key{16, 128};

inline constexpr auto proof = object(
    required("address", &Proof::address, Text{1, 400}, "Where the client connected."),
    optional("accepts_move", &Proof::accepts_move, Boolean{}, "After the cause `new_address`."),
    optional("earlier_key", &Proof::earlier_key, player_key,
             "To take back the name that it holds."),
    required("public_key", &Proof::public_key, Text{64, 64}, "Ed25519, in hexadecimal."),
    required("signature", &Proof::signature, Text{128, 128}, "In hexadecimal."));

/// Unknown codes are accepted, since a newer server's error still has a message to show.
struct OpenErrorCode {
  static void write(ErrorCode code, Writer& out) { error_codes.write(code, out); }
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

/// A patch is kept as JSON until `apply` checks it against the state that it changes.
struct MergePatch {
  static void write(const std::shared_ptr<const Json>& patch, Writer& out) {
    out.raw(patch->dump());
  }
  static void read(const Json& json, std::shared_ptr<const Json>& patch, Form /*form*/) {
    patch = std::make_shared<const Json>(json);
  }
  static Json schema(Form /*form*/, Json& definitions) {
    return room_state.schema(Form::patch, definitions);
  }
};

inline constexpr Text password{0, max_password_characters};
/// Whatever a paced client claims is clamped, so no honest mistake is refused.
inline constexpr Integer stamp{0, max_integer};

inline constexpr auto actions = choice<Action>("left", "right", "down", "far_left", "far_right",
                                               "far_down", "cw", "ccw", "flip", "drop", "hold");

inline constexpr auto ping =
    message<Ping>("ping", "Asks for a pong. Either side may send it.",
                  optional("id", &Ping::id, any_integer, "Comes back in the pong."),
                  optional("slow", &Ping::slow, Boolean{},
                           "From a client, when it changes: its round trip is long."),
                  optional("hidden", &Ping::hidden, Boolean{},
                           "From a client, when it changes: its player cannot see it."));
inline constexpr auto pong =
    message<Pong>("pong", "Answers a ping.", optional("id", &Pong::id, any_integer, "The ping's."),
                  optional("tick", &Pong::tick, ticks, "From the server, in play: the room's."));

inline constexpr Tuple room_requests{
    message<Hello>(
        "hello", "The first message.",
        required("protocol", &Hello::protocol, Version{any_integer}, "1."),
        optional("name", &Hello::name, NewName{},
                 "Needed unless resuming, or with `admin`, `code` or `reading`."),
        optional("resume", &Hello::resume, Text{0, max_line_bytes}, "A token from a welcome."),
        optional("room", &Hello::room, Text{0, max_room_hint_characters},
                 "The room to be joined: a hint for proxies."),
        optional("key", &Hello::key, player_key, "A player's lasting secret."),
        optional("password", &Hello::password, password, "The server's, if it has one."),
        optional("bot", &Hello::bot, Boolean{}, "A program is playing."),
        optional("features", &Hello::features, features,
                 "What it opts in to: `tournaments`, `notices`, `kept_places`, `heartbeat` or "
                 "`restart`."),
        optional("admin", &Hello::admin, password, "The organiser's secret."),
        optional("signs", &Hello::signs, Boolean{},
                 "Asks for a `challenge`. `key` is then ignored."),
        optional("proof", &Hello::proof, proof, "With `signs`: answers the `challenge`."),
        optional("pin", &Hello::pin, pin_text,
                 "Signs this device in as the player who has `name`."),
        optional("code", &Hello::code, Text{1, 400},
                 "Signs this device in as the player who made the code."),
        optional(
            "claim", &Hello::claim, Boolean{},
            "If `name` is taken, asks the organiser for it, and plays under another meanwhile."),
        optional("was", &Hello::was, Name{},
                 "Renames this device's player of that name to `name`."),
        optional("device", &Hello::device, device_label,
                 "What to call this one in the player's list."),
        optional("reading", &Hello::reading, Boolean{},
                 "It takes no name, and is refused for none. Unless the name is already its own, "
                 "it can only read.")),
    message<Join>(
        "join", "Enters a room.",
        optional("room", &Join::room, NewName{}, "Left out: any opponent, or the featured match."),
        optional("as", &Join::as, choice<Role>("player", "spectator"), "A player by default."),
        optional("paced", &Join::paced, Boolean{}, "The player stamps its inputs with ticks."),
        rules_or_house_rules<Join>(
            "They count only if the room is new. The house rules fill in the rest."),
        optional("password", &Join::password, password, "The room's. It locks a new named room."),
        optional("winner_stays", &Join::winner_stays, Boolean{},
                 "In a new room, each loser gives way to the queue."),
        optional("queue", &Join::queue, Boolean{}, "If the room is full, watch and wait in line."),
        sparse("reserve", &Join::reserve, Boolean{},
               "A new room is its maker's own game, which others can only watch."),
        optional("seat_pass", &Join::seat_pass, seat_pass,
                 "From `joined`. It gives a seat in such a game."),
        sparse("create", &Join::create, Boolean{},
               "The room must be new. A name that is in use gets the cause `room_name_taken`."),
        optional("seat", &Join::seat, seats, "The seat to take, if both are free."),
        optional("back_to", &Join::back_to, Name{},
                 "With no `room`: a quick-match room to go back to, if it waits for this player.")),
    message<Ready>("ready", "The match starts when every seat has sent it."),
    message<Restart>("restart",
                     "Gives up a match that has no other person in it, and starts another."),
    message<Input>("input", "One action on the player's own board.",
                   required("seq", &Input::seq, Integer{}, "Grows through a match."),
                   required("action", &Input::action, actions, "What to do."),
                   optional("tick", &Input::tick, stamp, "When a paced player did it.")),
    message<Advance>("advance", "A paced player's board changed with no input.",
                     required("tick", &Advance::tick, stamp, "How far it has run.")),
    message<Pause>("pause", "The match pauses while every seat asks for it.",
                   required("on", &Pause::on, Boolean{}, "False withdraws the request.")),
    message<ListRooms>("rooms", "Asks for the list of rooms.",
                       optional("from", &ListRooms::from, count, "The `next` of the page before.")),
    message<Chat>("chat", "Says something to the room.",
                  required("text", &Chat::text, ChatText{}, "No control characters.")),
    message<Queue>("queue", "Switches between playing and watching.",
                   required("on", &Queue::on, Boolean{},
                            "True takes a seat or waits for one; false gives either up.")),
    message<SetRules>(
        "set_rules", "The room's maker changes it between matches. Everyone gets a new `joined`.",
        required("rules", &SetRules::rules, requested_rules, "They replace the old ones."),
        optional("winner_stays", &SetRules::winner_stays, Boolean{}, "As in `join`.")),
    message<Remove>("remove", "The room's maker sends someone out for good.",
                    required("id", &Remove::id, Integer{}, "From the state.")),
    message<Leave>("leave", "Leaves the room. A player forfeits a running match."),
    ping,
    pong};

inline constexpr auto room_summary =
    object(required("room", &RoomSummary::room, Name{}, "Its name."),
           required("players", &RoomSummary::players, list_of(Name{}, 2), "In seat order."),
           required("spectators", &RoomSummary::spectators, count, "How many are watching."),
           required("phase", &RoomSummary::phase, phases, "Where its match stands."),
           optional("rules", &RoomSummary::rules, room_rules, "Without the rows of a `setup`."),
           optional("wins", &RoomSummary::wins, list_of(count, 2), "Rounds, in seat order."),
           optional("queue", &RoomSummary::queue, count, "How many wait for a seat."),
           optional("winner_stays", &RoomSummary::winner_stays, Boolean{}, "As in `join`."),
           optional("locked", &RoomSummary::locked, Boolean{},
                    "It has a password, and shows nothing but its name."),
           optional("tournament", &RoomSummary::tournament, room_purpose, "As in `joined`."),
           optional("queue_held", &RoomSummary::queue_held, Boolean{}, "As in the state."),
           sparse("reserved", &RoomSummary::reserved, Boolean{}, "As in `joined`."));

inline constexpr auto missed_result =
    object(required("seat", &MissedResult::seat, seats, "The player's."),
           required("winner", &MissedResult::winner, nullable(seats), "As in `result`."),
           required("reason", &MissedResult::reason, reasons, "As in `result`."),
           required("summary", &MissedResult::summary, summary, "With no `heights`."),
           optional("forfeit", &MissedResult::forfeit, forfeits, "As in `result`."));

inline constexpr Tuple room_answers{
    message<Welcome>(
        "welcome", "Answers hello.",
        required("protocol", &Welcome::protocol, Version{any_integer}, "1."),
        required("token", &Welcome::token, Text{1, 128}, "A secret for resuming."),
        optional("problem", &Welcome::problem, Text{1, 1000},
                 "Why no result can be stored just now."),
        optional("features", &Welcome::features, features, "What the server has."),
        optional("result", &Welcome::result, missed_result,
                 "On resuming: how the player's last match ended, if they may have missed that."),
        optional("player", &Welcome::player, player_id, "The player's id. A guest has none."),
        optional("name", &Welcome::name, Name{},
                 "What the client is called here, which may not be what it asked for."),
        optional("claims", &Welcome::claims, Name{},
                 "The name that the organiser has been asked to give this player."),
        sparse("house_rules", &Welcome::house_rules, room_rules,
               "What a room or tournament gets here, unless that is the defaults.")),
    message<Challenge>("challenge", "Answers a hello that has `signs`, and no `proof`.",
                       required("server", &Challenge::server, Text{1, 64}, "Its lasting id."),
                       required("nonce", &Challenge::nonce, Text{1, 64}, "For this connection.")),
    message<Joined>("joined", "Answers join. A snapshot follows.",
                    required("room", &Joined::room, Name{}, "As its maker wrote it."),
                    required("seat", &Joined::seat, nullable(seats), "Null for a spectator."),
                    required("rules", &Joined::rules, room_rules, "All but a drawn seed."),
                    optional("id", &Joined::id, Integer{}, "This client's, as the state gives it."),
                    optional("winner_stays", &Joined::winner_stays, Boolean{}, "As in `join`."),
                    optional("locked", &Joined::locked, Boolean{}, "The room has a password."),
                    optional("tournament", &Joined::tournament, room_purpose,
                             "Its seats are reserved for one match of a tournament."),
                    sparse("reserved", &Joined::reserved, Boolean{},
                           "It is somebody's own game, which others can only watch."),
                    optional("seat_pass", &Joined::seat_pass, seat_pass,
                             "For a player in such a game, to seat a bot or to come back.")),
    message<Snapshot>("snapshot", "Replaces the room's state.",
                      required("state", &Snapshot::state, room_state, "The whole of it.")),
    message<Patch>("patch", "Changes the room's state.",
                   required("state", &Patch::state, MergePatch{}, "RFC 7386.")),
    message<Result>(
        "result", "A round or a match has ended. The patch comes first.",
        required("scope", &Result::scope, choice<Scope>("round", "match"), "What ended."),
        required("winner", &Result::winner, nullable(seats), "Null for a draw or a solo game."),
        required("reason", &Result::reason, reasons, "Why it ended."),
        optional("match", &Result::match, match_id, "The match's id."),
        optional("seed", &Result::seed, Integer{},
                 "The match's seed, unless a time trial or the challenge keeps it back."),
        optional("forfeit", &Result::forfeit, forfeits, "Why the match was forfeited.")),
    message<Rooms>("rooms", "Answers rooms.",
                   required("rooms", &Rooms::entries, entries_of(room_summary, max_listed_rooms),
                            "In order of name."),
                   page_next<Rooms>),
    message<Said>("chat", "Someone in the room has said something.",
                  required("from", &Said::from, Name{}, "Who."),
                  required("text", &Said::text, ChatText{}, "What.")),
    message<ForgetChat>("forget_chat", "Someone was removed: hide their chat.",
                        required("from", &ForgetChat::from, Name{}, "As in `chat`.")),
    message<Left>("left", "Answers leave."),
    ping,
    pong,
    message<Error>(
        "error", "Something was refused.",
        required("code", &Error::code, OpenErrorCode{}, "For programs."),
        required("message", &Error::message, Text{1, 1000}, "For people."),
        optional("cause", &Error::cause, causes, "More exact than the code. More may be added."),
        optional("retry_in", &Error::retry_in, count,
                 "With `too_many_tries` or `too_many_pins`: seconds to wait."),
        optional("result", &Error::result, missed_result,
                 "With `bad_token`: how that player's last match ended."),
        optional("has_pin", &Error::has_pin, Boolean{},
                 "With `name_taken` or `new_address`: the name's player has a PIN."))};

/// A catalogue calls `visit` with each of its messages.
inline constexpr auto client_messages = [](const auto& visit) {
  for_each_in(visit, room_requests, record_requests, own_requests, entrant_requests,
              tournament_requests, season_requests, organiser_requests);
  visit(tonight_request);
};
inline constexpr Tuple other_answers{player_answer, tournament,      tournament_news,
                                     notice,        tournament_list, tonight,
                                     season,        season_list,     grid};
inline constexpr auto server_messages = [](const auto& visit) {
  for_each_in(visit, room_answers, record_answers, organiser_answers, other_answers);
};

inline constexpr Integer port{1, 65535};
inline constexpr Tuple discovery_messages{
    message<Discover>("discover", "Looks for servers. Pad it with spaces to 512 bytes.",
                      required("protocol", &Discover::protocol, Version{any_integer}, "1.")),
    message<ServerInfo>(
        "server", "Answers discover, and /api/server.",
        required("protocol", &ServerInfo::protocol, Version{any_integer}, "1."),
        required("name", &ServerInfo::name, Text{0, 256}, "As its host set it."),
        required("port", &ServerInfo::port, port, "For games."),
        required("players", &ServerInfo::players, count, "How many have a seat."),
        required("rooms", &ServerInfo::rooms, count, "How many are open."),
        optional("id", &ServerInfo::id, Text{0, 64}, "The same on all of its addresses."),
        optional("locked", &ServerInfo::locked, Boolean{}, "It has a password."),
        optional("http_port", &ServerInfo::http_port, port, "For its page."),
        optional("address", &ServerInfo::address, Text{0, 300}, "Over HTTP: what players type."),
        optional("page", &ServerInfo::page, Text{0, 300}, "Over HTTP: the link to share."),
        optional("play", &ServerInfo::play, Text{0, 310},
                 "Over HTTP: the link to the game in a browser."))};
inline constexpr auto datagrams = [](const auto& visit) { discovery_messages.for_each(visit); };

}  // namespace rowduel::proto::wire
