#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace rowduel::proto {

using Features = std::vector<std::string>;

/// A client names these features in `hello` to change how the server treats it.
namespace feature {
/// The client's seat is kept through a drop between matches, even if nobody waits for it.
constexpr std::string_view kept_places = "kept_places";
/// The client sends a line at least every second, and answers a `ping` even before `welcome`.
constexpr std::string_view heartbeat = "heartbeat";
/// The client gets `tournament_news`, and joins its match by itself when it is called.
constexpr std::string_view tournaments = "tournaments";
/// The client gets `notice` and `tv`, and no announcement as chat.
constexpr std::string_view notices = "notices";
/// A game against the clock that the client leaves is not stored.
constexpr std::string_view restart = "restart";
/// The client gets `grid`, up to ten times a second.
constexpr std::string_view grid = "grid";
}  // namespace feature

/// Returns what `welcome` lists, which includes all of the above.
inline Features own_features() {
  return {"kept_places", "forget_chat", "match_search", "tournaments", "notices",
          "easy_play",   "modes",       "league",       "positions",   "restart",
          "bests",       "signatures",  "heartbeat",    "grid"};
}

inline bool has_feature(const Features& features, std::string_view name) {
  return std::ranges::find(features, name) != features.end();
}

}  // namespace rowduel::proto
