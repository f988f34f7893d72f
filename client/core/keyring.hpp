#pragma once

#include <memory>
#include <string>

#include "proto/address.hpp"
#include "proto/sign_in.hpp"

namespace rowduel::client {

/// Makes a key for each server from the player's one secret. No key tells anything about another.
class Keyring {
 public:
  virtual ~Keyring() = default;

  /// A keyring that no server can tell is on the same computer. Each number gives another.
  virtual std::shared_ptr<const Keyring> numbered(int number) const = 0;
  /// The key that earlier versions sent to a server too old for a challenge. It can still claim the
  /// names that it took there.
  virtual std::string key_for(const proto::Address& address) const = 0;
  /// Fills in the proof's public key and signature.
  virtual proto::Proof sign(const proto::Challenge& challenge, proto::Proof proof) const = 0;
};

}  // namespace rowduel::client
