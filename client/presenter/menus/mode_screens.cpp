// The pages of large choices that the title leads to.
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/modes.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "client/presenter/records/record_screens.hpp"

namespace rowduel::presenter {
namespace {

class ChoicesScreen : public FormScreen {
 public:
  ChoicesScreen(Context& context, std::string key, GamePlan plan)
      : FormScreen(context, Page::Shape::choices), key_(std::move(key)), plan_(std::move(plan)) {}

 protected:
  GamePlan& plan() { return plan_; }
  const GamePlan& plan() const { return plan_; }

  Items with_options(Items list, const char* label = "menu.more") {
    list.push_back(small(button(context().say(label),
                                [this] { context().open(options_screen(context(), plan_)); })));
    list.push_back(small(back_button()));
    return list;
  }

  /// Remembered options must not come as a surprise.
  std::string caption() const override { return changed_options_text(context(), plan_); }

 private:
  std::string title() const override { return context().say(key_); }

  std::string key_;
  GamePlan plan_;
};

class SoloScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  Items items() override {
    const auto game = [&](const std::string& key, Icon icon, Target target, int length) {
      const auto start = [this, target] {
        GamePlan chosen = plan();
        chosen.rules = target.in(chosen.rules);
        start_and_remember(context(), chosen);
      };
      return tile(button(context().say(key), start, context().say(key + ".help", length)), icon);
    };
    // The plan remembers the length of each mode, and a game takes only its own.
    Rules& rules = plan().rules;
    const int lines = rules.goal > 0 ? rules.goal : usual_sprint;
    const int rows = rules.dig > 0 ? rules.dig : usual_dig;
    const int time = rules.time > 0 ? rules.time : score_attack_seconds;
    const auto length = [&](const char* key, int value, std::function<void()> change) {
      Item item = small(button(context().say(key, value), [this, change = std::move(change)] {
        change();
        remember_options(context(), plan());
      }));
      item.id = key;
      return item;
    };
    return with_options(
        {game("solo.sprint", Icon::sprint, {lines}, lines),
         game("solo.endless", Icon::endless, {}, 0),
         game("solo.time", Icon::score_attack, {.time = time}, time),
         game("solo.dig", Icon::dig, {.dig = rows}, rows),
         tile(context(), "free.title", Icon::free_play,
              [this] { context().open(free_play_screen(context(), plan().rules)); }),
         length("solo.sprint.length", lines,
                [&rules, lines] { rules.goal = neighbour_among(sprint_lengths, lines, 1); }),
         length("solo.dig.length", rows,
                [&rules, rows] { rules.dig = neighbour_among(dig_lengths, rows, 1); }),
         small(button(context().say("scores.bests"),
                      [this] { context().open(bests_screen(context(), plan())); }))});
  }
};

class BotScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  Items items() override {
    const auto bot = [this](const char* key, Icon icon, int level) {
      return tile(context(), key, icon, [this, level] {
        plan().bot_level = level;
        remember_options(context(), plan());
        start_and_remember(context(), plan());
      });
    };
    return with_options(
        {bot("bot.beginner", Icon::bot_beginner, 1), bot("bot.casual", Icon::bot_casual, 3),
         bot("bot.strong", Icon::bot_strong, 6), bot("bot.expert", Icon::bot_expert, 10)});
  }
};

class NetworkScreen final : public ChoicesScreen {
 public:
  NetworkScreen(Context& context, const GamePlan& base)
      : ChoicesScreen(context, "title.network", usual_plan(context, base, Mode::host)),
        base_(base) {}

 private:
  Items items() override {
    const auto find = [this](Mode mode, Icon icon) {
      return tile(context(), key_of(mode), icon, [this, mode] {
        GamePlan chosen = base_;
        chosen.mode = mode;
        context().open(join_screen(context(), chosen));
      });
    };
    return with_options({tile(context(), "mode.host", Icon::host,
                              [this] { start_and_remember(context(), plan()); }),
                         find(Mode::join, Icon::join), find(Mode::watch, Icon::watch)},
                        "host.more");
  }

  GamePlan base_;
};

class HelpScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  std::string caption() const override { return {}; }

  Items items() override {
    Items list;
    if (context().platform().abilities().has_graphics) {
      list.push_back(tile(context(), "help.tutorial", Icon::learn,
                          [this] { context().open(tutorial_screen(context(), plan())); }));
    }
    list.push_back(tile(context(), "title.rules", Icon::rules,
                        [this] { context().open(rules_screen(context())); }));
    list.push_back(
        tile(context(), "title.controls", Icon::controls, [this] { open_controls(context()); }));
    list.push_back(small(back_button()));
    return list;
  }
};

}  // namespace

std::unique_ptr<Screen> solo_screen(Context& context, const GamePlan& base) {
  return std::make_unique<SoloScreen>(context, "mode.solo", usual_plan(context, base, Mode::solo));
}

std::unique_ptr<Screen> bot_screen(Context& context, const GamePlan& base) {
  return std::make_unique<BotScreen>(context, "mode.bot", usual_plan(context, base, Mode::bot));
}

std::unique_ptr<Screen> network_screen(Context& context, const GamePlan& base) {
  return std::make_unique<NetworkScreen>(context, base);
}

std::unique_ptr<Screen> help_screen(Context& context, const GamePlan& base) {
  return std::make_unique<HelpScreen>(context, "title.help", base);
}

}  // namespace rowduel::presenter
