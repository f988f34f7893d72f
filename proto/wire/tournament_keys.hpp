#pragma once

#include "proto/wire/record_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto formats =
    choice<Format>("single", "double", "round_robin", "timed", "swiss", "time_trial");
inline constexpr auto seedings = choice<Seeding>("rating", "random", "manual");
inline constexpr auto tournament_phases = choice<TournamentPhase>("open", "running", "finished");
inline constexpr auto endings = choice<Ending>("played", "no_show", "withdrawal", "organiser");
inline constexpr auto stages =
    choice<Stage>("round", "quarter_final", "semi_final", "final", "winners_round", "winners_final",
                  "losers_round", "losers_final", "grand_final", "second_final", "match",
                  "third_place", "time_trial");
inline constexpr auto tournament_actions =
    choice<TournamentChange::Action>("add", "withdraw", "seed", "pause", "resume", "result",
                                     "replay", "set", "end", "cancel", "reopen", "drop_absent");
inline constexpr auto tie_breaks =
    choice<TieBreak>("head_to_head", "rounds", "buchholz", "sonneborn_berger");
inline constexpr auto early_ends = choice<EarlyEnd>("no_pairing", "too_few_players");

inline constexpr Text tournament_id{1, 64};
inline constexpr Text season_id{1, 64};
inline constexpr Integer place{1, max_entrants};
inline constexpr Integer no_show_seconds{1, 3600};
inline constexpr Integer match_limit{0, max_entrants / 2};

inline constexpr auto tournament_round =
    object(required("stage", &TournamentRound::stage, stages, "What it is called."),
           required("number", &TournamentRound::number, count, "From 1, in its bracket."))
        .named("tournament_round");

inline constexpr auto room_purpose =
    object(required("name", &RoomPurpose::name, Name{}, "The tournament's."),
           required("round", &RoomPurpose::round, tournament_round, "The match's."),
           sparse("seeds", &RoomPurpose::seeds, list_of(place, 2), "Its players', in seat order."))
        .named("room_purpose");

inline constexpr Tuple entrant_requests{
    message<TournamentEnter>(
        "tournament_enter", "A player with a key enters. Gets `tournament`.",
        required("id", &TournamentEnter::id, tournament_id, "The tournament's.")),
    message<TournamentLeave>(
        "tournament_leave", "An entrant withdraws. Gets `tournament`.",
        required("id", &TournamentLeave::id, tournament_id, "The tournament's.")),
    message<GetTournament>(
        "tournament", "Asks for one tournament.",
        required("id", &GetTournament::id, tournament_id, "The tournament's."),
        optional("from", &GetTournament::from, count, "The `next` of the page before."),
        optional("limit", &GetTournament::limit, Integer{0, max_tournament_matches},
                 "Of its `matches`. Only HTTP gives more than 250."))};

inline constexpr Tuple tournament_requests{
    message<ListTournaments>("tournaments", "Asks for tournaments, newest first.", page_from,
                             page_limit),
    message<TournamentCreate>(
        "tournament_create", "The organiser opens one. Gets `tournament`.",
        required("name", &TournamentCreate::name, NewName{}, "For people."),
        required("format", &TournamentCreate::format, formats, "Who plays whom."),
        rules_or_house_rules<TournamentCreate>("Of every match. The house rules fill in the rest."),
        optional("seeding", &TournamentCreate::seeding, seedings, "By rating, unless given."),
        optional("final_first_to", &TournamentCreate::final_first_to, Integer{1, 99},
                 "Round wins that take an elimination's final."),
        optional("matches_at_once", &TournamentCreate::matches_at_once, match_limit,
                 "0 is no limit."),
        optional("no_show", &TournamentCreate::no_show, no_show_seconds,
                 "Seconds to get ready once called; 180 by default."),
        optional("minutes", &TournamentCreate::minutes, Integer{1, 720},
                 "Of a timed one or a time trial; 30 by default."),
        sparse("rounds", &TournamentCreate::rounds, Integer{1, max_swiss_rounds},
               "Of a Swiss one; 5 by default."),
        sparse("hold_final", &TournamentCreate::hold_final, Boolean{},
               "An elimination's final is not called until `set` turns this off."),
        sparse("third_place", &TournamentCreate::third_place, Boolean{},
               "In a single elimination, the losers of the semi-finals play each other."),
        optional("season", &TournamentCreate::season, season_id,
                 "The id or name of the season that it counts for."),
        optional("after", &TournamentCreate::after, tournament_id,
                 "A finished tournament. Its best players are entered and seeded by their places, "
                 "and only the organiser can add others."),
        optional("top", &TournamentCreate::top, Integer{2, max_entrants},
                 "With `after`: how many go on.")),
    message<TournamentStart>(
        "tournament_start", "The organiser starts one. Gets `tournament`.",
        required("id", &TournamentStart::id, tournament_id, "The tournament's.")),
    message<TournamentChange>(
        "tournament_change", "The organiser changes one. Gets `tournament`.",
        required("id", &TournamentChange::id, tournament_id, "The tournament's."),
        required("action", &TournamentChange::action, tournament_actions, "What to do."),
        optional("name", &TournamentChange::name, Name{}, "Whom to add, withdraw or seed."),
        optional("position", &TournamentChange::position, place, "The new seed."),
        optional("number", &TournamentChange::number, count, "The match, for result and replay."),
        optional("winner", &TournamentChange::winner, nullable(seats),
                 "For result. With none, both lose."),
        optional("wins", &TournamentChange::wins, list_of(Integer{0, 99}, 2),
                 "For result: the rounds that each won, in seat order."),
        optional("season", &TournamentChange::season, Text{0, 64},
                 "For set, even after the end: the season's id or name, or \"\" for none."),
        optional("hold_final", &TournamentChange::hold_final, Boolean{}, "For set."),
        optional("no_show", &TournamentChange::no_show, no_show_seconds, "For set."),
        optional("matches_at_once", &TournamentChange::matches_at_once, match_limit, "For set."))};

