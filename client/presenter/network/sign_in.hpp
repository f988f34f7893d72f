#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/failure.hpp"
#include "client/core/identity.hpp"

namespace rowduel::presenter {

class Context;

/// Decides which keys a server is sent.
class SignIn {
 public:
  virtual ~SignIn() = default;

  /// `is_own` says that the server runs inside this program.
  virtual client::Identity identity_at(const Context& context, const proto::Address& server,
                                       bool is_own, std::string name) const = 0;
  /// The server has let the player in.
  virtual void note_visit(Context& /*context*/, const proto::Address& /*server*/,
                          const proto::Features& /*features*/) {}
  /// If the failure is a question for the player, opens it. `try_again` runs after the answer.
  virtual void ask_about(Context& /*context*/, const client::Failure& /*failure*/,
                         const proto::Address& /*server*/, const std::string& /*name*/,
                         const std::function<void()>& /*try_again*/) {}
};

}  // namespace rowduel::presenter
