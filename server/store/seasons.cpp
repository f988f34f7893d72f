#include "server/store/seasons.hpp"

#include <map>

#include "proto/text.hpp"
#include "server/records/refusals.hpp"
#include "server/store/organiser/stored_orders.hpp"
#include "server/store/query.hpp"
#include "server/tournament/season.hpp"

namespace rowduel::server {
namespace {

/// This selects the number of the season whose id is ?1.
const std::string season_number = "(SELECT number FROM seasons WHERE id = ?1)";

proto::Error no_points() {
  return {proto::ErrorCode::bad_message, "\"points\" must have a number for the first place."};
}

proto::SeasonEntry season_in(SQLite::Database& database, Query& row) {
  const std::vector<std::int64_t> points = numbers_in(database, row["points"].getString());
  return {row["id"].getString(),
          row["name"].getString(),
          row["created_at"].getInt64(),
          !row["ended_at"].isNull(),
          {points.begin(), points.end()},
          row["best"].isNull() ? std::nullopt : std::optional(row["best"].getInt())};
}

/// The key is the player's number after merges. If two were merged, the one who stayed decides.
std::map<std::int64_t, std::string> teams_at_end_of(SQLite::Database& database,
                                                    const std::string& id) {
  std::map<std::int64_t, std::string> teams;
  Query row(database,
            fmt::format(R"(
      SELECT main, season_teams.team FROM season_teams JOIN players ON number = player
      WHERE season = {} ORDER BY number != main, number)",
                        season_number),
            id);
  while (row.executeStep()) teams.try_emplace(row["main"].getInt64(), row["team"].getString());
  return teams;
}

proto::Season whole_season(SQLite::Database& database, const proto::SeasonEntry& entry) {
  proto::Season season{entry};
  std::map<std::int64_t, proto::SeasonStanding> players;
  Query tournament(database, R"(
      SELECT number, id, json_extract(settings, '$.name') AS name, created_at FROM tournaments
      WHERE season = ? ORDER BY number LIMIT ?)",
                   entry.id, proto::max_tournaments_in_season);
  SQLite::Statement finish(database, "SELECT player, place FROM finishes WHERE tournament = ?");
  for (; tournament.executeStep(); finish.reset()) {
    season.tournaments.push_back({tournament["id"].getString(), tournament["name"].getString(),
                                  tournament["created_at"].getInt64()});
    finish.bind(1, tournament["number"].getInt64());
    while (finish.executeStep()) {
      proto::SeasonStanding& player = players[finish.getColumn(0).getInt64()];
      player.places.resize(season.tournaments.size());
      player.places.back() = finish.getColumn(1).getInt();
      ++player.attended;
      season.tournaments.back().counts = true;
    }
  }

  const std::map<std::int64_t, std::string> teams_at_end = teams_at_end_of(database, entry.id);
  Query row(database, "SELECT id, name, team FROM players WHERE number = ?");
  for (auto& [number, player] : players) {
    row.bind(1, number);
    row.executeStep();
    player.name = row["name"].getString();
    player.player = row["id"].getString();
    player.places.resize(season.tournaments.size());
    if (!entry.ended) player.team = row.text_or_null("team");
    if (const auto kept = teams_at_end.find(number); kept != teams_at_end.end())
      player.team = kept->second;
    season.standings.push_back(std::move(player));
    row.reset();
  }
  add_up_season(season);
  return season;
}

std::optional<proto::Error> carry_out(SQLite::Database& database,
                                      const proto::SeasonChange& request,
                                      const proto::SeasonEntry& season, std::int64_t now) {
  using Action = proto::SeasonChange::Action;
  switch (request.action) {
    case Action::set:
      if (request.points && request.points->empty()) return no_points();
      execute(database,
              "UPDATE seasons SET name = ?2, points = ?3, best = nullif(ifnull(?4, best), 0) WHERE "
              "id = ?1",
              season.id, request.name.value_or(season.name),
              json_list(request.points.value_or(season.points)), request.best);
      break;
    case Action::end:
      if (season.ended) break;
      execute(database, "UPDATE seasons SET ended_at = ?2 WHERE id = ?1", season.id, now);
      execute(database,
              fmt::format(R"(
          INSERT INTO season_teams SELECT DISTINCT {}, main, team
          FROM tournaments JOIN entrants ON tournament = tournaments.number
          JOIN people ON people.number = player WHERE season = ?1 AND team NOT NULL)",
                          season_number),
              season.id);
      break;
    case Action::reopen:
      execute(database, "UPDATE seasons SET ended_at = NULL WHERE id = ?", season.id);
      execute(database, "DELETE FROM season_teams WHERE season = " + season_number, season.id);
      break;
    case Action::remove:
      if (exists(database, "SELECT 1 FROM tournaments WHERE season = ?", season.id))
        return proto::Error{proto::ErrorCode::not_allowed,
                            "A season that has tournaments cannot be deleted."};
      execute(database, "DELETE FROM seasons WHERE id = ?", season.id);
  }
  return std::nullopt;
}

}  // namespace

