// The forms that come before a game.
#include "client/bot/levels.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/options_form.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/presenter/setup/setup_screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

class RememberedForm : public OptionsForm {
 public:
  RememberedForm(Context& context, GamePlan& plan) : OptionsForm(context, plan) {}

  void handle(const Input& event) override {
    const GamePlan before = plan();
    OptionsForm::handle(event);
    const auto options = [](const GamePlan& of) {
      return std::tie(of.rules, of.who.bot_level, of.who.first_pad, of.room.winner_stays);
    };
    if (options(before) != options(plan())) remember_options(context(), plan());
  }

 protected:
  Item more_button() {
    return button(context().say("menu.more"),
                  [this] { screens().open_dialog(options_screen(context(), plan())); });
  }
};

class OptionsScreen final : public RememberedForm {
 public:
  OptionsScreen(Context& context, GamePlan& plan) : RememberedForm(context, plan) {
    password_.insert(plan.login.host_password);
  }

  void handle(const Input& event) override {
    RememberedForm::handle(event);
    if (plan().hosts()) context().host_password = plan().login.host_password = password_.text();
  }
  // A gamepad types on a screen of its own.
  void update_behind(Time /*now*/) override { handle({}); }

 private:
  std::string title() const override {
    return context().say(plan().hosts() ? "host.more" : "menu.more");
  }

  Items items() override {
    const auto start = [this] {
      screens().close();
      start_and_remember(context(), plan());
    };
    const auto done = [this] { screens().close(); };
    Items list;
    const Lineup& who = plan().who;
    if (who.has_bot() || plan().hosts())
      list.push_back(button(context().say("setup.start"), start));
    // Enter starts nothing here, since the password may be meant for an evening.
    if (plan().hosts()) list.push_back(text_item("setup.password", password_, done));
    if (!who.is_solo()) add_game(list);
    add_rules(list);
    if (!who.is_private()) list.push_back(winner_stays());
    if (!who.shares_keyboard()) add_handicap(list);
    if (who.has_bot()) list.push_back(bot_level("bot_level", plan().who.bot_level, 1));
    add_rare_choices(list);
    list.push_back(button(context().say("menu.done"), done));
    return list;
  }

  Item bot_level(const char* name, int& level, int lowest) const {
    Item item = setting_item(context(), "setup", name, between(lowest, client::max_bot_level),
                             level, [&level](int chosen) { level = chosen; });
    item.value = level == 0 ? context().say("side.you") : rival_name(level);
    return item;
  }

  void add_rare_choices(Items& list) {
    if (plan().who.has_bot() && !plan().login.address) {
      list.push_back(bot_level("stand_in", plan().who.stand_in_level, 0));
    } else if (plan().who.shares_keyboard()) {
      list.push_back(stepper("setup.first_pad", names()[plan().who.first_pad],
                             [this](int) { plan().who.first_pad = other(plan().who.first_pad); }));
    } else if (plan().who.is_solo() && !context().memory->servers.empty() &&
               !context().platform.only_server()) {
      list.push_back(stepper(
          "setup.server",
          plan().login.address ? plan().login.address->text() : context().say("setup.here"),
          [this](int step) {
            plan().login.address = neighbouring_server(context(), plan().login.address, step);
          }));
    }
  }

  TextField password_ = TextField::for_password();
};

class HouseRulesScreen final : public OptionsForm {
 public:
  HouseRulesScreen(Context& context, GamePlan& plan) : OptionsForm(context, plan) {}

 private:
  std::string title() const override { return context().say("evening.rules"); }
  std::string caption() const override { return context().say("evening.rules.help"); }

  Items items() override {
    Items list;
    add_game(list);
    add_rules(list);
    list.push_back(button(context().say("menu.done"), [this] { screens().close(); }));
    return list;
  }
};

/// This is a base class, so that the plan is made before the form that edits it.
struct OwnPlan {
  GamePlan own_plan;
};

class TwoPlayersScreen final : private OwnPlan, public RememberedForm {
 public:
  TwoPlayersScreen(Context& context, const GamePlan& plan)
      : OwnPlan{plan},
        RememberedForm(context, own_plan),
        fields_{{local_names(context, plan.login).a, proto::max_name_characters},
                {local_names(context, plan.login).b, proto::max_name_characters}} {
    own_plan.who.is_ready = true;
  }

 private:
  std::string title() const override { return context().say("mode.local"); }
  PerSeat<std::string> names() const override { return {fields_.a.text(), fields_.b.text()}; }

