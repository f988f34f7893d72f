#include <map>

#include "client/gui/draw/art.hpp"
#include "client/gui/menus/menu.hpp"
#include "client/gui/menus/screens.hpp"
#include "client/gui/records/record_screens.hpp"

namespace rowduel::gui {
namespace {

class TitleScreen final : public Screen {
 public:
  TitleScreen(Context& context, GamePlan plan) : context_(context), plan_(std::move(plan)) {}

  std::string title() const override { return {}; }
  void handle(const InputEvent& event) override { menu_.handle(event, items()); }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect stage = around(canvas.bounds().centre(), 940, 720);
    draw_logo(canvas, {stage.centre().x, stage.y + 82}, 21);
    canvas.text(context_.say("title.tagline"), {stage.centre().x, stage.y + 162},
                {20, theme::dim, Align::centre});
    const Items list = items();
    const Rect column{stage.x, stage.y + 196, 320, list.size() * Menu::row_height};
    menu_.draw(canvas, column, list);
    draw_title_picture(canvas, {stage.x + 400, column.y + 8, 540, column.h - 30});
    canvas.text(menu_.selected(list).help, {stage.centre().x, stage.y + 686},
                {17, theme::dim, Align::centre});
  }

 private:
  Items items() {
    const auto item = [this](const std::string& key, std::function<void()> activate) {
      return button(context_.say(key), std::move(activate), context_.say(key + ".help"));
    };
    const auto mode = [&](Mode chosen, auto* screen_for) {
      return item(key_of(chosen), [this, chosen, screen_for] {
        GamePlan& plan = plans_.try_emplace(chosen, plan_).first->second;
        plan.mode = chosen;
        context_.open(screen_for(context_, plan));
      });
    };
    return {mode(Mode::solo, new_game_screen),
            mode(Mode::local, new_game_screen),
            mode(Mode::bot, new_game_screen),
            mode(Mode::host, new_game_screen),
            mode(Mode::join, join_screen),
            mode(Mode::watch, join_screen),
            item("title.scores", [this] { context_.open(scores_screen(context_, plan_)); }),
            item("title.controls", [this] { context_.open(controls_screen(context_)); }),
            item("title.rules", [this] { context_.open(rules_screen(context_)); }),
            item("title.settings", [this] { context_.open(settings_screen(context_)); }),
            item("title.quit", [this] { context_.close(); })};
  }

  Context& context_;
  GamePlan plan_;
  /// Each mode keeps the player's choices between games.
  std::map<Mode, GamePlan> plans_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context, GamePlan plan) {
  return std::make_unique<TitleScreen>(context, std::move(plan));
}

}  // namespace rowduel::gui
