#include "client/gui/game/game_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/game_words.hpp"
#include "client/gui/draw/qr_code.hpp"
#include "client/gui/game/summary_view.hpp"
#include "client/gui/menus/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::gui {
namespace {

using proto::Phase;
using Status = client::Session::Status;

/// It lives for one call, so no button may refer to it.
class CardWriter {
 public:
  CardWriter(Context& context, Game& game, PerSeat<std::string> names, const CardActions& actions,
             Time now)
      : context_(context), game_(game), names_(std::move(names)), actions_(actions), now_(now) {}

  std::optional<Card> card() const {
    if (session().status() == Status::failed) return failure_card();
    if (session().status() != Status::joined) return connection_card();
    switch (state().phase) {
      case Phase::waiting: return waiting_card();
      case Phase::paused: return pause_card();
      case Phase::match_over: return awaits_new_opponent() ? waiting_card() : result_card();
      default: return std::nullopt;
    }
  }

  Card leaving_card() const {
    Card card = card_of("card.leave");
    card.detail =
        context_.say(game_.plan().is_private() ? "card.leave.private" : "card.leave.forfeit");
    if (game_.is_hosting()) card.detail += '\n' + context_.say("card.leave.host");
    card.items = {back_button("card.stay"), button(context_.say("card.leave_now"), actions_.leave)};
    return card;
  }

 private:
  const client::Session& session() const { return game_.session(); }
  const proto::RoomState& state() const { return session().state(); }

  bool awaits_new_opponent() const {
    const Seat seat = session().seat().value_or(Seat::a);
    return session().rules().players == 2 && state().seats[seat] && state().seats[seat]->ready &&
           !state().seats[other(seat)];
  }

  template <class... Args>
  Card card_of(const std::string& key, const Args&... args) const {
    return {.kind = key, .heading = context_.say(key, args...)};
  }
  Item back_button(const char* key) const { return button(context_.say(key), actions_.go_back); }

  Card failure_card() const {
    Card card = card_of(session().room().empty() ? "card.cannot_join" : "card.disconnected");
    card.detail = context_.catalogue().describe(session().failure(), game_.address());
    const auto add_retry = [&](const char* key, const auto& change) {
      GamePlan plan = game_.plan();
      change(plan);
      card.items.push_back(
          button(context_.say(key), [again = actions_.start_again, plan] { again(plan); }));
    };
    const proto::ErrorCode code = session().failure().error.code;
    if (code == proto::ErrorCode::room_full) {
      add_retry("mode.watch", [](GamePlan& plan) { plan.mode = Mode::watch; });
      add_retry("room.queue", [](GamePlan& plan) { plan.queues = true; });
    } else if (code == proto::ErrorCode::bad_password) {
      card.items.push_back(password_button());
    } else if (const std::optional<proto::MissedResult>& missed =
                   session().failure().error.result) {
      card.heading = client::outcome_text(*missed, context_.catalogue());
      add_summary(card, missed->summary, missed->seat);
      add_retry("card.play_again", [](GamePlan&) {});
    } else if (code != proto::ErrorCode::removed) {
      add_retry("card.try_again", [](GamePlan&) {});
    }
    card.items.push_back(back_button("menu.back"));
    return card;
  }

  Item password_button() const {
    const bool is_for_room = session().was_welcomed();
    const auto use = [is_for_room, &context = context_, &game = game_,
                      again = actions_.start_again](const std::string& password) {
      GamePlan plan = game.plan();
      if (is_for_room) {
        plan.room_password = password;
      } else {
        context.set_password(game.address(), password);
      }
      again(plan);
    };
    return button(context_.say("password.enter"), [is_for_room, use, &context = context_] {
      context.open(
          password_screen(context, is_for_room ? "password.room" : "password.server", use));
    });
  }

  Card connection_card() const {
    const char* key = "card.connecting";
    if (session().status() == Status::reconnecting) key = "card.reconnecting";
    if (session().status() == Status::awaiting_match) key = "card.awaiting_match";
    Card card = card_of(key);
    if (game_.plan().address) {
      card.detail = context_.say(card.kind + ".detail", game_.address().text());
    }
    card.items = {back_button("menu.back")};
    return card;
  }

  /// The button to get ready, or the news that this player is.
  void add_ready_and_menu(Card& card, const char* label) const {
    const std::optional<Seat> seat = session().seat();
    const bool gives_way = seat && session().joined().winner_stays && !state().queue.empty() &&
                           state().winner == other(*seat);
    if (gives_way) {
      card.detail = context_.say("result.to_the_back");
    } else if (seat && state().seats[*seat]) {
      const bool is_ready = state().seats[*seat]->ready;
      card.items.push_back(button(context_.say(is_ready ? "card.is_ready" : label),
                                  [&game = game_] { game.ready(); }));
    }
    if (!game_.plan().is_private()) {
      card.items.push_back(button(context_.say("card.open_room"), actions_.open_room));
      // Second, so that Enter pressed a moment before one's turn does not leave the queue.
      if (!seat) card.items.push_back(*seat_button(context_, game_, actions_));
    }
    if (const std::optional<Tick> left = session().ready_time_at(now_)) {
      card.highlight = context_.say(seat ? "card.ready_in" : "card.ready_in.watching",
                                    (*left + ticks_per_second - 1) / ticks_per_second);
    }
    if (!game_.page().empty()) card.aside = page_figure();
    card.items.push_back(back_button("card.menu"));
  }

