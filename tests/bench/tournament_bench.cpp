// Measures what tournaments cost the real lobby and store, in processor time. With a folder as its
// argument, it only leaves the largest tournaments there, for tournament_memory.py.

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <ctime>
#include <deque>

#include "server/lobby/request_reader.hpp"
#include "server/store/store.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/folder.hpp"

namespace rowduel::test {
namespace {

using Change = proto::TournamentChange::Action;
using proto::Format;

constexpr const char* password = "open sesame";

double milliseconds_used() {
  return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
}

double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// It keeps only its last line, so that reading costs the benchmark nothing.
struct Client final : server::Link {
  Client(server::Lobby& lobby, Tick now, std::string address)
      : requests(lobby, *this, now), from(std::move(address)) {}

  void write(std::string_view line, Tick /*max_delay*/) override { last_line = line; }
  void close() override {}
  bool is_closing() const override { return false; }
  const std::string& address() const override { return from; }
  bool is_own_address(std::string_view /*typed*/) const override { return true; }

  server::RequestReader requests;
  std::string from;
  std::string last_line;
  std::int64_t seq = 0;
};

/// A server on one thread, which notes the longest piece of work that the game's thread would do.
class Hall final : public server::StoreQueue {
 public:
  explicit Hall(const std::filesystem::path& folder)
      : store(folder),
        lobby_([this] { return random_.next(); }, *this, {.admin_password = password}) {
    settle();
    say(organiser, proto::Hello{.admin = password});
  }

  void say(Client& client, const proto::ClientMessage& message) {
    const std::string line = proto::encode_client(message);
    on_game_thread([&] { client.requests.receive(line, now_); });
    settle();
  }

  /// Throws if it is refused.
  void organise(const proto::ClientMessage& message) {
    say(organiser, message);
    if (organiser.last_line.starts_with(R"({"type":"error")"))
      throw std::runtime_error(organiser.last_line);
  }

  Client& arrive(const std::string& name, const proto::Features& features = {}) {
    Client& client = clients_.emplace_back(lobby_, now_, name);
    say(client,
        proto::Hello{.name = name, .key = "the secret key of " + name, .features = features});
    return client;
  }

  std::vector<Client*> players_in_seat_a() const {
    std::vector<Client*> players;
    for (const auto& [name, room] : lobby_.rooms()) {
      if (room.is_running())
        players.push_back(static_cast<Client*>(room.seating()[Seat::a].member->link));
    }
    return players;
  }

  void wait(Tick ticks) {
    for (const Tick end = now_ + ticks; now_ < end; settle())
      on_game_thread([this] { lobby_.update(++now_); });
  }
  void skip(Tick ticks) { now_ += ticks; }
  double take_longest() { return std::exchange(longest_, 0); }
  std::uint64_t matches_finished() { return lobby_.saver().matches_finished(); }

  server::Store store;

 private:
  void submit(Lane /*lane*/, Job job) override { jobs_.push_back(std::move(job)); }

  void on_game_thread(const auto& work) {
    const double began = milliseconds_used();
    work();
    longest_ = std::max(longest_, milliseconds_used() - began);
  }

  void settle() {
    for (; !jobs_.empty(); jobs_.pop_front()) on_game_thread(jobs_.front()(store));
  }

  std::deque<Job> jobs_;
  std::deque<Client> clients_;
  Random random_{1, 1};
  Tick now_ = 0;
  double longest_ = 0;
  server::Lobby lobby_;

