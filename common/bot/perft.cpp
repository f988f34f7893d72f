#include "common/bot/perft.hpp"

#include "common/bot/placements.hpp"

namespace rowduel::bot {
namespace {

/// All depths share `placements`, each using its end and leaving it as it was.
std::uint64_t count_outcomes(const Stack& stack, std::span<const Kind> pieces,
                             std::vector<Placement>& placements) {
  const std::optional<Piece> start = stack.spawn(pieces.front());
  if (!start) return 0;
  if (pieces.size() == 1) return count_placements(stack, *start, {Turns::quarter});

  const std::size_t inherited = placements.size();
  find_placements(stack, *start, {Turns::quarter}, placements);
  std::uint64_t count = 0;
  while (placements.size() > inherited) {
    Stack after = stack;
    after.place(placements.back().piece);
    placements.pop_back();
    count += count_outcomes(after, pieces.subspan(1), placements);
  }
  return count;
}

}  // namespace

std::uint64_t perft(const Field& field, std::span<const Kind> pieces) {
  std::vector<Placement> placements;
  return pieces.empty() ? 1 : count_outcomes(Stack(field), pieces, placements);
}

}  // namespace rowduel::bot
