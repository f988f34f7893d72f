#include "client/presenter/menus/screens.hpp"
#include "client/presenter/menus/title_choices.hpp"
#include "client/presenter/network/lan_servers.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/names.hpp"

namespace rowduel::presenter {
namespace {

/// The rest are under Join a game.
constexpr std::size_t servers_offered = 2;

class TitleScreen final : public Screen {
 public:
  TitleScreen(Context& context, GamePlan plan) : context_(context), plan_(std::move(plan)) {}

  bool is_title() const override { return true; }
  void handle(const Input& event) override { menu_.handle(context_, event, items()); }
  void update(Time /*now*/) override { servers_.update(context_); }
  void update_behind(Time /*now*/) override { servers_.stop(); }

  View view() override {
    return {.page = Page{.shape = Page::Shape::title,
                         .heading = "Rowduel",
                         .caption = is_shared(context_, plan_) ? who_is_playing(context_)
                                                               : context_.say("title.tagline"),
                         .menu = menu_.view(items())}};
  }

 private:
  Items items() {
    Items list;
    if (std::optional<Item> first = first_choice(context_, plan_)) list.push_back(*first);
    for (std::size_t i = 0; i < std::min(servers_.found().size(), servers_offered); ++i)
      list.push_back(offer(servers_.found()[i]));
    list.push_back(solo_tile(context_, plan_));
    list.push_back(bot_tile(context_, plan_));
    if (context_.platform().abilities().reads_held_keys) {
      list.push_back(tile(context_, "mode.local", Icon::versus,
                          [this] { context_.open(two_players_screen(context_, plan_)); }));
    }
    list.push_back(tile(context_, "title.network", Icon::network,
                        [this] { context_.open(network_screen(context_, plan_)); }));
    add_small_choices(list, context_, plan_);
    list.push_back(small(button(context_.say("title.quit"), [this] { context_.close(); })));
    return list;
  }

  Item offer(const client::FoundServer& server) {
    GamePlan plan = plan_;
    plan.address = server.address;
    Item item = button(
        context_.say("title.found", server.info.name),
        [this, plan] { context_.open(rooms_screen(context_, plan)); },
        context_.say("title.found.help", server.info.players));
    item.id = server.address.text();
    return wide(std::move(item), Icon::join);
  }

  Context& context_;
  GamePlan plan_;
  LanServers servers_;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context, GamePlan plan) {
  return std::make_unique<TitleScreen>(context, std::move(plan));
}

}  // namespace rowduel::presenter