 public:
  Client organiser{lobby_, 0, "organiser"};
};

std::string name_of(int tournament, int entrant) {
  return fmt::format("Player {} of cup {}", entrant, tournament);
}

/// Stores results for all but the last few rounds.
void play_ahead(server::Store& store, const std::string& id) {
  const server::Tournament tournament(store.tournaments().find(id).value());
  if (tournament.is_elimination()) return;
  const int count = tournament.entrant_count();
  const server::RoundRobin schedule(count, count);
  const auto update = std::make_shared<server::TournamentUpdate>();
  update->heading = tournament.heading();
  Random random(2, 2);
  for (int round = 1; round <= schedule.round_count() - 8; ++round) {
    for (const server::Pairing& match : schedule.in_round(round)) {
      const Seat winner = random.below(2) == 0 ? Seat::a : Seat::b;
      server::Decision decision{match.entrants, winner, proto::Ending::played,
                                server::MatchId(fmt::format("{:016x}", random.next()))};
      decision.wins[winner] = 1;
      const int next = static_cast<int>(update->decisions.size()) + 1;
      update->decisions.push_back({tournament.is_timed() ? next : match.number, decision});
    }
  }
  store.add_matches({}, {update});
}

/// Starts tournaments that have no entrant in common, and returns their ids.
std::vector<std::string> fill(const std::filesystem::path& folder, Format format, int tournaments,
                              int entrants, bool is_late) {
  Hall hall(folder);
  std::vector<std::string> ids;
  for (int number = 0; number < tournaments; ++number) {
    // The first to drop a piece loses.
    const Rules rules =
        set_up(left_well(19), "OO", {.first_to = 1, .countdown = 0, .gravity = false});
    hall.organise(proto::TournamentCreate{fmt::format("Cup {}", number), format, rules,
                                          proto::Seeding::manual});
    const std::string& id = ids.emplace_back(hall.store.tournaments().list({}).entries.front().id);
    for (int entrant = 0; entrant < entrants; ++entrant)
      hall.say(hall.arrive(name_of(number, entrant)), proto::TournamentEnter{id});
    hall.organise(proto::TournamentStart{id});
    if (is_late) play_ahead(hall.store, id);
    // The first four are the finished ones that a server keeps.
    if (number < tournaments - server::TournamentDirectory::max_unfinished)
      hall.organise(proto::TournamentChange{id, Change::end});
  }
  return ids;
}

struct ResultCost {
  double played = 0;
  double corrected = 0;
};

/// A played result includes its call, its match, storing both, and telling every entrant the news.
ResultCost cost_of_a_result(int entrants) {
  const Folder folder;
  const std::string id = fill(folder.path, Format::round_robin, 1, entrants, true).front();
  Hall hall(folder.path);
  std::vector<Client*> players;
  for (int entrant = 0; entrant < entrants; ++entrant) {
    players.push_back(&hall.arrive(name_of(0, entrant)));
    hall.arrive(name_of(0, entrant), {std::string(proto::feature::tournaments)});
  }
  hall.wait(30);

  std::vector<double> played;
  for (int round = 0; round < 5; ++round) {
    const auto [began, finished] = std::pair(milliseconds_used(), hall.matches_finished());
    for (Client* player : players) hall.say(*player, proto::Ready{});
    for (Client* player : hall.players_in_seat_a())
      hall.say(*player, proto::Input{++player->seq, Action::drop});
    hall.wait(30);
    hall.skip(seconds(6));
    hall.wait(30);
    const auto results = static_cast<int>(hall.matches_finished() - finished);
    if (results != entrants / 2) throw std::runtime_error("a round was not played");
    played.push_back((milliseconds_used() - began) / results);
  }

  std::vector<double> corrected;
  for (int count = 0; count < 101; ++count) {
    const double began = milliseconds_used();
    hall.organise(proto::TournamentChange{
        .id = id, .action = Change::result, .number = 1, .winner = both_seats[count % 2]});
    corrected.push_back(milliseconds_used() - began);
  }
  return {median_of(played), median_of(corrected)};
}

/// Sixteen tournaments of 256, with every entrant connected and nobody getting ready.
void print_longest_steps(Format format, bool is_late) {
  const Folder folder;
  const int tournaments = server::TournamentDirectory::max_unfinished;
  const std::vector<std::string> ids =
      fill(folder.path, format, tournaments, proto::max_entrants, is_late);
  Hall hall(folder.path);
  const double restoring = hall.take_longest();
  std::vector<Client*> first_entrants;
  for (int number = 0; number < tournaments; ++number) {
    for (int entrant = 0; entrant < proto::max_entrants; ++entrant) {
      Client& client =
          hall.arrive(name_of(number, entrant), {std::string(proto::feature::tournaments)});
      if (number == 0) first_entrants.push_back(&client);
    }
  }
  hall.take_longest();
  hall.wait(seconds(2));
  const double calling = hall.take_longest();

  for (Client* client : first_entrants) {
    hall.say(*client, proto::TournamentEnter{ids[0]});
    hall.say(*client, proto::TournamentLeave{ids[1]});
    client->requests.disconnect(0);
  }
  for (const Change action : {Change::drop_absent, Change::cancel, Change::reopen})
    hall.organise(proto::TournamentChange{ids[0], action});
  const double changing = hall.take_longest();

  hall.skip(seconds(180));
  hall.wait(seconds(3));
  fmt::print("{:12}{:6} restoring {:4.1f}, calling {:4.1f}, requests {:4.1f}, no-shows {:4.1f}\n",
             proto::name_of(format), is_late ? "late" : "", restoring, calling, changing,
             hall.take_longest());
}

/// The organiser decides every match of the longest Swiss tournament, and each round's last result
/// pairs the next. The other results are the baseline.
void print_swiss_pairing() {
  const Folder folder;
  Hall hall(folder.path);
  hall.organise(proto::TournamentCreate{
      .name = "Swiss", .format = Format::swiss, .rounds = proto::max_swiss_rounds});
  const std::string id = hall.store.tournaments().list({}).entries.front().id;
  for (int entrant = 0; entrant < proto::max_entrants; ++entrant)
    hall.say(hall.arrive(name_of(0, entrant)), proto::TournamentEnter{id});
  hall.organise(proto::TournamentStart{id});

  constexpr int in_round = proto::max_entrants / 2;
  Random random(3, 3);
  std::vector<double> pairing;
  std::vector<double> others;
  for (int number = 1; number < proto::max_swiss_rounds * in_round; ++number) {
    // Otherwise the organiser would pass the limit on messages a second.
    hall.skip(1);
    hall.take_longest();
    hall.organise(proto::TournamentChange{.id = id,
                                          .action = Change::result,
                                          .number = number,
                                          .winner = both_seats[random.below(2)]});
    (number % in_round == 0 ? pairing : others).push_back(hall.take_longest());
  }
  fmt::print("The game thread's longest step for a result in a Swiss tournament of 256, in ms:\n");
  fmt::print("that pairs a round: median {:.2f}, most {:.2f}; any other: median {:.2f}\n",
             median_of(pairing), std::ranges::max(pairing), median_of(others));
}

}  // namespace
}  // namespace rowduel::test

