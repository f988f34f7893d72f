#pragma once

#include "client/presenter/match/match_tracker.hpp"

namespace rowduel::presenter {

/// Tells spectators what matters in one round of a duel, a sentence at a time.
class Commentary {
 public:
  /// The arguments must outlive it.
  Commentary(const Time& now, const client::Catalogue& say) : now_(now), say_(say) {}

  /// The scene must have both boards. `chance` is seat a's.
  void observe(const Scene& scene, const PerSeat<std::string>& names, double chance);
  const Story& story() const { return story_; }

 private:
  /// A sentence gives way at once only to one that comes later in this list.
  enum class News : std::uint8_t { lead, clear, danger, block, attack, escape };

  void observe_moves(const Scene& scene, Seat seat, const PerSeat<std::string>& names);
  void tell(News news, std::string text, std::optional<Seat> good_for);

  const Time& now_;
  const client::Catalogue& say_;
  PerSeat<std::optional<BoardState>> last_boards_;
  /// The stack has been in danger, and has not yet come well down again.
  PerSeat<bool> is_near_top_;
  Story story_;
  News news_ = News::lead;
  Moment told_;
};

}  // namespace rowduel::presenter
