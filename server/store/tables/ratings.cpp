#include "server/store/tables/ratings.hpp"

#include <cmath>
#include <map>

#include "server/store/players/people.hpp"
#include "server/store/query.hpp"
#include "server/store/tables/stored_tables.hpp"

namespace rowduel::server {
namespace {

using RatingRecords = std::map<std::int64_t, RatingRecord>;

/// This is a value of `outcome` in the view `results`. The lower values are the winner's seat.
constexpr int outcome_of_draw = 2;

RatingRecord rating_in(Query& row) {
  return {{row["rating"], row["deviation"], row["volatility"]}, row["games"], row["wins"]};
}

void write_rating(SQLite::Database& database, std::int64_t player, const RatingRecord& record) {
  execute(database, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", player, record.rating,
          record.deviation, record.volatility, record.games, record.wins);
}

using History = std::vector<proto::PastRating>;

/// A full history loses every second entry of its older half, so recent matches keep their detail.
void add_to_history(History& history, std::int64_t at, const RatingRecord& record) {
  if (std::ssize(history) == proto::max_rating_history) {
    constexpr std::size_t quarter = proto::max_rating_history / 4;
    for (std::size_t index = 0; index < quarter; ++index) history[index] = history[2 * index];
    history.erase(history.begin() + quarter, history.begin() + 2 * quarter);
  }
  history.push_back({at, static_cast<int>(std::lround(record.rating))});
}

void write_history(SQLite::Database& database, std::int64_t player, const History& history) {
  std::vector<std::int64_t> numbers;
  for (const proto::PastRating& each : history)
    numbers.insert(numbers.end(), {each.at, each.rating});
  execute(database, "REPLACE INTO rating_histories VALUES (?, ?)", player, json_list(numbers));
}

PerSeat<RatingRecord> after_match(const PerSeat<RatingRecord>& before, int outcome) {
  PerSeat<RatingRecord> after;
  for (const Seat seat : both_seats) {
    const int won = outcome == static_cast<int>(seat) ? 1 : 0;
    const double score = outcome == outcome_of_draw ? 0.5 : won;
    after[seat] = {rated_after(before[seat], std::array{RatedGame{before[other(seat)], score}}),
                   before[seat].games + 1, before[seat].wins + won};
  }
  return after;
}

/// Only the sum of the matches from before version 5 is known. So when one of those changes, the
/// points that it gave are taken back, and the deviation has to stay.
RatingRecords starting_ratings(SQLite::Database& database) {
  RatingRecords by_row;
  for (Query row(database, "SELECT * FROM starting_ratings"); row.executeStep();)
    by_row[row["player"].getInt64()] = rating_in(row);
  if (by_row.empty()) return {};

  Query changed(database, R"(
      SELECT player, start_change, seat IS matches.winner AS has_won
      FROM results JOIN matches ON number = results.match JOIN seats ON seats.match = number
      WHERE results.start_outcome NOT NULL AND outcome != results.start_outcome)");
  while (changed.executeStep()) {
    RatingRecord& record = by_row[changed["player"].getInt64()];
    record.rating -= changed["start_change"].getInt();
    record.wins -= changed["has_won"].getInt();
    --record.games;
  }

  // Two ratings cannot be added up, so a merged player starts from the one with more games.
  RatingRecords by_player;
  std::map<std::int64_t, int> most_games;
  for (const auto& [row, record] : by_row) {
    if (record.games <= 0) continue;
    const std::int64_t player = person_at(database, row).main;
    RatingRecord& sum = by_player[player];
    if (record.games > most_games[player]) static_cast<Rating&>(sum) = record;
    most_games[player] = std::max(most_games[player], record.games);
    sum.games += record.games;
    sum.wins += record.wins;
  }
  return by_player;
}

}  // namespace

RatingRecord rating_of(SQLite::Database& database, std::int64_t player) {
  Query row(database, "SELECT * FROM ratings WHERE player = ?", player);
  return row.executeStep() ? rating_in(row) : RatingRecord{};
}

History rating_history_of(SQLite::Database& database, std::int64_t player) {
  const std::vector<std::int64_t> numbers = column_of(
      database,
      "SELECT value FROM rating_histories, json_each(history) WHERE player = ? ORDER BY key",
      player);
  History history;
  for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
    history.push_back({numbers[index], static_cast<int>(numbers[index + 1])});
  return history;
}

bool has_rated_matches(SQLite::Database& database, std::int64_t player) {
  return exists(database, R"(
      SELECT 1 FROM seats JOIN matches ON number = match WHERE player = ?1 AND is_rated
      UNION ALL SELECT 1 FROM starting_ratings WHERE player = ?1)",
                player);
}

