#include "client/gui/draw/art.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {
namespace {

constexpr int columns = 10;
constexpr std::string_view characters =
    "1234567890abcdefghijklmnopqrstuvwxyz.:-_ABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
constexpr int space_key = characters.size();
constexpr int erase_key = space_key + 1;
constexpr int key_count = erase_key + 1;

class TypingScreen final : public Screen {
 public:
  TypingScreen(Context& context, std::string label, TextField& field)
      : context_(context), label_(std::move(label)), field_(field) {}

  std::string title() const override { return label_; }

  void handle(const InputEvent& event) override {
    if (!event.pad && field_.handle(event)) return;
    const int row = selected_ - selected_ % columns;
    switch (event.nav) {
      case Nav::left: selected_ = row + (selected_ + columns - 1) % columns; break;
      case Nav::right: selected_ = row + (selected_ + 1) % columns; break;
      case Nav::up: selected_ = (selected_ + key_count - columns) % key_count; break;
      case Nav::down: selected_ = (selected_ + columns) % key_count; break;
      case Nav::accept: type(); break;
      case Nav::back: context_.close(); break;
      case Nav::none: break;
    }
  }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect panel = around(canvas.bounds().centre(), 700, 460);
    draw_heading(canvas, label_, panel.y - 40);
    draw_panel(canvas, panel);
    field_.draw(canvas, {panel.x + 22, panel.y + 20, panel.w - 44, 44}, true, "");
    for (int key = 0; key < key_count; ++key) {
      const int row = key / columns;
      const Rect cap{panel.x + 22 + key % columns * 66.F, panel.y + 80 + row * 52.F, 62, 48};
      std::string label = context_.say(key == space_key ? "key.Space" : "typing.erase");
      if (key < space_key) label = characters.substr(key, 1);
      canvas.rounded(cap, 8, key == selected_ ? theme::cyan : theme::raised);
      canvas.text(label, cap.centre(),
                  {key < space_key ? 20.F : 15.F, key == selected_ ? theme::night : theme::text,
                   Align::centre});
    }
    canvas.text(
        context_.say("typing.help", context_.key_label("PadSouth"), context_.key_label("PadEast")),
        {panel.centre().x, panel.bottom() + 24}, {17, theme::dim, Align::centre});
  }

 private:
  void type() {
    if (selected_ == erase_key) return field_.erase_before_cursor();
    field_.insert(selected_ == space_key ? " " : characters.substr(selected_, 1));
  }

  Context& context_;
  std::string label_;
  TextField& field_;
  int selected_ = 0;
};

}  // namespace

std::unique_ptr<Screen> typing_screen(Context& context, std::string label, TextField& field) {
  return std::make_unique<TypingScreen>(context, std::move(label), field);
}

}  // namespace rowduel::gui
