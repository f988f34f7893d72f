// This part of StoredTables lists matches and gives their replays.
#include "proto/replay_file.hpp"
#include "proto/text.hpp"
#include "server/records/refusals.hpp"
#include "server/store/challenge.hpp"
#include "server/store/players/people.hpp"
#include "server/store/results/replays.hpp"
#include "server/store/rows.hpp"
#include "server/store/tables/stored_tables.hpp"

namespace rowduel::server {
namespace {

/// This is true of a row of `matches` whose challenge is not from before the day ?2, or whose time
/// trial has not finished or may be reopened.
const std::string is_try_kept_back = fmt::format(
    R"((day >= ?2 OR EXISTS (SELECT 1 FROM tournaments
                             WHERE tournaments.id = trial AND (phase != {} OR is_cancelled))))",
    static_cast<int>(proto::TournamentPhase::finished));

Reason reason_named(const std::string& name) {
  if (name == proto::name_of(Reason::goal)) return Reason::goal;
  return name == proto::name_of(Reason::forfeit) ? Reason::forfeit : Reason::top_out;
}

/// `row` joins `matches` and `results`. `seats` is a query for the seats of one match.
proto::MatchEntry match_in(Query& row, Query& seats) {
  proto::MatchEntry entry{table_in(row), row["id"].getString(), row["ended_at"].getInt64(),
                          row["room"].getString()};
  entry.winner = seat_in(row["final_winner"]);
  entry.reason = reason_named(row["reason"].getString());
  entry.ticks = row["ticks"].getInt64();
  entry.rated = row.is("counts");
  entry.replay = row.is("has_replay");
  if (row.is("is_void")) entry.voided = true;

  seats.bind(1, row["number"].getInt64());
  while (seats.executeStep()) {
    entry.players.push_back(public_name_in(seats));
    const bool has_page = !seats.is("is_guest") && !seats.is("is_hidden");
    entry.player_ids.push_back(has_page ? seats.text_or_null("main_id") : std::nullopt);
    entry.wins.push_back(seats["wins"].getInt());
    entry.lines.push_back(seats["lines"].getInt());
    // A room is often named after its maker.
    if (seats.is("is_hidden")) entry.room = proto::hidden_name;
  }
  seats.reset();

  // The organiser may have named a winner and no score.
  const std::vector<int> given{row["wins_a"].getInt(), row["wins_b"].getInt()};
  const bool has_new_score = given != std::vector{0, 0} && given != entry.wins;
  if (has_new_score || entry.winner != seat_in(row["winner"])) {
    entry.corrected = true;
    entry.wins = given;
  }
  return entry;
}

// These two return the numbers of the latest matches that a list has, up to the one numbered
// `last`.

std::vector<std::int64_t> matches_for_reader(SQLite::Database& database, const std::string& name,
                                             const std::string& reader, std::int64_t last,
                                             int count) {
  return column_of(database, R"(
      WITH found AS MATERIALIZED (
        SELECT number FROM people
        WHERE ?4 != '' AND instr(search_key(name_key), search_key(?4)) AND NOT is_hidden)
      SELECT * FROM (SELECT number FROM matches INDEXED BY listed_matches
                     WHERE is_listed AND number <= ?1
                       AND number > iif(?4 = '', -1, (SELECT max(number) FROM matches) - ?5)
                       AND (?4 = '' OR EXISTS (
                         SELECT 1 FROM seats WHERE match = number AND +player IN found))
                     ORDER BY number DESC LIMIT ?2)
      UNION
      SELECT * FROM (SELECT DISTINCT match FROM seats
                     WHERE is_private = 1 AND match <= ?1 AND ?4 = '' AND player IN (
                       SELECT number FROM players WHERE main = (SELECT main FROM players WHERE id = ?3))
                     ORDER BY match DESC LIMIT ?2))",
                   last, count, reader, proto::name_key(name), proto::max_matches_searched);
}

std::vector<std::int64_t> matches_of_player(SQLite::Database& database, const std::string& id,
                                            std::int64_t last, int count) {
  std::vector<std::int64_t> numbers;
  // Each row that has been merged into the player is read by itself, so that an index gives the
  // order.
  for (const std::int64_t row : column_of(database, R"(
      SELECT number FROM players WHERE main = (SELECT main FROM people WHERE id = ? AND NOT is_hidden))",
                                          id)) {
    const std::vector<std::int64_t> own = column_of(database, R"(
        SELECT match FROM seats WHERE player = ? AND is_private = 0 AND NOT is_guest AND match <= ?
        AND (SELECT is_listed FROM matches WHERE number = match) ORDER BY match DESC LIMIT ?)",
                                                    row, last, count);
    numbers.insert(numbers.end(), own.begin(), own.end());
  }
  return numbers;
}

}  // namespace

/// Pages go by the match's number, so that new matches do not shift them.
proto::Matches StoredTables::matches(const proto::ListMatches& request, const std::string& player) {
  SQLite::Database& database = storage_.database();
  const std::int64_t last = request.from == 0 ? proto::max_integer : request.from;
  // It looks for one more than the page holds, to learn whether there is a next page.
  const std::vector<std::int64_t> numbers =
      request.player ? matches_of_player(database, *request.player, last, request.limit + 1)
                     : matches_for_reader(database, request.name.value_or(""), player, last,
                                          request.limit + 1);
  Query rows(database,
             fmt::format(R"(
      SELECT matches.*, results.winner AS final_winner, wins_a, wins_b, counts,
             EXISTS (SELECT 1 FROM replays WHERE match = number) AND NOT {} AS has_replay
      FROM matches JOIN results ON results.match = number
      WHERE number IN (SELECT value FROM json_each(?1)) ORDER BY number DESC)",
                         is_try_kept_back),
             json_list(numbers), day_at(database, storage_.now()));
  Query seats(database,
              "SELECT * FROM seats JOIN people ON number = player WHERE match = ? ORDER BY seat");

  proto::Matches listing;
  while (rows.executeStep()) {
    if (std::ssize(listing.entries) == request.limit) {
      listing.next = rows["number"].getInt64();
      break;
    }
    listing.entries.push_back(match_in(rows, seats));
  }
  return listing;
}

std::optional<proto::ReplayPart> StoredTables::replay(const proto::GetReplay& request,
                                                      std::size_t max_bytes) {
  SQLite::Database& database = storage_.database();
  Query row(
      database,
      "SELECT match, file FROM replays JOIN matches ON number = match WHERE id = ?1 AND NOT " +
          is_try_kept_back,
      request.match, day_at(database, storage_.now()));
  if (!row.executeStep()) return std::nullopt;
  const std::string file = proto::replay_with_players(
      row["file"].getString(), public_names_in_match(database, row["match"].getInt64()));
  return proto::ReplayPart{
      request.match, request.offset, std::ssize(file),
      file.substr(std::min<std::size_t>(request.offset, file.size()), max_bytes)};
}

bool StoredTables::is_listed(const std::string& match) {
  return exists(storage_.database(), "SELECT 1 FROM matches WHERE id = ? AND is_listed", match);
}

std::optional<proto::Error> StoredTables::why_kept_back(const std::string& match) {
  SQLite::Database& database = storage_.database();
  Query row(database, "SELECT day FROM matches WHERE id = ?1 AND " + is_try_kept_back, match,
            day_at(database, storage_.now()));
  if (!row.executeStep()) return std::nullopt;
  return row["day"].getString().empty() ? try_kept_back() : challenge_kept_back();
}

}  // namespace rowduel::server
