#include "client/bot/bot_player.hpp"
#include "client/gui/game/game_screen.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {
namespace {

constexpr int sprint_lines = 40;

class NewGameScreen final : public FormScreen {
 public:
  NewGameScreen(Context& context, GamePlan& plan)
      : FormScreen(context), plan_(plan), rules_(plan.rules) {}

  std::string title() const override {
    return context().say(plan_.mode == Mode::join ? "join.rules" : key_of(plan_.mode));
  }

 private:
  Items items() override {
    const Context& words = context();
    const bool is_solo = plan_.mode == Mode::solo;
    Items list;
    if (plan_.mode != Mode::join) {
      list.push_back(button(
          words.say("setup.start"), [this] { start_game(context(), plan_); },
          words.say(key_of(plan_.mode) + ".help")));
    }
    if (plan_.mode == Mode::bot) {
      list.push_back(number("setup.bot_level", plan_.bot_level, 1, client::max_bot_level));
    }
    if (plan_.mode == Mode::local) {
      list.push_back(stepper("setup.first_pad",
                             words.say(plan_.first_pad == Seat::a ? "side.left" : "side.right"),
                             [this](int) { plan_.first_pad = other(plan_.first_pad); }));
    }
    if (is_solo) {
      list.push_back(stepper(
          "setup.goal", words.say(rules_.goal == 0 ? "goal.endless" : "goal.sprint", rules_.goal),
          [this](int) { rules_.goal = rules_.goal == 0 ? sprint_lines : 0; }));
      if (!words.memory().servers.empty()) list.push_back(server());
    }
    const bool is_modern = rules_.preset == Preset::modern;
    list.push_back(stepper(
        "setup.preset", words.say(is_modern ? "preset.modern" : "preset.classic"),
        [this, is_modern](int) { rules_.preset = is_modern ? Preset::classic : Preset::modern; }));
    list.back().help = words.say(is_modern ? "preset.modern.help" : "preset.classic.help");
    if (!is_solo) list.push_back(number("setup.first_to", rules_.first_to, 1, 99));
    list.push_back(number("setup.level", rules_.level, 1, max_level));
    list.push_back(number("setup.width", rules_.width, min_width, max_width));
    list.push_back(number("setup.height", rules_.height, min_height, max_height));
    if (!is_solo) {
      list.push_back(number("setup.holes", rules_.holes, 1, rules_.width - 1));
      for (const Seat seat : both_seats) add_handicap(list, seat);
    }
    list.push_back(back_button());
    return list;
  }

  Item number(const std::string& key, int& value, int min, int max) {
    return stepper(key, std::to_string(value), [this, &value, min, max](int step) {
      value = std::clamp(value + step, min, max);
      rules_.holes = std::min(rules_.holes, rules_.width - 1);
    });
  }

  Item server() {
    const std::string shown = plan_.address ? plan_.address->text() : context().say("setup.here");
    return stepper("setup.server", shown, [this, shown](int step) {
      // One past the last server stands for this machine.
      const std::vector<std::string>& servers = context().memory().servers;
      const auto count = std::ssize(servers) + 1;
      const auto index =
          (std::ranges::find(servers, shown) - servers.begin() + step + count) % count;
      plan_.address = index + 1 == count ? std::nullopt : proto::parse_address(servers[index]);
    });
  }

  void add_handicap(Items& list, Seat seat) {
    const Context& words = context();
    std::string side = words.say(seat == Seat::a ? "side.you" : "side.opponent");
    if (plan_.mode == Mode::local) side = words.say(seat == Seat::a ? "side.left" : "side.right");
    const int level = rules_.handicap_of(seat).level.value_or(0);
    const int percent = rules_.garbage_percent(seat);

    list.push_back({words.say("setup.own_level", side),
                    level == 0 ? words.say("setup.same") : std::to_string(level),
                    words.say("setup.own_level.help"),
                    {},
                    [=, this](int step) {
                      set_handicap(seat, std::clamp(level + step, 0, max_level), percent);
                    }});
    list.push_back({words.say("setup.garbage", side),
                    std::to_string(percent) + "%",
                    words.say("setup.garbage.help"),
                    {},
                    [=, this](int step) {
                      set_handicap(seat, level, std::clamp(percent + 25 * step, 0, 200));
                    }});
  }

  /// What is not a handicap is left out, so that an even game is not a practice room.
  void set_handicap(Seat seat, int level, int percent) {
    Handicap handicap;
    if (level != 0) handicap.level = level;
    if (percent != 100) handicap.garbage = percent;
    Handicaps all = rules_.handicap.value_or(Handicaps{});
    all[seat] = handicap == Handicap{} ? std::nullopt : std::optional(handicap);
    rules_.handicap = all == Handicaps{} ? std::nullopt : std::optional(all);
  }

  GamePlan& plan_;
  Rules& rules_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(Context& context, GamePlan& plan) {
  return std::make_unique<NewGameScreen>(context, plan);
}

}  // namespace rowduel::gui
