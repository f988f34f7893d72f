#pragma once

#include "proto/wire/player_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto tv_choices = choice<TvShows>("auto", "room", "tournament", "tonight",
                                                   "invitation", "season", "grid", "replay");
inline constexpr auto organiser_actions = choice<Organise::Action>(
    "status", "mute", "unmute", "remove", "ban", "unban", "rename", "give_name", "close_room",
    "hide_chat", "show_chat", "announce", "tv", "skip", "move", "hold_queue", "release_queue",
    "void", "unvoid", "approve", "approve_all", "decline", "erase", "clear_pin", "make_code",
    "sign_out", "free_unused_names", "undo", "set_team", "require_approval", "stop_approval");
inline constexpr auto roster_states = choice<RosterEntry::State>("new", "known", "banned");
inline constexpr auto doubts = choice<Claim::Doubt>("claimed_twice", "owner_connected", "has_pin");
inline constexpr auto doings =
    choice<PersonEntry::Doing>("nothing", "watching", "in_line", "seated", "playing");
inline constexpr Integer queue_position{1, max_queue_length};

inline constexpr Tuple organiser_requests{
    message<Organise>(
        "organise", "The organiser acts. Gets `organiser`.",
        required("action", &Organise::action, organiser_actions, "What to do."),
        optional("name", &Organise::name, Name{}, "The person; for give_name, the name to give."),
        optional("to", &Organise::to, NewName{},
                 "The new name; for give_name, who gets it; for approve, the claim's `wants`, so "
                 "that one which has changed is refused."),
        optional("room", &Organise::room, Name{}, "The room."),
        optional("text", &Organise::text, ChatText{}, "The announcement."),
        optional("match", &Organise::match, match_id, "For void and unvoid."),
        optional("position", &Organise::position, queue_position, "For move: the place in line."),
        optional("shows", &Organise::shows, tv_choices, "For tv."),
        optional("player", &Organise::player, player_id, "The person's id, in place of `name`."),
        optional("team", &Organise::team, NewName{}, "For set_team. Left out: none."),
        optional("number", &Organise::number, Integer{},
                 "For undo: the action's. Left out: the latest one.")),
    message<EnterRoster>(
        "roster", "The organiser enters people from a list of names and teams. Gets `roster`.",
        required("action", &EnterRoster::action,
                 choice<EnterRoster::Action>("part", "check", "add", "codes"),
                 "`part` only sends text, `check` says what `add` would do, and `codes` makes new "
                 "codes for everyone on the roster who has no device."),
        optional("text", &EnterRoster::text, Text{0, max_line_bytes},
                 "The list as CSV, or a part of it."),
        sparse("continues", &EnterRoster::continues, Boolean{},
               "The text follows that of the `part` before.")),
    message<ListPlayers>(
        "players", "The organiser looks for players, present or not.", page_from, page_limit,
        optional("name", &ListPlayers::name, Name{}, "Only those with this in their name.")),
    message<ListPeople>(
        "people", "The organiser asks who is here.",
        optional("from", &ListPeople::from, count, "The `next` of the page before."))};

inline constexpr auto logged_action =
    object(required("at", &LoggedAction::at, unix_time, "In seconds since 1970."),
           required("action", &LoggedAction::action, Text{1, 64}, "As in its request."),
           required("subject", &LoggedAction::subject, Text{0, 1000}, "Whom or what it concerned."),
           optional("number", &LoggedAction::number, Integer{}, "For undo."),
           optional("can_undo", &LoggedAction::can_undo, Boolean{}, "Undo would take it back."));

inline constexpr auto claim = object(
    required("player", &Claim::player, player_id, "The claimant's id, for approve and decline."),
    required("name", &Claim::name, Name{}, "What they are called meanwhile."),
    required("wants", &Claim::wants, Name{}, "The name that they say is theirs."),
    optional("doubt", &Claim::doubt, doubts, "Why approve_all would pass over it."),
    sparse("new", &Claim::is_new, Boolean{}, "The name is a new one, and they wait to be let in."));

inline constexpr auto roster_entry =
    object(required("name", &RosterEntry::name, Name{}, "As the list has it."),
           optional("team", &RosterEntry::team, Name{},
                    "As the list has it, in the spelling that is in use."),
           required("state", &RosterEntry::state, roster_states,
                    "A known player only gets the team, and a banned one is left out."),
           optional("code", &RosterEntry::code, Text{1, 64}, "It signs one device in as them."));

