#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "client/bot/move_chooser.hpp"
#include "common/round.hpp"

namespace rowduel::client {

/// Adds up what one bot did over all its rounds.
struct BotTally {
  int wins = 0;
  int top_outs = 0;
  /// A bot forfeits a round when it names no move that can be played.
  int forfeits = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t attack = 0;
  Tally clears;
  std::chrono::nanoseconds thought{};
  std::chrono::nanoseconds longest_thought{};
};

struct Contender {
  std::unique_ptr<MoveChooser> chooser;
  double pieces_per_second = 2;
  BotTally tally;
};

struct ArenaRound {
  Rules rules;
  std::uint64_t seed = 0;
  /// Rounds count from 1. The contenders take turns to move first.
  int number = 1;
  /// The round is drawn once a bot has placed this many.
  int piece_limit = 0;
  /// This is called at each whole second of the round, and once at its start.
  std::function<void(const Round&)> each_second;
};

/// Plays one bot alone, or two against each other, on the real engine with no clock and no network,
/// and adds to their tallies. Gravity is off, so thinking costs no time: only the pace does.
/// `on_piece` is told how many pieces the bot that just moved has placed.
void play_arena_round(const ArenaRound& setting, std::span<Contender> contenders,
                      const std::function<void(int)>& on_piece = {});

struct Interval {
  double low;
  double high;
};

/// Returns Wilson's 95% interval, which stays sound near 0 and 1. `trials` must be at least 1.
Interval confidence_interval(double successes, int trials);

}  // namespace rowduel::client
