#pragma once

#include <algorithm>
#include <tuple>

#include "proto/wire/message.hpp"
#include "proto/wire/rules_keys.hpp"
#include "proto/wire/state_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr Text player_id{1, 64};

template <class Entry>
inline constexpr auto player_key_of =
    optional("player", &Entry::player, player_id, "The player's id. A guest has none.");

inline constexpr auto page_from =
    optional("from", &ListRange::from, Integer{}, "The `next` of the page before.");
inline constexpr auto page_limit = optional("limit", &ListRange::limit, Integer{1, max_page_size},
                                            "Entries a page; 20 by default.");

template <class Answer>
inline constexpr auto page_next =
    optional("next", &Answer::next, Integer{}, "The `from` of the next page, if there is one.");

/// Encodes the day of a challenge.
struct Day : Text {
  static constexpr std::string_view pattern = "0000-00-00";

  constexpr Day() : Text{1, pattern.size()} {}
  void read(const Json& json, std::string& value, Form form) const {
    Text::read(json, value, form);
    const auto shape = [](char each) { return each >= '0' && each <= '9' ? '0' : each; };
    if (value != ScoreTable::today &&
        !std::equal(pattern.begin(), pattern.end(), value.begin(), value.end(),
                    [&](char wanted, char given) { return wanted == shape(given); }))
      throw BadValue("must be \"today\" or a date, such as \"2027-01-31\"");
  }
};

/// Returns an object with the keys that name a score table, and then these.
constexpr auto with_table(auto... more) {
  return std::apply(
      [=](auto... target) {
        return object(
            key_for(room_setting::preset, &ScoreTable::preset),
            key_for(room_setting::width, &ScoreTable::width),
            key_for(room_setting::height, &ScoreTable::height),
            key_for(target.setting, target.in_target)...,
            optional("holes", &ScoreTable::holes, codec_for<int>(room_setting::holes),
                     "In each row of a dig. Other tables have 1."),
            optional("start_level", &ScoreTable::start_level, codec_for<int>(room_setting::level),
                     "The room's `level`."),
            sparse(
                "day", &ScoreTable::day, Day{},
                "The date of a challenge, which alone names its table. A request may say `today`."),
            more...);
      },
      target_settings);
}

inline constexpr auto score_table = with_table();

inline constexpr Tuple record_requests{
    message<ListScores>(
        "scores", "Asks for solo games, best first.", page_from, page_limit,
        optional("table", &ListScores::table, score_table,
                 "One table, where a sprint ranks by time. Left out: one table after another, with "
                 "no challenge."),
        sparse("days_back", &ListScores::days_back, Integer{0, max_days_back},
               "Asks for the challenge of this many days before the table's `day`.")),
    message<ListScoreTables>(
        "score_tables",
        "Asks which tables have scores. Of the challenges, it gets only yesterday's and today's.",
        page_from, page_limit),
    message<ListMatches>(
        "matches", "Asks for matches, newest first.", page_from, page_limit,
        optional("name", &ListMatches::name, Name{}, "Only those with this in a player's name."),
        optional("player", &ListMatches::player, player_id,
                 "Only this player's, with none from a locked room.")),
    message<ListRatings>("ratings", "Asks for rated players, best first.", page_from, page_limit),
    message<ListBests>(
        "bests", "Asks for this key's best game in each table.", page_from, page_limit,
        optional("table", &ListBests::table, score_table, "Only this one, with its splits.")),
    message<GetReplay>("replay", "Asks for a part of a replay file.",
                       required("match", &GetReplay::match, match_id, "The match's id."),
                       optional("offset", &GetReplay::offset, count, "In bytes.")),
    message<NameScore>("name_score", "Renames one's last high score, and gets its `scores`.",
                       required("match", &NameScore::match, match_id, "The game's id."),
                       required("name", &NameScore::name, NewName{}, "The name to show."))};

constexpr auto score_keys(auto... more) {
  return with_table(
      required("name", &ScoreEntry::name, Name{}, "The player's."),
      required("score", &ScoreEntry::score, Integer{}, "Points."),
      required("lines", &ScoreEntry::lines, count, "Lines cleared."),
      required("level", &ScoreEntry::level, Integer{1, max_level}, "At the end."),
      required("ticks", &ScoreEntry::ticks, ticks, "How long it took."),
      required("match", &ScoreEntry::match, match_id, "The game's id."),
      required("ended_at", &ScoreEntry::ended_at, unix_time, "In seconds since 1970."),
      player_key_of<ScoreEntry>,
      optional("by_time", &ScoreEntry::by_time, Boolean{},
               "Its table ranks by `ticks`, and not by `score`."),
      sparse("kept_back", &ScoreEntry::kept_back, Boolean{},
             "In `scores`: its replay cannot be fetched until its day has ended."),
      more...);
}

inline constexpr auto score_entry = score_keys().named("score_entry");

