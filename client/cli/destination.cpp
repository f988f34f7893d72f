#include "client/cli/destination.hpp"

#include <CLI/CLI.hpp>
#include <stdexcept>

#include "client/words/catalogue.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {

void add_destination(CLI::App& command, Destination& destination, const char* room_help) {
  const auto is_name = [](const std::string& name) {
    const std::optional<std::string> problem = proto::name_problem(name);
    return problem ? "a name " + *problem : std::string();
  };
  command.add_option("--connect", destination.address,
                     "The server, as HOST[:PORT] or https://HOST");
  command.add_option("--name", destination.name, "The name to go by")
      ->check(is_name)
      ->capture_default_str();
  command.add_option("--password", destination.password, "The server's, if it has one")
      ->envname("ROWDUEL_PASSWORD");
  if (room_help == nullptr) return;
  command.add_option("--room", destination.room, room_help)->check(is_name);
  command.add_option("--room-password", destination.room_password,
                     "Opens the room, or locks a new one");
}

Address address_of(const Destination& destination) {
  if (!destination.address) {
    // Inside the server's container, this is how its port was chosen.
    const char* port = std::getenv("ROWDUEL_PORT");
    const std::string number = proto::trimmed(port != nullptr ? port : "");
    if (number.empty() || number == "0") return {"localhost"};
    if (auto address = parse_address("localhost:" + number)) return *address;
    throw std::runtime_error(
        fmt::format("ROWDUEL_PORT is \"{}\", which is not a port.", proto::printable(number, 40)));
  }
  const Catalogue say(language_of_locale());
  const std::optional<Address> address = parse_address(*destination.address);
  if (!address)
    throw std::runtime_error(say("join.bad_address", proto::printable(*destination.address)));
  return *address;
}

SessionOptions options_of(const Destination& destination) {
  return {{.name = destination.name, .password = destination.password},
          {.room = destination.room, .password = destination.room_password}};
}

Identity reader_of(const Destination& destination) {
  return {.password = destination.password, .reading = true};
}

void print_message(const proto::ServerMessage& message) {
  std::fputs(proto::encode_server(message).c_str(), stdout);
}

void give_up(const Failure& failure, const Address& address) {
  throw std::runtime_error(Catalogue(language_of_locale()).describe(failure, address));
}

proto::ServerMessage answer_to(const proto::ClientMessage& request, RecordsClient& records,
                               const Address& address) {
  records.ask(request);
  for (;; records.wait(100ms)) {
    records.update(steady_now());
    if (std::optional<proto::ServerMessage> answer = records.take_answer()) {
      if (const auto* error = std::get_if<proto::Error>(&*answer))
        give_up({Fault::refused, *error}, address);
      return std::move(*answer);
    }
    if (records.failure()) give_up(*records.failure(), address);
  }
}

}  // namespace rowduel::client::cli
