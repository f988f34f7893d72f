#pragma once

#include "client/presenter/forms/menu.hpp"
#include "common/played_pieces.hpp"

namespace rowduel::presenter {

/// One player's pieces in a replay, and what can be done from each.
class Study {
 public:
  /// With no seat, it starts with the player's own, if they had one. `playback` must outlive it.
  Study(Context& context, const Playback& playback, std::optional<Seat> studied = std::nullopt);

  Seat seat() const { return seat_; }
  void set_seat(Seat seat) { seat_ = seat; }
  const Rules& rules() const { return playback_.replay().rules; }
  const std::string& name() const {
    return playback_.replay().players[static_cast<std::size_t>(seat_)];
  }
  const std::vector<PlayedPiece>& pieces() const { return pieces_[seat_]; }
  /// The index of that seat's piece in play at the playback's position, or of its last one.
  std::optional<std::size_t> piece_in_play(Seat seat) const;

  /// The keys that moved a piece, as they are bound here.
  std::vector<Hint> keys_of(Seat seat, std::size_t piece) const;
  /// The studied player's position is `a`. With no piece, they are taken where the playback is.
  PerSeat<Setup> positions_at(std::optional<std::size_t> piece) const;
  void play_on_alone(std::optional<std::size_t> piece) const;

 private:
  Context& context_;
  const Playback& playback_;
  PerSeat<std::vector<PlayedPiece>> pieces_;
  Seat seat_ = Seat::a;
};

}  // namespace rowduel::presenter
