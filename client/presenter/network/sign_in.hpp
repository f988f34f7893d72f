#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/core/failure.hpp"
#include "client/core/identity.hpp"

namespace rowduel::presenter {

class Context;

/// Decides which keys each server is sent. What the player agrees to lasts until the game quits:
/// by the next run, another machine may have the address.
class SignIn {
 public:
  explicit SignIn(Context& context);

  /// The browser's, which only its home server is sent.
  const std::optional<std::string>& home_key() const { return key_; }
  void set_home_key(const std::string& key);

  /// `is_own` says that the server runs inside this program.
  client::Identity identity_at(const proto::Address& server, bool is_own, std::string name) const;
  /// The server has let the player in.
  void note_visit(const proto::Address& server, const proto::Features& features);
  /// If the failure is a question for the player, opens it. `try_again` runs after the answer.
  void ask_about(const client::Failure& failure, const proto::Address& server,
                 const std::string& name, std::function<void()> try_again);

 private:
  struct EarlierKey {
    std::string key;
    /// Of the server that it was made for. Empty for the key that every server was sent.
    std::string address;
  };
  struct Answers {
    std::optional<std::string> earlier_key;
    /// Each a name, with a key that has been offered for it.
    std::set<std::pair<std::string, std::string>> offered;
    bool accepts_move = false;
    bool is_guest = false;
  };

  std::vector<EarlierKey> keys_to_offer(const Answers& answers, const std::string& name) const;

  Context& context_;
  std::shared_ptr<const client::Keyring> keyring_;
  std::optional<std::string> key_;
  /// By address.
  std::map<std::string, Answers> answers_;
};

}  // namespace rowduel::presenter
