#include "server/store/tournaments.hpp"

#include <algorithm>
#include <ctime>

#include "server/records/refusals.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/rows.hpp"
#include "server/store/seasons.hpp"
#include "server/store/tables/finishes.hpp"
#include "server/store/tables/glicko.hpp"
#include "server/tournament/report.hpp"

namespace rowduel::server {
namespace {

RoundWins wins_in(Query& row, const char* a, const char* b) {
  return {static_cast<std::int16_t>(row[a].getInt()), static_cast<std::int16_t>(row[b].getInt())};
}

Decision::AsPlayed as_played(SQLite::Database& database, const MatchId& match) {
  Query row(database, R"(
      SELECT winner, a.wins AS a, b.wins AS b FROM matches
      JOIN seats AS a ON a.match = number AND a.seat = 0
      JOIN seats AS b ON b.match = number AND b.seat = 1 WHERE id = ?)",
            match.text());
  if (!row.executeStep()) return {};
  return {seat_in(row["winner"]), wins_in(row, "a", "b")};
}

Decisions decisions_of(SQLite::Database& database, std::int64_t tournament) {
  std::vector<DecisionChange> all;
  Query row(database, R"(
      SELECT decisions.*, is_void FROM decisions LEFT JOIN matches ON matches.id = decisions.match
      WHERE tournament = ?)",
            tournament);
  while (row.executeStep()) {
    Decision decision{{row["a"].getInt(), row["b"].getInt()},
                      seat_in(row["winner"]),
                      static_cast<proto::Ending>(row["ending"].getInt()),
                      MatchId(row["match"].getText()),
                      wins_in(row, "wins_a", "wins_b"),
                      row.is("is_void")};
    if (decision.overrides_match()) decision.as_played = as_played(database, decision.match);
    all.push_back({row["number"].getInt(), decision});
  }
  Decisions decisions;
  decisions.change(all);
  return decisions;
}

/// `row` must come from `tournaments`. This leaves out what a list does not need.
TournamentHeading heading_in(Query& row) {
  const auto decoded = proto::decode_client(row["settings"].getString());
  const auto* settings = std::get_if<proto::TournamentCreate>(std::get_if<0>(&decoded));
  if (settings == nullptr) throw std::runtime_error("a tournament's settings are damaged");
  return {row["id"].getString(),
          *settings,
          row["created_at"].getInt64(),
          row["saved_at"].getInt64(),
          static_cast<proto::TournamentPhase>(row["phase"].getInt()),
          row["starters"].isNull() ? std::nullopt : std::optional(row["starters"].getInt()),
          row.is("is_paused"),
          row.is("was_ended"),
          row.is("is_cancelled"),
          row.is("is_closing"),
          row["ticks_left"].getInt64()};
}

std::vector<SwissRound> swiss_rounds_in(SQLite::Database& database, const std::string& json) {
  std::vector<SwissRound> rounds;
  for (const std::string& round :
       column_of<std::string>(database, "SELECT value FROM json_each(?) ORDER BY key", json)) {
    const std::vector<std::int64_t> order = numbers_in(database, round);
    rounds.emplace_back(order.begin(), order.end());
  }
  return rounds;
}

std::vector<TournamentEntrant> entrants_of(SQLite::Database& database, std::int64_t tournament) {
  std::vector<TournamentEntrant> entrants;
  Query row(database, R"(
      SELECT * FROM entrants JOIN people ON people.number = player WHERE tournament = ?
      ORDER BY entrants.number)",
            tournament);
  while (row.executeStep()) {
    entrants.push_back({row["id"].getString(), row["main_id"].getString(), row["name"].getString(),
                        row.is("is_hidden"), row["seed"].getInt(), row.is("is_withdrawn"),
                        row["tries"].getInt()});
  }
  Query best(database, R"(
      SELECT best_tries.*, is_void FROM best_tries LEFT JOIN matches ON matches.id = best_tries.match
      WHERE tournament = ? ORDER BY entrant, rank)",
             tournament);
  while (best.executeStep()) {
    entrants.at(best["entrant"].getInt())
        .best_tries.push_back({best["number"].getInt(), MatchId(best["match"].getText()),
                               best["ticks"].getInt64(), best["score"].getInt64(),
                               best.is("is_void")});
  }
  return entrants;
}

