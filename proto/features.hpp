#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "common/rules.hpp"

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
/// The room settings `keep_close`, and `easy` in a handicap.
constexpr std::string_view easy_play = "easy_play";
}  // namespace feature

/// All that this version understands.
inline Features own_features() {
  return {std::string(feature::kept_places),  std::string(feature::forget_chat),
          std::string(feature::match_search), std::string(feature::tournaments),
          std::string(feature::notices),      std::string(feature::easy_play)};
}

/// What a program must understand to run a game with these rules.
inline Features features_for(const Rules& rules) {
  if (rules.keep_close == true || rules.is_easy(Seat::a) || rules.is_easy(Seat::b))
    return {std::string(feature::easy_play)};
  return {};
}

inline bool has_feature(const Features& features, std::string_view name) {
  return std::ranges::find(features, name) != features.end();
}

inline bool has_features(const Features& features, const Features& needed) {
  return std::ranges::all_of(needed, [&](const auto& name) { return has_feature(features, name); });
}

inline bool understands(const Features& features, const Rules& rules) {
  return has_features(features, features_for(rules));
}

}  // namespace rowduel::proto
