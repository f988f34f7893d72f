// The pages of large choices that the title leads to.
#include "client/bot/levels.hpp"
#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/match/faces.hpp"
#include "client/presenter/menus/menu_screens.hpp"
#include "client/presenter/practice/drills.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/modes.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/presenter/setup/setup_screens.hpp"
#include "proto/codec.hpp"

namespace rowduel::presenter {
namespace {

class ChoicesScreen : public FormScreen {
 public:
  ChoicesScreen(Context& context, std::string id, GamePlan plan)
      : FormScreen(context, MenuPage::Shape::choices), id_(std::move(id)), plan_(std::move(plan)) {}

 protected:
  GamePlan& plan() { return plan_; }
  const GamePlan& plan() const { return plan_; }

  Items with_options(Items list, const char* label = "menu.more") {
    list.push_back(small(button(context().say(label), [this] {
      screens().open_dialog(options_screen(context(), plan_));
    })));
    list.push_back(small(back_button()));
    return list;
  }

  /// The caption lists remembered options, so that they do not surprise the player.
  std::string caption() const override { return changed_options_text(context(), plan_); }

 private:
  std::string title() const override { return context().say(id_); }

  std::string id_;
  GamePlan plan_;
};

class SoloScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  Items items() override {
    Items list;
    for (const Mode& mode : modes)
      list.push_back(game(mode.id, mode.icon, mode.target(length_of(mode)), length_of(mode)));
    list.insert(list.begin() + 1, game("endless", icons::endless, {}, 0));
    list.push_back(
        tile(context(), "practice.title", icons::learn, screens().link(route::Practice{})));
    if (!can_offer(context(), Drill::stacking)) list.back().help = context().say("free.title");
    list.push_back(challenge());
    for (const Mode& mode : modes) {
      if (mode.lengths.size() > 1) list.push_back(length_button(mode));
    }
    return with_options(list);
  }

  /// The plan remembers the length of every mode, and a game takes only its own.
  int length_of(const Mode& mode) const {
    const int remembered = Target::of(plan().rules).*mode.length;
    return remembered > 0 ? remembered : mode.usual_length;
  }

  Item game(const std::string& mode, Icon icon, Target target, int length) {
    const auto start = [this, target] {
      GamePlan chosen = plan();
      chosen.rules = target.in(chosen.rules);
      start_and_remember(context(), chosen);
    };
    return tile(button(context().say("solo." + mode), start,
                       context().say("solo." + mode + ".help", length)),
                icon);
  }

  Item challenge() {
    const auto start = [this] {
      start_and_remember(context(),
                         {.who = plan().who, .login = plan().login, .rules = challenge_rules()});
    };
    return wide(tile(context(), "challenge.today", icons::challenge, start), icons::challenge);
  }

  Item length_button(const Mode& mode) {
    const std::string id = fmt::format("solo.{}.length", mode.id);
    Item item = small(button(context().say(id, length_of(mode)), [this, &mode] {
      Target lengths = Target::of(plan().rules);
      lengths.*mode.length = neighbour_among(mode.lengths, length_of(mode), 1);
      plan().rules = lengths.in(plan().rules);
      remember_options(context(), plan());
    }));
    item.id = id;
    return item;
  }
};

class PracticeScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  Items items() override {
    Items list{wide(tile(context(), "free.title", icons::free_play,
                         screens().link(route::FreePlay{plan().rules})),
                    icons::free_play)};
    for (const Drill drill : all_drills) {
      if (can_offer(context(), drill))
        list.push_back(
            tile(context(), id_of(drill), icon_of(drill), screens().link(route::Drill{drill})));
    }
    list.push_back(small(button(context().say("scores.bests"),
                                screens().link(route::Scores{plan().login, plan().rules, true}))));
    list.push_back(small(back_button()));
    return list;
  }
};

void play_rival(Context& context, GamePlan& plan, int level) {
  plan.who.bot_level = level;
  remember_options(context, plan);
  start_and_remember(context, plan);
}

std::string rival_help(const Context& context, int level) {
  return context.say(fmt::format("rival.{}", level));
}

class AllRivalsScreen final : public FormScreen {
 public:
  AllRivalsScreen(Context& context, GamePlan& plan) : FormScreen(context), plan_(plan) {}

 private:
  std::string title() const override { return context().say("rivals.all"); }

  Items items() override {
    Items list;
    for (int level = 1; level <= client::max_bot_level; ++level) {
      list.push_back(button(
          rival_name(level), [this, level] { play_rival(context(), plan_, level); },
          rival_help(context(), level)));
      if (beaten_rivals(context()).contains(level))
        list.back().value = context().say("rivals.beaten");
    }
    list.push_back(back_button());
    return list;
  }