inline constexpr auto tournament_match =
    object(required("number", &TournamentMatch::number, count, "By which the organiser names it."),
           required("round", &TournamentMatch::round, tournament_round, "Where it stands."),
           required("slot", &TournamentMatch::slot, count, "Its place in its round, from 0."),
           required("slots", &TournamentMatch::slots, count, "Its round's places, byes included."),
           required("players", &TournamentMatch::players, list_of(nullable(Name{}), 2),
                    "In seat order; null until known."),
           required("winner", &TournamentMatch::winner, nullable(seats),
                    "Null if it is undecided or drawn, or both lost."),
           optional("ending", &TournamentMatch::ending, endings, "How it was decided, once it is."),
           optional("match", &TournamentMatch::match, match_id, "Its id, if it was played."),
           optional("wins", &TournamentMatch::wins, list_of(count, 2),
                    "Rounds, in seat order. They are live while it is being played."),
           optional("room", &TournamentMatch::room, Name{}, "While it is called or being played."),
           optional("ready_in", &TournamentMatch::ready_in, ticks,
                    "While it is called: the time left to get ready."),
           optional("awaited", &TournamentMatch::awaited, list_of(seats, 2),
                    "While it is called: who is not ready."),
           optional("voided", &TournamentMatch::voided, Boolean{}, "It counts for neither player."))
        .named("tournament_match");

inline constexpr auto best_try =
    object(required("number", &BestTry::number, Integer{1, max_tries}, "Which try it was."),
           required("ticks", &BestTry::ticks, ticks, "How long it took."),
           required("score", &BestTry::score, Integer{}, "Points."),
           required("match", &BestTry::match, match_id, "Its replay is kept back until the end."));

inline constexpr auto champion =
    object(required("name", &Champion::name, Name{}, "The present one."),
           required("player", &Champion::player, player_id, "Their id."));

inline constexpr auto standing = object(
    required("name", &Standing::name, Name{}, "The entrant's."),
    optional("player", &Standing::player, player_id, "Their id, unless the name is hidden."),
    optional("place", &Standing::place, place, "So far, if they have one. It can be shared."),
    optional("tie_break", &Standing::tie_break, tie_breaks,
             "What decided among those level on points."),
    required("seed", &Standing::seed, place, "Until the start, the one to be used."),
    required("wins", &Standing::wins, count, "Walkovers and a Swiss bye included."),
    required("draws", &Standing::draws, count, "Each is worth half a win."),
    required("losses", &Standing::losses, count, "Walkovers included."),
    optional("round_difference", &Standing::round_difference,
             Integer{-100 * max_tournament_matches, 100 * max_tournament_matches},
             "Rounds won, less rounds lost."),
    optional("buchholz", &Standing::buchholz, count,
             "Swiss: the sum of the opponents' points, at 2 for a win and 1 for a draw."),
    optional("sonneborn_berger", &Standing::sonneborn_berger, count,
             "Swiss: the sum of each opponent's points, times the points won against them."),
    optional("bye", &Standing::bye, count, "Swiss: the round in which they had their bye."),
    optional("tries", &Standing::tries, count, "Time trial: how many they have begun."),
    optional("best", &Standing::best, best_try, "Time trial: the try that counts."),
    required("out", &Standing::out, Boolean{}, "Knocked out of an elimination."),
    required("withdrawn", &Standing::withdrawn, Boolean{}, "No longer taking part."));

inline constexpr Tuple entry_keys{
    required("id", &TournamentEntry::id, tournament_id, "It never changes."),
    required("name", &TournamentEntry::name, Name{}, "For people."),
    required("format", &TournamentEntry::format, formats, "Who plays whom."),
    required("phase", &TournamentEntry::phase, tournament_phases, "How far it has come."),
    required("created_at", &TournamentEntry::created_at, unix_time, "In seconds since 1970."),
    required("entrants", &TournamentEntry::entrants, count, "How many have entered."),
    optional("cancelled", &TournamentEntry::cancelled, Boolean{}, "It finished with no places."),
    optional("season", &TournamentEntry::season, season_id,
             "The id of the one that it counts for."),
    optional("after", &TournamentEntry::after, tournament_id, "As in `tournament_create`."),
    optional("champions", &TournamentEntry::champions, entries_of(champion, max_listed_champions),
             "Who came first, once it has finished.")};