  bool keep_names() {
    const PerSeat<std::string> typed = names();
    const bool is_bad = proto::name_problem(typed.a) || proto::name_problem(typed.b);
    if (is_bad || proto::name_key(typed.a) == proto::name_key(typed.b)) {
      complain(context().say(is_bad ? "error.bad_name" : "local.same_names"));
      return false;
    }
    for (const Seat seat : both_seats) {
      if (typed[seat] != local_names(context(), plan().login)[seat])
        remember_local_name(context(), seat, typed[seat]);
    }
    return true;
  }

  Items items() override {
    const auto start = [this] {
      if (keep_names()) start_and_remember(context(), plan());
    };
    Items list{button(context().say("setup.start"), start, context().say("local.start.help")),
               text_item("local.left", fields_.a, start),
               text_item("local.right", fields_.b, start)};
    add_handicap(list);
    list.push_back(more_button());
    list.back().activate = [this, open = list.back().activate] {
      if (keep_names()) open();
    };
    list.push_back(back_button());
    return list;
  }

  PerSeat<TextField> fields_;
};

class NewRoomScreen final : private OwnPlan, public RememberedForm {
 public:
  NewRoomScreen(Context& context, const GamePlan& plan)
      : OwnPlan{plan},
        RememberedForm(context, own_plan),
        room_(plan.room.name.value_or(shown_name(context, plan.login)),
              proto::max_name_characters) {
    password_.insert(plan.room.password.value_or(""));
  }

  void refuse_name(const std::string& id) {
    constexpr std::size_t name_row = 1;
    complain_at(name_row, context().say(id));
  }

 private:
  std::string title() const override { return context().say("rooms.make"); }
  std::string caption() const override { return changed_options_text(context(), plan()); }

  Items items() override {
    const auto start = [this] {
      if (proto::name_problem(room_.text())) return refuse_name("error.bad_name");
      plan().room.name = room_.text();
      plan().room.password = password_.text();
      // The game remembers the room once it has been made.
      plan().room.is_new = true;
      screens().close();
      screens().open(plan());
    };
    return {button(context().say("setup.start"), start, context().say("rooms.make.help")),
            text_item("setup.room", room_, start), text_item("setup.password", password_, start),
            more_button(), back_button()};
  }

  TextField room_;
  TextField password_ = TextField::for_password();
};

class RoomRulesScreen final : private OwnPlan, public OptionsForm {
 public:
  RoomRulesScreen(Context& context, const GamePlan& plan, std::optional<Seat> own_seat,
                  std::function<void(const GamePlan&)> apply)
      : OwnPlan{plan}, OptionsForm(context, own_plan, own_seat), apply_(std::move(apply)) {}

 private:
  std::string title() const override { return context().say("room.rules"); }

  Items items() override {
    const auto apply = [this] {
      apply_(plan());
      screens().close();
    };
    Items list{button(context().say("menu.done"), apply, context().say("room.rules.help")),
               winner_stays()};
    add_handicap(list);
    if (plan().rules.players == 2) add_game(list);
    add_rules(list);
    list.push_back(back_button());
    return list;
  }

  std::function<void(const GamePlan&)> apply_;
};

}  // namespace

std::unique_ptr<Screen> options_screen(Context& context, GamePlan& plan) {
  return std::make_unique<OptionsScreen>(context, plan);
}

std::unique_ptr<Screen> house_rules_screen(Context& context, GamePlan& plan) {
  return std::make_unique<HouseRulesScreen>(context, plan);
}

std::unique_ptr<Screen> two_players_screen(Context& context) {
  return std::make_unique<TwoPlayersScreen>(context, usual_plan(context, Opponent::same_keyboard));
}

std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan) {
  GamePlan fresh = with_usual_options(context, plan);
  fresh.room.name = fresh.room.password = std::nullopt;
  return std::make_unique<NewRoomScreen>(context, fresh);
}

std::unique_ptr<Screen> taken_room_name_screen(Context& context, const GamePlan& plan) {
  auto screen = std::make_unique<NewRoomScreen>(context, plan);
  screen->refuse_name("error.room_name_taken");
  return screen;
}

std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::optional<Seat> own_seat,
                                          std::function<void(const GamePlan&)> apply) {
  return std::make_unique<RoomRulesScreen>(context, plan, own_seat, std::move(apply));
}

}  // namespace rowduel::presenter
