#include "client/core/game_words.hpp"

#include <fmt/chrono.h>

namespace rowduel::client {

std::string clock_text(Tick ticks, bool is_exact) {
  const Tick whole = ticks / ticks_per_second;
  const std::string text = fmt::format("{}:{:02}", whole / 60, whole % 60);
  return is_exact ? fmt::format("{}.{:02}", text, ticks % ticks_per_second * 100 / ticks_per_second)
                  : text;
}

std::string date_text(std::int64_t unix_time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(unix_time));
}

std::string preset_text(Preset preset, const Catalogue& say) {
  return say(preset == Preset::modern ? "preset.modern" : "preset.classic");
}

std::vector<std::string> callouts_for(const Clear& clear, const Catalogue& say) {
  std::vector<std::string> texts;
  if (clear.spin != Spin::none) {
    texts.push_back(say(clear.spin == Spin::full ? "call.spin" : "call.mini"));
  }
  if (clear.lines() > 0) texts.push_back(say(fmt::format("call.{}", clear.lines())));
  if (clear.back_to_back) texts.push_back(say("call.back_to_back"));
  if (clear.combo > 0) texts.push_back(say("call.combo", clear.combo));
  if (clear.perfect) texts.push_back(say("call.perfect"));
  return texts;
}

std::string outcome_text(const proto::RoomState& state, const Rules& rules,
                         const PerSeat<std::string>& names, const Catalogue& say) {
  if (rules.players == 1) {
    return say(state.reason == Reason::goal ? "result.finished" : "result.game_over");
  }
  if (!state.winner) return say("result.draw");
  return say(state.phase == proto::Phase::match_over ? "result.match" : "result.round",
             names[*state.winner]);
}

std::string rules_text(const Rules& rules, const PerSeat<std::string>& names,
                       const Catalogue& say) {
  std::string text =
      say("game.rules", preset_text(rules.preset, say), rules.width, rules.height, rules.first_to);
  if (rules.level != 1 || rules.holes != 1) {
    text += '\n' + say("game.rules.more", rules.level, rules.holes);
  }
  for (const Seat seat : seats_for(rules.players)) {
    if (rules.handicap_of(seat) == Handicap{}) continue;
    text += '\n' + say("game.handicap", names[seat].empty() ? say("side.opponent") : names[seat],
                       rules.starting_level(seat), rules.garbage_percent(seat));
  }
  return text;
}

}  // namespace rowduel::client
