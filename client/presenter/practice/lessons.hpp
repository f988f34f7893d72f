#pragma once

#include <string>
#include <vector>

#include "client/core/controller.hpp"
#include "common/board_state.hpp"
#include "common/rules.hpp"
#include "common/tally.hpp"

namespace rowduel::presenter {

/// What the player has done in one try at a lesson.
struct Attempt {
  BoardState board;
  bool has_touched_left_wall = false;
  bool has_touched_right_wall = false;
  int turns = 0;
  Tally clears;

  void watch(const BoardState& now);
};

struct Lesson {
  /// A piece that breaks the lesson's rule is taken back, and the player tries it again.
  enum class Rule : std::uint8_t { none, no_holes, keep_well_open, fewest_presses };

  /// A number to reach. The lesson's card shows how far the player has come.
  struct Count {
    int (*of)(const Attempt&) = nullptr;
    int goal = 0;
  };

  /// Its heading in the catalogue. Its instruction is `id`.text.
  std::string id;
  std::vector<client::Control> controls;
  Rules rules;
  /// Without this or a `count`, the lesson is passed once all its places are filled.
  bool (*is_passed)(const Attempt&) = nullptr;
  /// It starts again once this many pieces have landed.
  int pieces = 1;
  /// Rows that are sent to the player at the start.
  int garbage = 0;
  /// One more row is sent each time that this many ticks have passed.
  Tick garbage_interval = never;
  /// The pieces must go to these places, in this order. The next one is marked.
  std::vector<Piece> places;
  Rule rule = Rule::none;
  /// A lesson has this or `is_passed`, never both.
  std::optional<Count> count;

  bool is_done(const Attempt& so_far) const;
  /// Returns the id of the text that says what is wrong with the last piece, if anything is.
  std::optional<std::string> slip_in(const BoardState& before, const BoardState& after,
                                     int extra_presses) const;
};

/// Returns the rules of a lesson that starts from these rows, bottom first, and these pieces.
Rules lesson_rules(std::vector<std::string> rows, std::vector<Kind> pieces, int players = 1);
std::vector<Lesson> tutorial_lessons();

}  // namespace rowduel::presenter
