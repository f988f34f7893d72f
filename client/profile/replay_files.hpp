#pragma once

#include <filesystem>

#include "common/playback.hpp"

namespace rowduel::client {

/// Throws std::runtime_error, with a line that names the file and what is wrong with it.
Playback load_replay(const std::filesystem::path& path);

}  // namespace rowduel::client
