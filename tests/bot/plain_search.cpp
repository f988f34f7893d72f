#include "tests/bot/plain_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>

namespace rowduel::test {
namespace {

using bot::Placement;
using bot::Turns;

constexpr std::array plain_actions{Action::left, Action::right, Action::down,
                                   Action::cw,   Action::ccw,   Action::flip};
constexpr std::size_t place_count = std::size_t{4} * max_rows * max_width;

std::size_t index_of(const Piece& piece) {
  return (static_cast<std::size_t>(piece.facing) * max_rows + piece.y) * max_width + piece.x;
}

/// Equal for pieces that cover the same cells.
std::uint64_t cover_of(const Piece& piece) {
  Cells cells = piece.cells();
  std::ranges::sort(cells);
  std::uint64_t key = 0;
  for (const Point cell : cells) key = key << 16 | static_cast<unsigned>(cell.x << 8 | cell.y);
  return key;
}

std::vector<std::pair<std::uint64_t, Spin>> summary_of(const std::vector<Placement>& placements) {
  std::vector<std::pair<std::uint64_t, Spin>> summary;
  summary.reserve(placements.size());
  for (const auto& [piece, spin] : placements) summary.emplace_back(cover_of(piece), spin);
  std::ranges::sort(summary);
  return summary;
}

void compare(const Field& field, const Piece& start, bot::Motion motion, Comparison& total) {
  std::vector<Placement> fast;
  const bot::Stack stack(field);
  bot::find_placements(stack, start, motion, fast);
  if (summary_of(fast) != summary_of(plain_placements(field, start, motion)) ||
      bot::count_placements(stack, start, motion) != std::ssize(fast)) {
    total.difference =
        fmt::format("{} at ({}, {}) facing {}, height {}, bottom row first:\n{}",
                    letter_of(start.kind), start.x, start.y, static_cast<int>(start.facing),
                    field.height(), fmt::join(field.to_rows(), "\n"));
  }
  for (const auto& [piece, spin] : fast) {
    ++total.placements;
    total.minis += spin == Spin::mini ? 1 : 0;
    total.full_spins += spin == Spin::full ? 1 : 0;
    total.tucked += field.fits(piece.moved({0, 1})) ? 0 : 1;
  }
}

}  // namespace

std::vector<Placement> plain_placements(const Field& field, const Piece& start,
                                        bot::Motion motion) {
  const auto actions = std::span(plain_actions).first(motion.turns == Turns::quarter ? 5 : 6);
  std::bitset<place_count> seen;
  std::array<Turn, place_count> best_turn{};
  std::vector<Piece> pieces{start};
  pieces.reserve(place_count);
  seen.set(index_of(start));
  std::vector<Piece> resting;

  for (std::size_t next = 0; next < pieces.size(); ++next) {
    for (const Action action : actions) {
      const std::optional<Move> move = try_move(field, pieces[next], action, motion.kicks);
      if (!move) {
        if (action == Action::down) resting.push_back(pieces[next]);
        continue;
      }
      const std::size_t index = index_of(move->piece);
      best_turn[index] = std::max(best_turn[index], move->turn);
      if (!seen[index]) pieces.push_back(move->piece);
      seen.set(index);
    }
  }

  std::vector<Placement> placements;
  std::vector<std::uint64_t> covers;
  for (const Piece& piece : resting) {
    const std::uint64_t cover = cover_of(piece);
    const Spin spin = spin_of(field, piece, best_turn[index_of(piece)], motion.spins);
    if (const auto same = std::ranges::find(covers, cover); same != covers.end()) {
      Spin& best = placements[same - covers.begin()].spin;
      best = std::max(best, spin);
      continue;
    }
    covers.push_back(cover);
    placements.push_back({piece, spin});
  }
  return placements;
}

std::uint64_t plain_perft(const Field& field, std::span<const Kind> pieces) {
  const std::optional<Piece> start = spawn(field, pieces.front());
  if (!start) return 0;
  const std::vector<Placement> placements = plain_placements(field, *start, {Turns::quarter});
  if (pieces.size() == 1) return placements.size();

  std::uint64_t count = 0;
  for (const Placement& placement : placements) {
    Field after = field;
    after.place(placement.piece);
    after.remove_full_rows();
    count += plain_perft(after, pieces.subspan(1));
  }
  return count;
}

Field random_field(Random& random) {
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(random.below(high - low + 1));
  };
  Field field(between(min_width, max_width), between(min_height, max_height));
  const int top = between(0, 9) == 0 ? field.ceiling() : between(0, field.height() + 1);
  const int density = between(10, 60);
  std::vector<std::string> rows(top, std::string(field.width(), '.'));
  for (std::string& row : rows) {
    for (char& cell : row) cell = between(1, 100) <= density ? 'G' : '.';
    row[between(0, field.width() - 1)] = '.';
  }
  field.set_rows(rows);
  return field;
}

Comparison compare_on_random_fields(int fields, std::uint64_t seed) {
  Random random(seed, 0);
  Comparison total;
  for (int count = 0; count < fields && total.difference.empty(); ++count) {
    const Field field = random_field(random);
    const bot::Motion motion{count % 2 == 0 ? Turns::quarter : Turns::quarter_and_half,
                             count % 3 == 0 ? KickRule::srs_plus : KickRule::srs,
                             count % 5 < 2 ? SpinRule::all : SpinRule::t};
    for (const Kind kind : all_kinds) {
      const std::optional<Piece> start = spawn(field, kind);
      if (bot::Stack(field).spawn(kind) != start) total.difference = "where a piece appears";
      if (start) compare(field, *start, motion, total);

      const Piece anywhere{kind, static_cast<int>(random.below(field.width())),
                           static_cast<int>(random.below(field.ceiling())),
                           static_cast<Facing>(random.below(4))};
      if (field.fits(anywhere)) compare(field, anywhere, motion, total);
    }
  }
  return total;
}

}  // namespace rowduel::test
