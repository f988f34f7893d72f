#pragma once

#include <optional>
#include <string>

#include "client/cli/commands.hpp"
#include "client/core/address.hpp"
#include "client/core/failure.hpp"

namespace rowduel::client::cli {

/// The flags of every command that connects.
struct Destination {
  std::string address = "localhost";
  std::optional<std::string> room;
  std::string name = "Bot";
};

void add_destination(CLI::App& command, Destination& destination, const char* room_help);
Address address_of(const Destination& destination);
[[noreturn]] void give_up(const Failure& failure, const Address& address);

}  // namespace rowduel::client::cli
