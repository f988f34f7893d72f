#include <map>

#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/menus/form_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"
#include "client/presenter/tournament/tournament_screen.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

class HomeScreen final : public FormScreen {
 public:
  HomeScreen(Context& context, GamePlan plan)
      : FormScreen(context, Page::Shape::title), plan_(std::move(plan)) {}

  bool is_title() const override { return true; }
  void handle(const Input& event) override {
    if (event.nav() != Nav::back) FormScreen::handle(event);
  }

  void update(Time /*now*/) override {
    if (!context().memory().name.empty()) context().tournament().listen_to(plan_);
  }

 private:
  std::string title() const override { return {}; }
  std::string caption() const override {
    if (plan_.is_for_tournament) return context().say("home.tournament");
    return plan_.room ? context().say("home.invited", *plan_.room) : context().say("title.tagline");
  }

  /// Returns whether the player has a name, once any that they have typed is taken.
  bool take_name() {
    if (!context().memory().name.empty()) return true;
    const bool is_name = !proto::name_problem(name_.text());
    if (is_name)
      context().change_memory([this](client::Memory& memory) { memory.name = name_.text(); });
    if (!is_name)
      complain(context().say(name_.text().empty() ? "home.name_first" : "error.bad_name"));
    return is_name;
  }

  void play() {
    if (!take_name()) return;
    if (std::exchange(plan_.is_for_tournament, false))
      return open_tournament(context(), plan_, true);
    GamePlan plan = plan_;
    plan.readies_itself = true;
    plan.queues = plan.room.has_value();
    plan_.room.reset();
    start_game(context(), plan);
  }

  GamePlan& plan_for(Mode mode) {
    return plans_.try_emplace(mode, GamePlan{.mode = mode, .address = plan_.address}).first->second;
  }

  Items items() override {
    Context& words = context();
    const auto item = [&](const std::string& key, std::function<void()> activate) {
      return button(words.say(key), std::move(activate), words.say(key + ".help"));
    };
    const auto mode = [&](const std::string& key, Mode chosen, auto* screen_for) {
      return item(key, [this, chosen, screen_for] {
        if (take_name()) context().open(screen_for(context(), plan_for(chosen)));
      });
    };
    Items list{item("home.play", [this] { play(); }),
               mode("home.rooms", Mode::join, rooms_screen),
               mode("mode.solo", Mode::solo, new_game_screen),
               mode("mode.bot", Mode::bot, new_game_screen),
               mode("title.scores", Mode::watch, scores_screen),
               item("title.controls",
                    [&words] {
                      words.open(words.platform().abilities().has_touch ? touch_screen(words)
                                                                        : controls_screen(words));
                    }),
               item("title.rules", [&words] { words.open(rules_screen(words)); }),
               item("title.settings", [&words] { words.open(settings_screen(words)); })};
    if (plan_.room || plan_.is_for_tournament) list.front().help.clear();
    if (plan_.is_for_tournament) list.front().label = words.say("tournament.enter");
    if (std::optional<Item> tournament = tournament_button(words, plan_))
      list.insert(list.begin(), std::move(*tournament));
    if (words.memory().name.empty()) {
      list.insert(list.begin(), text_item("name.field", name_, [this] { play(); }));
    }
    return list;
  }

  GamePlan plan_;
  /// Each mode keeps the player's choices between games.
  std::map<Mode, GamePlan> plans_;
  TextField name_{"", proto::max_name_characters};
};

}  // namespace

std::unique_ptr<Screen> home_screen(Context& context, GamePlan plan) {
  return std::make_unique<HomeScreen>(context, std::move(plan));
}

}  // namespace rowduel::presenter
