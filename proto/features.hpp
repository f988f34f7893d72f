#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

/// Additions to protocol 1. Each side names those that it understands, in `hello` and `welcome`.
namespace rowduel::proto {

using Features = std::vector<std::string>;

namespace feature {
/// A place in the queue is kept through a short drop, and `resume` leads back to it.
constexpr std::string_view kept_places = "kept_places";
/// The `forget_chat` message.
constexpr std::string_view forget_chat = "forget_chat";
/// `name` in a request for `matches`.
constexpr std::string_view match_search = "match_search";
/// The `tournament_news` message. Such a client joins its match by itself when it is called.
constexpr std::string_view tournaments = "tournaments";
/// The `notice` and `tv` messages.
constexpr std::string_view notices = "notices";
}  // namespace feature

/// All that this version understands.
inline Features own_features() {
  return {std::string(feature::kept_places), std::string(feature::forget_chat),
          std::string(feature::match_search), std::string(feature::tournaments),
          std::string(feature::notices)};
}

inline bool has_feature(const Features& features, std::string_view name) {
  return std::ranges::find(features, name) != features.end();
}

inline bool has_features(const Features& features, const Features& needed) {
  return std::ranges::all_of(needed, [&](const auto& name) { return has_feature(features, name); });
}

}  // namespace rowduel::proto
