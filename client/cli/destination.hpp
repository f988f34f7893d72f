#pragma once

#include <optional>
#include <string>

#include "client/cli/commands.hpp"
#include "client/core/records_client.hpp"
#include "client/core/session.hpp"

namespace rowduel::client::cli {

/// The flags of every command that connects.
struct Destination {
  std::optional<std::string> address;
  std::optional<std::string> room;
  std::string name = "Bot";
  std::optional<std::string> password;
  std::optional<std::string> room_password;
};

/// `room_help` is null for a command that takes no room.
void add_destination(CLI::App& command, Destination& destination, const char* room_help);
/// This machine's usual port, if none was given.
Address address_of(const Destination& destination);
/// As a guest, with the room and its password.
SessionOptions options_of(const Destination& destination);
/// For a command that only reads. It needs no name, so no name or ban can stand in its way.
Identity reader_of(const Destination& destination);

/// As one line of the protocol.
void print_message(const proto::ServerMessage& message);

[[noreturn]] void give_up(const Failure& failure, const Address& address);

/// Waits for the answer, and gives up if it is an error.
proto::ServerMessage answer_to(const proto::ClientMessage& request, RecordsClient& records,
                               const Address& address);

template <class Answer>
Answer ask(RecordsClient& records, const proto::ClientMessage& request, const Address& address) {
  proto::ServerMessage answer = answer_to(request, records, address);
  if (!std::holds_alternative<Answer>(answer)) give_up({Fault::not_rowduel}, address);
  return std::get<Answer>(std::move(answer));
}

}  // namespace rowduel::client::cli
