#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/menus/title_choices.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/names.hpp"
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
    if (plan_.room) return context().say("home.invited", *plan_.room);
    if (context().memory().name.empty()) return context().say("title.tagline");
    return who_is_playing(context());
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

  Item needing_name(Item item) {
    item.activate = [this, activate = std::move(item.activate)] {
      if (take_name()) activate();
    };
    return item;
  }

  /// For a choice that needs no name, though it may lead to a game.
  Item keeping_name(const Item& item) { return name_.text().empty() ? item : needing_name(item); }

  Items items() override {
    const GamePlan base{.address = plan_.address};
    Items list;
    if (context().memory().name.empty())
      list.push_back(text_item("name.field", name_, [this] { play(); }));
    if (std::optional<Item> tournament = tournament_button(context(), plan_))
      list.push_back(wide(std::move(*tournament), Icon::tournament));

    Item play_now = tile(context(), "home.play", Icon::versus, [this] { play(); });
    if (plan_.room || plan_.is_for_tournament) play_now.help.clear();
    if (plan_.is_for_tournament) play_now.label = context().say("tournament.enter");
    list.push_back(
        wide(std::move(play_now), plan_.is_for_tournament ? Icon::tournament : Icon::versus));
    if (std::optional<Item> first = first_choice(context(), base))
      list.push_back(keeping_name(*first));

    list.push_back(needing_name(solo_tile(context(), base)));
    list.push_back(needing_name(bot_tile(context(), base)));
    list.push_back(needing_name(tile(context(), "home.rooms", Icon::network, [this, base] {
      context().open(rooms_screen(context(), base));
    })));
    const std::size_t scores = list.size();
    add_small_choices(list, context(), base);
    list[scores] = keeping_name(list[scores]);
    return list;
  }

  GamePlan plan_;
  TextField name_{"", proto::max_name_characters};
};

}  // namespace

std::unique_ptr<Screen> home_screen(Context& context, GamePlan plan) {
  return std::make_unique<HomeScreen>(context, std::move(plan));
}

}  // namespace rowduel::presenter
