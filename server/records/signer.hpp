#pragma once

#include <optional>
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
  /// Whether a name's owner is this signer, at some other such address.
  bool has_used_elsewhere(const std::optional<std::string>& owner) const {
    return owner && owner->starts_with(key_hash + " at ") && owner != local_key_hash();
  }
};

}  // namespace rowduel::server
