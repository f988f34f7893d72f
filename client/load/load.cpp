#include "client/load/load.hpp"

#include <fmt/format.h>

#include <asio/connect.hpp>
#include <deque>
#include <random>

#include "client/load/load_player.hpp"
#include "common/system/process.hpp"

namespace rowduel::client {
namespace {

asio::ip::tcp::endpoint reach(asio::io_context& io, const Address& address,
                              std::uint16_t port) try {
  asio::ip::tcp::socket socket(io);
  return asio::connect(socket,
                       asio::ip::tcp::resolver(io).resolve(address.host, std::to_string(port)));
} catch (const asio::system_error& error) {
  throw std::runtime_error(
      fmt::format("cannot reach {}: {}", address.text(), error.code().message()));
}

void settle(SharedLoadState& stage, const std::deque<LoadPlayer>& players) {
  const Time deadline = steady_now() + 20s;
  while (!std::ranges::all_of(players, &LoadPlayer::is_settled) && steady_now() < deadline) {
    stage.io.restart();
    stage.io.run_for(50ms);
  }
}

}  // namespace

LoadReport run_load(const LoadPlan& plan, const std::function<void()>& on_measuring) {
  raise_descriptor_limit();
  SharedLoadState stage{plan};
  const Address& address = plan.address;
  stage.server =
      reach(stage.io, address,
            plan.uses_web_socket ? address.page_port.value_or(address.port) : address.port);
  const auto room = [run = std::random_device()() % 0x10000](int match) {
    return fmt::format("load-{:x}-{}", run, match);
  };

  std::deque<LoadPlayer> players;
  const auto start = [&](LoadPlayer& player) {
    player.connect();
    stage.io.restart();
    stage.io.poll();
  };
  for (int match = 0; match < plan.matches; ++match) {
    LoadPlayer& first = players.emplace_back(stage, room(match), LoadPlayer::Job::plays);
    LoadPlayer& second = players.emplace_back(stage, room(match), LoadPlayer::Job::plays);
    first.set_opponent(second);
    second.set_opponent(first);
    start(first);
    start(second);
  }
  settle(stage, players);
  for (int spectator = 0; spectator < plan.spectators; ++spectator)
    start(players.emplace_back(stage, room(0), LoadPlayer::Job::watches));
  for (int grid = 0; grid < plan.grids; ++grid)
    start(players.emplace_back(stage, room(0), LoadPlayer::Job::follows_grid));
  settle(stage, players);

  stage.report = {.errors = stage.report.errors};
  stage.latencies_seen = 0;
  if (const auto late = std::ranges::count(players, false, &LoadPlayer::is_settled)) {
    stage.report.errors["never began"] = static_cast<int>(late);
  }
  on_measuring();
  stage.io.restart();
  stage.io.run_for(plan.duration);
  return std::move(stage.report);
}

}  // namespace rowduel::client
