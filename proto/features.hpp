#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace rowduel::proto {

using Features = std::vector<std::string>;

/// The features that a client names in `hello` to be treated otherwise than a simple program is.
namespace feature {
/// Its seat is kept through a short drop between matches, even if nobody waits for it.
constexpr std::string_view kept_places = "kept_places";
/// It gets `tournament_news`, and joins its match by itself when it is called.
constexpr std::string_view tournaments = "tournaments";
/// It gets `notice` and `tv`, and no announcement as chat.
constexpr std::string_view notices = "notices";
/// A game against the clock that it leaves is not stored.
constexpr std::string_view restart = "restart";
}  // namespace feature

/// What `welcome` lists. It includes all of the above.
inline Features own_features() {
  return {"kept_places", "forget_chat", "match_search", "tournaments", "notices", "easy_play",
          "modes",       "league",      "positions",    "restart",     "bests",   "signatures"};
}

inline bool has_feature(const Features& features, std::string_view name) {
  return std::ranges::find(features, name) != features.end();
}

}  // namespace rowduel::proto