std::optional<std::vector<proto::Champion>> champions_of(SQLite::Database& database,
                                                         std::int64_t tournament) {
  Query row(database, R"(
      SELECT * FROM finishes JOIN players ON number = player WHERE tournament = ? AND place = 1
      ORDER BY name_key LIMIT ?)",
            tournament, proto::max_listed_champions);
  std::vector<proto::Champion> champions;
  while (row.executeStep()) champions.push_back({row["name"].getString(), row["id"].getString()});
  return champions.empty() ? std::nullopt : std::optional(champions);
}

/// Returns the tournament's number.
std::int64_t save_heading(SQLite::Database& database, const TournamentHeading& heading) {
  std::vector<std::string> rounds;
  std::ranges::transform(heading.swiss_rounds, std::back_inserter(rounds), json_list<SwissRound>);
  Query row(database, R"(
      INSERT INTO tournaments (id, created_at, saved_at, settings, phase, is_paused, was_ended,
                               ticks_left, starters, is_cancelled, is_closing, season, secret,
                               swiss_rounds, early_end)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
      ON CONFLICT (id) DO UPDATE
      SET saved_at = ?3, settings = ?4, phase = ?5, is_paused = ?6, was_ended = ?7, ticks_left = ?8,
          starters = ?9, is_cancelled = ?10, is_closing = ?11, season = ?12, swiss_rounds = ?14,
          early_end = ?15
      RETURNING number)",
            heading.id, heading.created_at, std::time(nullptr),
            proto::encode_client(heading.settings), static_cast<int>(heading.phase),
            heading.is_paused, heading.was_ended, heading.time_left, heading.starters,
            heading.is_cancelled, heading.is_closing, heading.settings.season, heading.secret,
            json_list(rounds),
            heading.early_end ? std::optional(static_cast<int>(*heading.early_end)) : std::nullopt);
  row.executeStep();
  return row["number"].getInt64();
}

void save_entrants(SQLite::Database& database, std::int64_t tournament,
                   const TournamentUpdate& update) {
  if (update.entrant_count) {
    execute(database, "DELETE FROM entrants WHERE tournament = ? AND number >= ?", tournament,
            *update.entrant_count);
  }
  for (const auto& [number, entrant] : update.entrants) {
    execute(
        database,
        "REPLACE INTO entrants VALUES (?, ?, (SELECT number FROM players WHERE id = ?), ?, ?, ?)",
        tournament, number, entrant.id, entrant.seed, entrant.is_withdrawn, entrant.tries);
    // An entrant's tries are only ever added to, so no row is left over.
    for (int rank = 0; const Try& each : entrant.best_tries) {
      execute(database, "REPLACE INTO best_tries VALUES (?, ?, ?, ?, ?, ?, ?)", tournament, number,
              rank++, each.number, each.match.text(), each.ticks, each.score);
    }
  }
}

void save_decisions(SQLite::Database& database, std::int64_t tournament,
                    const std::vector<DecisionChange>& changes) {
  // The statement is prepared once, since dropping the absent can decide thousands of matches.
  SQLite::Statement replace(database, "REPLACE INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [number, decision] : changes) {
    if (!decision) {
      execute(database, "DELETE FROM decisions WHERE tournament = ? AND number = ?", tournament,
              number);
      continue;
    }
    replace.reset();
    replace.bind(1, tournament);
    replace.bind(2, number);
    replace.bind(3, decision->entrants.a);
    replace.bind(4, decision->entrants.b);
    decision->winner ? replace.bind(5, static_cast<int>(*decision->winner)) : replace.bind(5);
    replace.bind(6, static_cast<int>(decision->ending));
    replace.bind(7, decision->match.text());
    replace.bind(8, decision->wins.a);
    replace.bind(9, decision->wins.b);
    replace.exec();
  }
}

/// Voids the matches that are to be played again, and counts the corrected ones anew.
void update_played_matches(SQLite::Database& database, const TournamentUpdate& update) {
  const auto numbers_of = [&](const MatchId& id) {
    return column_of(database, "SELECT number FROM matches WHERE id = ?", id.text());
  };
  Edit edit(database);
  for (const MatchId& id : update.discarded) {
    for (const auto match : numbers_of(id)) edit.set(Edit::Field::is_void, match, 1);
  }
  for (const MatchId& id : update.corrected) {
    for (const auto match : numbers_of(id)) edit.touch_match(match);
  }
  edit.finish();
}

}  // namespace

TournamentRecord tournament_in(SQLite::Database& database, Query& row) {
  const std::int64_t number = row["number"].getInt64();
  TournamentRecord record{heading_in(row), entrants_of(database, number),
                          decisions_of(database, number)};
  record.heading.secret = row["secret"].getString();
  record.heading.swiss_rounds = swiss_rounds_in(database, row["swiss_rounds"].getString());
  if (!row["early_end"].isNull())
    record.heading.early_end = static_cast<proto::EarlyEnd>(row["early_end"].getInt());
  return record;
}

