#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <memory>

#include "client/cli/commands.hpp"
#include "client/cli/destination.hpp"
#include "client/core/server_link.hpp"
#include "client/core/tcp_transport.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {
namespace {

void list_rooms(const Destination& destination, bool as_json) {
  const Address address = address_of(destination);
  ServerLink link(tcp_transport(address));
  link.open(steady_now());
  link.send(proto::Hello{.name = destination.name});
  link.send(proto::ListRooms{});

  std::optional<proto::Rooms> list;
  const Time deadline = steady_now() + 10s;
  while (!list) {
    link.wait(100ms);
    const ServerLink::Received received = link.receive(steady_now());
    for (const proto::ServerMessage& message : received.messages) {
      if (const auto* rooms = std::get_if<proto::Rooms>(&message)) list = *rooms;
      if (const auto* error = std::get_if<proto::Error>(&message)) {
        give_up({Fault::refused, *error}, address);
      }
    }
    if (!list && (received.end || steady_now() > deadline)) {
      give_up({received.end.value_or(Fault::no_answer)}, address);
    }
  }

  if (destination.room) {
    std::erase_if(list->rooms, [&](const proto::RoomSummary& room) {
      return proto::name_key(room.room) != proto::name_key(*destination.room);
    });
  }
  if (as_json) {
    std::fputs(proto::encode_server(*list).c_str(), stdout);
  } else if (list->rooms.empty()) {
    say("No rooms are open.");
  } else {
    say(fmt::format("{:<24} {:<10} {:>8}  {}", "ROOM", "PHASE", "WATCHING", "PLAYERS"));
    for (const proto::RoomSummary& room : list->rooms) {
      say(fmt::format("{:<24} {:<10} {:>8}  {}", room.room, proto::name_of(room.phase),
                      room.spectators, fmt::join(room.players, ", ")));
    }
  }
}

}  // namespace

void add_room_commands(CLI::App& app) {
  const auto destination = std::make_shared<Destination>();
  CLI::App& rooms = *app.add_subcommand("rooms", "List a server's rooms");
  add_destination(rooms, *destination, "List only this room");
  const CLI::Option* json =
      rooms.add_flag("--json")->description("Print the protocol's rooms message");
  rooms.callback([=] { list_rooms(*destination, json->count() > 0); });
}

}  // namespace rowduel::client::cli
