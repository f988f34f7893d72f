#include "client/gui/draw/art.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"
#include "client/profile/pad_setup.hpp"

namespace rowduel::gui {
namespace {

/// Where each of `pad_buttons` is drawn, from the middle of the picture.
constexpr std::array<Rect, client::pad_buttons.size()> button_places{{{122, 18, 36, 36},
                                                                      {158, -18, 36, 36},
                                                                      {86, -18, 36, 36},
                                                                      {122, -54, 36, 36},
                                                                      {-190, -116, 100, 24},
                                                                      {90, -116, 100, 24},
                                                                      {-52, -30, 40, 18},
                                                                      {12, -30, 40, 18},
                                                                      {-155, -49, 30, 32},
                                                                      {-155, 17, 30, 32},
                                                                      {-189, -15, 32, 30},
                                                                      {-123, -15, 32, 30}}};

class PadSetupScreen final : public Screen {
 public:
  explicit PadSetupScreen(Context& context) : context_(context) {}

  std::string title() const override { return context_.say("pad_setup.title"); }

  void handle(const InputEvent& event) override {
    if (event.pad) {
      // Nothing on the pad can steer the menu, since its buttons are not known yet.
      if (event.type == InputEvent::Type::press) setup_.press(event.pad_model, event.input);
    } else if (event.nav == Nav::back) {
      return context_.close();
    } else {
      menu_.handle(event, items());
    }
    if (!setup_.is_done() || context_.screen() != this) return;
    if (setup_.model()) {
      context_.set_up_pad(*setup_.model(), setup_.places());
      context_.notify(context_.say("pad_setup.done"));
    }
    context_.close();
  }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect panel = around(canvas.bounds().centre(), 700, 480);
    draw_heading(canvas, title(), panel.y - 40);
    draw_panel(canvas, panel);
    canvas.text(context_.say("pad_setup." + std::string(client::pad_buttons.at(setup_.step()))),
                {panel.centre().x, panel.y + 44}, {24, theme::text, Align::centre, Weight::bold});
    draw_pad(canvas, {panel.centre().x, panel.y + 218});
    menu_.draw(canvas, around({panel.centre().x, panel.bottom() - 60}, 380, 2 * Menu::row_height),
               items());
    canvas.text(context_.say("pad_setup.step", setup_.step() + 1, client::pad_buttons.size()),
                {panel.centre().x, panel.bottom() + 24}, {17, theme::dim, Align::centre});
  }

 private:
  Items items() {
    return {button(context_.say("pad_setup.skip"), [this] { setup_.skip(); }),
            button(context_.say("menu.back"), [this] { context_.close(); })};
  }

  void draw_pad(Canvas& canvas, Vec middle) const {
    canvas.rounded(around(middle, 460, 170), 80, theme::raised);
    for (const float side : {-160.F, 160.F}) {
      canvas.rounded(around({middle.x + side, middle.y + 50}, 136, 160), 66, theme::raised);
    }
    for (std::size_t i = 0; i < button_places.size(); ++i) {
      const Rect place = button_places.at(i);
      const Colour passed = i < setup_.step() ? theme::green.faded(0.6F) : theme::line;
      canvas.rounded({middle.x + place.x, middle.y + place.y, place.w, place.h}, i < 4 ? 18 : 7,
                     i == setup_.step() ? theme::gold : passed);
    }
  }

  Context& context_;
  client::PadSetup setup_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> pad_setup_screen(Context& context) {
  return std::make_unique<PadSetupScreen>(context);
}

}  // namespace rowduel::gui
