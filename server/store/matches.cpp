#include <array>
#include <cmath>
#include <ctime>

#include "proto/replay_file.hpp"
#include "proto/text.hpp"
#include "server/store/bests.hpp"
#include "server/store/glicko.hpp"
#include "server/store/rows.hpp"
#include "server/store/store.hpp"
#include "server/store/tournaments.hpp"

namespace rowduel::server {
namespace {

bool may_be_rated(const MatchRecord& record) {
  const Replay& replay = record.replay;
  const auto& [a, b] = record.players;
  return objective_of(replay.rules).is_rated() && !replay.rules.is_practice() && !a.is_bot &&
         !b.is_bot && a.key_hash != b.key_hash && a.has_played && b.has_played &&
         !Verdict{replay.winner, replay.reason}.is_unfinished();
}

/// Returns false, changing nothing, if either player is a guest.
bool update_ratings(SQLite::Database& database, MatchRecord& record) {
  const auto name_key_at = [&](Seat seat) {
    return player_key_of(database, record.summary.seats[seat]->name);
  };
  PerSeat<Rating> before;
  for (const Seat seat : both_seats) {
    Query player(database, "SELECT * FROM players WHERE name_key = ? AND key_hash = ?",
                 name_key_at(seat), record.players[seat].key_hash);
    if (!player.executeStep()) return false;
    before[seat] = {player["rating"], player["deviation"], player["volatility"]};
  }
  for (const Seat seat : both_seats) {
    const bool has_won = record.replay.winner == seat;
    const double score = record.replay.winner ? static_cast<double>(has_won) : 0.5;
    const Rating after =
        rated_after(before[seat], std::array{RatedGame{before[other(seat)], score}});
    execute(database, R"(
      UPDATE players SET rating = ?, deviation = ?, volatility = ?, games = games + 1,
                         wins = wins + ? WHERE name_key = ?)",
            after.rating, after.deviation, after.volatility, has_won, name_key_at(seat));
    proto::SeatSummary& shown = *record.summary.seats[seat];
    shown.rating = std::lround(after.rating);
    shown.rating_change = *shown.rating - std::lround(before[seat].rating);
  }
  return true;
}

std::int64_t insert_match(SQLite::Database& database, const MatchRecord& record, bool is_rated) {
  const Replay& replay = record.replay;
  const Rules& rules = replay.rules;
  execute(database,
          "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)",
          replay.match, replay.ended_at, record.room, !record.is_private, is_rated,
          proto::name_of(rules.preset), rules.width, rules.height,
          proto::ScoreTable::of(rules).goal, record.summary.ticks, replay.winner,
          proto::name_of(replay.reason), record.players.a.is_bot || record.players.b.is_bot,
          rules.time, rules.dig, 0);
  const std::int64_t number = database.getLastInsertRowid();

  for (const Seat seat : seats_for(rules.players)) {
    const MatchPlayer& player = record.players[seat];
    const proto::SeatSummary& totals = *record.summary.seats[seat];
    std::optional<std::string> private_to;
    if (record.is_private && !player.key_hash.empty()) private_to = player.key_hash;
    execute(database, "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", number, seat,
            totals.name, private_to, player.wins, totals.lines, totals.attack, totals.pieces,
            totals.rating_change);
  }
  if (!replay.rounds.empty()) {
    execute(database, "INSERT INTO replays (match, file) VALUES (?, CAST(? AS BLOB))", number,
            proto::write_replay(replay));
  }
  return number;
}

bool is_a_score(const MatchRecord& record) {
  const Replay& replay = record.replay;
  const Objective objective = objective_of(replay.rules);
  return proto::has_score_table(replay.rules) && !record.is_private && !record.players.a.is_bot &&
         !record.has_paused_too_often && objective.sets_score(replay.reason, record.score);
}

/// Keeps the replays of a table's best games. Returns the rank of match `number`, if it is one.
std::optional<int> mark_high_scores(SQLite::Database& database, const std::string& table,
                                    std::int64_t number) {
  // One place further, to reach the score that a new one may have pushed out.
  Query best(database,
             "SELECT * FROM scores WHERE score_table = ? ORDER BY merit DESC, match LIMIT ?", table,
             proto::high_score_places + 1);
  std::optional<int> rank;
  for (int place = 1; best.executeStep(); ++place) {
    const bool is_high = place <= proto::high_score_places;
    execute(database,
            "UPDATE replays SET is_high_score = ?1 WHERE match = ?2 AND is_high_score != ?1",
            is_high, best["match"].getInt64());
    if (is_high && best["match"].getInt64() == number) rank = place;
  }
  return rank;
}

void take_back_ratings(SQLite::Database& database, Query& match) {
  const Rating fresh;
  Query seats(database, "SELECT * FROM seats WHERE match = ? AND rating_change NOT NULL",
              match["number"].getInt64());
  while (seats.executeStep()) {
    const bool has_won =
        !match["winner"].isNull() && match["winner"].getInt() == seats["seat"].getInt();
    // Later matches have built on the deviation, so it goes back only if there are none at all.
    execute(database, R"(
        UPDATE players SET rating = iif(games = 1, ?4, rating - ?1), games = games - 1,
          deviation = iif(games = 1, ?5, deviation), volatility = iif(games = 1, ?6, volatility),
          wins = wins - ?2 WHERE name_key = ?3 AND games > 0)",
            seats["rating_change"].getInt(), has_won,
            player_key_of(database, seats["name"].getString()), fresh.rating, fresh.deviation,
            fresh.volatility);
  }
}

