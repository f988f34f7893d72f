#pragma once

#include <deque>

#include "client/presenter/practice/local_round.hpp"
#include "proto/fumen.hpp"

namespace rowduel::presenter {

/// A game with no end, in which every piece and every change can be taken back. With the pages of a
/// fumen it is a drill: each page's piece must go where the page has it.
class FreePlay {
 public:
  static constexpr std::size_t max_undo_steps = 1000;

  FreePlay(Context& context, const Rules& rules);

  LocalRound& round() { return round_; }
  const LocalRound& round() const { return round_; }
  /// Grows with each lock, undo or new position.
  int changes() const { return changes_; }
  const Rules& rules() const { return step().rules; }
  Setup position() const;
  /// Returns the position with only the pieces that the player knows of: those in view, and those
  /// that they or a fumen chose.
  Setup known_position() const;
  /// Returns the rules, with the position that was last set or opened as their `setup`.
  Rules starting_rules() const;
  void update();

  void undo();
  void redo();
  /// From the position that was last set or opened.
  void restart();
  /// Takes a changed `known_position`. If its pieces are as they were, so are those that follow.
  void edit(const Setup& edited);
  void set_gravity(bool is_on);
  void open(proto::fumen::Fumen fumen);

  /// Empty unless a fumen is open.
  std::span<const proto::fumen::Page> pages() const;
  std::size_t page() const { return step().page; }
  void turn_to(std::size_t page);
  /// Where the drill wants the next piece.
  const std::optional<Piece>& target() const { return step().target; }
  /// How the drill's last piece went, for a moment.
  std::optional<Announcement> banner() const;

 private:
  struct Position {
    Setup setup;
    /// This many of the pieces were chosen. The others were dealt at random.
    std::size_t chosen = setup.pieces.size();
  };

  /// All that an undo brings back.
  struct Step {
    Rules rules;
    Round round;
    /// The position that was last set or opened.
    Position start;
    /// The round began here.
    Position base;
    std::shared_ptr<const proto::fumen::Fumen> fumen;
    std::size_t page = 0;
    std::optional<Piece> target;
  };

  const Step& step() const { return steps_[current_]; }
  /// Returns `from` with a new round at that position.
  Step moved_to(Step from, const Position& position);
  Position current() const;
  void set_position(const Position& position);
  Step at_page(Step from, std::size_t page);
  void add(Step next);
  void go_to(std::size_t index);
  void note_lock();
  void announce(const char* id, Tone tone);

  Context& context_;
  LocalRound round_;
  std::deque<Step> steps_;
  std::size_t current_ = 0;
  int changes_ = 0;
  std::uint64_t seed_;
  Announcement banner_;
};

}  // namespace rowduel::presenter
