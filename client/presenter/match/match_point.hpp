#pragma once

#include "client/words/catalogue.hpp"
#include "proto/tournament.hpp"

namespace rowduel::presenter {

/// Says whether one more round would give that seat the match, or the whole tournament. It is empty
/// otherwise, and for an ordinary match of one round, which is all match point.
inline std::string match_point_text(Seat seat, int wins, int first_to,
                                    const std::optional<proto::RoomPurpose>& tournament,
                                    const client::Catalogue& say) {
  if (wins + 1 != first_to) return {};
  const proto::Stage stage = tournament ? tournament->round.stage : proto::Stage::match;
  // Whoever comes to a grand final from the losers' bracket must win a second one too.
  if (proto::is_final(stage) && (stage != proto::Stage::grand_final || seat == Seat::a))
    return say("broadcast.championship_point");
  return first_to > 1 ? say("broadcast.match_point") : "";
}

}  // namespace rowduel::presenter
