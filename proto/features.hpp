#pragma once

#include <algorithm>
#include <array>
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
/// The room settings `time`, `dig` and `race`.
constexpr std::string_view modes = "modes";
/// The preset `league`, and the settings `kicks`, `spins`, `garbage_cap`, `garbage_delay` and
/// `messiness`.
constexpr std::string_view league = "league";
/// The room settings `setup_b`, and `hold` in a setup.
constexpr std::string_view positions = "positions";
/// The `restart` message. A game against the clock that such a client leaves is not stored.
constexpr std::string_view restart = "restart";
/// The `bests` message.
constexpr std::string_view bests = "bests";
/// `signs` and `proof` in `hello`, and the `challenge` message.
constexpr std::string_view signatures = "signatures";
}  // namespace feature

/// All that this version understands.
inline Features own_features() {
  using namespace feature;
  constexpr std::array all{kept_places, forget_chat, match_search, tournaments,
                           notices,     easy_play,   modes,        league,
                           positions,   restart,     bests,        signatures};
  return {all.begin(), all.end()};
}

/// What a program must understand to run a game with these rules.
inline Features features_for(const Rules& rules) {
  Features needed;
  const auto add = [&](std::string_view name, bool is_needed) {
    if (is_needed) needed.emplace_back(name);
  };
  add(feature::easy_play,
      rules.keep_close == true || rules.is_easy(Seat::a) || rules.is_easy(Seat::b));
  add(feature::modes, rules.time > 0 || rules.dig > 0 || rules.race == true);
  const Rules plain{.preset = rules.preset};
  add(feature::league, rules.preset == Preset::league || rules.kick_rule() != plain.kick_rule() ||
                           rules.spin_rule() != plain.spin_rule() ||
                           rules.rise_cap() != plain.rise_cap() ||
                           rules.mess_percent() != plain.mess_percent() ||
                           rules.attack_delay() != plain.attack_delay());
  add(feature::positions, rules.setup_b || (rules.setup && rules.setup->hold));
  return needed;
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
