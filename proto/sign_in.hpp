#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>

/// Signing in without giving away a secret. docs/protocol.md has the steps and their reasons.
namespace rowduel::proto {

struct Challenge {
  /// It lasts as long as the server's records do, wherever the server moves.
  std::string server;
  /// New for each connection.
  std::string nonce;
};

struct Proof {
  /// Where the client connected, so that a server cannot pass the proof on to another.
  std::string address;
  /// The player has agreed that this is a server they know, at a new address.
  bool accepts_move = false;
  /// A `key` that held the name before, which the player has agreed to send.
  std::optional<std::string> earlier_key;
  /// Ed25519, in hexadecimal.
  std::string public_key;
  std::string signature;
};

/// Each part follows its length, so that no part can pose as another.
inline std::string signed_text(const Challenge& challenge, const Proof& proof) {
  std::string text = "rowduel sign-in";
  for (const std::string& part :
       {challenge.server, challenge.nonce, proof.address,
        std::string(proof.accepts_move ? "1" : "0"), proof.earlier_key.value_or("")})
    text += fmt::format(" {}:{}", part.size(), part);
  return text;
}

}  // namespace rowduel::proto
