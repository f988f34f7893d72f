#pragma once

#include <filesystem>

#include "client/settings/memory.hpp"

namespace rowduel::client {

// Losing the memory costs only some typing, so these print a problem and throw nothing.
Memory load_memory(const std::filesystem::path& folder);
void save_memory(const Memory& memory, const std::filesystem::path& folder);

}  // namespace rowduel::client