std::optional<proto::SeasonEntry> season_called(SQLite::Database& database,
                                                const std::optional<std::string>& season) {
  Query row(database, R"(
      SELECT * FROM seasons WHERE number = ifnull(
        (SELECT number FROM seasons WHERE id = ?1),
        (SELECT max(number) FROM seasons WHERE ?1 IS NULL OR name_key(name) = ?2)))",
            season, proto::name_key(season.value_or("")));
  return row.executeStep() ? std::optional(season_in(database, row)) : std::nullopt;
}

void refresh_season_champions(SQLite::Database& database, const std::string& id) {
  execute(database, "DELETE FROM season_champions WHERE season = " + season_number, id);
  const std::optional<proto::SeasonEntry> season = season_called(database, id);
  if (!season || !season->ended) return;
  for (const proto::SeasonStanding& each : whole_season(database, *season).standings) {
    if (each.place > 1) break;
    execute(database,
            fmt::format("INSERT INTO season_champions SELECT {}, number FROM players WHERE id = ?2",
                        season_number),
            id, each.player);
  }
}

proto::Seasons StoredSeasons::list(const proto::ListSeasons& request) {
  SQLite::Database& database = storage_.database();
  Query rows(database, "SELECT * FROM seasons ORDER BY number DESC LIMIT ? OFFSET ?",
             request.limit + 1, request.from);
  return page_by_offset<proto::SeasonEntry>(rows, request,
                                            [&](Query& row) { return season_in(database, row); });
}

std::optional<proto::Season> StoredSeasons::find(const std::optional<std::string>& season) {
  SQLite::Database& database = storage_.database();
  // Without it, a result that is stored meanwhile could be in one part of the table and not
  // another.
  const SQLite::Transaction snapshot(database);
  const std::optional<proto::SeasonEntry> entry = season_called(database, season);
  return entry ? std::optional(whole_season(database, *entry)) : std::nullopt;
}

proto::Checked<proto::Season> StoredSeasons::create(const proto::SeasonCreate& request) {
  constexpr int double_tap_seconds = 10;
  if (request.points.empty()) return no_points();
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  const std::int64_t now = storage_.now();
  if (const std::optional<proto::SeasonEntry> last = season_called(database, std::nullopt);
      last && !last->ended && now < last->created_at + double_tap_seconds &&
      std::tie(last->name, last->points, last->best) ==
          std::tie(request.name, request.points, request.best))
    return whole_season(database, *last);
  if (database.execAndGet("SELECT count(*) FROM seasons").getInt() >= proto::max_seasons) {
    return proto::Error{proto::ErrorCode::not_allowed,
                        fmt::format("A server keeps at most {} seasons.", proto::max_seasons)};
  }

  execute(database, "INSERT INTO seasons (name, created_at, points, best) VALUES (?, ?, ?, ?)",
          request.name, now, json_list(request.points), request.best);
  add_to_log(database, now, "season_create", request.name);
  proto::Season made{season_called(database, std::nullopt).value()};
  transaction.commit();
  return made;
}

proto::Checked<proto::Season> StoredSeasons::change(const proto::SeasonChange& request) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  const std::optional<proto::SeasonEntry> season = season_called(database, request.id);
  if (!season) return no_such_season();
  if (const auto refusal = carry_out(database, request, *season, storage_.now())) return *refusal;
  refresh_season_champions(database, season->id);
  add_to_log(database, storage_.now(), fmt::format("season_{}", proto::name_of(request.action)),
             season->name);
  proto::Season changed =
      whole_season(database, season_called(database, season->id).value_or(*season));
  transaction.commit();
  return changed;
}

}  // namespace rowduel::server
