#include "client/cli/commands.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <utility>

#include "client/core/bot_player.hpp"
#include "client/core/catalogue.hpp"
#include "client/core/tcp_transport.hpp"
#include "common/bot/perft.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace rowduel::client::cli {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

Address address_of(const Destination& destination) {
  if (auto address = parse_address(destination.address)) return *address;
  throw std::runtime_error(
      Catalogue(language_of_locale())("join.bad_address", proto::printable(destination.address)));
}

[[noreturn]] void give_up(const Failure& failure, const Address& address) {
  throw std::runtime_error(Catalogue(language_of_locale()).describe(failure, address));
}

SessionOptions options_for_bot(const Destination& destination, const BotOptions& options) {
  for (const std::string& name : {destination.name, destination.room.value_or("any")}) {
    if (const auto problem = proto::name_problem(name)) {
      throw std::runtime_error(fmt::format("\"{}\": a name {}.", proto::printable(name), *problem));
    }
  }
  const proto::Checked<Rules> rules = proto::decode_rules(options.rules);
  if (const auto* error = std::get_if<proto::Error>(&rules)) {
    throw std::runtime_error(error->message);
  }
  return {destination.name,
          true,
          {.room = destination.room, .paced = true, .rules = std::get<Rules>(rules)}};
}

std::string describe(const proto::Result& result, const Session& session) {
  const char* outcome = result.winner == session.seat() ? "won" : "lost";
  if (!result.winner) outcome = session.rules().players == 1 ? "over" : "drawn";
  const BoardState* board = session.board(session.seat().value_or(Seat::a));
  return fmt::format("{} {} ({}): {} lines, {} pieces, {} corrections",
                     result.match ? "match" : "round", outcome, proto::name_of(result.reason),
                     board != nullptr ? board->lines : 0, board != nullptr ? board->pieces : 0,
                     session.corrections());
}

}  // namespace

void run_bot(const Destination& destination, const BotOptions& options) {
  const Address address = address_of(destination);
  Session session(tcp_transport(address), options_for_bot(destination, options), steady_now());
  BotPlayer bot(session, options.pieces_per_second.value_or(pace_of_bot_level(options.level)));
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { is_interrupted = 1; });

  int matches = 0;
  Session::Status reported = session.status();
  while (is_interrupted == 0) {
    session.update(steady_now());
    for (const proto::Result& result : session.take_results()) {
      say(describe(result, session));
      matches += result.match ? 1 : 0;
    }
    if (options.matches > 0 && matches >= options.matches) break;
    if (session.status() == Session::Status::failed) give_up(session.failure(), address);
    if (std::exchange(reported, session.status()) != session.status()) {
      say(reported == Session::Status::joined ? fmt::format("joined room \"{}\"", session.room())
                                              : "connection lost; reconnecting");
    }
    bot.act(steady_now());
    session.wait(session.can_play() ? 5ms : 100ms);
  }
  session.leave();
}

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

void count_placements(const std::string& letters) {
  std::vector<Kind> pieces;
  for (const unsigned char letter : letters) {
    if (const auto kind = kind_from(static_cast<char>(std::toupper(letter)))) {
      pieces.push_back(*kind);
    }
  }
  if (pieces.empty() || pieces.size() != letters.size()) {
    throw std::runtime_error(fmt::format("\"{}\" is not a run of the letters {}.",
                                         proto::printable(letters), kind_letters));
  }
  say(std::to_string(bot::perft(Field(), pieces)));
}

}  // namespace rowduel::client::cli