/// Returns its rank, if it is a high score.
std::optional<int> insert_score(SQLite::Database& database, const MatchRecord& record,
                                std::int64_t number) {
  const std::string table = key_of(proto::ScoreTable::of(record.replay.rules));
  const std::int64_t merit =
      objective_of(record.replay.rules).merit(record.summary.ticks, record.score);
  execute(database, "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?)", number, table, merit,
          record.summary.seats.a->name, record.score, record.level, 0);
  note_if_best(database, record, number);

  const std::optional<int> rank = mark_high_scores(database, table, number);
  return merit != 0 ? rank : std::nullopt;
}

void drop_oldest_replays(SQLite::Database& database) {
  SQLite::Statement drop(database, R"(
    DELETE FROM replays WHERE (SELECT used > budget FROM replay_space)
      AND match = (SELECT min(match) FROM replays WHERE NOT is_high_score AND NOT is_best))");
  while (drop.exec() > 0) drop.reset();
}

}  // namespace

std::vector<proto::Summary> Store::add_matches(std::span<MatchRecord> records,
                                               const TournamentRecords& tournaments) {
  for (MatchRecord& record : records) {
    if (record.replay.ended_at == 0) record.replay.ended_at = std::time(nullptr);
  }
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  std::vector<proto::Summary> summaries;
  // A copy, since the caller may try the same record again after a failure.
  for (MatchRecord record : records) {
    // A commit can reach the disk and still report a failure.
    if (!record.is_abandoned &&
        !Query(database, "SELECT 1 FROM matches WHERE id = ?", record.replay.match).executeStep()) {
      const bool is_rated = may_be_rated(record) && update_ratings(database, record);
      const std::int64_t number = insert_match(database, record, is_rated);
      if (is_a_score(record)) record.summary.rank = insert_score(database, record, number);
    }
    summaries.push_back(std::move(record.summary));
  }
  for (const auto& tournament : tournaments) save_tournament(database, *tournament);
  drop_oldest_replays(database);
  transaction.commit();
  return summaries;
}

bool Store::void_match(const std::string& id) {
  SQLite::Database& database = this->database();
  WriteTransaction transaction(database);
  Query match(database, "SELECT * FROM matches WHERE id = ?", id);
  if (!match.executeStep()) return false;
  if (match["is_void"].getInt() != 0) return true;

  const std::int64_t number = match["number"].getInt64();
  const std::string table = key_of(table_in(match));
  take_back_ratings(database, match);
  match.reset();
  Query owner(database, "SELECT key_hash FROM bests WHERE match = ?", number);
  const std::string key_hash = owner.executeStep() ? owner["key_hash"].getString() : "";
  owner.reset();
  execute(database, "DELETE FROM scores WHERE match = ?", number);
  execute(database, "UPDATE replays SET is_high_score = 0, is_best = 0 WHERE match = ?", number);
  mark_best_replays(database, key_hash);
  mark_high_scores(database, table, number);
  execute(database, "UPDATE matches SET is_void = 1, is_rated = 0 WHERE number = ?", number);
  transaction.commit();
  return true;
}

void Store::set_replay_budget(std::int64_t bytes) {
  SQLite::Database& database = this->database();
  if (database.execAndGet("SELECT budget FROM replay_space").getInt64() == bytes) return;
  WriteTransaction transaction(database);
  execute(database, "UPDATE replay_space SET budget = ?", bytes);
  drop_oldest_replays(database);
  transaction.commit();
}

std::optional<proto::Scores> Store::name_score(const proto::NameScore& request,
                                               const Reader& reader) {
  SQLite::Database& database = this->database();
  if (owner_of(request.name).value_or(reader.key_hash) != reader.key_hash) return std::nullopt;
  WriteTransaction transaction(database);
  execute(database,
          "UPDATE scores SET name = ? WHERE match = (SELECT number FROM matches WHERE id = ?)",
          request.name, request.match);
  transaction.commit();

  std::optional<proto::ScoreTable> table;
  if (Query match(database, "SELECT * FROM matches WHERE id = ?", request.match);
      match.executeStep()) {
    table = table_in(match);
  }
  return table ? scores({{}, table}, reader) : proto::Scores{};
}

}  // namespace rowduel::server
