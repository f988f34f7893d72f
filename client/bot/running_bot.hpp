#pragma once

#include <memory>

#include "client/core/session.hpp"

namespace rowduel::client {

/// A bot with a connection of its own, which plays for as long as this lives.
class RunningBot {
 public:
  virtual ~RunningBot() = default;
  /// Unless it `may_act`, it only listens.
  virtual void update(Time now, bool may_act) = 0;
  virtual bool is_seated() const = 0;
  /// What takes its seat back. Only a bot that should outlast a restart of the program gives it.
  virtual std::optional<std::string> token() const { return std::nullopt; }
};

}  // namespace rowduel::client
