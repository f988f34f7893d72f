#pragma once

#include "client/presenter/match/match_tracker.hpp"

namespace rowduel::presenter {

// What players and spectators alike are told over the boards. A screen adds its own choices.

Summary summary_of(const proto::Summary& summary, int field_height, Seat first,
                   const client::Catalogue& say);
void add_detail(Card& card, const std::string& line);
/// Adds a match's figures, and a warning if it has not been stored.
void add_summary(Card& card, const proto::Summary& summary, const Rules& rules, Seat left,
                 const client::Catalogue& say);
/// Gives a spectator's card the graph of a duel's chances, in place of that of the heights.
void show_chances(Card& card, const proto::Summary& summary, const client::Catalogue& say);

Card pause_card(const Scene& scene, const client::Catalogue& say);
/// It is for a round or a match that has ended, and has no summary yet.
Card result_card(const Scene& scene, const PerSeat<std::string>& names,
                 const client::Catalogue& say);
/// Says who forfeited the match, and why.
std::string forfeit_text(proto::Forfeit cause, std::optional<Seat> winner,
                         const proto::Summary& summary, const client::Catalogue& say);

}  // namespace rowduel::presenter
