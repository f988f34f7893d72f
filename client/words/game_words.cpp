#include "client/words/game_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "proto/codec.hpp"

namespace rowduel::client {
namespace {

std::string headline_of(const Verdict& verdict, int players, const char* win_id,
                        const std::string& winner, const Catalogue& say) {
  if (verdict.is_unfinished()) return say("result.unfinished");
  if (players == 1)
    return say(verdict.reason == Reason::goal ? "result.finished" : "result.game_over");
  return verdict.winner ? say(win_id, winner) : say("result.draw");
}

}  // namespace

std::string clock_text(Tick ticks, bool is_exact) {
  const Tick whole = ticks / ticks_per_second;
  const std::string text = fmt::format("{}:{:02}", whole / 60, whole % 60);
  return is_exact ? fmt::format("{}.{:02}", text, ticks % ticks_per_second * 100 / ticks_per_second)
                  : text;
}

bool is_quick_match(const std::string& room) {
  const std::size_t number = proto::quick_match_prefix.size();
  return room.starts_with(proto::quick_match_prefix) && room.size() > number &&
         room.find_first_not_of("0123456789", number) == std::string::npos;
}

std::string room_title(const std::string& room, const Catalogue& say) {
  if (!is_quick_match(room)) return room;
  return say("rooms.quick.numbered", room.substr(proto::quick_match_prefix.size()));
}

std::string round_text(const proto::TournamentRound& round, const Catalogue& say) {
  return say(fmt::format("stage.{}", proto::name_of(round.stage)), round.number);
}

std::string purpose_text(const proto::RoomPurpose& purpose, const Catalogue& say) {
  return purpose.name + " · " + round_text(purpose.round, say);
}

std::string tie_break_text(const proto::Standing& standing, const Catalogue& say) {
  if (!standing.tie_break) return {};
  const std::string id = fmt::format("tournament.tie.{}", proto::name_of(*standing.tie_break));
  // The protocol counts two points for a win, and people count wins.
  if (standing.tie_break == proto::TieBreak::buchholz)
    return say(id, fmt::format("{:g}", standing.buchholz.value_or(0) / 2.0));
  if (standing.tie_break == proto::TieBreak::sonneborn_berger)
    return say(id, fmt::format("{:g}", standing.sonneborn_berger.value_or(0) / 4.0));
  return say(
      id, (standing.round_difference > 0 ? "+" : "") + std::to_string(standing.round_difference));
}

std::string best_try_text(const proto::Tournament& trial, const proto::Standing& standing) {
  if (!standing.best) return "–";
  return trial.by_time.value_or(false) ? clock_text(standing.best->ticks, true)
                                       : std::to_string(standing.best->score);
}

std::string early_end_text(const proto::Tournament& tournament, const Catalogue& say) {
  if (!tournament.early_end) return {};
  return say(tournament.early_end == proto::EarlyEnd::no_pairing
                 ? "tournament.early.no_pairing"
                 : "tournament.early.too_few_players");
}

std::string news_text(const proto::TournamentNews& news, const Catalogue& say) {
  if (!news.id) return say("tournament.none");
  if (news.cancelled.value_or(false)) return say("tournament.cancelled");
  if (news.place)
    return say(news.place == 1 ? "tournament.champion" : "tournament.place", *news.place);
  if (news.phase == proto::TournamentPhase::finished) return say("tournament.finished");
  if (news.is_time_trial() && news.entered && news.phase == proto::TournamentPhase::running &&
      !news.paused)
    return say(news.time_left == 0 ? "trial.time_up" : "trial.on");
  if (news.room && !news.is_time_trial())
    return say("tournament.called", news.opponent.value_or(""));
  if (!news.entered && !news.may_enter) return say("tournament.running");
  if (!news.entered)
    return say(news.phase == proto::TournamentPhase::open ? "tournament.open" : "tournament.late");
  if (news.phase == proto::TournamentPhase::open) return say("tournament.entered");
  if (news.paused) return say("tournament.paused");
  if (news.is_held) return say("tournament.final_held");
  if (!news.round) return say(news.has_bye ? "tournament.bye" : "tournament.waiting");
  return say(news.opponent ? "tournament.next" : "tournament.next.unknown",
             round_text(*news.round, say), news.opponent.value_or(""));
}

std::string value_id(std::string_view setting, const Values& values, int value) {
  return values.names.empty() ? fmt::format("{}.{}", setting, value)
                              : fmt::format("{}.{}", setting, values.names[value]);
}

std::string value_text(std::string_view setting, const Values& values, int value,
                       const Catalogue& say) {
  if (const std::string id = value_id(setting, values, value); say.has(id)) return say(id);
  if (!values.names.empty()) return say(value_id("menu", values, value));
  if (values.unit == Unit::ticks)
    return say("menu.seconds",
               fmt::format("{:.1f}", static_cast<double>(value) / ticks_per_second));
  return std::to_string(value) + (values.unit == Unit::percent ? "%" : "");
}

std::string preset_text(Preset preset, const Catalogue& say) {
  return say(fmt::format("preset.{}", proto::name_of(preset)));
}

std::string mode_text(const Rules& rules, const Catalogue& say) {
  if (rules.challenge) return say("challenge.title");
  std::vector<std::string> parts;
  for (const TargetSetting& each : target_settings) {
    const int length = rules.*each.in_rules;
    const std::string id = fmt::format("target.{}", each.setting.name);
    if (length == 0) continue;
    parts.push_back(each.in_rules == &Rules::time ? say(id, clock_text(seconds(length), false))
                                                  : say(id, length));
  }
  return parts.empty() ? say("goal.endless") : fmt::format("{}", fmt::join(parts, " · "));
}

std::string table_mode_text(const proto::ScoreTable& table, const Catalogue& say) {
  if (!table.day.empty() && table.day != proto::ScoreTable::today)
    return say("challenge.of_day", table.day);
  std::string text = mode_text(table.rules(), say);
  if (table.holes != 1) text += " · " + say("goal.holes", table.holes);
  if (table.start_level != 1) text += " · " + say("goal.start_level", table.start_level);
  return text;
}

std::string unscored_text(std::string_view cause, const Catalogue& say) {
  return say(fmt::format("unscored.{}", cause));
}

std::string achievement_text(const Rules& rules, std::int64_t score, Tick ticks,
                             const Catalogue& say) {
  return objective_of(rules).ranks_by_time() ? clock_text(ticks, true)
                                             : say("result.points", score);
}

std::vector<std::string> callouts_for(const Clear& clear, Kind kind, const Catalogue& say) {
  std::vector<std::string> texts;
  if (clear.spin != Spin::none) {
    const char* t_id = clear.spin == Spin::full ? "call.spin" : "call.mini";
    texts.push_back(say(kind == Kind::t ? t_id : "call.other_spin", letter_of(kind)));
  }
  if (clear.lines() > 0) texts.push_back(say(fmt::format("call.{}", clear.lines())));
  if (clear.perfect) texts.push_back(say("call.perfect"));
  return texts;
}

std::string outcome_text(const proto::RoomState& state, const Rules& rules,
                         const PerSeat<std::string>& names, const Catalogue& say) {
  return headline_of({state.winner, state.reason.value_or(Reason::top_out)}, rules.players,
                     state.phase == proto::Phase::match_over ? "result.match" : "result.round",
                     names[state.winner.value_or(Seat::a)], say);
}

std::string outcome_text(const proto::MissedResult& result, const Catalogue& say) {
  const auto& seats = result.summary.seats;
  return headline_of({result.winner, result.reason}, seats.b ? 2 : 1, "result.match",
                     seats[result.winner.value_or(Seat::a)].value_or(proto::SeatSummary{}).name,
                     say);
}

std::string outcome_text(const proto::MatchEntry& match, const Catalogue& say) {
  if (match.voided) return say("result.void");
  const auto winner = static_cast<std::size_t>(match.winner.value_or(Seat::a));
  return headline_of({match.winner, match.reason}, static_cast<int>(match.players.size()),
                     match.reason == Reason::forfeit ? "result.won_by_forfeit" : "result.won",
                     winner < match.players.size() ? match.players[winner] : "", say);
}

std::string rules_text(const Rules& rules, const PerSeat<std::string>& names,
                       const Catalogue& say) {
  const Objective objective = objective_of(rules);
  std::string text = say(objective.is_solo() ? "game.rules.solo" : "game.rules",
                         preset_text(rules.preset, say), rules.width, rules.height, rules.first_to);
  if (rules.level != 1 || rules.holes != 1) {
    text += '\n' + say("game.rules.more", rules.level, rules.holes);
  }
  if (objective.is_race()) text += '\n' + say("game.race", mode_text(rules, say));
  if (objective.is_duel() && objective.time_limit() != never)
    text += '\n' + say("game.time_limit", clock_text(objective.time_limit(), false));
  const Rules usual{.preset = rules.preset};
  std::vector<std::string> changes;
  for_each_plain_room_setting([&](const RoomSetting& setting, auto member) {
    if (setting.menu != RoomSetting::Menu::fine_rules || rules.*member == usual.*member ||
        !is_offered(setting, rules))
      return;
    changes.push_back(
        say("setup.changed", say(fmt::format("setup.{}", setting.name)),
            value_text(setting.name, setting.values, static_cast<int>(rules.*member), say)));
  });
  if (!changes.empty()) text += fmt::format("\n{}", fmt::join(changes, " · "));
  for (const Seat seat : seats_for(rules.players)) {
    const Handicap handicap = rules.handicap[seat];
    const std::string name = names[seat].empty() ? say("side.opponent") : names[seat];
    if (rules.is_easy(seat)) {
      text += '\n' + say("game.easy", name);
    } else if (handicap.level) {
      text += '\n' + say("game.own_level", name, *handicap.level);
    }
    if (handicap.garbage != 100) text += '\n' + say("game.own_garbage", name, handicap.garbage);
  }
  if (rules.keep_close) text += '\n' + say("game.keep_close");
  if (objective.is_solo() && objective.why_unscored())
    text += '\n' + unscored_text(*objective.why_unscored(), say);
  return text;
}

}  // namespace rowduel::client
