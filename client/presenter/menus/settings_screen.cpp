#include "client/presenter/menus/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

using client::Handling;
using client::Settings;

/// The next of `stops` in the direction of `step`. The file may hold a value between two.
int step_through(const std::vector<int>& stops, int value, int step) {
  if (step > 0) {
    const auto next = std::ranges::upper_bound(stops, value);
    return next == stops.end() ? value : *next;
  }
  const auto next = std::ranges::lower_bound(stops, value);
  return next == stops.begin() ? value : *(next - 1);
}

std::string cycle(const std::vector<std::string>& choices, const std::string& value, int step) {
  const auto index = std::ranges::find(choices, value) - choices.begin();
  return choices[(index + step + std::ssize(choices)) % std::ssize(choices)];
}

/// A form whose rows change the settings.
class SettingsForm : public FormScreen {
 public:
  using FormScreen::FormScreen;

 protected:
  Item changer(const std::string& key, std::string value,
               std::function<void(Settings&, int)> change) {
    return stepper(key, std::move(value), [this, change = std::move(change)](int step) {
      context().change_settings([&](Settings& settings) { change(settings, step); });
    });
  }

  Item toggle(const std::string& key, bool Settings::* flag) {
    return changer(key, context().say(context().settings().*flag ? "menu.on" : "menu.off"),
                   [flag](Settings& settings, int) { settings.*flag = !(settings.*flag); });
  }
};

class TouchScreen final : public SettingsForm {
 public:
  using SettingsForm::SettingsForm;

 private:
  std::string title() const override { return context().say("title.controls"); }

  Items items() override {
    const bool swipes = context().settings().swipes;
    Item scheme =
        changer("settings.touch",
                context().say(swipes ? "settings.touch.swipes" : "settings.touch.buttons"),
                [](Settings& s, int) { s.swipes = !s.swipes; });
    if (swipes) scheme.help = context().say("settings.touch.swipes.help");
    return {scheme, toggle("settings.left_handed", &Settings::left_handed),
            button(context().say("controls.keys"),
                   [this] { context().open(controls_screen(context())); }),
            back_button()};
  }
};

class SettingsScreen final : public SettingsForm {
 public:
  using SettingsForm::SettingsForm;

  std::string title() const override { return context().say("title.settings"); }

 private:
  Items items() override {
    const Context& words = context();
    const Platform::Abilities can = words.platform().abilities();
    Items list{
        button(
            words.say("settings.name", words.usual_name()),
            [this] { context().open(name_screen(context())); }, words.say("name.field.help")),
        changer("settings.language", words.say("language." + words.settings().language),
                [](Settings& s, int step) {
                  s.language = cycle({"auto", "en", "zh-CN"}, s.language, step);
                })};
    if (words.platform().home_server()) {
      list.insert(list.begin() + 1, button(
                                        words.say("move.title"),
                                        [this] { context().open(move_name_screen(context())); },
                                        words.say("move.title.help")));
    }
    if (can.reads_held_keys) add_handling(list);
    if (can.has_sound) add_sound(list);
    if (can.has_graphics) {
      list.push_back(toggle("settings.colour_blind", &Settings::colour_blind));
      list.push_back(toggle("settings.reduced_motion", &Settings::reduced_motion));
      list.push_back(toggle("settings.show_keys", &Settings::show_keys));
    }
    if (can.has_window) add_window(list);
    list.push_back(back_button());
    return list;
  }

  void add_handling(Items& list) {
    const std::vector repeats{0, 5, 10, 17, 25, 33, 42, 50, 67, 83, 100, 150};
    list.push_back(timing("settings.delay", &Handling::delay,
                          {33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300, 400}));
    list.push_back(timing("settings.repeat", &Handling::repeat, repeats));
    list.push_back(timing("settings.soft_drop", &Handling::soft_drop, repeats));
  }

  void add_sound(Items& list) {
    list.push_back(changer("settings.volume", std::to_string(context().settings().volume) + "%",
                           [this](Settings& s, int step) {
                             s.volume = std::clamp(s.volume + 10 * step, 0, 100);
                             context().play(Sound::clear_1);
                           }));
    list.push_back(toggle("settings.mute", &Settings::mute));
  }

  void add_window(Items& list) {
    const Settings& now = context().settings();
    list.push_back(toggle("settings.fullscreen", &Settings::fullscreen));
    list.push_back(
        changer("settings.frame_rate", std::to_string(now.frame_rate), [](Settings& s, int step) {
          s.frame_rate = step_through({30, 60, 75, 120, 144, 165, 240, 360}, s.frame_rate, step);
        }));
    list.push_back(
        changer("settings.skin",
                now.skin.empty() ? context().say("settings.own_skin") : proto::printable(now.skin),
                [this](Settings& s, int step) {
                  std::vector<std::string> skins = context().platform().skins();
                  skins.insert(skins.begin(), "");
                  s.skin = cycle(skins, s.skin, step);
                }));
  }

  Item timing(const std::string& key, int Handling::* member, const std::vector<int>& stops) {
    const int value = context().settings().handling.*member;
    return changer(
        key, context().say(value == 0 ? "settings.instant" : "settings.ms", value),
        [=](Settings& s, int step) { s.handling.*member = step_through(stops, value, step); });
  }
};

}  // namespace

std::unique_ptr<Screen> touch_screen(Context& context) {
  return std::make_unique<TouchScreen>(context);
}

std::unique_ptr<Screen> settings_screen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace rowduel::presenter
