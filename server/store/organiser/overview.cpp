// This part of StoredOrders tells the organiser how things stand.
#include <cmath>
#include <map>

#include "proto/text.hpp"
#include "server/store/organiser/stored_orders.hpp"
#include "server/store/query.hpp"
#include "server/store/tables/ratings.hpp"

namespace rowduel::server {

std::vector<WaitingClaim> waiting_claims(SQLite::Database& database, const Presence& present,
                                         std::int64_t now) {
  constexpr int day = 24 * 60 * 60;
  Query row(database, R"(
      SELECT people.*, (SELECT max(seen_at) FROM devices WHERE player = people.number) AS seen_at
      FROM people WHERE NOT is_hidden AND number IN (
        SELECT number FROM players INDEXED BY claiming_players WHERE claims NOT NULL
        UNION ALL SELECT number FROM players INDEXED BY unapproved_players
                  WHERE approval != 0 AND main = number)
      ORDER BY seen_at DESC, number DESC)");
  std::vector<WaitingClaim> claims;
  std::map<std::int64_t, int> claimants;
  while (row.executeStep()) {
    if (row["seen_at"].getInt64() < now - day && !present.players.contains(row["id"].getString()))
      continue;
    const Person claimant = person_in(row);
    WaitingClaim claim{claimant, claimed_by(database, claimant).value_or(claimant)};
    if (claim.is_new_name() && claimant.approval != Approval::waiting) continue;
    ++claimants[claim.wanted.main];
    if (claims.size() < proto::max_listed_claims) claims.push_back(std::move(claim));
  }

  using Doubt = proto::Claim::Doubt;
  for (WaitingClaim& claim : claims) {
    // Claiming someone who is waiting for a name is a second claim on that name.
    if (claimants[claim.wanted.main] > 1 || claimed_by(database, claim.wanted)) {
      claim.doubt = Doubt::claimed_twice;
    } else if (present.players.contains(claim.wanted.main_id)) {
      claim.doubt = Doubt::owner_connected;
    } else if (has_pin(database, claim.wanted)) {
      claim.doubt = Doubt::has_pin;
    }
  }
  return claims;
}

proto::OrganiserStatus StoredOrders::status(const Presence& present) {
  SQLite::Database& database = storage_.database();
  proto::OrganiserStatus status;
  Query person(database, R"(
      SELECT * FROM players INDEXED BY restricted_players
      WHERE (is_banned OR is_muted) AND name_key NOT NULL ORDER BY name_key)");
  while (person.executeStep()) {
    for (const auto& [column, names] :
         {std::pair("is_banned", &status.banned), {"is_muted", &status.muted}}) {
      if (person.is(column) && names->size() < proto::max_restrictions)
        names->push_back(person["name"].getString());
    }
  }

  Query action(database, R"(
      SELECT *, EXISTS (SELECT 1 FROM undo_steps WHERE undo_steps.action = number) AS can_undo
      FROM actions ORDER BY number DESC LIMIT ?)",
               proto::max_listed_actions);
  while (action.executeStep()) {
    status.actions.push_back({action["at"].getInt64(), action["action"].getString(),
                              action["subject"].getString(), action["number"].getInt64(),
                              action.is("can_undo")});
  }

  for (const WaitingClaim& claim : waiting_claims(database, present, storage_.now()))
    status.claims.push_back({claim.claimant.id, claim.claimant.name, claim.wanted.name, claim.doubt,
                             claim.is_new_name()});
  status.needs_approval = needs_approval(database);
  return status;
}

proto::Players StoredOrders::find_players(const proto::ListPlayers& request,
                                          const Presence& present) {
  SQLite::Database& database = storage_.database();
  Query rows(database, R"(
      SELECT * FROM people WHERE number IN (
        SELECT number FROM players WHERE instr(search_key(name_key), search_key(?))
        ORDER BY name_key LIMIT ? OFFSET ?)
      ORDER BY name_key)",
             proto::name_key(request.name.value_or("")), request.limit + 1, request.from);
  return page_by_offset<proto::PlayerEntry>(rows, request, [&](Query& row) {
    const Person person = person_in(row);
    const RatingRecord record = rating_of(database, person.main);
    Query devices(database, R"(
        SELECT count(DISTINCT credential || address) AS count, max(seen_at) AS seen_at
        FROM devices JOIN players ON players.number = player
        WHERE main = ? AND credential != '' AND NOT is_signed_out)",
                  person.main);
    devices.executeStep();
    return proto::PlayerEntry{.id = person.id,
                              .name = person.name,
                              .rating = static_cast<int>(std::lround(record.rating)),
                              .games = record.games,
                              .devices = devices["count"].getInt(),
                              .seen_at = devices["seen_at"].getInt64(),
                              .has_pin = has_pin(database, person),
                              .banned = person.is_banned,
                              .muted = person.is_muted,
                              .guest = !person.is_held,
                              .connected = present.players.contains(person.id) ||
                                           present.guests.contains(row["name_key"].getString()),
                              .team = person.team};
  });
}

}  // namespace rowduel::server
