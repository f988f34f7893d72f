// This part of StoredTables gathers what a player's page shows.
#include <cmath>

#include "server/store/query.hpp"
#include "server/store/tables/opponents.hpp"
#include "server/store/tables/ratings.hpp"
#include "server/store/tables/scores.hpp"
#include "server/store/tables/stored_tables.hpp"

namespace rowduel::server {
namespace {

std::vector<proto::Title> titles_of(SQLite::Database& database, std::int64_t player) {
  Query row(database, R"(
      SELECT 1 AS is_season, id, name, ended_at AS at, number
      FROM season_champions JOIN seasons ON number = season WHERE player = ?1
      UNION ALL SELECT 0, id, json_extract(settings, '$.name'), created_at, number
      FROM finishes JOIN tournaments ON number = tournament WHERE player = ?1 AND place = 1
      ORDER BY at DESC, is_season DESC, number DESC LIMIT ?2)",
            player, proto::max_listed_titles);
  std::vector<proto::Title> titles;
  while (row.executeStep()) {
    titles.push_back(
        {row.is("is_season") ? proto::Title::Kind::season : proto::Title::Kind::tournament,
         row["id"].getString(), row["name"].getString(), row["at"].getInt64()});
  }
  return titles;
}

}  // namespace

proto::Player describe_player(SQLite::Database& database, const Person& person) {
  const RatingRecord record = rating_of(database, person.main);
  return {person.main_id,
          person.name,
          static_cast<int>(std::lround(record.rating)),
          static_cast<int>(std::lround(record.deviation)),
          record.games,
          record.wins,
          record.is_provisional(),
          person.team};
}

PerSeat<std::optional<proto::Introduction>> StoredTables::introduce(
    const PerSeat<std::string>& players) {
  SQLite::Database& database = storage_.database();
  const PerSeat<std::optional<Person>> people{person_with_id(database, players.a),
                                              person_with_id(database, players.b)};
  PerSeat<std::optional<proto::Introduction>> introductions;
  if (!people.a || !people.b) return introductions;
  for (const Seat seat : both_seats) {
    const proto::Player player = describe_player(database, *people[seat]);
    const auto wins =
        column_of(database, "SELECT wins FROM opponents WHERE player = ? AND opponent = ?",
                  people[seat]->main, people[other(seat)]->main);
    introductions[seat] = {player.rating, player.provisional,
                           wins.empty() ? 0 : static_cast<int>(wins.front())};
  }
  return introductions;
}

std::optional<proto::Player> StoredTables::player(const proto::GetPlayer& request) {
  SQLite::Database& database = storage_.database();
  const std::optional<Person> person = request.id
                                           ? person_with_id(database, *request.id)
                                           : person_named(database, request.name.value_or(""));
  if (!person || person->is_hidden() || person->approval != Approval::let_in ||
      (!request.id && !person->is_held))
    return std::nullopt;
  proto::Player player = describe_player(database, *person);
  if (!request.page) return player;

  player.history = rating_history_of(database, person->main);
  player.titles = titles_of(database, person->main);
  player.bests = best_scores_of(database, person->main);
  player.matches =
      matches({{.limit = proto::max_recent_matches}, std::nullopt, player.id}, "").entries;
  player.opponents = opponents_of(database, person->main);
  return player;
}

}  // namespace rowduel::server