inline constexpr auto improvement =
    object(required("ended_at", &Improvement::ended_at, unix_time, "In seconds since 1970."),
           required("score", &Improvement::score, Integer{}, "Points."),
           required("ticks", &Improvement::ticks, ticks, "How long it took."));

inline constexpr auto best_entry = score_keys(
    required("history", &BestEntry::history, list_of(improvement, max_best_history),
             "The latest games that were a best in their day, oldest first, ending with this one."),
    required("splits", &BestEntry::splits, list_of(Integer{}, max_goal + 3),
             "The tick of each line towards the goal, or with `time` the score every 10 s."));

inline constexpr auto match_entry =
    with_table(
        required("id", &MatchEntry::id, match_id, "As in its result."),
        required("ended_at", &MatchEntry::ended_at, unix_time, "In seconds since 1970."),
        required("room", &MatchEntry::room, Name{}, "Where it was played."),
        required("players", &MatchEntry::players, list_of(Name{}, 2), "In seat order."),
        optional("player_ids", &MatchEntry::player_ids, list_of(nullable(player_id), 2),
                 "In seat order; null for a guest or a hidden name."),
        required("wins", &MatchEntry::wins, list_of(count, 2), "Rounds, in seat order."),
        required("lines", &MatchEntry::lines, list_of(count, 2), "Cleared, in seat order."),
        required("winner", &MatchEntry::winner, nullable(seats), "As in its result."),
        required("reason", &MatchEntry::reason, reasons, "As in its result."),
        required("ticks", &MatchEntry::ticks, ticks, "Played, over all rounds."),
        required("rated", &MatchEntry::rated, Boolean{}, "It changed the ratings."),
        required("replay", &MatchEntry::replay, Boolean{}, "Its replay can be fetched."),
        optional("voided", &MatchEntry::voided, Boolean{}, "The organiser has voided its result."),
        optional("corrected", &MatchEntry::corrected, Boolean{},
                 "The organiser has changed `winner` or `wins`."))
        .named("match_entry");

inline constexpr auto rating_entry = object(
    required("name", &RatingEntry::name, Name{}, "The player's."),
    required("rating", &RatingEntry::rating, rating, "Glicko-2, rounded."),
    required("deviation", &RatingEntry::deviation, count, "How uncertain it is."),
    required("games", &RatingEntry::games, count, "Rated matches."),
    required("wins", &RatingEntry::wins, count, "Rated matches won."), player_key_of<RatingEntry>,
    optional("provisional", &RatingEntry::provisional, Boolean{},
             "It comes from fewer than 10 games."));

inline constexpr auto tonight_request = message<GetTonight>(
    "tonight", "Asks for the standings of the last 12 hours.", page_from, page_limit);

inline constexpr auto tonight_entry =
    object(required("name", &TonightEntry::name, Name{}, "The player's."),
           required("wins", &TonightEntry::wins, count, "Rated matches won."),
           required("games", &TonightEntry::games, count, "Rated matches."),
           required("streak", &TonightEntry::streak, count, "Wins in a row, up to now."),
           required("best_streak", &TonightEntry::best_streak, count, "The most wins in a row."),
           player_key_of<TonightEntry>);

inline constexpr auto tonight =
    message<Tonight>("tonight", "Answers tonight.",
                     required("tonight", &Tonight::entries,
                              entries_of(tonight_entry, max_page_size), "Most wins first."),
                     page_next<Tonight>);

inline constexpr Tuple record_answers{
    message<Scores>(
        "scores", "Answers scores.",
        required("scores", &Scores::entries, entries_of(score_entry, max_page_size), "Best first."),
        page_next<Scores>),
    message<ScoreTables>(
        "score_tables", "Answers score_tables.",
        required("tables", &ScoreTables::entries, entries_of(score_table, max_page_size),
                 "Each can be the `table` of `scores`."),
        page_next<ScoreTables>),
    message<Bests>("bests", "Answers bests.",
                   required("bests", &Bests::entries, entries_of(best_entry, max_page_size),
                            "Most recently improved first."),
                   page_next<Bests>),
    message<Matches>("matches", "Answers matches.",
                     required("matches", &Matches::entries, entries_of(match_entry, max_page_size),
                              "Newest first."),
                     page_next<Matches>),
    message<Ratings>("ratings", "Answers ratings.",
                     required("ratings", &Ratings::entries, entries_of(rating_entry, max_page_size),
                              "Best first."),
                     page_next<Ratings>),
    message<ReplayPart>(
        "replay", "Answers replay.", required("match", &ReplayPart::match, match_id, "Its id."),
        required("offset", &ReplayPart::offset, count, "Where this part begins."),
        required("size", &ReplayPart::size, Integer{0, max_replay_bytes}, "Of the whole file."),
        required("data", &ReplayPart::data, Text{0, replay_part_bytes}, "The file is ASCII."))};

}  // namespace rowduel::proto::wire
