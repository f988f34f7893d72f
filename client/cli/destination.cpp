#include "client/cli/destination.hpp"

#include <CLI/CLI.hpp>
#include <stdexcept>

#include "client/core/catalogue.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {

void add_destination(CLI::App& command, Destination& destination, const char* room_help) {
  command.add_option("--connect", destination.address, "The server, as HOST[:PORT]")
      ->capture_default_str();
  command.add_option("--room", destination.room, room_help);
  command.add_option("--name", destination.name, "The name to go by")->capture_default_str();
}

Address address_of(const Destination& destination) {
  if (auto address = parse_address(destination.address)) return *address;
  throw std::runtime_error(
      Catalogue(language_of_locale())("join.bad_address", proto::printable(destination.address)));
}

void give_up(const Failure& failure, const Address& address) {
  throw std::runtime_error(Catalogue(language_of_locale()).describe(failure, address));
}

}  // namespace rowduel::client::cli
