#include "server/tournament/season.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace rowduel::server {
namespace {

int points_from(const std::vector<int>& places, const proto::SeasonEntry& season) {
  std::vector<int> earned;
  for (const int place : places) {
    if (place > 0)
      earned.push_back(season.points[std::min<std::size_t>(place, season.points.size()) - 1]);
  }
  std::ranges::sort(earned, std::greater());
  earned.resize(
      std::min<std::size_t>(earned.size(), season.best.value_or(proto::max_tournaments_in_season)));
  return std::accumulate(earned.begin(), earned.end(), 0);
}

/// Those with equal points share a place, and are listed by name.
template <class Line>
void give_places(std::vector<Line>& lines) {
  std::ranges::sort(lines, [](const Line& one, const Line& another) {
    return one.points != another.points ? one.points > another.points : one.name < another.name;
  });
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const bool is_level = index > 0 && lines[index].points == lines[index - 1].points;
    lines[index].place = is_level ? lines[index - 1].place : static_cast<int>(index) + 1;
  }
}

}  // namespace

void add_up_season(proto::Season& season) {
  std::map<std::string, proto::TeamStanding> teams;
  for (proto::SeasonStanding& player : season.standings) {
    player.points = points_from(player.places, season);
    if (!player.team) continue;
    proto::TeamStanding& team = teams[*player.team];
    team.name = *player.team;
    team.points += player.points;
    ++team.players;
  }
  for (auto& [name, team] : teams) season.teams.push_back(std::move(team));
  give_places(season.standings);
  give_places(season.teams);
}

proto::Season page_of(proto::Season season, const proto::GetSeason& page) {
  std::vector<proto::SeasonStanding>& players = season.standings;
  players.erase(players.begin(),
                players.begin() + std::min<std::ptrdiff_t>(page.from, std::ssize(players)));
  if (std::ssize(players) > page.limit) {
    players.resize(page.limit);
    season.next = page.from + page.limit;
  }
  season.teams.resize(std::min<std::size_t>(season.teams.size(), proto::max_listed_teams));
  return season;
}

}  // namespace rowduel::server
