#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

#include <utility>

namespace rowduel::gui {
namespace {

using client::Control;
using client::Layout;
using client::Settings;

class ControlsScreen final : public FormScreen {
 public:
  using FormScreen::FormScreen;

  std::string title() const override { return context().say("title.controls"); }

  void handle(const InputEvent& event) override {
    if (!capture_) return FormScreen::handle(event);
    const bool is_press = event.type == InputEvent::Type::press && !event.is_repeat;
    if (!is_press && event.type != InputEvent::Type::click) return;

    const Capture capture = *std::exchange(capture_, std::nullopt);
    if (!is_press || event.name == "Esc" || event.pad.has_value() != (layout_ == Layout::gamepad)) {
      return;
    }
    if (event.name == "Enter" || event.name == "F1" || event.name == "F3" || event.name == "F11") {
      return complain(context().say("controls.reserved", context().key_label(event.name)));
    }
    context().change_settings([&](Settings& settings) { bind(settings, capture, event.name); });
  }

 private:
  struct Capture {
    Control control;
    bool keeps_others;
  };

  void bind(Settings& settings, Capture capture, const std::string& name) const {
    client::Bindings& bindings = settings.bindings(layout_);
    if (!capture.keeps_others) bindings.of(capture.control).clear();
    bindings.add(capture.control, name);
    if (layout_ != Layout::left && layout_ != Layout::right) return;
    // Two players at one keyboard can share only the pause key.
    client::Bindings& neighbour =
        settings.bindings(layout_ == Layout::left ? Layout::right : Layout::left);
    if (capture.control != Control::pause || neighbour.control_of(name) != Control::pause) {
      neighbour.forget(name);
    }
  }

  Items items() override {
    constexpr std::array layouts{"layout.single", "layout.left", "layout.right", "layout.gamepad"};
    const auto index = static_cast<std::size_t>(layout_);
    Items list{stepper("controls.layout", context().say(layouts[index]), [this, index](int step) {
      layout_ = static_cast<Layout>((index + client::all_layouts.size() + step) %
                                    client::all_layouts.size());
    })};
    for (std::size_t i = 0; i < client::control_count; ++i) {
      list.push_back(item_for(static_cast<Control>(i)));
    }
    list.push_back(button(context().say("controls.reset"), [this] {
      context().change_settings(
          [this](Settings& s) { s.bindings(layout_) = default_bindings(layout_); });
    }));
    list.push_back(back_button());
    return list;
  }

  Item item_for(Control control) {
    const Context& words = context();
    std::string keys;
    for (const std::string& name : words.settings().bindings(layout_).of(control)) {
      keys += (keys.empty() ? "" : "  ·  ") + words.key_label(name);
    }
    if (keys.empty()) keys = words.say("controls.none");
    const bool is_waiting = capture_ && capture_->control == control;
    if (is_waiting) {
      keys = words.say(layout_ == Layout::gamepad ? "controls.press_button" : "controls.press_key");
    }

    const auto adjust = [this, control](int step) {
      if (step > 0) {
        capture_ = {control, true};
      } else if (!context().settings().bindings(layout_).of(control).empty()) {
        context().change_settings([&](Settings& s) { s.bindings(layout_).of(control).pop_back(); });
      }
    };
    return {words.say(fmt::format("control.{}",
                                  client::control_names[static_cast<std::size_t>(control)])),
            keys, words.say(is_waiting ? "controls.cancel" : "controls.help"),
            [this, control] { capture_ = {control, false}; }, adjust};
  }

  Layout layout_ = Layout::single;
  std::optional<Capture> capture_;
};

}  // namespace

std::unique_ptr<Screen> controls_screen(Context& context) {
  return std::make_unique<ControlsScreen>(context);
}

}  // namespace rowduel::gui
