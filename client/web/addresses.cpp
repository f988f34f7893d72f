#include "client/web/addresses.hpp"

#include <algorithm>

#include "client/presenter/player/names.hpp"
#include "client/presenter/practice/drills.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"

namespace rowduel::web {
namespace {

namespace route = presenter::route;
using presenter::Context;
using presenter::GamePlan;
using presenter::Presenter;
using presenter::Route;

struct NamedRoute {
  const char* screen;
  Route route;
  /// It leads to a game or to a player's records, so a guest must give a name first.
  bool needs_name = false;
};

/// Returns the routes whose address is their name, and at most their rules.
std::vector<NamedRoute> named_routes(const Context& context, const Rules& rules = {}) {
  const presenter::Login login = usual_login(context);
  std::vector<NamedRoute> routes{{"solo", route::SoloModes{}, true},
                                 {"practice", route::Practice{}},
                                 {"bot", route::BotLevels{}, true},
                                 {"rooms", route::Rooms{{.login = login}}, true},
                                 {"grid", route::Grid{login}, true},
                                 {"player", route::Player{login}},
                                 {"scores", route::Scores{login, rules}},
                                 {"bests", route::Scores{login, rules, true}},
                                 {"help", route::Help{}},
                                 {"tutorial", route::Tutorial{}},
                                 {"free_play", route::FreePlay{rules}},
                                 {"settings", route::Settings{}},
                                 {"controls", route::Controls{}},
                                 {"handling", route::Handling{}},
                                 {"buttons", route::ThumbButtons{}},
                                 {"name", route::Name{}}};
  for (const presenter::Drill drill : presenter::all_drills)
    routes.push_back({id_of(drill), route::Drill{drill}});
  return routes;
}

Address address_of_game(const Context& context, const GamePlan& plan) {
  // Only the tournament knows where the player is called now.
  if (plan.room.is_called)
    return {.screen = "match", .tournament = "1", .row = context.say("tournament.go")};
  if (plan.who.is_private()) return {plan.who.is_solo() ? "solo_game" : "bot_game"};
  const std::optional<presenter::Playing> playing = context.screens.playing();
  const std::string room = plan.room.name.value_or("");
  if (playing ? playing->only_watches : plan.who.only_watches) return {"watch", room};
  if (room.empty()) return {"quick_match"};
  // If the room has closed, it is made again as it was.
  return {
      .room = room, .rules = proto::json_of(plan.rules), .winner_stays = plan.room.winner_stays};
}

Address address_of(const Context& context, const Route& opened) {
  if (const auto* plan = std::get_if<GamePlan>(&opened)) return address_of_game(context, *plan);
  if (const auto* to = std::get_if<route::Replay>(&opened))
    return {.replay = to->playback.replay().match};
  if (const auto* to = std::get_if<route::StoredReplay>(&opened)) return {.replay = to->match};
  if (const auto* to = std::get_if<route::Scores>(&opened))
    return {.screen = to->shows_bests ? "bests" : "scores", .rules = proto::json_of(to->rules)};
  if (const auto* to = std::get_if<route::Drill>(&opened)) return {id_of(to->drill)};
  if (const auto* to = std::get_if<route::PlayerPage>(&opened)) return {.player = to->name};
  if (std::holds_alternative<route::Tournament>(opened)) return {.tournament = "1"};
  // An invitation stays in the address until the guest has a name, so that a reload keeps it.
  if (const auto* to = std::get_if<route::Title>(&opened);
      to != nullptr && !may_start_game(context))
    return {.room = to->invited_to.name.value_or(""),
            .tournament = to->enters_tournament ? "1" : ""};
  for (const NamedRoute& each : named_routes(context)) {
    if (each.route.index() == opened.index()) return {each.screen};
  }
  return {};
}

presenter::RoomChoice room_named(const std::string& name, const Arrival& arrival) {
  if (proto::name_problem(name)) return {};
  presenter::RoomChoice room{.name = name, .queues = true};
  if (const auto found = arrival.room_passwords.find(proto::name_key(name));
      found != arrival.room_passwords.end())
    room.password = found->second;
  return room;
}

/// The seat is taken back instead of the game that the address names, unless that is another room.
GamePlan with_seat(GamePlan plan, Arrival& arrival) {
  const std::optional<client::SeatClaim> seat = std::exchange(arrival.claim, std::nullopt);
  if (!seat || (plan.room.name && proto::name_key(*plan.room.name) != proto::name_key(seat->room)))
    return plan;
  if (!plan.room.name && !plan.room.is_called) plan.room = room_named(seat->room, arrival);
  plan.take_back(*seat);
  // A browser plays as whoever was chosen last, and so follows a change of name.
  plan.login.name.reset();
  return plan;
}

/// `starts_games` is false on a reload, which may be of a tab that was left open last week.
std::optional<Route> route_at(const Address& address, const Context& context, Arrival& arrival,
                              bool starts_games) try {
  const presenter::Login login = usual_login(context);
  const bool has_name = may_start_game(context);
  if (!address.replay.empty()) {
    return route::StoredReplay{
        login, address.replay,
        seconds(proto::whole_number_in(address.at, 0, 1'000'000).value_or(0))};
  }
  if (!address.player.empty()) return route::PlayerPage{login, address.player};
  const Rules rules = address.rules.empty() ? Rules{} : proto::rules_from(address.rules);
  for (const NamedRoute& each : named_routes(context, rules)) {
    if (address.screen == each.screen && (has_name || !each.needs_name)) return each.route;
  }
  if (!has_name) return std::nullopt;

  GamePlan plan{.who = {.only_watches = address.screen == "watch"},
                .login = login,
                .room = room_named(address.room, arrival),
                .rules = rules};
  plan.room.winner_stays = address.winner_stays;
  plan.room.is_called = address.screen == "match";
  if (plan.who.only_watches) return plan;
  const bool had_seat = arrival.claim && (plan.room.is_called || address.screen == "quick_match");
  if (plan.room.name || had_seat) return with_seat(plan, arrival);
  if (address.screen.empty() && !address.tournament.empty()) return route::Tournament{login};
  if (!starts_games) return std::nullopt;
  if (address.screen == "quick_match") return plan;
  const std::optional<GamePlan> last = last_game(context);
  if (last && address == address_of_game(context, *last)) return *last;
  return std::nullopt;
} catch (const std::runtime_error&) {
  // The history may hold rules from another version of the game.
  return std::nullopt;
}

void choose_row(Presenter& presenter, const std::string& label) {
  const presenter::View view = presenter.view();
  if (!view.page && !view.card) return;
  const std::vector<presenter::Row>& rows = (view.page ? view.page->menu : view.card->menu).rows;
  const auto found = std::ranges::find(rows, label, &presenter::Row::label);
  if (found == rows.end()) return;
  presenter.handle({.type = presenter::Input::Type::choose,
                    .at = presenter.context().now,
                    .row = found - rows.begin()});
}

std::size_t depth_of(Presenter& presenter) {
  return presenter.context().screens.entries().size();
}

void open_the_rest(Presenter& presenter, const Trail& trail, Arrival& arrival, bool starts_games) {
  for (std::size_t depth = depth_of(presenter);
       depth < trail.size() && depth == depth_of(presenter); ++depth) {
    if (!trail[depth].row.empty() && (starts_games || trail[depth].screen.empty())) {
      choose_row(presenter, trail[depth].row);
    } else if (const auto to = route_at(trail[depth], presenter.context(), arrival, starts_games)) {
      presenter.open(*to);
    }
  }
}

}  // namespace

Trail trail_of(Presenter& presenter) {
  const Context& context = presenter.context();
  Trail trail;
  for (const presenter::ScreenStack::Entry& entry : context.screens.entries()) {
    trail.push_back(entry.route ? address_of(context, *entry.route)
                                : Address{.row = entry.opened_by});
    if (const std::optional<Rules> rules = entry.screen->rules_to_reopen())
      trail.back().rules = proto::json_of(*rules);
  }
  return trail;
}

void open_trail(Presenter& presenter, const Trail& trail, Arrival arrival) {
  if (may_start_game(presenter.context())) {
    presenter.open(route::Title{});
  } else {
    const Address& invitation =
        trail.size() > 1 && trail.front() == Address{} ? trail[1] : trail.at(0);
    presenter.open(
        route::Title{room_named(invitation.room, arrival), !invitation.tournament.empty()});
    arrival.claim.reset();
  }
  open_the_rest(presenter, trail, arrival, false);
  if (arrival.claim) presenter.open(with_seat({}, arrival));
}

void go_back_to(Presenter& presenter, std::size_t depth) {
  for (std::size_t before = SIZE_MAX;
       depth_of(presenter) > depth && depth_of(presenter) < before;) {
    before = depth_of(presenter);
    presenter.handle(
        {.type = presenter::Input::Type::press, .at = presenter.context().now, .name = "Esc"});
  }
}

void go_forward_to(Presenter& presenter, const Trail& trail, Arrival arrival) {
  open_the_rest(presenter, trail, arrival, true);
}

}  // namespace rowduel::web
