#include <fmt/format.h>

#include <list>
#include <set>

#include "client/core/records_client.hpp"
#include "server/tournament/csv.hpp"
#include "tests/sim/plain_tables.hpp"
#include "tests/sim/simulation.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::sim {
namespace {

/// Knows only what an outside program must: it says hello with its key, and plays where it is put.
class Entrant {
 public:
  Entrant(World& world, Cable link, std::string name)
      : cable(world.add_cable(std::move(link))),
        world_(world),
        link_(world.transport_over(cable)),
        name_(std::move(name)) {}

  void send(const proto::ClientMessage& message) { link_.send(message); }
  bool is_welcome() const { return is_welcome_; }

  /// Adds each match that it is told has a winner.
  void update(std::set<std::string>& won_matches) {
    if (!link_.is_open() && world_.random().below(10) == 0) {
      link_.open(world_.now());
      send(proto::Hello{.name = name_, .key = "the secret key of " + name_});
    }
    const client::ServerLink::Received received = link_.receive(world_.now());
    for (const proto::ServerMessage& message : received.messages) {
      is_welcome_ = is_welcome_ || std::holds_alternative<proto::Welcome>(message);
      if (const auto* joined = std::get_if<proto::Joined>(&message)) seat_ = joined->seat;
      if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) state_ = snapshot->state;
      if (const auto* patch = std::get_if<proto::Patch>(&message);
          patch != nullptr && proto::apply(state_, *patch))
        throw std::runtime_error("a patch did not fit");
      if (const auto* result = std::get_if<proto::Result>(&message);
          result != nullptr && result->match && result->winner)
        won_matches.insert(*result->match);
    }
    if (received.end) {
      is_welcome_ = false;
      seat_.reset();
    }
    if (!seat_ || world_.now() < distracted_until || world_.random().below(4) != 0) return;
    const bool may_try_again = state_.phase == proto::Phase::match_over && !state_.seats.b &&
                               world_.random().below(8) == 0;
    if (state_.phase == proto::Phase::waiting || may_try_again) send(proto::Ready{});
    if (state_.phase == proto::Phase::playing) send(proto::Input{++seq_, Action::drop});
  }

  Cable& cable;
  Time distracted_until{};

 private:
  World& world_;
  client::ServerLink link_;
  std::string name_;
  bool is_welcome_ = false;
  std::optional<Seat> seat_;
  proto::RoomState state_;
  std::int64_t seq_ = 0;
};

class TournamentSimulation {
 public:
  TournamentSimulation(std::uint64_t seed, Report& report)
      : world_(seed), report_(report), format_(static_cast<proto::Format>(seed % 6)) {}

  void run() {
    id_ = organise(proto::TournamentCreate{.name = "Cup",
                                           .format = format_,
                                           .rules = {.preset = Preset::modern,
                                                     .players = is_trial() ? 1 : 2,
                                                     .width = 4,
                                                     .height = 8,
                                                     .first_to = 1 + below(2),
                                                     .countdown = below(2)},
                                           .seeding = static_cast<proto::Seeding>(below(3)),
                                           .matches_at_once = below(4),
                                           .no_show = 20,
                                           .minutes = 2,
                                           .rounds = 3,
                                           .third_place = below(2) == 0})
              .id;
    const int count = 2 + below(format_ == proto::Format::round_robin ? 4 : 8);
    for (int number = 1; number <= count; ++number) {
      Entrant& entrant = entrants_.emplace_back(
          world_, Cable{world_.random_time(300ms), world_.random_time(40ms), true},
          fmt::format("P{}", number));
      while (!entrant.is_welcome()) step();
      entrant.send(proto::TournamentEnter{id_});
    }
    while (stored().entrants < count) step();
    organise(proto::TournamentStart{id_});

    for (int steps = 0; steps % 20 != 0 || stored().phase != proto::TournamentPhase::finished;
         ++steps) {
      require(world_.now() < 1h, "a match is left waiting");
      step();
      if (below(40) == 0) inject_fault(*std::next(entrants_.begin(), below(count)));
    }
    check_results();
    check_standings(world_.store(), stored());
    check_against_memory();

    for (Entrant& entrant : entrants_) world_.cut(entrant.cable, true);
    world_.wait_until_forgotten();
    require(world_.lobby().rooms().empty() && world_.lobby().member_count() == 0,
            "a seat or a room was left behind");
  }

 private:
  static void require(bool holds, const char* what) {
    if (!holds) throw std::runtime_error(what);
  }

