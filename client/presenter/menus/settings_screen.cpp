#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/menus/modes.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

using client::Settings;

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

  Item flag_row(const std::string& key, bool Settings::* flag) {
    return toggle(key, context().settings().*flag, [this, flag] {
      context().change_settings([flag](Settings& settings) { settings.*flag = !(settings.*flag); });
    });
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
    return {scheme, flag_row("settings.left_handed", &Settings::left_handed),
            button(context().say("controls.keys"),
                   [this] { context().open(controls_screen(context())); }),
            back_button()};
  }
};

class DisplayScreen final : public SettingsForm {
 public:
  using SettingsForm::SettingsForm;

 private:
  std::string title() const override { return context().say("settings.display"); }

  Items items() override {
    Items list{flag_row("settings.colour_blind", &Settings::colour_blind),
               flag_row("settings.reduced_motion", &Settings::reduced_motion),
               flag_row("settings.show_keys", &Settings::show_keys)};
    if (context().platform().abilities().has_window) add_window(list);
    list.push_back(back_button());
    return list;
  }

  void add_window(Items& list) {
    const Settings& now = context().settings();
    list.push_back(flag_row("settings.fullscreen", &Settings::fullscreen));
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
                  s.skin = neighbour_among(skins, s.skin, step);
                }));
  }
};

class SettingsScreen final : public SettingsForm {
 public:
  using SettingsForm::SettingsForm;

  std::string title() const override { return context().say("title.settings"); }

 private:
  Items items() override {
    const Platform::Abilities can = context().platform().abilities();
    Items list;
    if (can.has_sound) {
      list.push_back(volume("settings.volume", &Settings::volume));
      list.push_back(volume("settings.music", &Settings::music));
      list.push_back(flag_row("settings.mute", &Settings::mute));
    }
    const std::string& language = context().settings().language;
    list.push_back(changer(
        "settings.language",
        language == "auto" ? context().say("language.auto")
                           : std::string(name_of(client::language_among(language)).own_name),
        [](Settings& s, int step) {
          s.language = neighbour_among(client::language_choices(), s.language, step);
        }));
    if (can.reads_held_keys) {
      list.push_back(action("title.controls", [this] { open_controls(context()); }));
      list.push_back(
          action("settings.handling", [this] { context().open(handling_screen(context())); }));
    }
    if (can.has_graphics) {
      list.push_back(action("settings.display", [this] {
        context().open(std::make_unique<DisplayScreen>(context()));
      }));
    }
    // A game that is under way keeps its player's name.
    if (!context().playing()) {
      list.push_back(button(
          context().say("settings.name", latest_name(player_of(context(), {}))),
          [this] { context().open(name_screen(context())); }, who_is_playing(context())));
    }
    if (const std::optional<GamePlan> server = usual_server(context()))
      list.push_back(player_button(context(), *server));
    list.push_back(back_button());
    return list;
  }

  Item volume(const std::string& key, int Settings::* level) {
    const int percent = context().settings().*level;
    Item item = changer(key, std::to_string(percent) + "%", [this, level](Settings& s, int step) {
      s.*level = std::clamp(s.*level + 10 * step, 0, 100);
      if (level == &Settings::volume) context().play(Sound::clear_1);
    });
    item.slider = {percent / 10, 11};
    return item;
  }
};

}  // namespace

void open_controls(Context& context) {
  if (!context.platform().abilities().has_touch) return context.open(controls_screen(context));
  context.open(std::make_unique<TouchScreen>(context));
}

std::unique_ptr<Screen> settings_screen(Context& context) {
  return std::make_unique<SettingsScreen>(context);
}

}  // namespace rowduel::presenter
