#include "client/bot/levels.hpp"
#include "client/core/game_words.hpp"
#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/menus/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// The choices before a game. Each kind of screen has its own first items.
class RulesForm : public FormScreen {
 protected:
  RulesForm(Context& context, GamePlan& plan)
      : FormScreen(context), plan_(plan), rules_(plan.rules) {}

  GamePlan& plan() const { return plan_; }

  Item winner_stays() {
    return stepper("setup.winner_stays", context().say(plan_.winner_stays ? "menu.on" : "menu.off"),
                   [this](int) { plan_.winner_stays = !plan_.winner_stays; });
  }

  Items with_rules(Items list) {
    const Context& words = context();
    const bool is_solo = plan_.mode == Mode::solo;
    if (is_solo) {
      list.push_back(stepper(
          "setup.goal", words.say(rules_.goal == 0 ? "goal.endless" : "goal.sprint", rules_.goal),
          [this](int) { rules_.goal = rules_.goal == 0 ? sprint_lines : 0; }));
    }
    const bool is_modern = rules_.preset == Preset::modern;
    list.push_back(stepper(
        "setup.preset", client::preset_text(rules_.preset, words.catalogue()),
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

 private:
  void add_handicap(Items& list, Seat seat) {
    const Context& words = context();
    std::string side = words.say(seat == plan_.own_seat ? "side.you" : "side.opponent");
    if (plan_.mode == Mode::local || plan_.stand_in_level > 0 || !plan_.own_seat)
      side = words.say(seat == Seat::a ? "side.left" : "side.right");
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

class NewGameScreen final : public RulesForm {
 public:
  NewGameScreen(Context& context, GamePlan& plan) : RulesForm(context, plan) {}

  std::string title() const override { return context().say(key_of(plan().mode)); }

 private:
  Items items() override {
    const Context& words = context();
    const auto start = [this] {
      plan().host_password = password_.text();
      start_game(context(), plan());
    };
    Items list{button(words.say("setup.start"), start, words.say(key_of(plan().mode) + ".help"))};
    if (plan().mode == Mode::bot) {
      list.push_back(number("setup.bot_level", plan().bot_level, 1, client::max_bot_level));
      if (!plan().address) {
        list.push_back(number("setup.stand_in", plan().stand_in_level, 0, client::max_bot_level));
        list.back().value = words.say(plan().stand_in_level == 0 ? "side.you" : "game.bot_name",
                                      plan().stand_in_level);
      }
    } else if (plan().mode == Mode::local) {
      list.push_back(stepper("setup.first_pad",
                             words.say(plan().first_pad == Seat::a ? "side.left" : "side.right"),
                             [this](int) { plan().first_pad = other(plan().first_pad); }));
    } else if (plan().mode == Mode::host) {
      list.push_back(winner_stays());
      list.push_back(text_item("setup.password", password_, start));
    }
    list = with_rules(std::move(list));
    if (plan().mode == Mode::solo && !words.memory().servers.empty() &&
        !words.platform().home_server()) {
      list.insert(
          list.begin() + 2,
          stepper("setup.server", plan().address ? plan().address->text() : words.say("setup.here"),
                  [this](int step) {
                    plan().address = neighbouring_server(context(), plan().address, step);
                  }));
    }
    return list;
  }

  TextField password_ = TextField::for_password();
};

/// A base, so that the plan exists before the form that edits it.
struct OwnPlan {
  GamePlan own_plan;
};

class NewRoomScreen final : private OwnPlan, public RulesForm {
 public:
  NewRoomScreen(Context& context, const GamePlan& plan)
      : OwnPlan{plan},
        RulesForm(context, own_plan),
        room_(name_of(context, plan), proto::max_name_characters) {}

  std::string title() const override { return context().say("rooms.make"); }

 private:
  Items items() override {
    const auto start = [this] {
      if (proto::name_problem(room_.text())) return complain(context().say("error.bad_name"));
      plan().room = room_.text();
      plan().room_password = password_.text();
      context().close();
      start_game(context(), plan());
    };
    return with_rules(
        {button(context().say("setup.start"), start, context().say("rooms.make.help")),
         text_item("setup.room", room_, start), text_item("setup.password", password_, start),
         winner_stays()});
  }

  TextField room_;
  TextField password_ = TextField::for_password();
};

class RoomRulesScreen final : private OwnPlan, public RulesForm {
 public:
  RoomRulesScreen(Context& context, const GamePlan& plan,
                  std::function<void(const GamePlan&)> apply)
      : OwnPlan{plan}, RulesForm(context, own_plan), apply_(std::move(apply)) {}

  std::string title() const override { return context().say("room.rules"); }

 private:
  Items items() override {
    const auto apply = [this] {
      apply_(plan());
      context().close();
    };
    return with_rules({button(context().say("menu.done"), apply, context().say("room.rules.help")),
                       winner_stays()});
  }

  std::function<void(const GamePlan&)> apply_;
};

}  // namespace

std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<NewRoomScreen>(context, plan);
}

std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::function<void(const GamePlan&)> apply) {
  return std::make_unique<RoomRulesScreen>(context, plan, std::move(apply));
}

std::unique_ptr<Screen> new_game_screen(Context& context, GamePlan& plan) {
  return std::make_unique<NewGameScreen>(context, plan);
}

}  // namespace rowduel::presenter
