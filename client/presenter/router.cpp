#include "client/presenter/router.hpp"

#include "client/presenter/game/game_screens.hpp"
#include "client/presenter/menus/menu_screens.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/setup/setup_screens.hpp"
#include "client/presenter/tournament/tournament_screen.hpp"

namespace rowduel::presenter {
namespace {

struct ScreenMaker {
  using Made = std::unique_ptr<Screen>;

  Context& context;
  TournamentFollower& follower;

  Made operator()(route::SoloModes) const { return solo_screen(context); }
  Made operator()(route::Practice) const { return practice_screen(context); }
  Made operator()(route::BotLevels) const { return bot_screen(context); }
  Made operator()(route::TwoPlayers) const { return two_players_screen(context); }
  Made operator()(route::Network) const { return network_screen(context); }
  Made operator()(route::Help) const { return help_screen(context); }
  Made operator()(route::Settings) const { return settings_screen(context); }
  Made operator()(route::Controls) const { return controls_screen(context); }
  Made operator()(route::Handling) const { return handling_screen(context); }
  Made operator()(route::ThumbButtons) const { return buttons_screen(context); }
  Made operator()(route::Name to) const { return name_screen(context, to.is_first); }
  Made operator()(const route::Player& to) const { return player_screen(context, to.login); }
  Made operator()(const route::SignInCode& to) const { return code_link_screen(context, to); }
  Made operator()(route::FindServer to) const { return join_screen(context, to.only_watches); }
  Made operator()(const route::Rooms& to) const { return rooms_screen(context, follower, to.plan); }
  Made operator()(const route::Grid& to) const { return grid_screen(context, to.login); }
  Made operator()(route::Console) const { return console_screen(context); }
  Made operator()(route::StopHosting to) const {
    return stop_hosting_screen(context, to.then_quits);
  }
  Made operator()(const route::Scores& to) const { return scores_screen(context, to); }
  Made operator()(const route::PlayerPage& to) const { return player_page_screen(context, to); }
  Made operator()(const route::Replay& to) const { return replay_screen(context, to.playback); }
  Made operator()(const route::StoredReplay& to) const { return stored_replay_screen(context, to); }
  Made operator()(route::Tutorial) const { return tutorial_screen(context); }
  Made operator()(route::Drill to) const { return drill_screen(context, to.drill); }
  Made operator()(const route::FreePlay& to) const { return free_play_screen(context, to.rules); }

  Made operator()(const route::Title& to) const {
    return context.platform.only_server() ? home_screen(context, follower, to)
                                          : title_screen(context);
  }

  Made operator()(const route::Tournament& to) const {
    if (const Screen* open = context.screens.find<route::Tournament>()) {
      context.screens.return_to(*open);
      return nullptr;
    }
    context.screens.return_home();
    // The list of rooms keeps a host's server running, and asks before it stops it.
    if (to.login.server && !context.screens.has_in_front<route::Evening>())
      context.screens.open(route::Rooms{{.login = to.login}});
    return tournament_screen(context, follower, to);
  }

  Made operator()(const GamePlan& plan) const {
    return unless_server_fails([&] { return game_screen(context, follower, plan); });
  }

  Made operator()(const route::Evening& to) const {
    return unless_server_fails([&] { return evening_screen(context, to.plan); });
  }

  Made unless_server_fails(const std::function<Made()>& make) const try {
    return make();
  } catch (const std::runtime_error& error) {
    context.notices.add(context.say("game.no_server", error.what()));
    return nullptr;
  }
};

}  // namespace

std::unique_ptr<Screen> screen_for(const Route& route, Context& context,
                                   TournamentFollower& follower) {
  return std::visit(ScreenMaker{context, follower}, route);
}

}  // namespace rowduel::presenter
