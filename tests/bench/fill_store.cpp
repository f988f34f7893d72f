// Stores 100,000 matches and the longest season in a folder, through the server's own code, for
// lists.py to read.
#include <fmt/format.h>

#include "common/random.hpp"
#include "server/store/query.hpp"
#include "server/store/store.hpp"
#include "tests/support/records.hpp"
#include "tests/support/tournaments.hpp"

namespace rowduel {
namespace {

/// Its tournaments are Swiss, and as large as the number of players allows.
void add_season(server::Store& store, int players, Random& random) {
  const std::string season = std::get<proto::Season>(store.seasons().create({"Season"})).id;
  for (int week = 0; week < proto::max_tournaments_in_season; ++week) {
    server::TournamentRecord record =
        test::swiss_with_troubles(std::min(players - 10, proto::max_entrants), random).record();
    const auto update = std::make_shared<server::TournamentUpdate>();
    update->heading = record.heading;
    update->heading->id = std::to_string(week);
    update->heading->settings.season = season;
    for (int index = 0; server::TournamentEntrant & entrant : record.entrants) {
      entrant.id = store.tournaments()
                       .entrant_named(fmt::format("Player {}", (index + week) % players))
                       .value()
                       .id;
      update->entrants[index++] = entrant;
    }
    record.decisions.for_each([&](int number, const server::Decision& decision) {
      update->decisions.push_back({number, decision});
    });
    store.add_matches({}, {update});
  }
}

}  // namespace
}  // namespace rowduel

int main(int argc, char** argv) try {
  using namespace rowduel;
  if (argc != 3) throw std::runtime_error("give a data folder and a number of players");
  server::Store store(argv[1]);
  store.database().exec("PRAGMA synchronous = OFF");
  const int players = std::stoi(argv[2]);
  const auto name = [](std::uint32_t number) { return fmt::format("Player {}", number); };
  for (int number = 0; number < players; ++number)
    store.players().sign_in({name(number), name(number)});

  Random random(1, 1);
  for (int number = 0; number < 100'000; ++number) {
    const std::string id = fmt::format("{:08x}{:08x}", random.next(), number);
    server::MatchRecord record =
        number % 2 == 0
            ? test::solo_record(id, name(random.below(players)), random.below(500'000))
            : test::duel_record(id, name(random.below(players)), name(random.below(players)));
    record.replay.rounds = {{.steps = std::string(1500, 'A')}};
    test::add_match(store, record);
  }
  add_season(store, players, random);
} catch (const std::exception& error) {
  std::fprintf(stderr, "rowduel-fill-store: %s\n", error.what());
  return 1;
}
