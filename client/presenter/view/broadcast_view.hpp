#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/presenter/view/board_effects.hpp"
#include "proto/grid.hpp"

// These parts of a view are for those who watch. Each pair has the left side first.
namespace rowduel::presenter {

/// One sentence that says what has just happened, or why someone is ahead.
struct Story {
  std::string text;
  /// It is good news for this side.
  std::optional<std::size_t> side;
  Moment since;
};

/// Introduces the players during a match's first countdown.
struct Opening {
  std::array<std::vector<std::string>, 2> facts;
  /// This is their record against each other.
  std::string record;
};

/// What a spectator is shown of a match for two, besides its boards.
struct Broadcast {
  /// Such as "Cup · Final".
  std::string stage;
  std::string rules;
  /// Such as "2 – 1".
  std::string score;
  /// Such as "Seed 1 · Rating 1620".
  std::array<std::string, 2> facts;
  /// Such as "MATCH POINT", for a side that has it.
  std::array<std::string, 2> points;
  /// This is the left side's chance of taking the round, from 0 to 1.
  std::optional<float> chance;
  std::string chance_label;
  Story story;
  std::optional<Opening> opening;
  /// A stream can show the scoreboard alone.
  bool shows_boards = true;

  bool is_match_point() const { return !points[0].empty() || !points[1].empty(); }
};

/// How the left side's chance moved through a match.
struct ChanceGraph {
  /// Each runs from 0 to 1.
  std::vector<float> chances;
  /// This is a share of the graph's width.
  std::optional<float> turning_point;
};

/// The screen for whoever has won a tournament.
struct Champion {
  std::string heading;
  std::string name;
  std::string tournament;
  Moment since;
};

constexpr Time champions_confetti_time = 6s;

/// Many matches at once.
struct GridView {
  struct Tile {
    std::string caption;
    std::array<std::string, 2> names;
    std::string score;
    bool is_match_point = false;
    std::optional<float> chance;
    /// There are none during a pause.
    std::vector<proto::GridBoard> boards;
    /// This lies across a field, as "WINNER" does.
    std::array<std::string, 2> banners;
  };

  std::vector<Tile> tiles;
  /// These are the matches that have no tile, such as "Ada 1 – 0 Bo".
  std::vector<std::string> ticker;
  std::string if_empty;
  /// In the window, Enter opens this tile's match.
  std::optional<std::size_t> selected;
};

}  // namespace rowduel::presenter
