// This part of plain_tables.hpp works out tournaments and seasons.
#include <numeric>

#include "tests/sim/plain_facts.hpp"
#include "tests/sim/plain_tables.hpp"

namespace rowduel::sim {
namespace {

/// Each name comes with its place, which is one more than the number of those who are ahead.
Lines ranked_lines(const std::map<std::string, std::int64_t>& points) {
  Lines lines;
  for (const auto& [name, own] : points) {
    const auto ahead = std::ranges::count_if(
        points, [own = own](const auto& other) { return other.second > own; });
    lines.push_back(fmt::format("{}. {} {}", ahead + 1, name, own));
  }
  return lines;
}

Lines lines_of(const auto& standings) {
  Lines lines;
  for (const auto& each : standings)
    lines.push_back(fmt::format("{}. {} {}", each.place, each.name, each.points));
  return lines;
}

/// The simulated time trials are played for points.
void check_ladder(const Facts& facts, const proto::Tournament& reported) {
  std::map<std::string, std::int64_t> bests;
  for (const PlainMatch& game : facts.matches) {
    const PlainPlayer& player = facts.players.at(game.players[0]);
    if (game.trial == reported.id && !game.table.empty() && !game.is_void && !player.is_hidden)
      bests[player.name] = std::max(bests[player.name], game.merit);
  }
  Lines listed;
  for (const proto::Standing& each : reported.standings) {
    if (each.place)
      listed.push_back(fmt::format("{}. {} {}", *each.place, each.name, each.best.value().score));
  }
  expect_same_in_any_order("a ladder", ranked_lines(bests), listed);
}

/// The key is the player's name. Once the season has ended, its own list of teams counts.
std::map<std::string, std::string> teams_in(const Facts& facts, SQLite::Database& database,
                                            bool has_ended) {
  std::map<std::string, std::string> teams;
  for (const auto& [number, player] : facts.players) {
    if (player.merged_into == 0 && !has_ended) teams[player.name] = player.team;
  }
  for (Query row(database, "SELECT * FROM season_teams"); row.executeStep();)
    teams[facts.shown_name(facts.after_merges(row["player"]))] = row["team"].getString();
  return teams;
}

bool was_always_absent(const std::string& name, const proto::Tournament& tournament) {
  bool was_called = false;
  for (const proto::TournamentMatch& match : tournament.matches) {
    for (const Seat seat : both_seats) {
      if (!match.ending || match.players[static_cast<std::size_t>(seat)] != name) continue;
      was_called = true;
      const bool is_by_absence =
          match.ending == proto::Ending::no_show || match.ending == proto::Ending::withdrawal;
      if (!is_by_absence || match.winner == seat) return false;
    }
  }
  return was_called;
}

}  // namespace

void check_standings(server::Store& store, const proto::Tournament& reported) {
  SQLite::Database& database = store.database();
  const Facts facts(database);
  const auto tournament =
      server::column_of(database, "SELECT number FROM tournaments WHERE id = ?", reported.id).at(0);
  Lines lines;
  for (Query entrant(database, "SELECT * FROM entrants WHERE tournament = ?", tournament);
       entrant.executeStep();) {
    int wins = static_cast<int>(server::column_of(database, R"(
        SELECT 1 FROM tournaments, json_each(swiss_rounds) AS round WHERE number = ?
        AND json_array_length(round.value) % 2 = 1 AND json_extract(round.value, '$[#-1]') = ?)",
                                                  tournament, entrant["number"].getInt())
                                    .size());
    int losses = 0;
    Query decision(database, "SELECT * FROM decisions WHERE tournament = ?1 AND ?2 IN (a, b)",
                   tournament, entrant["number"].getInt());
    while (decision.executeStep()) {
      const auto match =
          std::ranges::find(facts.matches, decision["match"].getString(), &PlainMatch::id);
      const bool is_draw = decision["winner"].isNull() && decision["ending"].getInt() == 0;
      if (is_draw || (match != facts.matches.end() && match->is_void)) continue;
      const bool has_won =
          !decision["winner"].isNull() &&
          decision[decision.is("winner") ? "b" : "a"].getInt() == entrant["number"].getInt();
      ++(has_won ? wins : losses);
    }
    lines.push_back(fmt::format("{} {}-{}", facts.shown_name(facts.after_merges(entrant["player"])),
                                wins, losses));
  }
  Lines listed;
  for (const proto::Standing& standing : reported.standings)
    listed.push_back(fmt::format("{} {}-{}", standing.name, standing.wins, standing.losses));
  expect_same_in_any_order("standings", lines, listed);
  if (reported.format == proto::Format::time_trial) check_ladder(facts, reported);
}

void check_season(server::Store& store, const std::vector<proto::Tournament>& tournaments,
                  const proto::Season& reported) {
  std::map<std::string, std::vector<int>> earned;
  std::map<std::string, std::size_t> titles;
  for (const proto::Tournament& tournament : tournaments) {
    if (std::ranges::count(tournament.standings, 1, &proto::Standing::place) == 0) continue;
    const auto placed = std::ranges::count_if(
        tournament.standings, [](const proto::Standing& each) { return each.place.has_value(); });
    for (const proto::Standing& each : tournament.standings) {
      if (!each.player || (!each.place && each.tries.value_or(0) == 0) ||
          was_always_absent(each.name, tournament))
        continue;
      const auto place = each.place ? *each.place : placed + 1;
      earned[each.name].push_back(place <= std::ssize(reported.points) ? reported.points[place - 1]
                                                                       : reported.points.back());
      titles[each.name] += each.place == 1 ? 1 : 0;
    }
  }

  std::map<std::string, std::string> teams =
      teams_in(Facts(store.database()), store.database(), reported.ended);
  std::map<std::string, std::int64_t> points;
  std::map<std::string, std::int64_t> team_points;
  for (auto& [name, all] : earned) {
    while (std::ssize(all) > reported.best.value()) all.erase(std::ranges::min_element(all));
    points[name] = std::accumulate(all.begin(), all.end(), 0);
    if (!teams[name].empty()) team_points[teams[name]] += points[name];
  }
  expect_same_in_any_order("the season", ranked_lines(points), lines_of(reported.standings));
  expect_same_in_any_order("the teams", ranked_lines(team_points), lines_of(reported.teams));

  for (const proto::SeasonStanding& each : reported.standings) {
    const std::size_t won = titles[each.name] + (reported.ended && each.place == 1 ? 1 : 0);
    if (store.tables().player({.id = each.player, .page = true}).value().titles.value().size() !=
        won)
      throw std::runtime_error(fmt::format("{} should have {} titles", each.name, won));
  }
}

}  // namespace rowduel::sim
