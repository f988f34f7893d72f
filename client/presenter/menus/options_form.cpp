#include "client/presenter/menus/options_form.hpp"

#include "client/presenter/menus/modes.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/player/names.hpp"
#include "client/words/game_words.hpp"
#include "common/handicap.hpp"
#include "proto/codec.hpp"

namespace rowduel::presenter {
namespace {

/// The slider goes this far to each side. Below 0, seat a is the stronger.
constexpr int most_tilt = 3;

Rules with_tilt(Rules rules, int tilt) {
  for (const Seat seat : both_seats) set_handicap(rules, seat, {.easy = rules.is_easy(seat)});
  return tilted_against(rules, tilt < 0 ? Seat::a : Seat::b, std::abs(tilt));
}

/// None for a handicap that the slider cannot give.
std::optional<int> tilt_of(const Rules& rules) {
  for (int tilt = -most_tilt; tilt <= most_tilt; ++tilt) {
    if (with_tilt(rules, tilt) == rules) return tilt;
  }
  return std::nullopt;
}

PerSeat<std::string> player_names(const Context& context, const GamePlan& plan) {
  if (plan.mode == Mode::local) return local_names(context, plan);
  if (!plan.own_seat || plan.stand_in_level > 0)
    return {context.say("side.left"), context.say("side.right")};
  PerSeat<std::string> names;
  names[*plan.own_seat] = shown_name(context, plan);
  names[other(*plan.own_seat)] = context.say(plan.mode == Mode::bot ? "page.bot" : "side.opponent");
  return names;
}

}  // namespace

std::string changed_options_text(const Context& context, const GamePlan& plan) {
  Rules rules = objective_of(plan.rules).is_race() ? plan.rules : Target{}.in(plan.rules);
  rules.countdown = Rules{}.countdown;
  if (rules == Rules{}) return {};
  if (plan.mode == Mode::solo) rules.players = 1;
  std::string text = client::rules_text(rules, player_names(context, plan), context.catalogue());
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;)
    text.replace(at, 1, " · ");
  return text;
}

PerSeat<std::string> OptionsForm::names() const {
  return player_names(context(), plan_);
}

void OptionsForm::add_handicap(Items& list) {
  const bool is_duel = plan_.mode != Mode::solo;
  if (is_duel) list.push_back(stronger());
  list.push_back(easy_mode());
  if (!is_duel) return;
  list.push_back(toggle("setup.keep_close", rules_.keep_close,
                        [this] { rules_.keep_close = !rules_.keep_close; }));
}

Item OptionsForm::stronger() {
  const std::optional<int> given = tilt_of(rules_);
  const int tilt = given.value_or(0);
  const Seat strong = tilt < 0 ? Seat::a : Seat::b;
  Item item =
      stepper("setup.stronger",
              context().say(given ? fmt::format("stronger.{}", std::abs(tilt)) : "stronger.other",
                            names()[strong]),
              [this, tilt](int step) {
                rules_ = with_tilt(rules_, std::clamp(tilt + step, -most_tilt, most_tilt));
              });
  item.slider = {tilt + most_tilt, 2 * most_tilt + 1};
  if (tilt != 0) {
    item.help = context().say("stronger.effect", names()[strong], rules_.starting_level(strong),
                              names()[other(strong)], rules_.handicap[other(strong)].garbage);
  }
  return item;
}

Item OptionsForm::easy_mode() {
  if (plan_.mode == Mode::solo) {
    return toggle("setup.easy", rules_.is_easy(Seat::a),
                  [this] { set_easy(Seat::a, !rules_.is_easy(Seat::a)); });
  }
  // One bit for each seat.
  const int chosen = (rules_.is_easy(Seat::a) ? 1 : 0) + (rules_.is_easy(Seat::b) ? 2 : 0);
  const std::array values{context().say("menu.off"), names().a, names().b,
                          context().say("setup.both")};
  return stepper("setup.easy", values.at(chosen), [this, chosen](int step) {
    const int next = (chosen + step + 4) % 4;
    set_easy(Seat::a, next % 2 == 1);
    set_easy(Seat::b, next >= 2);
  });
}

void OptionsForm::set_easy(Seat seat, bool is_easy) {
  Handicap handicap = rules_.handicap[seat];
  handicap.easy = is_easy;
  set_handicap(rules_, seat, handicap);
}

