#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/room_state.hpp"
#include "proto/tournament.hpp"

// A grid shows many matches at once. wire/grid_keys.hpp explains its members.
namespace rowduel::proto {

constexpr std::size_t max_grid_tiles = 8;
constexpr std::size_t max_grid_matches = 64;

struct GridBoard {
  Field field;
  std::optional<Piece> piece;
  int incoming = 0;

  bool operator==(const GridBoard&) const = default;
};

struct GridMatch {
  std::string room;
  Phase phase = Phase::playing;
  std::optional<RoomPurpose> tournament;
  std::vector<std::string> players;
  std::vector<int> wins;
  int first_to = 1;
  std::optional<Seat> winner;
  std::optional<int> chance;
  std::vector<GridBoard> boards;
};

struct Grid {
  std::vector<GridMatch> matches;
  int more = 0;
};

}  // namespace rowduel::proto
