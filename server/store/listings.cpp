#include <algorithm>
#include <ctime>
#include <map>
#include "server/store/rows.hpp"
#include "server/store/store.hpp"

// Each query asks for one row more than the page holds, to learn whether there is a next page.
namespace rowduel::server {
namespace {

Reason reason_named(const std::string& name) {
  if (name == proto::name_of(Reason::goal)) return Reason::goal;
  return name == proto::name_of(Reason::forfeit) ? Reason::forfeit : Reason::top_out;
}

}  // namespace

proto::Scores Store::scores(const proto::ListScores& request, const Reader& /*reader*/) {
  const proto::ScoreTable table = request.table.value_or(proto::ScoreTable{});
  // The inner query walks only an index, however deep the page.
  const char* order = request.table ? "merit DESC, match" : "score DESC, match";
  Query rows(database(),
             fmt::format(R"({0}
    WHERE match IN (SELECT match FROM scores {1}
                    ORDER BY {2} LIMIT ?2 OFFSET ?3) ORDER BY {2})",
                         select_scores, request.table ? "WHERE score_table = ?1" : "", order),
             key_of(table), request.limit + 1, request.from);
  return page_by_offset<proto::ScoreEntry>(rows, request, score_in);
}

proto::Ratings Store::ratings(const proto::ListRatings& request) {
  Query rows(database(), R"(
    SELECT name, round(rating) AS shown, round(deviation) AS deviation, games, wins
    FROM players WHERE games > 0 ORDER BY rating DESC LIMIT ? OFFSET ?)",
             request.limit + 1, request.from);
  return page_by_offset<proto::RatingEntry>(rows, request, [](Query& row) {
    return proto::RatingEntry{row["name"].getString(), row["shown"].getInt(),
                              row["deviation"].getInt(), row["games"].getInt(),
                              row["wins"].getInt()};
  });
}

/// Paged by the match's number, so that new matches do not shift the pages.
proto::Matches Store::matches(const proto::ListMatches& request, const Reader& reader) {
  SQLite::Database& database = this->database();
  Query rows(database, R"(
    SELECT *, EXISTS (SELECT 1 FROM replays WHERE match = number) AS has_replay
    FROM matches WHERE number IN (
      SELECT * FROM (SELECT number FROM matches INDEXED BY listed_matches
                     WHERE is_listed AND number <= ?1
                       AND number > iif(?4 = '', -1, (SELECT max(number) FROM matches) - ?5)
                       AND (?4 = '' OR EXISTS (
                         SELECT 1 FROM seats WHERE match = number AND instr(name_key(name), ?4)))
                     ORDER BY number DESC LIMIT ?2)
      UNION
      SELECT * FROM (SELECT DISTINCT match FROM seats JOIN matches ON number = match
                     WHERE private_to = ?3 AND match <= ?1 AND ?4 = ''
                     ORDER BY match DESC LIMIT ?2))
    ORDER BY number DESC LIMIT ?2)",
             request.from == 0 ? proto::max_integer : request.from, request.limit + 1,
             reader.key_hash, proto::name_key(request.name.value_or("")),
             proto::max_matches_searched);
  Query seats(database, "SELECT * FROM seats WHERE match = ? ORDER BY seat");

  proto::Matches listing;
  while (rows.executeStep()) {
    if (std::ssize(listing.entries) == request.limit) {
      listing.next = rows["number"].getInt64();
      break;
    }
    proto::MatchEntry entry{table_in(rows), rows["id"].getString(), rows["ended_at"].getInt64(),
                            rows["room"].getString()};
    entry.winner = seat_in(rows["winner"]);
    entry.reason = reason_named(rows["reason"].getString());
    entry.ticks = rows["ticks"].getInt64();
    entry.rated = rows["is_rated"].getInt() != 0;
    entry.replay = rows["has_replay"].getInt() != 0;
    if (rows["is_void"].getInt() != 0) entry.voided = true;
    seats.bind(1, rows["number"].getInt64());
    while (seats.executeStep()) {
      entry.players.push_back(seats["name"].getString());
      entry.wins.push_back(seats["wins"].getInt());
      entry.lines.push_back(seats["lines"].getInt());
    }
    seats.reset();
    listing.entries.push_back(std::move(entry));
  }
  return listing;
}

proto::Tonight Store::tonight(const proto::GetTonight& request) {
  constexpr int evening_seconds = 12 * 60 * 60;
  constexpr int most_matches = 5000;
  // A match with no winner counts only if it was a draw.
  Query rows(database(), R"(
      SELECT name, seat = winner AS has_won FROM matches JOIN seats ON match = number
      WHERE number > (SELECT max(number) FROM matches) - ? AND ended_at > ?
        AND is_listed AND NOT is_void AND NOT has_bot AND (winner NOT NULL OR reason != ?)
        AND EXISTS (SELECT 1 FROM seats WHERE match = number AND seat = 1)
      ORDER BY number)",
             most_matches, std::time(nullptr) - evening_seconds, proto::name_of(Reason::forfeit));
  std::map<std::string, proto::TonightEntry> players;
  while (rows.executeStep()) {
    const bool has_won = rows["has_won"].getInt() != 0;
    proto::TonightEntry& player = players[proto::name_key(rows["name"].getString())];
    player.name = rows["name"].getString();
    ++player.games;
    player.wins += has_won ? 1 : 0;
    player.streak = has_won ? player.streak + 1 : 0;
    player.best_streak = std::max(player.best_streak, player.streak);
  }

  proto::Tonight standings;
  for (auto& [key, player] : players) standings.entries.push_back(std::move(player));
  std::ranges::stable_sort(standings.entries, {}, [](const proto::TonightEntry& player) {
    return std::pair(-player.wins, player.games);
  });
  const std::int64_t end = request.from + request.limit;
  if (end < std::ssize(players)) standings.next = end;
  standings.entries.resize(std::min<std::int64_t>(end, std::ssize(players)));
  standings.entries.erase(
      standings.entries.begin(),
      standings.entries.begin() + std::min<std::int64_t>(request.from, std::ssize(players)));
  return standings;
}

std::optional<proto::ReplayPart> Store::replay(const proto::GetReplay& request,
                                               std::size_t max_bytes) {
  Query part(database(), R"(
    SELECT length(file) AS size, substr(file, ? + 1, ?) AS data
    FROM replays JOIN matches ON number = match WHERE id = ?)",
             request.offset, max_bytes, request.match);
  if (!part.executeStep()) return std::nullopt;
  return proto::ReplayPart{request.match, request.offset, part["size"].getInt64(),
                           part["data"].getString()};
}

}  // namespace rowduel::server
