#include "common/bot/search.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "common/bot/evaluation.hpp"
#include "common/bot/outline.hpp"
#include "common/bot/route.hpp"

namespace rowduel::bot {
namespace {

/// The search treats all longer combos as this one.
constexpr int longest_combo = 12;

struct Position {
  Stack stack;
  /// This piece may be played in place of the queue's next.
  std::optional<Kind> spare;
  int incoming = 0;
  int combo = 0;
  bool back_to_back = false;
  int chain = 0;
  bool is_lost = false;
  /// The moves so far were worth this much.
  std::int64_t earned = 0;
  /// This says which first move led here.
  std::size_t opening = 0;

  std::uint64_t hash() const {
    const int spare_code = spare ? 1 + static_cast<int>(*spare) : 0;
    return stack.hash() ^ static_cast<std::uint64_t>(chain << 16 | incoming << 8 | combo << 4 |
                                                     spare_code << 1 | back_to_back);
  }
};

/// Most candidates are thrown away, so the position after one is made again and not kept.
struct Candidate {
  std::int64_t score;
  /// This is the order of discovery. It breaks ties the same way in every standard library.
  std::uint32_t number;
  std::uint32_t parent;
  Placement placement;

  bool operator<(const Candidate& other) const {
    return std::tie(score, other.number) < std::tie(other.score, number);
  }
};

/// Records how far a first move's line stayed in the beam, and its best score there.
struct Opening {
  Placement placement;
  std::uint32_t number;
  int depth = 0;
  std::int64_t score = 0;
};

/// The classic preset counts no combos, but a style may still care that the last piece cleared.
int combo_of(const BoardState& board) {
  const std::optional<Clear>& last = board.last_clear;
  return std::max(board.combo, last && last->piece == board.pieces && last->lines() > 0 ? 1 : 0);
}

class Beam {
 public:
  Beam(const Rules& rules, const BoardState& board, const Skill& skill, const Weights& weights)
      : preset_(objective_of(rules).ranks_by_time() ? Preset::classic : rules.preset),
        motion_{skill.turns, rules.kicks, rules.spins},
        rise_cap_(rules.garbage_cap),
        skill_(skill),
        weights_(weights),
        full_height_(board.field.height()),
        queue_(board.next) {
    // Hold offers a choice of two pieces, and the other is kept. An empty hold is no different:
    // the piece in play is then the spare one.
    std::optional<Kind> spare = rules.hold ? board.hold : std::nullopt;
    if (rules.hold && !board.hold && !queue_.empty()) {
      spare = board.piece->kind;
    } else {
      queue_.insert(queue_.begin(), board.piece->kind);
    }
    positions_.push_back(
        {Stack(board.field), spare, static_cast<int>(board.incoming.size()),
         std::min(weights.combo == 0 ? board.combo : combo_of(board), longest_combo),
         board.back_to_back, board.chain.value_or(0)});

    consider(0, board.piece);
    const std::optional<Kind> swapped = kind_after_hold(rules, board);
    if (swapped && swapped != board.piece->kind) consider(0, positions_[0].stack.spawn(*swapped));
  }

  /// Discards every first move but this one.
  void force(const Piece& piece) {
    std::erase_if(candidates_,
                  [&](const Candidate& each) { return each.placement.piece != canonical(piece); });
    for (Candidate& candidate : candidates_) candidate.number = 0;
  }

  std::vector<Opening> rank(Random& random) {
    for (Candidate& candidate : candidates_) {
      candidate.score += random.below(static_cast<std::uint32_t>(skill_.error) + 1);
      openings_.push_back({candidate.placement, candidate.number, 0, candidate.score});
    }
    const int last = std::min(skill_.depth, static_cast<int>(queue_.size())) - 1;
    while (depth_ < last && !candidates_.empty()) {
      keep_best();
      ++depth_;
      expand();
    }
    std::ranges::sort(openings_, {}, [](const Opening& opening) {
      return std::tuple(-opening.depth, -opening.score, opening.number);
    });
    return openings_;
  }

 private:
  /// Applies one lock in the engine's order: place, clear, cancel, raise.
  Position after(Position position, const Placement& placement) const {
    const Piece& piece = placement.piece;
    const bool has_bonuses = preset_ != Preset::classic;
    if (piece.kind != queue_[depth_]) position.spare = queue_[depth_];

    const int lines = position.stack.place(piece);
    Clear clear{.rows = std::vector<int>(lines)};
    int attack = 0;
    if (lines == 0) {
      position.combo = 0;
      position.is_lost =
          piece.y >= position.stack.height() && piece.bottom() >= position.stack.height();
    } else if (has_bonuses || weights_.combo != 0) {
      clear.combo = position.combo;
      position.combo = std::min(position.combo + 1, longest_combo);
    }
    if (lines > 0 && has_bonuses) {
      clear.spin = placement.spin;
      clear.perfect = position.stack.top() == 0 && position.stack.height() == full_height_;
      const bool goes_on = keeps_run(preset_, clear);
      clear.back_to_back = std::exchange(position.back_to_back, goes_on) && goes_on;
      if (!goes_on) attack = surge_of(preset_, position.chain);
      if (preset_ == Preset::league) position.chain = clear.back_to_back ? position.chain + 1 : 0;
    }
    if (lines > 0) attack += attack_of(preset_, clear);
    position.earned += worth_of_lock(weights_, piece, clear, attack);

    if (position.incoming > 0) {
      if (has_bonuses) position.incoming -= std::min(attack, position.incoming);
      const int rising = has_bonuses && lines > 0 ? 0 : std::min(position.incoming, rise_cap_);
      position.stack.raise(rising);
      position.incoming -= rising;
    }
    return position;
  }

