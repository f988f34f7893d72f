#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/presenter/setup/setup_screens.hpp"
#include "client/presenter/tournament/tournament_screen.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// One server's rooms, kept up to date. For a host who has left a room, it keeps the server
/// running.
class RoomsScreen final : public FormScreen {
 public:
  RoomsScreen(Context& context, TournamentFollower& follower, GamePlan plan)
      : FormScreen(context, MenuPage::Shape::wide), follower_(follower), plan_(std::move(plan)) {}

  std::string title() const override {
    return context().say(stops_server() ? "hosting.title" : "rooms.title");
  }

  void handle(const Input& event) override {
    event.nav() == Nav::back ? go_back() : FormScreen::handle(event);
  }

  void update(Time now) override {
    if (failure_) return;
    if (!records_)
      records_.emplace(context().platform.connect(plan_.login.destination()),
                       reader_of(context(), plan_.login), now);
    if (records_->is_idle() && now >= next_request_) {
      next_request_ = now + 1s;
      records_->ask(proto::ListRooms{from_});
    }
    records_->update(now);
    note_sign_in(context(), plan_.login, records_->take_sign_in());
    follower_.hear(records_->take_news(), plan_.login);
    if (auto answer = records_->take_answer();
        answer && std::holds_alternative<proto::Rooms>(*answer)) {
      if (!rooms_ && plan_.login.address) remember_server(context(), *plan_.login.address);
      house_rules_ = records_->link().house_rules();
      rooms_ = std::get<proto::Rooms>(std::move(*answer));
      screens().redraw();
    }
    failure_ = records_->failure();
    if (!failure_) return;
    records_.reset();
    screens().redraw();
    if (failure_->needs_password() &&
        !context().passwords.contains(plan_.login.destination().text()))
      ask_for_password(context(), plan_.login.destination(), [this] { failure_.reset(); });
  }

  void update_behind(Time /*now*/) override { records_.reset(); }
  std::size_t connections_to_hosted_server() const override {
    return plan_.login.server && records_ && records_->is_welcome() ? 1 : 0;
  }

 private:
  bool stops_server() const {
    return plan_.login.server && screens().find<route::Evening>() == nullptr;
  }

  void go_back() {
    if (!stops_server() || !context().hosted.has_guests()) return screens().close();
    screens().open(route::StopHosting{});
  }

  Item last_button() {
    return button(context().say(stops_server() ? "hosting.stop" : "menu.back"),
                  [this] { go_back(); });
  }

  std::string caption() const override {
    if (failure_) return context().say.describe(*failure_, plan_.login.destination());
    if (plan_.login.server) {
      const std::vector<std::string> addresses = plan_.login.server->lan_addresses();
      return context().say(
          "hosting.at", addresses.empty() ? plan_.login.destination().text() : addresses.front());
    }
    if (!rooms_) return context().say("card.connecting");
    return context().say(rooms_->entries.empty() ? "rooms.none" : "rooms.at",
                         plan_.login.address->text());
  }

  Items items() override {
    if (failure_) {
      const auto try_again = [this] { failure_.reset(); };
      return {failure_->needs_password()
                  ? password_button(context(), plan_.login.destination(), try_again)
                  : button(context().say("card.try_again"), try_again),
              last_button()};
    }
    Items list{action(plan_.who.only_watches ? "rooms.featured" : "rooms.quick",
                      [this] { start_and_remember(context(), plan_); })};
    if (std::optional<Item> tournament = tournament_button(context(), follower_, plan_.login))
      list.insert(list.begin(), std::move(*tournament));
    if (!plan_.who.only_watches) {
      list.push_back(action("rooms.make", [this] {
        GamePlan made = plan_;
        if (made.rules == Rules{}) made.rules = house_rules_;
        screens().open_dialog(new_room_screen(context(), made));
      }));
      list.push_back(action("rooms.featured", [this] {
        GamePlan watching = plan_;
        watching.who.only_watches = true;
        screens().open(watching);
      }));
    }
    if (rooms_) {
      const auto is_running = [](const auto& room) { return proto::is_running(room.phase); };
      if (std::count_if(rooms_->entries.begin(), rooms_->entries.end(), is_running) > 1)
        list.push_back(action("grid.title", screens().link(route::Grid{plan_.login})));
      for (const proto::RoomSummary& room : rooms_->entries) list.push_back(item_for(room));
      if (rooms_->next || from_ > 0) {
        list.push_back(button(context().say("rooms.more"), [this] {
          from_ = rooms_->next.value_or(0);
          next_request_ = {};
        }));
      }
    }
    if (plan_.login.server) list.push_back(console_button(context()));
    // The hosted server's records are this machine's.
    list.push_back(action("title.scores", screens().link(route::Scores{plan_.login, plan_.rules})));
    list.push_back(player_button(context(), plan_.login));
    list.push_back(last_button());
    return list;
  }

  Item item_for(const proto::RoomSummary& room) {
    const bool is_full = std::ssize(room.players) >= room.rules.players;
    GamePlan plan = plan_;
    plan.room.name = room.room;
    if ((is_full && !room.winner_stays) || room.tournament || room.reserved)
      plan.who.only_watches = true;
    plan.room.queues = room.winner_stays;
    const char* help = is_full ? "rooms.queue.help" : "rooms.play.help";

    Item item = button(
        room.tournament ? client::purpose_text(*room.tournament, context().say)
                        : client::room_title(room.room, context().say),
        [this, plan] { start_and_remember(context(), plan); },
        context().say(plan.who.only_watches ? "rooms.watch.help" : help));
    item.id = "room " + room.room;
    if (room.locked) {
      item.value = context().say("rooms.locked");
      item.activate = [this, plan] {
        screens().open_dialog(
            password_screen(context(), "password.room", [this, plan](const std::string& password) {
              GamePlan unlocked = plan;
              unlocked.room.password = password;
              screens().open(unlocked);
            }));
      };
      return item;
    }
    std::vector<std::string> parts;
    if (room.players.size() == 2 && room.wins.size() == 2) {
      parts.push_back(fmt::format("{} {} – {} {}", proto::printable(room.players[0], 11),
                                  room.wins[0], room.wins[1],
                                  proto::printable(room.players[1], 11)));
    } else if (!room.players.empty()) {
      parts.push_back(context().say(is_full ? "rooms.solo" : "rooms.waits", room.players[0]));
    }
    parts.push_back(fmt::format("{} {}×{}", client::preset_text(room.rules.preset, context().say),
                                room.rules.width, room.rules.height));
    if (room.winner_stays) parts.push_back(context().say("rooms.queue", room.queue));
    if (room.spectators > room.queue)
      parts.push_back(context().say("rooms.watching", room.spectators - room.queue));
    item.value = fmt::format("{}", fmt::join(parts, "  ·  "));
    return item;
  }

  TournamentFollower& follower_;
  GamePlan plan_;
  Rules house_rules_;
  std::optional<client::RecordsClient> records_;
  std::optional<client::Failure> failure_;
  Time next_request_{};
  std::int64_t from_ = 0;
  std::optional<proto::Rooms> rooms_;
};

}  // namespace

std::unique_ptr<Screen> rooms_screen(Context& context, TournamentFollower& follower,
                                     const GamePlan& plan) {
  return std::make_unique<RoomsScreen>(context, follower, plan);
}

}  // namespace rowduel::presenter
