#include "server/store/rooms.hpp"

#include "server/store/players/people.hpp"
#include "server/store/rows.hpp"

namespace rowduel::server {
namespace {

/// Returns nothing for someone who has been banned or erased meanwhile.
std::optional<KeptPlace> place_in(SQLite::Database& database, Query& row) {
  KeptPlace place{.signed_in_as = row["player"].getString(),
                  .name = row["guest_name"].getString(),
                  .address = row["guest_address"].getString(),
                  .is_bot = row.is("is_bot"),
                  .seat = seat_in(row["seat"]),
                  .is_held = row.is("is_held"),
                  .is_maker = row.is("is_maker"),
                  .handicap = {.garbage = row["garbage"], .easy = row.is("is_easy")}};
  if (!row["level"].isNull()) place.handicap.level = row["level"].getInt();
  const bool is_guest = !place.name.empty();
  const std::optional<Person> person = place.signed_in_as.empty()
                                           ? person_named(database, place.name)
                                           : person_with_id(database, place.signed_in_as);
  if (person ? person->is_hidden() : !is_guest) return std::nullopt;
  if (!is_guest) {
    place.player = person->main_id;
    place.name = person->name;
  }
  return place;
}

RoomRecord room_in(SQLite::Database& database, Query& row) {
  RoomRecord room{.name = row["name"].getString(),
                  .rules = proto::rules_from(row["rules"].getString()),
                  .password_hash = row["password_hash"].getString(),
                  .winner_stays = row.is("winner_stays"),
                  .opened_from = row["opened_from"].getString(),
                  .is_quick_match = row.is("is_quick_match")};
  if (!row["seat_pass"].isNull()) room.seat_pass = row["seat_pass"].getString();
  Query places(database, "SELECT * FROM places WHERE room = ? ORDER BY number",
               row["number"].getInt64());
  while (places.executeStep()) {
    if (std::optional<KeptPlace> place = place_in(database, places))
      room.places.push_back(std::move(*place));
  }
  Query ban(database, "SELECT * FROM room_bans WHERE room = ? ORDER BY rowid",
            row["number"].getInt64());
  while (ban.executeStep())
    room.bans.push_back({ban["credential"].getString(), ban["address"].getString()});
  return room;
}

void add_places(SQLite::Database& database, std::int64_t room,
                const std::vector<KeptPlace>& places) {
  for (int number = 0; const KeptPlace& place : places) {
    const bool is_guest = place.player.empty();
    execute(database, "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", room,
            number++, place.signed_in_as, is_guest ? place.name : "", is_guest ? place.address : "",
            place.is_bot, place.seat, place.is_held, place.is_maker, place.handicap.level,
            place.handicap.garbage, place.handicap.easy);
  }
}

}  // namespace

std::vector<RoomRecord> StoredRooms::left_open(RoomsPort port) {
  SQLite::Database& database = storage_.database();
  // The date may also have gone back, on a machine that has no battery for its clock.
  const std::string old_rooms =
      fmt::format("FROM rooms WHERE abs(? - seen_at) > {}", longest_stop_seconds);
  const std::int64_t now = storage_.now();
  if (exists(database, "SELECT 1 " + old_rooms, now)) execute(database, "DELETE " + old_rooms, now);

  // A server that took any free port can be started again on that port, where its clients look.
  const std::string moved = "WHERE port = 0 AND port != ?1 AND port_in_use = ?2";
  if (exists(database, "SELECT 1 FROM rooms " + moved, port.setting, port.in_use))
    execute(database, "UPDATE OR IGNORE rooms SET port = ?1 " + moved, port.setting, port.in_use);

  std::vector<RoomRecord> rooms;
  Query row(database, "SELECT * FROM rooms WHERE port = ? ORDER BY number", port.setting);
  while (row.executeStep()) rooms.push_back(room_in(database, row));
  return rooms;
}

void StoredRooms::save(RoomsPort port, const RoomUpdates& updates) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  for (const auto& [key, room] : updates) {
    execute(database, "DELETE FROM rooms WHERE port = ? AND name_key = ?", port.setting, key);
    if (!room) continue;
    execute(database, "INSERT INTO rooms VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            port.setting, port.in_use, key, room->name, proto::json_of(room->rules),
            room->password_hash, room->winner_stays, room->opened_from, room->seat_pass,
            room->is_quick_match, storage_.now());
    const std::int64_t number = database.getLastInsertRowid();
    add_places(database, number, room->places);
    for (const KeptBan& ban : room->bans)
      execute(database, "INSERT INTO room_bans VALUES (?, ?, ?)", number, ban.credential,
              ban.address);
  }
  transaction.commit();
}

void StoredRooms::renew(RoomsPort port) {
  execute(storage_.database(), "UPDATE rooms SET seen_at = ? WHERE port = ?", storage_.now(),
          port.setting);
}

}  // namespace rowduel::server
