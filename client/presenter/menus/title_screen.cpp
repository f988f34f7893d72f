#include <map>

#include "client/presenter/menus/menu.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/records/record_screens.hpp"

namespace rowduel::presenter {
namespace {

class TitleScreen final : public Screen {
 public:
  TitleScreen(Context& context, GamePlan plan) : context_(context), plan_(std::move(plan)) {}

  bool is_title() const override { return true; }
  void handle(const Input& event) override { menu_.handle(context_, event, items()); }

  View view() override {
    return {.page = Page{.shape = Page::Shape::title,
                         .heading = "Rowduel",
                         .caption = context_.say("title.tagline"),
                         .menu = menu_.view(items())}};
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
    Items list{mode(Mode::solo, new_game_screen),
               mode(Mode::bot, new_game_screen),
               mode(Mode::host, new_game_screen),
               mode(Mode::join, join_screen),
               mode(Mode::watch, join_screen),
               item("title.scores", [this] { context_.open(scores_screen(context_, plan_)); }),
               item("title.controls", [this] { context_.open(controls_screen(context_)); }),
               item("title.rules", [this] { context_.open(rules_screen(context_)); }),
               item("title.settings", [this] { context_.open(settings_screen(context_)); }),
               item("title.quit", [this] { context_.close(); })};
    if (context_.platform().abilities().reads_held_keys) {
      list.insert(list.begin() + 1, mode(Mode::local, new_game_screen));
    }
    return list;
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

}  // namespace rowduel::presenter
