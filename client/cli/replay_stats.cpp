#include "client/cli/replay_stats.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "common/replay_chances.hpp"

namespace rowduel::client::cli {
namespace {

nlohmann::ordered_json json_of_winner(std::optional<Seat> winner) {
  if (!winner) return nullptr;
  return winner == Seat::a ? "a" : "b";
}

double to_thousandths(double value) {
  return std::round(1000 * value) / 1000;
}

}  // namespace

std::string replay_stats(const Playback& playback) {
  const Replay& replay = playback.replay();
  nlohmann::ordered_json stats{{"match", replay.match},
                               {"players", replay.players},
                               {"winner", json_of_winner(replay.winner)}};
  for (std::size_t index = 0; const RoundChances& round : chances_in(playback)) {
    nlohmann::ordered_json& entry = stats["rounds"][index];
    entry["winner"] = json_of_winner(round.winner);
    entry["seconds"] =
        to_thousandths(static_cast<double>(replay.rounds[index++].ticks) / ticks_per_second);
    for (const BoardState& board : round.boards) {
      entry["pieces"].push_back(board.pieces);
      entry["lines"].push_back(board.lines);
      entry["attack"].push_back(board.attack);
      entry["score"].push_back(board.score);
    }
    if (round.turning_point) entry["turning_point"] = *round.turning_point / ticks_per_second;
    for (const double chance : round.by_second) entry["chance"].push_back(to_thousandths(chance));
  }
  return stats.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace rowduel::client::cli
