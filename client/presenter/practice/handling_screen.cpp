#include "client/presenter/practice/handling_screen.hpp"

#include "client/presenter/menus/menu.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/practice/local_round.hpp"

namespace rowduel::presenter {
namespace {

class HandlingScreen final : public Screen {
 public:
  explicit HandlingScreen(Context& context) : context_(context), round_(context) { clear_board(); }

  Time redraw_interval() const override { return 0s; }

  void handle(const Input& event) override {
    const bool is_control = round_.control_of(event).has_value();
    // The arrow keys work either the menu or the board. Touch buttons always work the board.
    if (event.control || event.type == Input::Type::focus_lost || (is_trying_ && is_control))
      return round_.steer(event);
    const bool is_leaving_board =
        event.is_click() || event.nav() == Nav::back || event.nav() == Nav::accept;
    if (is_trying_ && is_leaving_board) {
      is_trying_ = false;
      round_.release_all();
      if (!event.is_click()) return;
    }
    if (is_trying_) return;
    event.nav() == Nav::back ? context_.close() : menu_.handle(context_, event, items());
  }

  void update(Time /*now*/) override {
    round_.update();
    if (round_.board().lost) clear_board();
  }

  View view() override {
    Card card{.occasion = Card::Occasion::aside,
              .heading = context_.say("settings.handling"),
              .menu = menu_.view(items())};
    card.menu.has_focus = !is_trying_;
    if (is_trying_) card.menu.help = context_.say("handling.trying");
    return {.title = card.heading,
            .match = round_.view(),
            .status = Status{true, {context_.hint("Esc", context_.say("menu.back"))}},
            .card = std::move(card)};
  }

 private:
  void clear_board() { round_.begin({.players = 1, .gravity = false}); }

  Items items() {
    const std::vector repeats{0, 5, 10, 17, 25, 33, 42, 50, 67, 83, 100, 150};
    Items list{timing("settings.delay", &client::Handling::delay,
                      {33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300, 400}),
               timing("settings.repeat", &client::Handling::repeat, repeats),
               timing("settings.soft_drop", &client::Handling::soft_drop, repeats)};
    if (context_.platform().abilities().has_window) list.push_back(whose());
    list.push_back(button(
        context_.say("handling.try"), [this] { is_trying_ = true; },
        context_.say("handling.try.help")));
    list.push_back(button(context_.say("menu.back"), [this] { context_.close(); }));
    return list;
  }

  Item whose() {
    const PerSeat<std::string> names = local_names(context_, {});
    const std::array values{context_.say("layout.single"), context_.say("handling.left", names.a),
                            context_.say("handling.right", names.b)};
    return {context_.say("handling.for"),
            values.at(static_cast<std::size_t>(layout_)),
            context_.say("handling.for.help"),
            {},
            [this](int step) {
              layout_ = static_cast<client::Layout>((static_cast<int>(layout_) + step + 3) % 3);
              round_.set_layout(layout_);
            }};
  }

  Item timing(const std::string& key, int client::Handling::* time, const std::vector<int>& stops) {
    const int value = context_.settings().handling_of(layout_).*time;
    return {context_.say(key),
            context_.say(value == 0 ? "settings.instant" : "settings.ms", value),
            context_.say(key + ".help"),
            {},
            [=, this](int step) {
              context_.change_settings([&](client::Settings& settings) {
                settings.own_handling(layout_).*time = step_through(stops, value, step);
              });
            }};
  }

  Context& context_;
  LocalRound round_;
  Menu menu_;
  client::Layout layout_ = client::Layout::single;
  bool is_trying_ = false;
};

}  // namespace

std::unique_ptr<Screen> handling_screen(Context& context) {
  return std::make_unique<HandlingScreen>(context);
}

}  // namespace rowduel::presenter
