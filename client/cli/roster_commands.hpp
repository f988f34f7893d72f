#pragma once

#include "client/cli/organiser_link.hpp"

namespace rowduel::client::cli {

/// Adds `roster` and `roster-codes` to `admin`.
void add_roster_commands(CLI::App& admin, const std::shared_ptr<OrganiserOptions>& options);

}  // namespace rowduel::client::cli