int main(int argc, char** argv) {
  using namespace rowduel;
  using namespace rowduel::test;
  spdlog::set_level(spdlog::level::off);
  try {
    if (argc > 1) {
      using Directory = server::TournamentDirectory;
      fill(argv[1], Format::round_robin, Directory::max_unfinished + Directory::finished_kept,
           proto::max_entrants, true);
      return 0;
    }
    print_swiss_pairing();
    const ResultCost small = cost_of_a_result(25);
    const ResultCost large = cost_of_a_result(250);
    fmt::print(
        "A result in a round robin, in ms of processor time with 25 and with 250 entrants:\n");
    fmt::print("played     {:.2f}, {:.2f}: {:.1f} times\n", small.played, large.played,
               large.played / small.played);
    fmt::print("corrected  {:.2f}, {:.2f}: {:.1f} times\n", small.corrected, large.corrected,
               large.corrected / small.corrected);
    fmt::print(
        "The game thread's longest step with 16 tournaments of 256, in ms (a tick is 16.7):\n");
    for (const Format format : {Format::single_elimination, Format::double_elimination,
                                Format::round_robin, Format::swiss})
      print_longest_steps(format, false);
    for (const Format format : {Format::round_robin, Format::timed})
      print_longest_steps(format, true);
  } catch (const std::exception& error) {
    fmt::print(stderr, "rowduel-tournament-bench: {}\n", error.what());
    return 1;
  }
}
