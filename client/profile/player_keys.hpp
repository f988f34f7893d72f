#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace rowduel::client {

/// The secret by which servers know this player, made on first use. With none, as on a disk that
/// cannot be written, the player is a guest. A file that is not a key is left as it is.
std::optional<std::string> player_key(const std::filesystem::path& folder);

}  // namespace rowduel::client