  Card waiting_card() const {
    const bool is_full = state().seats.a && (state().seats.b || session().rules().players == 1);
    Card card = card_of(is_full ? "card.get_ready" : "card.no_opponent");
    if (!session().seat()) card.heading = context_.say("card.players_get_ready");
    card.leaves_keys_in_view = true;
    card.detail = client::rules_text(session().rules(), names_, context_.catalogue());
    if (game_.is_hosting()) {
      std::vector<std::string> addresses = game_.lan_addresses();
      card.detail += '\n' + context_.say(addresses.empty() ? "card.no_network" : "card.share");
      addresses.resize(std::min<std::size_t>(addresses.size(), 3));
      card.highlight = addresses.empty() ? game_.address().text()
                                         : fmt::format("{}", fmt::join(addresses, "\n"));
    }
    if (!game_.plan().is_private()) {
      card.detail = context_.say("card.room", session().room()) + '\n' + card.detail;
    }
    add_ready_and_menu(card, game_.plan().is_private() ? "card.start" : "card.ready");
    return card;
  }

  Figure page_figure() const {
    const auto draw = [code = QrCode(game_.page()), link = game_.page(),
                       caption = context_.say("card.page")](Canvas& canvas, Rect area) {
      canvas.text(caption, {area.centre().x, area.y + 8}, {17, theme::dim, Align::centre});
      code.draw(canvas, {area.centre().x, area.y + 118}, 176);
      canvas.text(link, {area.centre().x, area.bottom() - 8},
                  {14, theme::gold, Align::centre, Weight::regular, area.w + 30});
    };
    return {236, draw};
  }

  Card pause_card() const {
    Card card = card_of("card.paused");
    for (const Seat seat : both_seats) {
      const std::optional<proto::SeatState>& taken = state().seats[seat];
      if (!taken || !taken->away_until) continue;
      card = card_of("card.away", taken->name);
      card.detail = context_.say("card.away.detail");
      card.highlight = client::clock_text(
          std::max<Tick>(0, *taken->away_until - session().clock_at(now_)), false);
    }
    if (game_.wants_pause()) {
      card.items.push_back(
          button(context_.say("card.resume"), [&game = game_] { game.ask_pause(false); }));
    }
    card.items.push_back(back_button("card.menu"));
    if (context_.skin().pause) card.picture = &*context_.skin().pause;
    return card;
  }

  void add_summary(Card& card, const proto::Summary& summary, Seat left) const {
    card.width = Card::wide;
    card.figure = summary_figure(summary, session().rules().height, left, context_.catalogue());
    if (summary.problem) {
      card.detail += (card.detail.empty() ? "" : "\n") +
                     context_.say("result.unsaved", proto::printable(*summary.problem, 120));
    }
  }

  Card result_card() const {
    const Rules& rules = session().rules();
    Card card{"card.result", client::outcome_text(state(), rules, names_, context_.catalogue())};
    const BoardState* solo = rules.players == 1 ? game_.board(Seat::a) : nullptr;
    if (solo != nullptr) {
      const std::string time = client::clock_text(
          state().summary ? state().summary->ticks : solo->ended_at.value_or(solo->tick), true);
      card.detail = context_.say("result.level", solo->level, time);
      card.highlight =
          state().reason == Reason::goal ? time : context_.say("result.points", solo->score);
    } else {
      const Seat left = session().seat().value_or(Seat::a);
      const std::optional<proto::SeatState>& rival = state().seats[other(left)];
      if (rival && state().seats[left]) {
        card.highlight = fmt::format("{} – {}", state().seats[left]->wins, rival->wins);
      }
      if (state().reason == Reason::forfeit && state().winner)
        card.detail = context_.say("result.forfeit");
      if (session().seat() && !rival) card.detail = context_.say("result.opponent_left");
      if (session().seat() && rival && rival->ready && !rival->bot) {
        card.detail = context_.say("result.wants_rematch", rival->name);
      }
    }
    if (game_.plan().mode == Mode::watch && !game_.plan().room) {
      card.detail = context_.say("card.awaiting_match.detail", game_.address().text());
    }
    if (state().summary) add_summary(card, *state().summary, session().seat().value_or(Seat::a));
    add_ready_and_menu(card,
                       state().seats.a && state().seats.b ? "card.rematch" : "card.play_again");
    if (context_.skin().game_over) card.picture = &*context_.skin().game_over;
    return card;
  }

  Context& context_;
  Game& game_;
  PerSeat<std::string> names_;
  const CardActions& actions_;
  Time now_;
};

}  // namespace

std::optional<Item> seat_button(Context& context, Game& game, const CardActions& actions) {
  const client::Session& session = game.session();
  if (game.is_in_match()) return std::nullopt;
  const auto item = [&](const std::string& key, std::function<void()> activate) {
    return Item{.label = context.say(key),
                .help = context.say(key + ".help"),
                .activate = std::move(activate),
                .id = "seat"};
  };
  if (session.seat() || session.place_in_queue()) {
    return item(session.seat() ? "room.stand" : "room.unqueue", [&game] { game.queue(false); });
  }
  const bool is_full =
      session.state().seats.a && (session.state().seats.b || session.rules().players == 1);
  const char* key = is_full ? "room.queue" : "room.sit";
  if (game.plan().mode != Mode::watch || game.plan().room)
    return item(key, [&game] { game.queue(true); });

  // One who follows the featured match must first make this room their own.
  GamePlan plan = game.plan();
  plan.mode = Mode::join;
  plan.room = session.room();
  plan.queues = true;
  return item(key, [again = actions.start_again, plan] { again(plan); });
}

std::optional<Card> card_for(Context& context, Game& game, const PerSeat<std::string>& names,
                             const CardActions& actions, Time now) {
  return CardWriter(context, game, names, actions, now).card();
}

Card leaving_card(Context& context, Game& game, const CardActions& actions) {
  return CardWriter(context, game, {}, actions, {}).leaving_card();
}

}  // namespace rowduel::gui
