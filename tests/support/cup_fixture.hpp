#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "evening_fixture.hpp"
#include "server/tournament/csv.hpp"

namespace rowduel::test {

using Change = proto::TournamentChange::Action;
using proto::Format;

class Cup : public Evening {
 protected:
  void open(proto::TournamentCreate settings, int count) {
    settings.name = "Cup";
    if (settings.rules == Rules{}) settings.rules = short_match();
    organiser.say(settings);
    id = organiser.all<proto::Tournament>().back().id;
    for (int number = 0; number < count; ++number) {
      players.push_back(&arrive("P" + std::to_string(players.size() + 1)));
      players.back()->say(proto::TournamentEnter{id});
    }
  }

  void begin(const proto::TournamentCreate& settings, int count) {
    open(settings, count);
    organiser.say(proto::TournamentStart{id});
    wait(20);
  }

  Guest& seed(int number) { return *players.at(number - 1); }

  proto::Tournament state() {
    return std::get<proto::Tournament>(lobby.tournaments().reader_for({id})(store_queue.store));
  }

  std::string order() {
    std::string text;
    for (const proto::Standing& each : state().standings)
      text += fmt::format("{}:{} ", each.place.value_or(0), each.name);
    return text;
  }

  static std::string room_of(const Guest& guest) {
    return guest.all<proto::Joined>().empty() ? "" : guest.all<proto::Joined>().back().room;
  }

  std::string_view change(Change action, std::optional<std::string> name = {}) {
    return act(proto::TournamentChange{id, action, std::move(name)});
  }

  std::string_view decide(int number, Seat winner) {
    return act(proto::TournamentChange{
        .id = id, .action = Change::result, .number = number, .winner = winner});
  }

  /// What a server that started now would say.
  std::string stored_results() {
    const server::Tournament stored(store_queue.store.tournaments().find(id).value());
    return server::standings_csv(server::standings_of(stored)) + server::matches_csv(stored);
  }

  std::string told_results() {
    const auto view = lobby.tournaments().viewer_for(id)(store_queue.store);
    return server::standings_csv(server::standings_of(view->tournament)) +
           server::matches_csv(view->tournament);
  }

  std::int64_t rows_written() {
    return store_queue.store.database().execAndGet("SELECT total_changes()").getInt64();
  }

  std::string id;
  std::vector<Guest*> players;
};

}  // namespace rowduel::test
