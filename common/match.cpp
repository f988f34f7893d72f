#include "common/match.hpp"

namespace rowduel {

void Match::record(const Verdict& round) {
  constexpr int max_draws_running = 3;
  draws_running_ = round.winner ? 0 : draws_running_ + 1;
  const bool is_won = round.winner && ++wins_[*round.winner] >= first_to_;
  if (is_won || is_solo_ || round.reason == Reason::forfeit ||
      draws_running_ == max_draws_running) {
    verdict_ = round;
  }
}

}  // namespace rowduel