  bool is_trial() const { return format_ == proto::Format::time_trial; }
  int below(int bound) { return static_cast<int>(world_.random().below(bound)); }

  proto::Tournament organise(const proto::ClientMessage& request) {
    client::RecordsClient organiser(world_.transport_over(world_.add_cable()),
                                    {.admin = admin_password}, world_.now());
    for (organiser.ask(request);; step()) {
      organiser.update(world_.now());
      require(!organiser.failure(), "the organiser was cut off");
      if (const auto answer = organiser.take_answer()) return std::get<proto::Tournament>(*answer);
    }
  }

  /// From the disk, and not from the server's memory.
  proto::Tournament stored() {
    return server::report(server::Tournament(world_.store().tournaments().find(id_).value()), {},
                          {});
  }

  void step() {
    world_.step(40ms + world_.random_time(80ms));
    for (Entrant& entrant : entrants_) entrant.update(won_matches_);

    std::set<std::string> playing;
    for (const auto& [key, room] : world_.lobby().rooms()) {
      if (!room.is_running()) continue;
      for (const server::Member* player : room.seating().players())
        require(playing.insert(player->name).second, "someone is in two matches at once");
    }
  }

  void inject_fault(Entrant& entrant) {
    ++report_.faults;
    const int kind = below(40);
    if (kind < 4) {
      ++report_.restarts;
      world_.restart_server();
    } else if (kind == 4 && below(3) == 0) {
      entrant.send(proto::TournamentLeave{id_});
    } else if (kind < 8) {
      entrant.send(proto::Leave{});
    } else if (kind < 10) {
      entrant.distracted_until = world_.now() + world_.random_time(60s);
    } else if (kind < 14) {
      entrant.send(proto::TournamentEnter{id_});
    } else if (kind < 24) {
      world_.stall_disk(world_.now() + world_.random_time(3s));
    } else if (kind < 30) {
      entrant.cable.stalled_until = world_.now() + world_.random_time(6s);
    } else {
      world_.cut(entrant.cable, below(2) == 0);
      entrant.cable.unplugged_until = world_.now() + world_.random_time(below(4) == 0 ? 80s : 2s);
    }
  }

  /// The server has added its standings up result by result, and the disk has them from the start.
  void check_against_memory() {
    const auto told = world_.lobby().tournaments().reader_for({id_})(world_.store());
    require(server::standings_csv(std::get<proto::Tournament>(told).standings) ==
                server::standings_csv(stored().standings),
            "the server and its disk have different standings");
  }

  void check_results() {
    std::map<std::string, proto::MatchEntry> history;
    for (proto::Matches page{.next = 0}; page.next;) {
      page = world_.store().tables().matches({{*page.next, proto::max_page_size}}, {});
      for (const proto::MatchEntry& match : page.entries) history[match.id] = match;
    }
    for (const auto& [id, match] : history) {
      if (match.winner) won_matches_.insert(id);
    }

    for (const proto::TournamentMatch& match : stored().matches) {
      require(match.ending.has_value(), "a finished tournament has an undecided match");
      ++(match.match ? report_.matches : report_.walkovers);
      if (!match.match) continue;
      const auto played = history.extract(*match.match);
      require(!played.empty(), "a match counts twice, or was never stored");
      require(played.mapped().winner == match.winner &&
                  played.mapped().players[0] == match.players[0] &&
                  played.mapped().players[1] == match.players[1],
              "the tournament and the history disagree");
      won_matches_.erase(*match.match);
    }
    // A match can end in the tick after a withdrawal has decided it, before it is called off.
    for (const std::string& id : won_matches_) {
      const auto was_given_up = [&](const proto::TournamentMatch& match) {
        return match.ending == proto::Ending::withdrawal &&
               std::ranges::equal(match.players, history[id].players);
      };
      require(std::ranges::any_of(stored().matches, was_given_up),
              "a match that was won does not count");
    }
  }

  World world_;
  Report& report_;
  proto::Format format_;
  std::string id_;
  std::list<Entrant> entrants_;
  std::set<std::string> won_matches_;
};

}  // namespace

Report simulate_tournament(std::uint64_t seed) {
  Report report;
  try {
    TournamentSimulation(seed, report).run();
  } catch (const std::exception& error) {
    report.failure = fmt::format("{} (again: rowduel-sim --seed {} --runs 1)", error.what(), seed);
  }
  return report;
}

}  // namespace rowduel::sim