  std::int64_t score_of(const Position& position) const {
    const int risen = full_height_ - position.stack.height();
    return position.earned + worth_of_stack(weights_, position.stack, position.incoming) +
           weights_.height * risen + (position.back_to_back ? weights_.back_to_back : 0) +
           // A surge that is saved up is as good as sent, or every run would be broken at once.
           weights_.attack * surge_of(preset_, position.chain) +
           (position.spare == Kind::t ? weights_.spare_t : 0) +
           (position.spare == Kind::i ? weights_.spare_i : 0) -
           (position.is_lost ? top_out_cost : 0);
  }

  void consider(std::uint32_t parent, const std::optional<Piece>& start) {
    if (!start) return;
    const Position& position = positions_[parent];
    placements_.clear();
    find_placements(position.stack, *start, motion_, placements_);
    for (const Placement& placement : placements_) {
      const std::int64_t score = score_of(after(position, placement));
      candidates_.push_back(
          {score, static_cast<std::uint32_t>(candidates_.size()), parent, placement});
    }
  }

  void expand() {
    const Kind next = queue_[depth_];
    for (std::uint32_t parent = 0; parent < positions_.size(); ++parent) {
      const Position& position = positions_[parent];
      const std::optional<Piece> start = position.stack.spawn(next);
      if (!start) continue;
      consider(parent, start);
      if (position.spare && position.spare != next) {
        consider(parent, position.stack.spawn(*position.spare));
      }
    }
    for (const Candidate& candidate : candidates_) {
      Opening& opening = openings_[positions_[candidate.parent].opening];
      if (opening.depth < depth_ || opening.score < candidate.score) {
        opening.depth = depth_;
        opening.score = candidate.score;
      }
    }
  }

  /// Makes the best candidates the new positions. Two orders of moves often give the same one.
  void keep_best() {
    std::vector<Position> kept;
    std::unordered_set<std::uint64_t> seen;
    std::make_heap(candidates_.begin(), candidates_.end());
    while (!candidates_.empty() && std::ssize(kept) < skill_.breadth) {
      std::pop_heap(candidates_.begin(), candidates_.end());
      const Candidate best = candidates_.back();
      candidates_.pop_back();

      Position position = after(positions_[best.parent], best.placement);
      if (position.is_lost || !seen.insert(position.hash()).second) continue;
      if (depth_ == 0) {
        position.opening = best.number;
        // The error stays with the line, or the next step would put it right.
        position.earned += best.score - score_of(position);
      }
      position.earned += best.score * weights_.haste / 100;
      kept.push_back(position);
    }
    positions_ = std::move(kept);
    candidates_.clear();
  }

  Preset preset_;
  Motion motion_;
  int rise_cap_;
  const Skill& skill_;
  const Weights& weights_;
  int full_height_;
  std::vector<Kind> queue_;
  /// The candidates place this piece of the queue, or keep it as their spare.
  int depth_ = 0;

  std::vector<Position> positions_;
  std::vector<Candidate> candidates_;
  std::vector<Opening> openings_;
  std::vector<Placement> placements_;
};

}  // namespace

std::vector<Placement> rank_placements(const Rules& rules, const BoardState& board,
                                       const Skill& skill, const Weights& weights, Random& random) {
  if (!board.piece || !board.field.fits(*board.piece)) return {};
  const std::vector<Opening> openings = Beam(rules, board, skill, weights).rank(random);
  std::vector<Placement> ranked(openings.size());
  std::ranges::transform(openings, ranked.begin(), &Opening::placement);
  return ranked;
}

std::optional<Judgement> judge(const Rules& rules, const BoardState& board, const Piece& played,
                               const Skill& skill) {
  if (!board.piece || !board.field.fits(*board.piece)) return std::nullopt;
  // Each move gets the whole beam to itself, so that the two scores can be compared.
  const auto best_line = [&](const std::optional<Piece>& first) -> std::optional<Opening> {
    Random random(0, 0);
    Beam beam(rules, board, skill, weights_for(rules));
    if (first) beam.force(*first);
    const std::vector<Opening> openings = beam.rank(random);
    return openings.empty() ? std::nullopt : std::optional(openings.front());
  };
  const std::optional<Opening> chosen = best_line(std::nullopt);
  if (!chosen) return std::nullopt;
  if (chosen->placement.piece == canonical(played)) return Judgement{chosen->placement};
  const std::optional<Opening> own = best_line(played);
  if (!own) return std::nullopt;
  const Opening best = best_line(chosen->placement.piece).value();
  const std::int64_t cost = own->depth < best.depth ? top_out_cost : best.score - own->score;
  return Judgement{best.placement,
                   static_cast<int>(std::clamp<std::int64_t>(cost, 0, top_out_cost))};
}

}  // namespace rowduel::bot
