#include <gtest/gtest.h>

#include <list>

#include "client/core/records_client.hpp"
#include "proto/replay_file.hpp"
#include "tests/sim/actor.hpp"

namespace rowduel::sim {
namespace {

/// Its pace sets how well it does.
struct BotClient {
  BotClient(World& world, const std::string& name, const proto::Join& join, double pace)
      : session(world.transport_over(world.add_cable({20ms})), {{name}, join}, world.now()),
        bot(session, std::make_unique<client::SearchChooser>(bot::Skill{}, 0), pace,
            client::Thinking::at_once) {}

  client::Session session;
  client::BotPlayer bot;
};

class Evening : public testing::Test {
 protected:
  void step() {
    if (world.now() > 3600s) throw std::runtime_error("it never happened");
    world.step(16ms);
    for (BotClient& bot : bots) {
      bot.session.update(world.now());
      bot.bot.act(world.now());
    }
  }

  World world{1};
  std::list<BotClient> bots;
};

TEST_F(Evening, FiveBotsRotateForTwentyMatchesWhileSomeLeaveAndReturn) {
  const proto::Join join{
      .room = "den",
      .paced = true,
      .rules = {.width = 5, .height = 8, .first_to = 1, .countdown = 1, .level = 8, .holes = 2},
      .winner_stays = true,
      .queue = true};
  // What the rules call for: the two seats, then the queue.
  std::vector<std::string> line;
  const auto arrive = [&](const std::string& name) {
    const BotClient& bot =
        bots.emplace_back(world, name, join, 2 + world.random().below(30) / 10.0);
    while (bot.session.status() != client::Session::Status::joined) step();
    line.push_back(name);
  };
  for (const char* name : {"A", "B", "C", "D", "E"}) arrive(name);
  client::Session& fan =
      bots.emplace_front(world, "Fan", proto::Join{"den", proto::Role::spectator}, 1).session;

  std::map<std::string, int> streaks;
  std::string absent;
  for (int match = 0; match < 20; ++match) {
    while (fan.state().phase != proto::Phase::countdown) step();
    const PerSeat<std::string> seated{fan.state().seats.a->name, fan.state().seats.b->name};
    ASSERT_EQ(std::minmax(seated.a, seated.b), std::minmax(line[0], line[1])) << match;

    if (match % 4 == 3) arrive(absent);
    if (match % 4 == 1) {
      // By turns, one who is playing and one who is waiting.
      absent = line[match % 8 == 1 ? 0 : 2];
      const auto leaver = std::ranges::find(
          bots, absent, [](const BotClient& r) { return r.session.identity().name; });
      leaver->session.leave();
      bots.erase(leaver);
      std::erase(line, absent);
      streaks.erase(absent);
    }
    while (fan.state().phase != proto::Phase::match_over) step();
    const Seat winner = fan.state().winner.value();
    EXPECT_EQ(fan.state().seats[winner]->streak, ++streaks[seated[winner]]) << match;
    streaks.erase(seated[other(winner)]);
    if (std::erase(line, seated[other(winner)]) > 0) line.push_back(seated[other(winner)]);
  }
  EXPECT_EQ(world.store().tables().matches({{0, 100}}, {}).entries.size(), 20U);
}

TEST_F(Evening, ATakenNameGetsANumberOnlyIfItIsABots) {
  const std::string name(24, 'A');
  world.store().players().sign_in({name, "someone"});
  world.store().players().sign_in({std::string(22, 'A') + " 2", "someone else"});
  const auto arrive = [&](bool is_bot) {
    client::Session session(world.transport_over(world.add_cable()),
                            {{.name = name, .is_bot = is_bot}}, world.now());
    for (; session.status() == client::Session::Status::connecting; step())
      session.update(world.now());
    return session;
  };
  EXPECT_EQ(arrive(true).state().seats.a.value().name, std::string(22, 'A') + " 3");
  EXPECT_TRUE(arrive(false).failure().is_name_taken());
}

TEST_F(Evening, ALongFastGamesReplayIsSmallAndComesInParts) {
  const proto::Join sprint{.paced = true,
                           .rules = {.players = 1, .goal = 999, .width = 12, .gravity = false}};
  const client::Session& session = bots.emplace_back(world, "Fast", sprint, 10).session;
  while (!session.state().summary) step();
  const proto::Summary summary = *session.state().summary;

  client::RecordsClient records(world.transport_over(world.add_cable()), {"Reader"}, world.now());
  records.ask(proto::GetReplay{summary.match});
  for (; !records.is_idle(); world.step(16ms)) {
    records.update(world.now());
    ASSERT_FALSE(records.failure());
  }
  const std::string file = std::get<proto::ReplayPart>(records.take_answer().value()).data;
  EXPECT_GT(file.size(), proto::replay_part_bytes);
  // Two such players would still be within the 20 KB.
  EXPECT_LT(std::ssize(file) * seconds(60) / summary.ticks, 10'000);
  EXPECT_EQ(proto::read_replay(file).replay().reason, Reason::goal);
  EXPECT_LE(summary.seats.a->heights.size(), proto::max_height_samples);
}

}  // namespace
}  // namespace rowduel::sim
