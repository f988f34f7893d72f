#include "common/bot/perft.hpp"

#include "common/bot/placements.hpp"

namespace rowduel::bot {

std::uint64_t perft(const Field& field, std::span<const Kind> pieces) {
  if (pieces.empty()) return 1;
  const std::optional<Piece> start = spawn(field, pieces.front());
  if (!start) return 0;

  const std::vector<Placement> placements = find_placements(field, *start);
  if (pieces.size() == 1) return placements.size();

  std::uint64_t count = 0;
  for (const Placement& placement : placements) {
    Field after = field;
    after.place(placement.piece);
    after.remove_full_rows();
    count += perft(after, pieces.subspan(1));
  }
  return count;
}

}  // namespace rowduel::bot