void OptionsForm::add_game(Items& list) {
  std::vector<Target> targets{{}};
  for (const int lines : sprint_lengths) targets.push_back({lines});
  targets.push_back({.time = score_attack_seconds});
  for (const int rows : dig_lengths) targets.push_back({.dig = rows});
  const bool is_race = objective_of(rules_).is_race();
  const Target chosen = is_race ? Target::of(rules_) : Target{};
  list.push_back(stepper("setup.game",
                         context().say(is_race ? "game.race" : "game.battle",
                                       client::mode_text(rules_, context().catalogue())),
                         [this, targets, chosen](int step) {
                           const Target next = neighbour_among(targets, chosen, step);
                           rules_ = next.in(rules_);
                           rules_.race = next != Target{};
                         }));
}

void OptionsForm::add_rules(Items& list) {
  const bool is_duel = plan_.mode != Mode::solo;
  list.push_back(preset());
  if (is_duel) list.push_back(number("setup.first_to", rules_.first_to, 1, 99));
  list.push_back(number("setup.level", rules_.level, 1, max_level));
  list.push_back(number("setup.width", rules_.width, min_width, max_width));
  list.push_back(number("setup.height", rules_.height, min_height, max_height));
  if (is_duel) list.push_back(number("setup.holes", rules_.holes, 1, rules_.width - 1));
  if (!is_duel) list.push_back(number("setup.countdown", rules_.countdown, 1, 3));
  // The first of them takes the button's place, and so the selection.
  if (shows_fine_rules_) return add_fine_rules(list);
  list.push_back(button(
      context().say(is_duel ? "setup.fine" : "setup.fine.solo"),
      [this] { shows_fine_rules_ = true; }, context().say("setup.fine.help")));
}

Item OptionsForm::preset() {
  Item item = stepper(
      "setup.preset", client::preset_text(rules_.preset, context().catalogue()),
      [this](int step) { rules_.set_preset(neighbour_among(all_presets, rules_.preset, step)); });
  item.help = context().say(fmt::format("preset.{}.help", proto::name_of(rules_.preset)));
  return item;
}

void OptionsForm::add_fine_rules(Items& list) {
  const bool is_srs = rules_.kicks == KickRule::srs;
  list.push_back(
      stepper("setup.kicks", context().say(is_srs ? "kicks.srs" : "kicks.srs_plus"),
              [=, this](int) { rules_.kicks = is_srs ? KickRule::srs_plus : KickRule::srs; }));
  const bool is_t = rules_.spins == SpinRule::t;
  if (rules_.preset != Preset::classic) {
    list.push_back(stepper("setup.spins", context().say(is_t ? "spins.t" : "spins.all"),
                           [=, this](int) { rules_.spins = is_t ? SpinRule::all : SpinRule::t; }));
  }
  if (plan_.mode == Mode::solo || !objective_of(rules_).is_duel()) return;
  list.push_back(
      setting("setup.cap", rules_.garbage_cap, {1, 2, 3, 4, 6, 8, 12, 16, max_queued_rows}));
  if (rules_.garbage_cap == max_queued_rows) list.back().value = context().say("setup.cap.none");
  list.push_back(
      setting("setup.messiness", rules_.messiness, {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}));
  list.back().value += '%';
  list.push_back(setting("setup.delay", rules_.garbage_delay, {30, 60, 90, 120, 180, 300, 600}));
  list.back().value =
      context().say("setup.delay.value", client::seconds_text(rules_.garbage_delay));
}

Item OptionsForm::setting(const std::string& key, int& value, const std::vector<int>& stops) {
  return stepper(key, std::to_string(value),
                 [&value, stops](int step) { value = step_through(stops, value, step); });
}

Item OptionsForm::winner_stays() {
  return toggle("setup.winner_stays", plan_.winner_stays,
                [this] { plan_.winner_stays = !plan_.winner_stays; });
}

Item OptionsForm::number(const std::string& key, int& value, int min, int max) {
  return stepper(key, std::to_string(value), [this, &value, min, max](int step) {
    // The slider counts from the starting level.
    const std::optional<int> tilt = tilt_of(rules_);
    value = std::clamp(value + step, min, max);
    rules_.holes = std::min(rules_.holes, rules_.width - 1);
    if (tilt) rules_ = with_tilt(rules_, *tilt);
  });
}

}  // namespace rowduel::presenter
