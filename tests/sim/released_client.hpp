#pragma once

#include <memory>

#include "client/core/transport.hpp"

namespace rowduel::sim {

/// Makes today's client core speak as the first release did: it names no features, and is told of
/// none. Throws std::runtime_error if the server sends what that release could not play with.
std::unique_ptr<client::Transport> as_released(std::unique_ptr<client::Transport> transport);

}  // namespace rowduel::sim
