#include <fmt/format.h>

#include <list>
#include <map>
#include <set>
#include <stdexcept>

#include "client/core/session.hpp"
#include "client/profile/player_keys.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::sim {
namespace {

class LobbySimulation {
 public:
  LobbySimulation(std::uint64_t seed, Report& report) : world_(seed), report_(report) {}

  void run() {
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) arrive_at_random(name);
    while (world_.now() < 60s) {
      step();
      if (below(12) == 0) do_something(std::next(people_.begin(), below(6)));
      if (below(1500) == 0) restart_server();
    }
    for (Person& person : people_) person.cable.unplugged_until = {};
    let_two_play({.room = "den", .queue = true});
    let_two_play({});
    report_.matches =
        static_cast<int>(world_.store().tables().matches({{0, 100}}, {}).entries.size());

    for (Person& person : people_)
      below(2) == 0 ? person.session.leave() : world_.cut(person.cable, true);
    world_.wait_until_forgotten();
    require(world_.lobby().rooms().empty() && world_.lobby().member_count() == 0,
            "a seat or a room was left behind");
  }

 private:
  using Status = client::Session::Status;

  struct Person {
    Person(World& world, Cable link, const client::SessionOptions& options)
        : cable(world.add_cable(std::move(link))),
          session(world.transport_over(cable), options, world.now()) {}

    Cable& cable;
    client::Session session;
  };

  static void require(bool holds, const char* what) {
    if (!holds) throw std::runtime_error(what);
  }

  int below(int bound) { return static_cast<int>(world_.random().below(bound)); }
  Rules short_rules() {
    return {.width = 4 + below(3), .height = 8, .first_to = 1, .countdown = below(2)};
  }

  Rules random_rules() {
    Rules rules = short_rules();
    if (below(6) == 0) rules.set_preset(Preset::league);
    if (below(6) == 0) rules.dig = 1 + below(4);
    return rules;
  }

  void arrive_at_random(const std::string& name) {
    client::Identity identity{name};
    if (const int kind = below(3); kind == 0) {
      identity.key = "the secret key of " + name;
    } else if (kind == 1) {
      identity.keyring = client::keyring_of(name);
      identity.proof = {"server", false, "the secret key of " + name};
    }
    if (below(12) == 0) {
      arrive({identity, {.paced = below(2) == 0, .rules = challenge_rules()}});
      return;
    }
    arrive({identity,
            {.room = below(3) == 0 ? std::nullopt : std::optional<std::string>("den"),
             .as = below(6) == 0 ? proto::Role::spectator : proto::Role::player,
             .paced = below(2) == 0,
             .rules = random_rules(),
             .winner_stays = below(2) == 0,
             .queue = below(6) != 0}});
  }

  client::Session& arrive(const client::SessionOptions& options) {
    const Cable cable{world_.random_time(300ms), world_.random_time(40ms), true};
    return people_.emplace_back(world_, cable, options).session;
  }

  void step() {
    world_.step(20ms + world_.random_time(60ms));
    for (Person& person : people_) {
      person.session.update(world_.now());
      if (below(4) == 0) person.session.play(Action::drop, world_.now());
      require(person.session.status() != Status::failed ||
                  person.session.failure().fault != client::Fault::not_rowduel,
              "a client could not read what the server sent");
    }
    for (const auto& [key, room] : world_.lobby().rooms()) {
      require(!room.is_kept_back() || room.seating().everyone().size() <= 1,
              "someone is watching a try at the challenge");
      for (const server::Member* member : room.seating().queue()) {
        require(!member->seat && member->room == &room,
                "someone in a queue is seated, or elsewhere");
      }
    }
  }

  void do_something(std::list<Person>::iterator person) {
    client::Session& session = person->session;
    const int kind = below(20);
    if (session.status() == Status::failed || kind == 0) {
      report_.removals += session.status() == Status::failed &&
                                  session.failure().error.code == proto::ErrorCode::removed
                              ? 1
                              : 0;
      const std::string name = session.identity().name;
      session.leave();
      people_.erase(person);
      arrive_at_random(name);
    } else if (kind < 4) {
      inject_fault(person->cable);
    } else if (kind < 7) {
      session.queue(kind != 4);
    } else if (kind < 9) {
      session.request(proto::SetRules{random_rules(), below(2) == 0});
    } else if (kind < 11) {
      session.request(proto::Remove{std::next(people_.begin(), below(6))->session.joined().id});
    } else if (kind == 11) {
      session.request(below(2) == 0 ? proto::ClientMessage(proto::Chat{"hello"})
                                    : proto::ListRooms{});
    } else if (kind == 12) {
      session.ask_pause(below(4) != 0);
    } else {
      session.ready();
    }
  }

  void inject_fault(Cable& cable) {
    ++report_.faults;
    if (below(3) == 0) world_.stall_disk(world_.now() + world_.random_time(3s));
    if (below(3) == 0) {
      cable.stalled_until = world_.now() + world_.random_time(6s);
    } else {
      world_.cut(cable, below(2) == 0);
      cable.unplugged_until = world_.now() + world_.random_time(below(4) == 0 ? 40s : 2s);
    }
  }

  /// Describes each room that anyone has a place in, or that waits for anyone.
  auto rooms_in_use() const {
    std::map<std::string, std::tuple<Rules, bool, std::set<std::string>>> found;
    for (const auto& [key, room] : world_.lobby().rooms()) {
      std::set<std::string> names;
      for (const server::Member* member : room.seating().everyone()) {
        const bool has_place = member->seat ||
                               std::ranges::count(room.seating().queue(), member) > 0 ||
                               (member == room.seating().maker() && member->has_taken_part);
        if (has_place && !member->is_leaving && !member->sent_out_for) names.insert(member->name);
      }
      for (const server::Absentees::Entry& absentee : room.absentees().entries())
        names.insert(absentee.place.name);
      if (!names.empty()) found[key] = {room.rules(), room.options().winner_stays, names};
    }
    return found;
  }

  void restart_server() {
    // The disk is given time to catch up, since a crash may lose the last moment's changes.
    for (int steps = 0; steps < 16; ++steps) world_.step(250ms);
    const auto before = rooms_in_use();
    ++report_.restarts;
    world_.restart_server();
    world_.step(1ms);
    require(rooms_in_use() == before, "a restart has changed a room's rules or its people");
  }

  void let_two_play(proto::Join join) {
    join.rules = short_rules();
    const std::string prefix = join.room.value_or("quick");
    const std::array keen{&arrive({{prefix + " 1"}, join}), &arrive({{prefix + " 2"}, join})};
    std::array has_played{false, false};
    // Each of the two may have to wait while all six others miss a turn of 20 seconds.
    for (const Time deadline = world_.now() + 360s; !has_played[0] || !has_played[1]; step()) {
      require(world_.now() < deadline, "two people who are ready wait for good");
      for (std::size_t i = 0; i < keen.size(); ++i) {
        has_played.at(i) = has_played.at(i) || keen.at(i)->can_play();
        if (below(10) == 0) keen.at(i)->ready();
      }
    }
    for (client::Session* session : keen) session->leave();
  }

  World world_;
  Report& report_;
  std::list<Person> people_;
};

}  // namespace

Report simulate_lobby(std::uint64_t seed) {
  Report report;
  try {
    LobbySimulation(seed, report).run();
  } catch (const std::exception& error) {
    report.failure = fmt::format("{} (again: rowduel-sim --seed {} --runs 1)", error.what(), seed);
  }
  return report;
}

}  // namespace rowduel::sim
