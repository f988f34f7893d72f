#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/presenter/network/sign_in.hpp"

namespace rowduel::presenter {

/// Gives each server a key of its own. What the player agrees to lasts until the game quits: by the
/// next run, another machine may have the address.
class KeyringSignIn final : public SignIn {
 public:
  /// With no keyring the player is a guest. An earlier version sent `shared_key` to every server.
  KeyringSignIn(std::shared_ptr<const client::Keyring> keyring,
                std::optional<std::string> shared_key)
      : keyring_(std::move(keyring)), shared_key_(std::move(shared_key)) {}

  client::Identity identity_at(const Context& context, const proto::Address& server, bool is_own,
                               std::string name) const override;
  void note_visit(Context& context, const proto::Address& server,
                  const proto::Features& features) override;
  void ask_about(Context& context, const client::Failure& failure, const proto::Address& server,
                 const std::string& name, const std::function<void()>& try_again) override;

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

  std::vector<EarlierKey> keys_to_offer(const Context& context, const proto::Address& server,
                                        const Answers& answers, const std::string& name) const;

  std::shared_ptr<const client::Keyring> keyring_;
  std::optional<std::string> shared_key_;
  /// By address.
  std::map<std::string, Answers> answers_;
};

}  // namespace rowduel::presenter
