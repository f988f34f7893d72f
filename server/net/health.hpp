#pragma once

#include <optional>
#include <string>

#include "server/net/server.hpp"

namespace rowduel::server {

/// Greets the server that `options` describe. Returns what went wrong, or nothing if it answered
/// and can store results.
std::optional<std::string> check_health(const ServerOptions& options);

}  // namespace rowduel::server
