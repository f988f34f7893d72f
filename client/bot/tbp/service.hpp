#pragma once

#include <optional>

#include "client/bot/tbp/messages.hpp"
#include "common/bot/search.hpp"

namespace rowduel::client::tbp {

/// Our bot as another front end meets it: messages in, messages out.
class Service {
 public:
  Service(bot::Skill skill, Preset preset);

  /// The reply, if the message has one. Throws BadMessage if it makes no sense at this point.
  std::optional<Message> handle(const Message& message);

 private:
  Game& running_game(const char* type);
  Suggestion suggest(const Game& game);

  bot::Skill skill_;
  Rules rules_;
  Random random_{0, 0};
  std::optional<Game> game_;
};

}  // namespace rowduel::client::tbp
