#pragma once

#include "client/bot/bot_player.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::sim {

/// The real client core, with a clock of its own and an untidy way of playing: the bot's moves,
/// with stray keys and long hesitations between them.
class Actor {
 public:
  Actor(World& world, Cable link, const proto::Join& join, int drift_per_million = 0)
      : cable(world.add_cable(std::move(link))),
        world_(world),
        drift_(drift_per_million),
        session_(world.transport_over(cable), {{"Actor"}, join}, now()),
        bot_(session_, std::make_unique<client::SearchChooser>(bot::Skill{}, 0), 4,
             client::Thinking::at_once) {}

  Time now() const { return 1000s + world_.now() + world_.now() * drift_ / 1'000'000; }
  client::Session& session() { return session_; }
  void listen() { session_.update(now()); }

  void act() {
    Random& random = world_.random();
    if (random.below(400) == 0) hesitates_until_ = now() + world_.random_time(1200ms);
    if (now() < hesitates_until_) return;
    constexpr std::array strays{Action::left, Action::right, Action::cw, Action::flip,
                                Action::down};
    if (random.below(60) == 0) session_.play(strays[random.below(strays.size())], now());
    bot_.act(now());
  }

  Cable& cable;

 private:
  World& world_;
  int drift_;
  client::Session session_;
  client::BotPlayer bot_;
  Time hesitates_until_{};
};

}  // namespace rowduel::sim
