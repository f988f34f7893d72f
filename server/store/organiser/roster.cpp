// This part of StoredOrders enters people before they arrive.
#include "proto/text.hpp"
#include "server/store/organiser/stored_orders.hpp"
#include "server/store/players/edit.hpp"
#include "server/store/players/stored_players.hpp"
#include "server/store/query.hpp"

namespace rowduel::server {
namespace {

using State = proto::RosterEntry::State;

/// A full stop after a name makes no other team.
std::string team_key(const std::string& team) {
  std::string key = proto::name_key(team);
  if (key.ends_with('.')) key.pop_back();
  return key;
}

void compare_with_players(SQLite::Database& database, proto::Roster& list) {
  TeamSpellings spellings(database);
  for (proto::RosterEntry& entry : list.entries) {
    if (entry.team) entry.team = spellings.of(*entry.team);
    const std::optional<Person> person = person_named(database, entry.name);
    // Someone who only waits under the name may not be the person on the list.
    if (person && person->is_held && person->approval == Approval::let_in)
      entry.state = State::known;
    if (person && person->is_banned) entry.state = State::banned;
  }
}

}  // namespace

TeamSpellings::TeamSpellings(SQLite::Database& database) {
  for (const std::string& team :
       column_of<std::string>(database, "SELECT DISTINCT team FROM players WHERE team NOT NULL"))
    of(team);
}

const std::string& TeamSpellings::of(const std::string& typed) {
  return by_key_.try_emplace(team_key(typed), typed).first->second;
}

proto::Roster StoredOrders::check_roster(proto::Roster list) {
  compare_with_players(storage_.database(), list);
  return list;
}

proto::Roster StoredOrders::add_roster(proto::Roster list, const SpareCodes& spare) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  compare_with_players(database, list);
  Edit edit(database,
            add_to_log(database, storage_.now(), "roster", std::to_string(list.entries.size())));
  auto code = spare.codes.begin();
  for (proto::RosterEntry& entry : list.entries) {
    if (entry.state == State::banned) continue;
    const Person person = row_for_name(database, entry.name);
    edit.set(Edit::Field::is_on_roster, person.main, 1);
    if (entry.team) edit.set(Edit::Field::team, person.main, *entry.team);
    if (entry.state == State::known) continue;
    // Whoever had the name before it was freed or declined must not come back as this person.
    edit.sign_out_everywhere(person);
    edit.set(Edit::Field::name, person.main, entry.name);
    edit.set(Edit::Field::is_held, person.main, 1);
    edit.set_approval(person, Approval::let_in);
    store_code(database, person, code->hash, storage_.now() + spare.seconds);
    entry.code = code++->text;
    list.code_seconds = spare.seconds;
  }
  edit.finish();
  transaction.commit();
  return list;
}

proto::Roster StoredOrders::renew_roster_codes(const SpareCodes& spare) {
  SQLite::Database& database = storage_.database();
  WriteTransaction transaction(database);
  proto::Roster list{.code_seconds = spare.seconds};
  for (const std::int64_t number : column_of(database, R"(
      SELECT number FROM players AS own
      WHERE is_on_roster AND name_key NOT NULL AND NOT is_banned AND NOT EXISTS (
        SELECT 1 FROM players JOIN devices ON player = players.number
        WHERE main = own.number AND credential != '' AND NOT is_signed_out)
      ORDER BY team, name_key LIMIT ?)",
                                             spare.codes.size())) {
    const Person person = person_at(database, number);
    const SpareCodes::Code& code = spare.codes[list.entries.size()];
    store_code(database, person, code.hash, storage_.now() + spare.seconds);
    list.entries.push_back({person.name, person.team, State::known, code.text});
  }
  add_to_log(database, storage_.now(), "roster_codes", std::to_string(list.entries.size()));
  transaction.commit();
  return list;
}

}  // namespace rowduel::server