  GamePlan& plan_;
};

/// Offers the next rungs of the ladder.
class BotScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  static constexpr int rivals_shown = 3;

  std::string caption() const override {
    const std::string options = ChoicesScreen::caption();
    return context().say("rivals.progress", beaten_rivals(context()).size(),
                         client::max_bot_level) +
           (options.empty() ? "" : " · " + options);
  }

  Items items() override {
    const int first = std::min(next_rival(context()), client::max_bot_level - rivals_shown + 1);
    Items list;
    for (int level = first; level < first + rivals_shown; ++level) {
      const bool is_beaten = beaten_rivals(context()).contains(level);
      list.push_back(
          tile(button(
                   rival_name(level), [this, level] { play_rival(context(), plan(), level); },
                   is_beaten ? context().say("rivals.beaten") : rival_help(context(), level)),
               face_of(level, is_beaten ? Mood::beaten : Mood::calm)));
    }
    list.push_back(small(button(context().say("rivals.all"), [this] {
      screens().open_dialog(std::make_unique<AllRivalsScreen>(context(), plan()));
    })));
    list.push_back(preset_button());
    return with_options(list);
  }

  /// League is for those who know it, and is under More.
  Item preset_button() {
    const std::string chosen = fmt::format("preset.{}", proto::name_of(plan().rules.preset));
    const auto flip = [this] {
      Rules& rules = plan().rules;
      rules.set_preset(rules.preset == Preset::classic ? Preset::modern : Preset::classic);
      remember_options(context(), plan());
    };
    Item item = small(button(context().say("setup.preset.is", context().say(chosen)), flip,
                             context().say(chosen + ".help")));
    item.id = "preset";
    return item;
  }
};

class NetworkScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

  /// An evening changes the remembered rules.
  void update(Time now) override {
    ChoicesScreen::update(now);
    if (!std::exchange(has_opened_evening_, false)) return;
    plan().rules = plain_plan(context()).rules;
    plan() = with_usual_options(context(), plan());
  }

 private:
  void open_evening() {
    has_opened_evening_ = true;
    screens().open(route::Evening{plan()});
  }

  Items items() override {
    return with_options(
        {wide(tile(context(), "evening.title", icons::tournament, [this] { open_evening(); }),
              icons::tournament),
         tile(context(), "mode.host", icons::host,
              [this] { start_and_remember(context(), plan()); }),
         tile(context(), "mode.join", icons::join, screens().link(route::FindServer{})),
         tile(context(), "mode.watch", icons::watch,
              screens().link(route::FindServer{.only_watches = true}))},
        "host.more");
  }

  bool has_opened_evening_ = false;
};

class HelpScreen final : public ChoicesScreen {
 public:
  using ChoicesScreen::ChoicesScreen;

 private:
  void show_rules() {
    std::vector<Labelled> topics;
    for (const std::string topic : {"rules.aim", "rules.garbage", "rules.score", "rules.levels",
                                    "rules.modern", "rules.league"}) {
      topics.push_back({context().say(topic), context().say(topic + ".text")});
    }
    screens().open_dialog(
        topics_screen(context(), context().say("title.rules"), std::move(topics)));
  }

  Items items() override {
    Items list;
    if (context().platform.abilities().has_graphics) {
      list.push_back(
          tile(context(), "help.tutorial", icons::learn, screens().link(route::Tutorial{})));
    }
    list.push_back(tile(context(), "title.rules", icons::rules, [this] { show_rules(); }));
    list.push_back(
        tile(context(), "title.controls", icons::controls, screens().link(route::Controls{})));
    list.push_back(small(back_button()));
    return list;
  }
};

}  // namespace

std::unique_ptr<Screen> solo_screen(Context& context) {
  return std::make_unique<SoloScreen>(context, "mode.solo", usual_plan(context, Opponent::nobody));
}

std::unique_ptr<Screen> practice_screen(Context& context) {
  return std::make_unique<PracticeScreen>(context, "practice.title",
                                          usual_plan(context, Opponent::nobody));
}

std::unique_ptr<Screen> bot_screen(Context& context) {
  return std::make_unique<BotScreen>(context, "mode.bot", usual_plan(context, Opponent::bot));
}

std::unique_ptr<Screen> network_screen(Context& context) {
  GamePlan plan = usual_plan(context, Opponent::anyone);
  plan.login.host_password = context.host_password;
  return std::make_unique<NetworkScreen>(context, "title.network", plan);
}

std::unique_ptr<Screen> help_screen(Context& context) {
  return std::make_unique<HelpScreen>(context, "title.help", GamePlan{});
}

}  // namespace rowduel::presenter
