#include "client/gui/draw/art.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {
namespace {

class RulesScreen final : public Screen {
 public:
  explicit RulesScreen(Context& context) : context_(context) {}

  std::string title() const override { return context_.say("title.rules"); }

  void handle(const InputEvent& event) override {
    if (event.nav == Nav::back) return context_.close();
    menu_.handle(event, items());
  }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect panel =
        around({canvas.bounds().centre().x, canvas.bounds().centre().y + 24}, 960, 580);
    draw_heading(canvas, title(), panel.y - 40);
    draw_panel(canvas, panel);
    constexpr std::array topics{"rules.aim", "rules.garbage", "rules.score", "rules.levels",
                                "rules.modern"};
    for (std::size_t i = 0; i < topics.size(); ++i) {
      const float top = panel.y + 22 + 98.F * i;
      draw_piece(canvas, all_kinds[i + 2], {panel.x + 62, top + 36}, 20);
      canvas.text(context_.say(topics[i]), {panel.x + 122, top + 14},
                  {20, theme::text, Align::left, Weight::bold});
      canvas.paragraph(context_.say(std::string(topics[i]) + ".text"), {panel.x + 122, top + 30},
                       {.size = 17, .colour = theme::dim, .max_width = panel.w - 150});
    }
    menu_.draw(canvas, around({panel.centre().x, panel.bottom() - 38}, 300, Menu::row_height),
               items());
  }

 private:
  Items items() {
    return {button(context_.say("menu.back"), [this] { context_.close(); })};
  }

  Context& context_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> rules_screen(Context& context) {
  return std::make_unique<RulesScreen>(context);
}

}  // namespace rowduel::gui