void rate_latest_match(SQLite::Database& database, std::int64_t match, proto::Summary& summary) {
  Query result(database, R"(
      SELECT results.*, ended_at FROM results JOIN matches ON number = match WHERE match = ? AND counts)",
               match);
  if (!result.executeStep()) return;
  const PerSeat<std::int64_t> players{result["a"].getInt64(), result["b"].getInt64()};
  const PerSeat<RatingRecord> before{rating_of(database, players.a),
                                     rating_of(database, players.b)};
  const PerSeat<RatingRecord> after = after_match(before, result["outcome"]);
  for (const Seat seat : both_seats) {
    write_rating(database, players[seat], after[seat]);
    proto::SeatSummary& shown = *summary.seats[seat];
    shown.rating = std::lround(after[seat].rating);
    shown.rating_change = *shown.rating - std::lround(before[seat].rating);
    if (!result.is("is_listed")) continue;
    History history = rating_history_of(database, players[seat]);
    add_to_history(history, result["ended_at"].getInt64(), after[seat]);
    write_history(database, players[seat], history);
  }
}

void work_out_ratings(SQLite::Database& database) {
  RatingRecords ratings = starting_ratings(database);
  Query result(database, R"(
      SELECT a, b, outcome, results.is_listed, ended_at FROM results JOIN matches ON number = match
      WHERE counts AND outcome IS NOT results.start_outcome ORDER BY match)");
  std::map<std::int64_t, History> histories;
  while (result.executeStep()) {
    RatingRecord& a = ratings[result["a"].getInt64()];
    RatingRecord& b = ratings[result["b"].getInt64()];
    const PerSeat<RatingRecord> after = after_match({a, b}, result["outcome"]);
    a = after.a;
    b = after.b;
    if (!result.is("is_listed")) continue;
    add_to_history(histories[result["a"].getInt64()], result["ended_at"].getInt64(), a);
    add_to_history(histories[result["b"].getInt64()], result["ended_at"].getInt64(), b);
  }
  database.exec("DELETE FROM ratings; DELETE FROM rating_histories");
  for (const auto& [player, history] : histories) write_history(database, player, history);
  for (const auto& [player, record] : ratings) write_rating(database, player, record);
}

proto::Ratings StoredTables::ratings(const proto::ListRatings& request) {
  // The inner query walks only an index, however deep the page.
  Query rows(storage_.database(), R"(
      SELECT * FROM ratings JOIN players ON number = player WHERE player IN (
        SELECT player FROM ratings
        WHERE player NOT IN (SELECT number FROM players INDEXED BY hidden_players WHERE is_banned OR is_erased)
        ORDER BY rating DESC, player LIMIT ? OFFSET ?)
      ORDER BY rating DESC, player)",
             request.limit + 1, request.from);
  return page_by_offset<proto::RatingEntry>(rows, request, [](Query& row) {
    const RatingRecord record = rating_in(row);
    return proto::RatingEntry{row["name"].getString(),
                              static_cast<int>(std::lround(record.rating)),
                              static_cast<int>(std::lround(record.deviation)),
                              record.games,
                              record.wins,
                              row["id"].getString(),
                              record.is_provisional()};
  });
}

proto::Tonight StoredTables::tonight(const proto::GetTonight& request) {
  constexpr int evening_seconds = 12 * 60 * 60;
  constexpr int most_matches = 5000;
  SQLite::Database& database = storage_.database();
  Query result(database, R"(
      SELECT a, b, outcome FROM results
      WHERE counts AND is_listed AND match IN (
        SELECT number FROM matches WHERE is_rated AND ended_at > ?2 ORDER BY ended_at DESC LIMIT ?1)
      ORDER BY match)",
               most_matches, storage_.now() - evening_seconds);
  std::map<std::int64_t, proto::TonightEntry> players;
  while (result.executeStep()) {
    for (const Seat seat : both_seats) {
      const bool has_won = result["outcome"].getInt() == static_cast<int>(seat);
      proto::TonightEntry& player = players[result[seat == Seat::a ? "a" : "b"].getInt64()];
      ++player.games;
      player.wins += has_won ? 1 : 0;
      player.streak = has_won ? player.streak + 1 : 0;
      player.best_streak = std::max(player.best_streak, player.streak);
    }
  }

  std::vector<std::pair<std::int64_t, proto::TonightEntry>> ranked(players.begin(), players.end());
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) {
    return std::pair(-entry.second.wins, entry.second.games);
  });
  proto::Tonight page;
  for (std::int64_t place = 0; auto& [number, entry] : ranked) {
    const Person person = person_at(database, number);
    if (person.is_hidden() || place++ < request.from) continue;
    if (std::ssize(page.entries) == request.limit) {
      page.next = request.from + request.limit;
      break;
    }
    entry.name = person.name;
    entry.player = person.id;
    page.entries.push_back(std::move(entry));
  }
  return page;
}

}  // namespace rowduel::server
