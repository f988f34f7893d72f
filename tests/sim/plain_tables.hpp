#pragma once

#include <string>

#include "server/store/store.hpp"

namespace rowduel::sim {

/// Works every table out again, in the plainest way, from the rows that say what happened and what
/// the organiser decided. It uses none of the store's views, or the columns that it keeps for
/// speed. Throws std::runtime_error if one of the store's own tables differs.
void check_tables(server::Store& store);

/// The same for the wins, losses and names of a tournament that the server has reported.
void check_standings(server::Store& store, const proto::Tournament& reported);

/// The same for a season's players, teams and titles, from the places in all of its tournaments.
void check_season(server::Store& store, const std::vector<proto::Tournament>& tournaments,
                  const proto::Season& reported);

/// The id and the name that this player has after merges.
std::pair<std::string, std::string> present_id_and_name(server::Store& store,
                                                        const std::string& id);

}  // namespace rowduel::sim
