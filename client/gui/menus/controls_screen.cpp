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
    complain("");
    if (!is_press || event.name == "Esc" || event.pad.has_value() != (layout_ == Layout::gamepad)) {
      return;
    }
    if (event.name == "Enter" || event.name == "F1" || event.name == "F3" || event.name == "F11") {
      return complain(context().say("controls.reserved", context().key_label(event.name)));
    }
    bind(capture, event);
  }

 private:
  struct Capture {
    Control control;
    bool keeps_others;
    /// The other player's key, which is theirs until it is pressed a second time.
    std::string asked_about;
  };

  /// A control of one player.
  struct Use {
    Layout layout;
    Control control;
  };

  /// What else the key does, for this player or for the one beside them.
  std::optional<Use> rival_of(Control control, const InputEvent& event) const {
    if (const auto own = event.control_in(context().bindings(layout_)); own && own != control) {
      return Use{layout_, *own};
    }
    if (layout_ != Layout::left && layout_ != Layout::right) return std::nullopt;
    const Layout neighbour = layout_ == Layout::left ? Layout::right : Layout::left;
    const std::optional<Control> theirs = event.control_in(context().bindings(neighbour));
    // Two players at one keyboard can share only the pause key.
    if (!theirs || (theirs == Control::pause && control == Control::pause)) return std::nullopt;
    return Use{neighbour, *theirs};
  }

  void bind(Capture capture, const InputEvent& event) {
    const Context& words = context();
    const std::optional<Use> rival = rival_of(capture.control, event);
    const std::string label = words.key_label(event.name);
    if (rival && rival->layout != layout_ && capture.asked_about != event.name) {
      capture_ = {capture.control, capture.keeps_others, event.name};
      return complain(words.say("controls.taken", label, name_of(rival->control)));
    }

    client::AllBindings all;
    for (const Layout layout : client::all_layouts) all[index_of(layout)] = words.bindings(layout);
    client::Bindings& own = all[index_of(layout_)];
    std::vector<std::string> freed;
    if (!capture.keeps_others) freed = std::exchange(own.of(capture.control), {});
    if (rival) {
      client::Bindings& theirs = all[index_of(rival->layout)];
      theirs.forget(event.name);
      theirs.forget(event.input);
      std::vector<std::string>& left = theirs.of(rival->control);
      // The pause key that was freed may still be the other player's.
      const bool is_shared = capture.control == Control::pause && layout_ != Layout::single &&
                             layout_ != Layout::gamepad;
      if (left.empty() && !freed.empty() && !is_shared) left.push_back(freed.front());
      complain(left.empty() ? words.say("controls.left_none", name_of(rival->control))
                            : words.say("controls.moved", name_of(rival->control),
                                        words.key_label(left.front())));
    }
    own.add(capture.control, event.name);
    for (const Layout layout : client::all_layouts) store(layout, all[index_of(layout)]);
  }

  /// Only the controls that differ are written, so that the others stay defaults.
  void store(Layout layout, const client::Bindings& bindings) {
    context().change_settings([&](Settings& settings) {
      for (std::size_t i = 0; i < client::control_count; ++i) {
        if (bindings.names[i] == context().bindings(layout).names[i]) continue;
        std::vector<std::string>& stored = settings.bindings(layout).names[i];
        stored.clear();
        for (const std::string& name : bindings.names[i]) {
          stored.push_back(context().keyboard_layout().stored_name(name));
        }
      }
    });
  }

  static std::size_t index_of(Layout layout) { return static_cast<std::size_t>(layout); }

  std::string name_of(Control control) const {
    return context().say(
        fmt::format("control.{}", client::control_names[static_cast<std::size_t>(control)]));
  }

  Items items() override {
    constexpr std::array layouts{"layout.single", "layout.left", "layout.right", "layout.gamepad"};
    const std::size_t index = index_of(layout_);
    Items list{stepper("controls.layout", context().say(layouts[index]), [this, index](int step) {
      layout_ = static_cast<Layout>((index + client::all_layouts.size() + step) %
                                    client::all_layouts.size());
    })};
    for (std::size_t i = 0; i < client::control_count; ++i) {
      list.push_back(item_for(static_cast<Control>(i)));
    }
    if (layout_ == Layout::gamepad) {
      list.push_back(button(
          context().say("pad_setup.title"), [this] { context().open(pad_setup_screen(context())); },
          context().say("pad_setup.help")));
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
    for (const std::string& name : words.bindings(layout_).of(control)) {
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
      } else if (client::Bindings fewer = context().bindings(layout_); !fewer.of(control).empty()) {
        fewer.of(control).pop_back();
        store(layout_, fewer);
      }
    };
    return {name_of(control), keys, words.say(is_waiting ? "controls.cancel" : "controls.help"),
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
