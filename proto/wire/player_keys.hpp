#pragma once

#include "proto/wire/record_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr Text pin_text{1, 64};
inline constexpr Text device_label{0, 40};

inline constexpr Tuple own_requests{
    message<GetPlayer>("player", "Asks about a player.",
                       optional("id", &GetPlayer::id, player_id, "With no id or name: the sender."),
                       optional("name", &GetPlayer::name, Name{}, "In place of the id."),
                       sparse("page", &GetPlayer::page, Boolean{},
                              "Asks for all that their page shows, as HTTP gives it.")),
    message<SetPin>("set_pin", "Sets the PIN that signs other devices in. Gets `player`.",
                    optional("pin", &SetPin::pin, pin_text, "4 to 12 digits. Left out: none."),
                    optional("old_pin", &SetPin::old_pin, pin_text, "Needed if there is one.")),
    message<MakeCode>("make_code", "Gets `player`, with a `code` for another device."),
    message<SignOut>("sign_out", "Takes the name away from one device. Gets `player`.",
                     required("device", &SignOut::device, Integer{}, "Its `id`."))};

inline constexpr auto device =
    object(required("id", &Device::id, Integer{}, "For `sign_out`."),
           required("label", &Device::label, device_label, "The `device` of its hello."),
           required("seen_at", &Device::seen_at, unix_time,
                    "When it last signed in, to within an hour; 0 if that is not known."),
           required("current", &Device::current, Boolean{}, "It is the one that asked."));

inline constexpr auto sign_in_code =
    object(required("text", &SignInCode::text, Text{1, 64}, "For `code` in a hello."),
           required("seconds", &SignInCode::seconds, count, "How long it lasts."))
        .named("sign_in_code");

inline constexpr auto past_rating = object(
    required("at", &PastRating::at, unix_time, "When the match ended, in seconds since 1970."),
    required("rating", &PastRating::rating, rating, "After it."));

inline constexpr auto title = object(
    required("kind", &Title::kind, choice<Title::Kind>("tournament", "season"), "What was won."),
    required("id", &Title::id, Text{1, 64}, "The tournament's or the season's."),
    required("name", &Title::name, Name{}, "The same."),
    required("at", &Title::at, unix_time, "When the tournament opened, or the season ended."));

inline constexpr auto head_to_head =
    object(required("name", &HeadToHead::name, Name{}, "The opponent's."),
           required("player", &HeadToHead::player, player_id, "The opponent's id."),
           required("wins", &HeadToHead::wins, count, "Rated matches won against them."),
           required("draws", &HeadToHead::draws, count, "Drawn."),
           required("losses", &HeadToHead::losses, count, "Lost."));

inline constexpr auto player_answer = message<Player>(
    "player",
    "One player. The page's lists hold nothing from a locked room. Only the player is sent "
    "`has_pin` and the keys after it.",
    required("id", &Player::id, player_id, "It never changes."),
    required("name", &Player::name, Name{}, "The present one."),
    required("rating", &Player::rating, rating, "Glicko-2, rounded."),
    required("deviation", &Player::deviation, count, "How uncertain it is."),
    required("games", &Player::games, count, "Rated matches."),
    required("wins", &Player::wins, count, "Rated matches won."),
    optional("provisional", &Player::provisional, Boolean{}, "As in `ratings`."),
    optional("team", &Player::team, Name{}, "If the organiser has given them one."),
    optional("history", &Player::history, list_of(past_rating, max_rating_history),
             "For the page: oldest first, with the older ones thinned out."),
    optional("titles", &Player::titles, entries_of(title, max_listed_titles),
             "For the page: newest first."),
    optional("bests", &Player::bests, entries_of(score_entry, max_best_tables),
             "For the page: most recently improved first."),
    optional("matches", &Player::matches, entries_of(match_entry, max_recent_matches),
             "For the page: newest first."),
    optional("opponents", &Player::opponents, entries_of(head_to_head, max_listed_opponents),
             "For the page: the most often met first."),
    optional("has_pin", &Player::has_pin, Boolean{}, "A PIN is set."),
    optional("has_results", &Player::has_results, Boolean{}, "There is a rating or a score."),
    optional("claims", &Player::claims, Name{}, "As in `welcome`."),
    optional("devices", &Player::devices, entries_of(device, max_devices_per_player),
             "Those that are signed in, the latest first."),
    optional("code", &Player::code, sign_in_code, "Answers `make_code`."));

}  // namespace rowduel::proto::wire
