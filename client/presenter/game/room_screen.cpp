#include "client/presenter/game/game_screens.hpp"

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/game/status_line.hpp"
#include "client/presenter/setup/setup_screens.hpp"

namespace rowduel::presenter {
namespace {

/// The id of each seat's player, or 0 for an empty seat.
PerSeat<std::int64_t> players_of(const client::Session& session) {
  const auto& seats = session.state().seats;
  return {seats.a ? seats.a->id : 0, seats.b ? seats.b->id : 0};
}

/// The line may move on while the form is open, and a handicap is meant for who sat there `before`.
Handicaps moved_with_players(const Handicaps& chosen, PerSeat<std::int64_t> before,
                             const client::Session& session) {
  const PerSeat<std::int64_t> now = players_of(session);
  Handicaps moved = session.rules().handicap;
  for (const Seat seat : both_seats) {
    if (now[seat] != 0 && now[seat] == before[other(seat)]) {
      moved[seat] = chosen[other(seat)];
    } else if (now[seat] == before[seat] || before[seat] == 0) {
      moved[seat] = chosen[seat];
    }
  }
  return moved;
}

class RoomScreen final : public FormScreen {
 public:
  RoomScreen(Context& context, Game& game, CardActions actions)
      : FormScreen(context), game_(game), actions_(std::move(actions)) {}

  std::string title() const override { return room_heading(context(), session()); }
  Time redraw_interval() const override { return 200ms; }
  void update(Time /*now*/) override { game_.mark_chat_read(); }

 private:
  const client::Session& session() const { return game_.session(); }

  Items items() override {
    Items list{text_item("room.say", remark_, [this] {
      if (!remark_.text().empty()) game_.request(proto::Chat{remark_.text()});
      remark_ = {"", proto::max_chat_characters};
    })};
    if (std::optional<Item> seat = seat_button(context(), game_, actions_))
      list.push_back(std::move(*seat));
    if (game_.is_hosting()) list.push_back(console_button(context()));
    const proto::RoomState& state = session().state();
    if (session().is_maker() && !proto::is_running(state.phase)) {
      list.push_back(button(
          context().say("room.rules"), [this] { change_rules(); },
          context().say("room.rules.help")));
    }
    for (const Seat seat : both_seats) {
      if (state.seats[seat])
        list.push_back(
            person({state.seats[seat]->id, state.seats[seat]->name},
                   context().say(proto::is_running(state.phase) ? "room.playing" : "room.seated")));
    }
    for (int place = 0; const proto::Person& waiting : state.queue) {
      list.push_back(person(waiting, waiting.away ? context().say("page.away")
                                                  : context().say("room.queued", ++place)));
    }
    for (const proto::Person& watcher : state.watchers)
      list.push_back(person(watcher, context().say("room.watching")));
    list.push_back(back_button());
    return list;
  }

  Item person(const proto::Person& who, const std::string& role) {
    const bool is_removable = session().is_maker() && who.id != session().joined().id;
    Item item{.label = who.name, .value = role, .id = std::to_string(who.id)};
    if (session().state().maker == who.id && !session().joined().tournament)
      item.value = context().say("room.maker", role);
    const std::function<void()> open_page =
        screens().link(route::PlayerPage{game_.plan().login, who.name});
    item.help = context().say(is_removable ? "room.remove.help" : "profile.open.help");
    item.activate = open_page;
    if (!is_removable) return item;
    item.activate = [this, who, open_page] {
      ask(context(), who.name, context().say("room.remove.detail"),
          {button(context().say("profile.open"), open_page),
           button(context().say("room.remove"),
                  [this, id = who.id] { game_.request(proto::Remove{id}); }),
           button(context().say("menu.cancel"), [] {})});
    };
    return item;
  }

  void change_rules() {
    const bool is_solo = objective_of(session().rules()).is_solo();
    const GamePlan plan{.who = {is_solo ? Opponent::nobody : Opponent::anyone},
                        .login = {.name = session().name()},
                        .room = {.winner_stays = session().joined().winner_stays},
                        .rules = session().rules()};
    screens().open_dialog(room_rules_screen(
        context(), plan, session().seat(),
        [&game = game_, seated = players_of(session())](const GamePlan& changed) {
          Rules rules = changed.rules;
          rules.handicap = moved_with_players(rules.handicap, seated, game.session());
          game.request(proto::SetRules{rules, changed.room.winner_stays});
        }));
  }

  std::string caption() const override { return invitation_text(context(), game_); }

  void complete(MenuPage& page) const override {
    Chat chat{.if_empty = context().say("room.no_chat")};
    for (const client::ChatLine& line : session().chat())
      chat.lines.push_back({line.from, line.text});
    page.chat = std::move(chat);
    page.deadline = deadline_text(context(), session());
  }

  Game& game_;
  CardActions actions_;
  TextField remark_{"", proto::max_chat_characters};
};

}  // namespace

std::unique_ptr<Screen> room_screen(Context& context, Game& game, const CardActions& actions) {
  return std::make_unique<RoomScreen>(context, game, actions);
}

}  // namespace rowduel::presenter
