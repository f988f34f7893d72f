#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"
#include "common/system/files.hpp"
#include "proto/text.hpp"

namespace rowduel::gui {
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

std::vector<std::string> installed_skins() {
  std::vector<std::string> names{""};
  std::error_code ignored;
  for (const auto& entry :
       std::filesystem::directory_iterator(config_folder() / "skins", ignored)) {
    if (entry.is_directory(ignored)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

class SettingsScreen final : public FormScreen {
 public:
  using FormScreen::FormScreen;

  std::string title() const override { return context().say("title.settings"); }

 private:
  Items items() override {
    const Context& words = context();
    const Settings& now = words.settings();
    const std::vector repeats{0, 5, 10, 17, 25, 33, 42, 50, 67, 83, 100, 150};
    Items list{
        changer("settings.language", words.say("language." + now.language),
                [](Settings& s, int step) {
                  s.language = cycle({"auto", "en", "zh-CN"}, s.language, step);
                }),
        timing("settings.delay", &Handling::delay,
               {33, 50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300, 400}),
        timing("settings.repeat", &Handling::repeat, repeats),
        timing("settings.soft_drop", &Handling::soft_drop, repeats),
        stepper("settings.volume", std::to_string(now.volume) + "%",
                [this](int step) {
                  context().change_settings(
                      [step](Settings& s) { s.volume = std::clamp(s.volume + 10 * step, 0, 100); });
                  context().speaker().play(Sound::clear_1);
                }),
        toggle("settings.mute", &Settings::mute),
        toggle("settings.fullscreen", &Settings::fullscreen),
        changer("settings.frame_rate", std::to_string(now.frame_rate),
                [](Settings& s, int step) {
                  s.frame_rate =
                      step_through({30, 60, 75, 120, 144, 165, 240, 360}, s.frame_rate, step);
                }),
        toggle("settings.colour_blind", &Settings::colour_blind),
        toggle("settings.reduced_motion", &Settings::reduced_motion),
        toggle("settings.show_keys", &Settings::show_keys),
        changer("settings.skin",
                now.skin.empty() ? words.say("settings.own_skin") : proto::printable(now.skin),
                [](Settings& s, int step) { s.skin = cycle(installed_skins(), s.skin, step); }),
        back_button()};
    list.insert(list.begin(), button(
                                  words.say("settings.name", name_of(words, {})),
                                  [this] { context().open(name_screen(context())); },
                                  words.say("name.field.help")));
    return list;
  }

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

  Item timing(const std::string& key, int Handling::* member, const std::vector<int>& stops) {
    const int value = context().settings().handling.*member;
    return changer(
        key, context().say(value == 0 ? "settings.instant" : "settings.ms", value),
        [=](Settings& s, int step) { s.handling.*member = step_through(stops, value, step); });
  }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace rowduel::gui
