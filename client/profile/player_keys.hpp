#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"

namespace rowduel::client {

std::shared_ptr<const Keyring> keyring_of(const std::string& secret);

/// From the file `secret`, which is made on first use. With none, as on a disk that cannot be
/// written, the player is a guest. A file that is not a secret is left as it is.
std::shared_ptr<const Keyring> load_keyring(const std::filesystem::path& folder);

/// From the file `key`, if a version that sent one key to every server has left it. Those servers
/// know it, so no new key is made from it.
std::optional<std::string> load_shared_key(const std::filesystem::path& folder);

}  // namespace rowduel::client
