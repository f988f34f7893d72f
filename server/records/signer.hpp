#pragma once

#include <string>

namespace rowduel::server {

/// A player whose proof has been checked.
struct Signer {
  /// Made from the public key. It stands where a plain key's hash would, and never equals one.
  std::string key_hash;
  /// Where the player connected. Empty if that is the server's own address, and so no relay's.
  std::string address;
  bool accepts_move = false;
  /// Empty unless the player sent an earlier key.
  std::string earlier_key_hash;

  /// Who they are at an address that they have not accepted, which may be a relay's. It shares
  /// nothing with the signer.
  std::string local_key_hash() const { return key_hash + " at " + address; }
};

}  // namespace rowduel::server
