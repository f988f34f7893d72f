#pragma once

#include <string>

#include "proto/address.hpp"
#include "proto/sign_in.hpp"

namespace rowduel::client {

/// Makes a key for each server from the player's one secret. No key tells anything about another.
class Keyring {
 public:
  virtual ~Keyring() = default;

  /// For a server that is too old to send a challenge, and so is known only by its address.
  virtual std::string key_for(const proto::Address& address) const = 0;
  /// Fills in the proof's public key and signature.
  virtual proto::Proof sign(const proto::Challenge& challenge, proto::Proof proof) const = 0;
};

}  // namespace rowduel::client
