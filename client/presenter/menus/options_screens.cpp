// The forms that come before a game.
#include "client/bot/levels.hpp"
#include "client/presenter/menus/options_form.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/player/names.hpp"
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
      return std::tie(of.rules, of.bot_level, of.first_pad, of.winner_stays);
    };
    if (options(before) != options(plan())) remember_options(context(), plan());
  }

 protected:
  Item more_button() {
    return button(context().say("menu.more"),
                  [this] { context().open(options_screen(context(), plan())); });
  }
};

class OptionsScreen final : public RememberedForm {
 public:
  OptionsScreen(Context& context, GamePlan& plan) : RememberedForm(context, plan) {
    password_.insert(plan.host_password);
  }

  void handle(const Input& event) override {
    RememberedForm::handle(event);
    if (plan().mode == Mode::host) plan().host_password = password_.text();
  }
  // A gamepad types on a screen of its own.
  void update_behind(Time /*now*/) override { handle({}); }

 private:
  std::string title() const override {
    return context().say(plan().mode == Mode::host ? "host.more" : "menu.more");
  }

  Items items() override {
    const auto start = [this] {
      context().close();
      start_and_remember(context(), plan());
    };
    Items list;
    const Mode mode = plan().mode;
    if (mode == Mode::bot || mode == Mode::host)
      list.push_back(button(context().say("setup.start"), start));
    if (mode == Mode::bot)
      list.push_back(number("setup.bot_level", plan().bot_level, 1, client::max_bot_level));
    if (mode == Mode::host) list.push_back(text_item("setup.password", password_, start));
    if (mode == Mode::host || mode == Mode::join) list.push_back(winner_stays());
    if (mode != Mode::local) add_handicap(list);
    if (mode != Mode::solo) add_game(list);
    add_rules(list);
    add_rare_choices(list);
    list.push_back(button(context().say("menu.done"), [this] { context().close(); }));
    return list;
  }

  void add_rare_choices(Items& list) {
    if (plan().mode == Mode::bot && !plan().address) {
      list.push_back(number("setup.stand_in", plan().stand_in_level, 0, client::max_bot_level));
      list.back().value = context().say(plan().stand_in_level == 0 ? "side.you" : "game.bot_name",
                                        plan().stand_in_level);
    } else if (plan().mode == Mode::local) {
      list.push_back(stepper("setup.first_pad", names()[plan().first_pad],
                             [this](int) { plan().first_pad = other(plan().first_pad); }));
    } else if (plan().mode == Mode::solo && !context().memory().servers.empty() &&
               !context().platform().home_server()) {
      list.push_back(stepper(
          "setup.server", plan().address ? plan().address->text() : context().say("setup.here"),
          [this](int step) {
            plan().address = neighbouring_server(context(), plan().address, step);
          }));
    }
  }

  TextField password_ = TextField::for_password();
};

/// A base, so that the plan exists before the form that edits it.
struct OwnPlan {
  GamePlan own_plan;
};

class TwoPlayersScreen final : private OwnPlan, public RememberedForm {
 public:
  TwoPlayersScreen(Context& context, const GamePlan& plan)
      : OwnPlan{plan},
        RememberedForm(context, own_plan),
        fields_{{local_names(context, plan).a, proto::max_name_characters},
                {local_names(context, plan).b, proto::max_name_characters}} {
    own_plan.readies_itself = true;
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
      if (typed[seat] != local_names(context(), plan())[seat])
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
      : OwnPlan{usual_plan(context, plan, Mode::join)},
        RememberedForm(context, own_plan),
        room_(shown_name(context, plan), proto::max_name_characters) {}

 private:
  std::string title() const override { return context().say("rooms.make"); }
  std::string caption() const override { return changed_options_text(context(), plan()); }

  Items items() override {
    const auto start = [this] {
      if (proto::name_problem(room_.text())) return complain(context().say("error.bad_name"));
      plan().room = room_.text();
      plan().room_password = password_.text();
      context().close();
      start_and_remember(context(), plan());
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
  RoomRulesScreen(Context& context, const GamePlan& plan,
                  std::function<void(const GamePlan&)> apply)
      : OwnPlan{plan}, OptionsForm(context, own_plan), apply_(std::move(apply)) {}

 private:
  std::string title() const override { return context().say("room.rules"); }

  Items items() override {
    const auto apply = [this] {
      apply_(plan());
      context().close();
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

std::unique_ptr<Screen> two_players_screen(Context& context, const GamePlan& base) {
  return std::make_unique<TwoPlayersScreen>(context, usual_plan(context, base, Mode::local));
}

std::unique_ptr<Screen> new_room_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<NewRoomScreen>(context, plan);
}

std::unique_ptr<Screen> room_rules_screen(Context& context, const GamePlan& plan,
                                          std::function<void(const GamePlan&)> apply) {
  return std::make_unique<RoomRulesScreen>(context, plan, std::move(apply));
}

}  // namespace rowduel::presenter
