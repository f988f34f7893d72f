#pragma once

#include "client/bot/bot_player.hpp"
#include "client/bot/running_bot.hpp"
#include "common/bot/rivals.hpp"

namespace rowduel::client {

/// Runs the rival of a level inside this program.
class LocalBot final : public RunningBot {
 public:
  LocalBot(std::unique_ptr<Transport> transport, SessionOptions options, int level,
           Thinking thinking, Time now)
      : session_(std::move(transport), std::move(options), now),
        player_(session_,
                std::make_unique<SearchChooser>(skill_of_bot_level(level, pace_of_bot_level(level)),
                                                now.count(), bot::rival_of_level(level).style),
                pace_of_bot_level(level), thinking) {}
  LocalBot(const LocalBot&) = delete;
  LocalBot& operator=(const LocalBot&) = delete;
  ~LocalBot() override { session_.leave(); }

  void update(Time now, bool may_act) override {
    session_.update(now);
    if (may_act) player_.act(now);
  }
  bool is_seated() const override { return session_.seat().has_value(); }
  const Session& session() const { return session_; }

 private:
  Session session_;
  BotPlayer player_;
};

}  // namespace rowduel::client
