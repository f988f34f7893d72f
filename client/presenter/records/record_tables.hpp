#pragma once

#include "client/presenter/view/view.hpp"
#include "client/words/catalogue.hpp"
#include "proto/players.hpp"
#include "proto/season.hpp"

namespace rowduel::presenter {

/// `first` is how many entries are on earlier pages.
Table table_of(const proto::Scores& scores, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Bests& bests, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Ratings& ratings, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Matches& matches, std::size_t first, const client::Catalogue& say);
Table table_of(const proto::Season& season, const client::Catalogue& say);
Table table_of(const std::vector<proto::HeadToHead>& opponents, const client::Catalogue& say);
Table table_of(const std::vector<proto::Title>& titles, const client::Catalogue& say);
Table table_of_bests(const std::vector<proto::ScoreEntry>& bests, const client::Catalogue& say);

/// The mode, with the rules and the field unless those are the usual ones.
std::string table_name(const proto::ScoreTable& table, const client::Catalogue& say);
/// How the best has improved. Better is higher, for times too.
Graph graph_of(const proto::BestEntry& best, const client::Catalogue& say);
/// The matches are evenly spaced, since a club's come in bursts a week apart. There must be one.
Graph graph_of(const std::vector<proto::PastRating>& history, const client::Catalogue& say);

}  // namespace rowduel::presenter