inline constexpr auto tournament_entry = object_of(entry_keys).named("tournament_entry");

inline constexpr auto tournament = entry_keys.apply([](auto... keys) {
  return message<Tournament>(
      "tournament", "One tournament, as it stands.", keys...,
      required("rules", &Tournament::rules, room_rules, "Of every match."),
      required("seeding", &Tournament::seeding, seedings, "As in `tournament_create`."),
      optional("final_first_to", &Tournament::final_first_to, count, "The same."),
      required("matches_at_once", &Tournament::matches_at_once, match_limit, "The same."),
      required("no_show", &Tournament::no_show, no_show_seconds, "The same."),
      optional("minutes", &Tournament::minutes, count, "The same, if it has a clock."),
      optional("third_place", &Tournament::third_place, Boolean{}, "The same."),
      sparse("hold_final", &Tournament::hold_final, Boolean{}, "The same."),
      sparse("takes_entries", &Tournament::takes_entries, Boolean{},
             "A newcomer can enter without the organiser."),
      optional("rounds", &Tournament::rounds, count, "Swiss: how many are planned."),
      optional("round", &Tournament::round, count, "Swiss: how many have been paired."),
      optional("early_end", &Tournament::early_end, early_ends, "Swiss: why there were no more."),
      optional("by_time", &Tournament::by_time, Boolean{},
               "Time trial: it ranks by `ticks`, and not by `score`."),
      required("paused", &Tournament::paused, Boolean{}, "No match is called."),
      optional("can_reopen", &Tournament::can_reopen, Boolean{}, "`reopen` would undo its end."),
      optional("time_left", &Tournament::time_left, ticks, "Of a timed one or a time trial."),
      required("standings", &Tournament::standings, entries_of(standing, max_entrants),
               "Best first."),
      required("current", &Tournament::current, entries_of(tournament_match, max_entrants),
               "The matches that are called or being played, and then the next few."),
      required("matches", &Tournament::matches,
               entries_of(tournament_match, max_tournament_matches),
               "In the order of play, without byes."),
      optional("next", &Tournament::next, count, "The `from` of the next page of `matches`."));
});

inline constexpr auto tournament_news = message<TournamentNews>(
    "tournament_news",
    "A client's part in a tournament has changed. Needs the feature `tournaments`.",
    optional("id", &TournamentNews::id, tournament_id, "Left out when there is no longer one."),
    required("name", &TournamentNews::name, Text{0, max_name_characters}, "The tournament's."),
    required("phase", &TournamentNews::phase, tournament_phases, "How far it has come."),
    required("revision", &TournamentNews::revision, Integer{}, "Changes when `tournament` does."),
    optional("cancelled", &TournamentNews::cancelled, Boolean{}, "It finished with no places."),
    required("paused", &TournamentNews::paused, Boolean{}, "No match is called."),
    required("may_enter", &TournamentNews::may_enter, Boolean{}, "It would take this client."),
    required("entered", &TournamentNews::entered, Boolean{}, "This player is taking part."),
    optional("player", &TournamentNews::player, Name{}, "Its name in the standings."),
    optional("round", &TournamentNews::round, tournament_round, "Of its next match."),
    optional("opponent", &TournamentNews::opponent, Name{}, "In that match, once known."),
    optional("room", &TournamentNews::room, Name{}, "That match is called: join this room."),
    optional("ready_in", &TournamentNews::ready_in, ticks, "The time left to get ready."),
    optional("has_bye", &TournamentNews::has_bye, Boolean{},
             "It sits this Swiss round out, and wins it."),
    sparse("held", &TournamentNews::is_held, Boolean{},
           "Its next match is the final, which waits for the organiser."),
    sparse("champions", &TournamentNews::champions, list_of(Name{}, max_listed_champions),
           "Who won, once it has finished."),
    optional("challenger", &TournamentNews::challenger, Name{},
             "An entrant who is waiting for a quick match."),
    optional("time_left", &TournamentNews::time_left, ticks, "Only a time trial has this key."),
    optional("tries", &TournamentNews::tries, count, "Time trial: how many it has begun."),
    optional("rank", &TournamentNews::rank, place, "Time trial: its place so far."),
    optional("place", &TournamentNews::place, place, "Its final place, once it has one."));

inline constexpr auto tournament_list =
    message<Tournaments>("tournaments", "Answers tournaments.",
                         required("tournaments", &Tournaments::entries,
                                  entries_of(tournament_entry, max_page_size), "Newest first."),
                         page_next<Tournaments>);

}  // namespace rowduel::proto::wire
