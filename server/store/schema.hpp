#pragma once

#include <span>

namespace rowduel::server {

/// The script at index N takes a database from version N to N + 1. A released script never
/// changes: add another.
std::span<const char* const> migrations();

}  // namespace rowduel::server