inline constexpr auto player_entry = object(
    required("id", &PlayerEntry::id, player_id, "For `player` in organise."),
    required("name", &PlayerEntry::name, Name{}, "The present one."),
    required("rating", &PlayerEntry::rating, rating, "Glicko-2, rounded."),
    required("games", &PlayerEntry::games, count, "Rated matches."),
    optional("team", &PlayerEntry::team, Name{}, "If they have one."),
    required("devices", &PlayerEntry::devices, count, "How many are signed in."),
    required("seen_at", &PlayerEntry::seen_at, unix_time,
             "The last sign-in, to within an hour; 0 if that is not known."),
    required("has_pin", &PlayerEntry::has_pin, Boolean{}, "A PIN is set."),
    required("banned", &PlayerEntry::banned, Boolean{}, "By the organiser."),
    required("muted", &PlayerEntry::muted, Boolean{}, "By the organiser."),
    required("guest", &PlayerEntry::guest, Boolean{}, "Nobody holds the name: anyone may take it."),
    required("connected", &PlayerEntry::connected, Boolean{}, "To this server, now."));

inline constexpr auto person_entry =
    object(required("name", &PersonEntry::name, Name{}, "One entry for all of its connections."),
           required("address", &PersonEntry::address, Text{0, 100}, "Where it connects from."),
           required("doing", &PersonEntry::doing, doings, "In its room."),
           optional("room", &PersonEntry::room, Name{}, "Where it is."),
           optional("position", &PersonEntry::position, count, "In the room's line, from 1."),
           required("connected", &PersonEntry::connected, Boolean{}, "If not, its place is kept."),
           required("guest", &PersonEntry::guest, Boolean{}, "It has no key."),
           required("bot", &PersonEntry::bot, Boolean{}, "It says that it is a program."),
           player_key_of<PersonEntry>);

inline constexpr Tuple organiser_answers{
    message<OrganiserStatus>(
        "organiser", "Answers organise.",
        required("banned", &OrganiserStatus::banned, list_of(Name{}, max_restrictions), "Names."),
        required("muted", &OrganiserStatus::muted, list_of(Name{}, max_restrictions), "Names."),
        required("chat_hidden", &OrganiserStatus::chat_hidden, Boolean{}, "In every room."),
        required("shows", &OrganiserStatus::shows, tv_choices, "What the TV shows."),
        optional("room", &OrganiserStatus::room, Name{}, "The room that the TV is held on."),
        required("actions", &OrganiserStatus::actions,
                 entries_of(logged_action, max_listed_actions), "Newest first."),
        optional("claims", &OrganiserStatus::claims, entries_of(claim, max_listed_claims),
                 "Those that wait for an answer, newest first."),
        optional("code", &OrganiserStatus::code, sign_in_code, "Answers make_code."),
        sparse("house_rules", &OrganiserStatus::house_rules, room_rules, "As in `welcome`."),
        optional("needs_approval", &OrganiserStatus::needs_approval, Boolean{},
                 "New names wait until the organiser lets them in.")),
    message<Roster>(
        "roster", "Answers roster.",
        required("entries", &Roster::entries, entries_of(roster_entry, max_roster_names),
                 "In the list's order."),
        required("skipped", &Roster::skipped, count,
                 "The rows above the headings, which were taken for a title."),
        optional("code_seconds", &Roster::code_seconds, count, "How long the codes last.")),
    message<Players>("players", "Answers players.",
                     required("players", &Players::entries, entries_of(player_entry, max_page_size),
                              "In order of name."),
                     page_next<Players>),
    message<People>("people", "Answers people.",
                    required("people", &People::entries,
                             entries_of(person_entry, max_listed_people), "In order of name."),
                    page_next<People>),
    message<Tv>("tv", "What a watching page should show. Needs the feature `notices`.",
                required("shows", &Tv::shows, tv_choices, "The organiser's choice."),
                optional("match", &Tv::match, match_id, "Whose replay to show."))};

inline constexpr auto notice = message<Notice>(
    "notice", "From the organiser. Needs the feature `notices`.",
    required("kind", &Notice::kind, choice<Notice::Kind>("announcement", "renamed", "chat_hidden"),
             "What has happened."),
    required("text", &Notice::text, Text{0, max_chat_characters},
             "The announcement, or the client's new name."),
    optional("player", &Notice::player, player_id,
             "With a new name: the id, which is another if two players were made one."),
    optional("claims", &Notice::claims, Name{},
             "With `renamed`, as in `welcome`. That is also sent when a claim is declined."));

}  // namespace rowduel::proto::wire