void save_tournament(SQLite::Database& database, const TournamentUpdate& update) {
  const TournamentHeading& heading = update.heading.value();
  if (heading.is_deleted()) {
    execute(database, "DELETE FROM tournaments WHERE id = ?", heading.id);
    return;
  }
  const std::vector<std::string> seasons_left = column_of<std::string>(
      database, "SELECT season FROM tournaments WHERE id = ? AND season != ifnull(?, '')",
      heading.id, heading.settings.season);
  const std::int64_t tournament = save_heading(database, heading);
  save_entrants(database, tournament, update);
  save_decisions(database, tournament, update.decisions);
  update_played_matches(database, update);
  refresh_finishes(database, {tournament});
  for (const std::string& season : seasons_left) refresh_season_champions(database, season);
}

proto::Tournaments StoredTournaments::list(const proto::ListTournaments& request) {
  Query rows(storage_.database(), R"(
      SELECT *, (SELECT count(DISTINCT main) FROM entrants JOIN people ON people.number = player
                 WHERE tournament = tournaments.number AND (starters NOT NULL OR NOT is_hidden))
             AS entrants
      FROM tournaments ORDER BY number DESC LIMIT ? OFFSET ?)",
             request.limit + 1, request.from);
  return page_by_offset<proto::TournamentEntry>(rows, request, [this](Query& row) {
    proto::TournamentEntry entry = entry_of(heading_in(row));
    entry.entrants = row["entrants"].getInt();
    entry.champions = champions_of(storage_.database(), row["number"].getInt64());
    return entry;
  });
}

std::optional<TournamentRecord> StoredTournaments::find(const std::string& id) {
  SQLite::Database& database = storage_.database();
  Query row(database, "SELECT * FROM tournaments WHERE id = ?", id);
  if (!row.executeStep()) return std::nullopt;
  return tournament_in(database, row);
}

std::vector<TournamentRecord> StoredTournaments::latest(int finished) {
  SQLite::Database& database = storage_.database();
  Query rows(database, R"(
      SELECT * FROM tournaments WHERE phase != ?1 OR number IN (
        SELECT number FROM tournaments WHERE phase = ?1 ORDER BY saved_at DESC, number DESC LIMIT ?2)
      ORDER BY number)",
             static_cast<int>(proto::TournamentPhase::finished), finished);
  std::vector<TournamentRecord> records;
  while (rows.executeStep()) records.push_back(tournament_in(database, rows));
  return records;
}

std::optional<TournamentEntrant> StoredTournaments::entrant_named(const std::string& name) {
  const std::optional<Person> person = person_named(storage_.database(), name);
  if (!person || !person->is_held) return std::nullopt;
  return TournamentEntrant{person->main_id, person->main_id, person->name, person->is_banned};
}

proto::Checked<std::string> StoredTournaments::season_for(const std::string& season,
                                                          const std::string& tournament) {
  SQLite::Database& database = storage_.database();
  const std::optional<proto::SeasonEntry> found = season_called(database, season);
  if (!found) return no_such_season();
  const auto members =
      column_of<std::string>(database, "SELECT id FROM tournaments WHERE season = ?", found->id);
  if (std::ranges::count(members, tournament) > 0) return found->id;
  if (found->ended) {
    return proto::Error{proto::ErrorCode::not_allowed,
                        fmt::format("The season \"{}\" has ended. Reopen it first.", found->name)};
  }
  if (std::ssize(members) < proto::max_tournaments_in_season) return found->id;
  return proto::Error{
      proto::ErrorCode::not_allowed,
      fmt::format("A season takes at most {} tournaments.", proto::max_tournaments_in_season)};
}

std::map<std::string, double> StoredTournaments::ratings_of(
    const std::vector<TournamentEntrant>& entrants) {
  SQLite::Statement row(storage_.database(), R"(
      SELECT rating FROM players JOIN ratings ON player = main WHERE id = ?)");
  std::map<std::string, double> ratings;
  for (const TournamentEntrant& entrant : entrants) {
    row.bind(1, entrant.player);
    ratings[entrant.player] = row.executeStep() ? row.getColumn(0).getDouble() : Rating{}.rating;
    row.reset();
  }
  return ratings;
}

}  // namespace rowduel::server
