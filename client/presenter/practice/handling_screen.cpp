#include "client/presenter/practice/practice_screens.hpp"

#include <charconv>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/practice/local_round.hpp"
#include "proto/text.hpp"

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
    const auto& [delay, repeat, soft_drop, cut, factor] = client::handling_settings;
    Items list{timing("settings.delay", delay, "settings.instant"),
               timing("settings.repeat", repeat, "settings.instant"),
               timing("settings.cut", cut, "menu.off"), soft_drop_factor(factor)};
    if (value_of(factor) == 0)
      list.push_back(timing("settings.soft_drop", soft_drop, "settings.instant"));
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

  int value_of(const client::HandlingSetting& setting) const {
    return context_.settings().handling_of(layout_).*setting.value;
  }

  void set(const client::HandlingSetting& setting, int value) {
    context_.change_settings([&](client::Settings& settings) {
      settings.own_handling(layout_).*setting.value =
          std::clamp(value, setting.limits.min, setting.limits.max);
    });
  }

  Item timing(const std::string& key, const client::HandlingSetting& setting,
              const char* zero_key) {
    const int value = value_of(setting);
    return {context_.say(key),
            context_.say(value == 0 ? zero_key : "settings.ms", value,
                         fmt::format("{:.1f}", value * ticks_per_second / 1000.0)),
            context_.say(key + ".help") + ' ' + context_.say("handling.type"),
            [=, this] { ask_for_time(key, setting); },
            [=, this](int step) { set(setting, value + step); }};
  }

  void ask_for_time(const std::string& key, const client::HandlingSetting& setting) {
    const auto number_in = [](const std::string& text) {
      int number = -1;
      const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
      const std::string unit = proto::trimmed(end);
      return unit.empty() || unit == "ms" ? number : -1;
    };
    const std::string range = context_.say("handling.range", setting.limits.max);
    context_.open(entry_screen(
        context_, {context_.say(key),
                   "handling.time",
                   {std::to_string(value_of(setting)), 8},
                   [=, this](const std::string& text) { set(setting, number_in(text)); },
                   [=](const std::string& text) {
                     return number_in(text) < 0 || number_in(text) > setting.limits.max ? range
                                                                                        : "";
                   },
                   context_.say(key + ".help")}));
  }

  Item soft_drop_factor(const client::HandlingSetting& setting) {
    const int value = value_of(setting);
    return {context_.say("settings.factor"),
            context_.say(value == 0 ? "settings.factor.off" : "settings.factor.value", value),
            context_.say("settings.factor.help"),
            {},
            // Once gravity would be no soft drop at all.
            [=, this](int step) { set(setting, value + step == 1 ? 1 + step : value + step); }};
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
