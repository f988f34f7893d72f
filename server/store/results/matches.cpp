// This part of Store keeps finished matches.
#include "common/objective.hpp"
#include "common/splits.hpp"
#include "proto/replay_file.hpp"
#include "server/store/results/replays.hpp"
#include "server/store/rows.hpp"
#include "server/store/store.hpp"
#include "server/store/tables/opponents.hpp"
#include "server/store/tables/ratings.hpp"
#include "server/store/tables/scores.hpp"
#include "server/store/tournaments.hpp"

namespace rowduel::server {
namespace {

struct SeatedPlayer {
  Person person;
  bool is_guest = false;
};

SeatedPlayer seated_player_at(SQLite::Database& database, const MatchRecord& record, Seat seat) {
  const MatchPlayer& player = record.players[seat];
  const std::string& name = record.summary.seats[seat]->name;
  if (auto person = person_with_id(database, player.id))
    return {std::move(*person), player.credential.empty()};
  if (auto person = player_on_device(database, player.credential, name))
    return {std::move(*person)};
  return {row_for_name(database, name), true};
}

/// Judges by the match alone. The view `results` adds what the organiser has decided.
bool is_rated(const MatchRecord& record, const PerSeat<SeatedPlayer>& sitters) {
  const Replay& replay = record.replay;
  const auto has_played_in_earnest = [&](Seat seat) {
    return record.players[seat].has_played && !record.players[seat].is_bot &&
           !sitters[seat].is_guest;
  };
  return objective_of(replay.rules).is_rated() && !replay.rules.is_practice() &&
         std::ranges::all_of(both_seats, has_played_in_earnest) &&
         record.players.a.credential != record.players.b.credential &&
         !Verdict{replay.winner, replay.reason}.is_unfinished();
}

bool sets_score(const MatchRecord& record) {
  const Rules& rules = record.replay.rules;
  return proto::has_score_table(rules) && !record.is_private && !record.players.a.is_bot &&
         !record.has_paused_too_often &&
         objective_of(rules).sets_score(record.replay.reason, record.score);
}

proto::ScoreTable score_table_of(const MatchRecord& record) {
  proto::ScoreTable table = proto::ScoreTable::of(record.replay.rules);
  table.day = record.day;
  return table;
}

std::int64_t insert_match(SQLite::Database& database, MatchRecord& record) {
  Replay& replay = record.replay;
  const std::span<const Seat> seats = seats_for(replay.rules.players);
  PerSeat<SeatedPlayer> sitters;
  for (const Seat seat : seats) {
    sitters[seat] = seated_player_at(database, record, seat);
    if (!sitters[seat].person.is_erased) continue;
    replay.players.at(static_cast<std::size_t>(seat)) = record.room = proto::hidden_name;
  }

  const proto::ScoreTable table = score_table_of(record);
  std::string target_columns;
  std::string target_values;
  for (const TargetSetting& each : target_settings) {
    target_columns += fmt::format(", {}", each.setting.name);
    target_values += fmt::format(", {}", table.*each.in_target);
  }
  execute(database,
          fmt::format(R"(
      INSERT INTO matches (id, ended_at, room, is_listed, is_rated, ticks, winner, reason,
                           trial, preset, width, height, holes, start_level, day{})
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?{}))",
                      target_columns, target_values),
          replay.match, replay.ended_at, record.room, !record.is_private, is_rated(record, sitters),
          record.summary.ticks, replay.winner, proto::name_of(replay.reason), record.trial,
          proto::name_of(table.preset), table.width, table.height, table.holes, table.start_level,
          table.day);
  const std::int64_t number = database.getLastInsertRowid();

  for (const Seat seat : seats) {
    const auto& [person, is_guest] = sitters[seat];
    const proto::SeatSummary& totals = *record.summary.seats[seat];
    execute(database, "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", number, seat,
            person.number, is_guest, record.is_private && !is_guest, record.players[seat].wins,
            totals.lines, totals.attack, totals.pieces);
  }
  if (!replay.rounds.empty()) {
    execute(database, "INSERT INTO replays (match, file) VALUES (?, CAST(? AS BLOB))", number,
            proto::write_replay(replay));
  }
  return number;
}

void insert_score(SQLite::Database& database, MatchRecord& record, std::int64_t match) {
  const Rules& rules = record.replay.rules;
  execute(database,
          "INSERT INTO scores (match, score_table, merit, score, level, splits) VALUES (?, ?, ?, "
          "?, ?, ?)",
          match, key_of(score_table_of(record)),
          objective_of(rules).merit(record.summary.ticks, record.score), record.score, record.level,
          json_list(splits_of(record.replay)));
  refresh_score_of_match(database, match);
  record.summary.rank = high_score_rank(database, match);
}

}  // namespace

std::vector<proto::Summary> Store::add_matches(std::span<MatchRecord> records,
                                               const TournamentUpdates& tournaments) {
  for (MatchRecord& record : records) {
    if (record.replay.ended_at == 0) record.replay.ended_at = storage_.now();
  }
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  std::vector<proto::Summary> summaries;
  // Each record is copied, since the caller may try it again after a failure.
  for (MatchRecord record : records) {
    // A commit can reach the disk and still report a failure.
    if (!record.is_abandoned &&
        !exists(database, "SELECT 1 FROM matches WHERE id = ?", record.replay.match)) {
      const std::int64_t number = insert_match(database, record);
      rate_latest_match(database, number, record.summary);
      count_latest_meeting(database, number);
      if (sets_score(record)) insert_score(database, record, number);
    }
    summaries.push_back(std::move(record.summary));
  }
  for (const auto& tournament : tournaments) save_tournament(database, *tournament);
  drop_oldest_replays(database);
  transaction.commit();
  return summaries;
}

std::optional<proto::Scores> Store::name_score(const proto::NameScore& request,
                                               const std::string& credential) {
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  Query match(database, R"(
      SELECT matches.*, main FROM matches JOIN seats ON match = matches.number
      JOIN people ON people.number = player WHERE matches.id = ?)",
              request.match);
  if (!match.executeStep()) return proto::Scores{};
  const proto::ScoreTable table = table_in(match);
  const std::int64_t number = match["number"].getInt64();
  const std::int64_t player = match["main"].getInt64();
  match.reset();

  const std::optional<Person> own = player_on_device(database, credential, request.name);
  const Person named = own ? *own : row_for_name(database, request.name);
  if (named.is_banned || (named.is_held && !own && named.main != player)) return std::nullopt;
  execute(database, "UPDATE scores SET shown_as = nullif(?, ?) WHERE match = ?", named.main, player,
          number);
  transaction.commit();
  return tables_.scores({{}, table});
}

}  // namespace rowduel::server
