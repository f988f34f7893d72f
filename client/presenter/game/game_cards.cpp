#include "client/presenter/game/game_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/game/status_line.hpp"
#include "client/presenter/game/time_trial.hpp"
#include "client/presenter/match/match_cards.hpp"
#include "client/presenter/setup/hosting.hpp"
#include "client/presenter/tournament/tournament_screen.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

using proto::Phase;
using LinkStatus = client::Session::Status;

/// A writer lives for only one call, so no button may capture it.
class CardWriter {
 public:
  CardWriter(Context& context, Game& game, PerSeat<std::string> names, const CardActions& actions)
      : context_(context), game_(game), names_(std::move(names)), actions_(actions) {}

  std::optional<CardWithItems> card() const {
    if (session().status() == LinkStatus::failed) return failure_card();
    if (session().status() != LinkStatus::joined) return connection_card();
    switch (state().phase) {
      case Phase::waiting: return game_.is_time_trial() ? first_try_card() : waiting_card();
      case Phase::paused: return pause_card();
      case Phase::countdown:
        // A bot that comes back after a drop restarts the countdown before it agrees to the pause.
        if (game_.plan().who.is_private() && game_.wants_pause()) return pause_card();
        return std::nullopt;
      case Phase::match_over: return awaits_new_opponent() ? waiting_card() : result_card();
      default: return std::nullopt;
    }
  }

  CardWithItems leaving_card() const {
    CardWithItems shown = card_of("card.leave");
    const char* stay = "card.stay";
    if (!game_.is_in_match()) {
      stay = game_.is_in_line() ? "card.stay.line" : "card.stay.seat";
      shown.card.heading = context_.say("card.leave.room");
      shown.card.detail = context_.say(game_.is_in_line() ? "card.leave.line" : "card.leave.seat");
    } else {
      const bool has_no_rival = game_.plan().who.is_private() || game_.is_time_trial();
      shown.card.detail = context_.say(has_no_rival ? "card.leave.private" : "card.leave.forfeit");
    }
    if (game_.is_hosting()) add_detail(shown.card, context_.say("card.leave.host"));
    shown.items = {back_button(stay), button(context_.say("card.leave_now"), actions_.leave)};
    add_restart_button(shown);
    if (game_.plan().who.is_private()) shown.items.push_back(settings_button());
    return shown;
  }

 private:
  const client::Session& session() const { return game_.session(); }
  const proto::RoomState& state() const { return session().state(); }

  bool awaits_new_opponent() const {
    const Seat seat = session().seat().value_or(Seat::a);
    return session().rules().players == 2 && !session().joined().tournament &&
           state().seats[seat] && state().seats[seat]->ready && !state().seats[other(seat)];
  }

  template <class... Args>
  CardWithItems card_of(const std::string& id, const Args&... args) const {
    return {id, {.heading = context_.say(id, args...)}};
  }
  Item back_button(const char* id) const { return button(context_.say(id), actions_.go_back); }

  Item settings_button() const {
    return button(context_.say("title.settings"), [&context = context_, &game = game_] {
      game.release_all(context.now);
      context.screens.open(route::Settings{});
    });
  }

  void add_restart_button(CardWithItems& shown) const {
    if (game_.can_restart())
      shown.items.push_back(button(context_.say("control.restart"), actions_.restart));
  }

  void add_replay_button(CardWithItems& shown, const std::optional<proto::Summary>& summary) const {
    if (!summary) return;
    shown.items.push_back(
        button(context_.say("card.replay"),
               context_.screens.link(route::StoredReplay{game_.plan().login, summary->match})));
    shown.items.back().id = "replay";
    if (!summary->turning_point || !shown.card.summary || !shown.card.summary->chances) return;
    shown.items.push_back(
        button(context_.say("card.turning_point"),
               context_.screens.link(route::StoredReplay{game_.plan().login, summary->match,
                                                         summary->turning_point->in_replay})));
  }

  CardWithItems failure_card() const {
    CardWithItems shown =
        card_of(session().room().empty() ? "card.cannot_join" : "card.disconnected");
    shown.card.detail = context_.say.describe(session().failure(), game_.address());
    const auto add_retry = [&](const char* id, const auto& change) {
      GamePlan plan = game_.plan();
      change(plan);
      shown.items.push_back(
          button(context_.say(id), [again = actions_.start_again, plan] { again(plan); }));
    };
    const proto::ErrorCode code = session().failure().error.code;
    if (code == proto::ErrorCode::room_full) {
      add_retry("mode.watch", [](GamePlan& plan) { plan.who.only_watches = true; });
      if (session().failure().error.cause != proto::Cause::seats_reserved)
        add_retry("room.queue", [](GamePlan& plan) { plan.room.queues = true; });
    } else if (code == proto::ErrorCode::bad_password) {
      shown.items.push_back(password_button());
    } else if (const std::optional<proto::MissedResult>& missed =
                   session().failure().error.result) {
      shown.card.heading = client::outcome_text(*missed, context_.say);
      if (missed->forfeit)
        shown.card.detail =
            forfeit_text(*missed->forfeit, missed->winner, missed->summary, context_.say);
      add_summary(shown.card, missed->summary, session().rules(), missed->seat, context_.say);
      add_retry("card.play_again", [](GamePlan&) {});
      add_replay_button(shown, missed->summary);
      shown.items.push_back(back_button("card.menu"));
      return shown;
    } else if (code != proto::ErrorCode::removed) {
      add_retry("card.try_again", [](GamePlan&) {});
    }
    shown.items.push_back(back_button("menu.back"));
    return shown;
  }

  Item password_button() const {
    const bool is_for_room = session().was_welcomed();
    const auto use = [is_for_room, &context = context_, &game = game_,
                      again = actions_.start_again](const std::string& password) {
      GamePlan plan = game.plan();
      if (is_for_room) {
        plan.room.password = password;
      } else {
        context.passwords[game.address().text()] = password;
      }
      again(plan);
    };
    return button(context_.say("password.enter"), [is_for_room, use, &context = context_] {
      context.screens.open_dialog(
          password_screen(context, is_for_room ? "password.room" : "password.server", use));
    });
  }

  CardWithItems connection_card() const {
    const char* id = "card.connecting";
    if (session().status() == LinkStatus::reconnecting) id = "card.reconnecting";
    if (session().status() == LinkStatus::awaiting_match) id = "card.awaiting_match";
    CardWithItems shown = card_of(id);
    if (game_.plan().login.address) {
      shown.card.detail = context_.say(shown.kind + ".detail", game_.address().text());
    }
    if (session().is_server_stopping() && !game_.is_in_match())
      shown.card.detail = context_.say("card.server_stopped", game_.address().text());
    shown.items = {back_button("menu.back")};
    return shown;
  }

  /// The button to get ready, or the news that this player is.
  void add_ready_and_menu(CardWithItems& shown, const char* label) const {
    if (is_trial_on(game_)) return complete_trial_card(shown, context_, game_, actions_);
    if (game_.is_tournament_match() && state().phase == Phase::match_over) {
      // The news of what comes next follows the result by a moment.
      const proto::TournamentNews& news = game_.tournament().news();
      const std::string text = client::news_text(news, context_.say);
      if (news.place == 1) {
        shown.card.heading = text;
      } else if (news.room != session().room()) {
        add_detail(shown.card, text);
      }
      shown.items.push_back(back_button("tournament.continue"));
      if (std::optional<Item> duel = duel_button(context_, game_.tournament()))
        shown.items.push_back(std::move(*duel));
      add_replay_button(shown, state().summary);
      return;
    }
    const std::optional<Seat> seat = session().seat();
    const bool gives_way = seat && session().joined().winner_stays &&
                           proto::next_in_line(state()) != nullptr &&
                           state().winner == other(*seat);
    if (gives_way) {
      add_detail(shown.card, context_.say("result.to_the_back"));
    } else if (seat && state().seats[*seat]) {
      const bool is_ready = state().seats[*seat]->ready;
      shown.items.push_back(button(context_.say(is_ready ? "card.is_ready" : label),
                                   [&game = game_] { game.ready(); }));
    }
    if (shown.card.summary) add_replay_button(shown, state().summary);
    if (!game_.plan().who.is_private()) {
      shown.items.push_back(button(context_.say("card.open_room"), actions_.open_room));
      shown.items.back().value = game_.unread_chat_text();
      // It comes second, so that Enter pressed just before one's turn does not leave the queue.
      if (std::optional<Item> item = seat_button(context_, game_, actions_); item && !seat)
        shown.items.push_back(std::move(*item));
      if (const proto::TournamentNews* news = game_.tournament().news_at(game_.plan().login);
          news != nullptr && news->may_enter)
        shown.items.push_back(*tournament_button(context_, game_.tournament(), game_.plan().login));
    }
    if (game_.is_hosting() && state().phase == Phase::waiting)
      shown.items.push_back(console_button(context_));
    shown.card.deadline = deadline_text(context_, session());
    // A guest needs it only while there is room for one more.
    if (game_.is_hosting() || !state().seats.a || !state().seats.b)
      shown.card.link = game_.invitation();
    if (game_.is_hosting() && shown.card.link) {
      shown.card.link_advice = context_.say("connect.advice");
      if (state().phase == Phase::waiting && !session().is_room_full())
        shown.items.push_back(connection_help_button(context_, *game_.plan().login.server));
    }
    shown.items.push_back(back_button("card.menu"));
  }

  CardWithItems first_try_card() const {
    CardWithItems shown = card_of("stage.time_trial");
    shown.card.occasion = Card::Occasion::before_match;
    shown.card.detail = client::rules_text(session().rules(), names_, context_.say);
    add_detail(shown.card, context_.say("trial.rules"));
    complete_trial_card(shown, context_, game_, actions_);
    return shown;
  }

  CardWithItems waiting_card() const {
    const bool is_full = session().is_room_full();
    CardWithItems shown = card_of(is_full ? "card.get_ready" : "card.no_opponent");
    if (!session().seat()) shown.card.heading = context_.say("card.players_get_ready");
    if (game_.is_tournament_match()) {
      shown.card.heading = context_.say("tournament.your_match");
      shown.card.highlight =
          context_.say("tournament.against", game_.tournament().news().opponent.value_or(""));
    }
    shown.card.occasion = Card::Occasion::before_match;
    shown.card.detail = client::rules_text(session().rules(), names_, context_.say);
    if (game_.is_hosting() && !session().joined().tournament) {
      std::vector<std::string> addresses = game_.lan_addresses();
      add_detail(shown.card, context_.say(addresses.empty() ? "card.no_network" : "card.share"));
      addresses.resize(std::min<std::size_t>(addresses.size(), 3));
      shown.card.highlight = addresses.empty() ? game_.address().text()
                                               : fmt::format("{}", fmt::join(addresses, "\n"));
    }
    if (!game_.plan().who.is_private()) {
      shown.card.detail = room_heading(context_, session()) + '\n' + shown.card.detail;
      if (session().is_room_unlocked()) add_detail(shown.card, context_.say("game.not_locked"));
    }
    add_ready_and_menu(shown, game_.plan().who.is_private() ? "card.start" : "card.ready");
    return shown;
  }

  Scene scene() const {
    return {.rules = session().rules(),
            .state = state(),
            .boards = {game_.board(Seat::a), game_.board(Seat::b)},
            .left = session().seat().value_or(Seat::a),
            .clock = session().clock_at(context_.now)};
  }

  CardWithItems pause_card() const {
    CardWithItems shown{"card.paused", presenter::pause_card(scene(), context_.say)};
    if (game_.wants_pause()) {
      shown.items.push_back(
          button(context_.say("card.resume"), [&game = game_] { game.ask_pause(false); }));
    }
    shown.items.push_back(settings_button());
    add_restart_button(shown);
    shown.items.push_back(back_button("card.menu"));
    return shown;
  }

  CardWithItems result_card() const {
    CardWithItems shown{"card.result", presenter::result_card(scene(), names_, context_.say)};
    const Seat left = session().seat().value_or(Seat::a);
    if (session().seat() && !objective_of(session().rules()).is_solo()) {
      const std::optional<proto::SeatState>& rival = state().seats[other(left)];
      if (!rival && !game_.is_tournament_match() && !state().forfeit)
        add_detail(shown.card, context_.say("result.opponent_left"));
      if (rival && rival->ready && !rival->bot)
        add_detail(shown.card, context_.say("result.wants_rematch", rival->name));
      if (rival && !rival->connected && !state().forfeit)
        add_detail(shown.card, context_.say("card.away", rival->name));
    }
    if (game_.plan().who.only_watches && !game_.plan().room.name) {
      add_detail(shown.card, context_.say("card.awaiting_match.detail", game_.address().text()));
    }
    if (state().summary)
      add_summary(shown.card, *state().summary, session().rules(), left, context_.say);
    if (state().summary && !session().seat())
      show_chances(shown.card, *state().summary, context_.say);
    add_ready_and_menu(shown, "card.play_again");
    return shown;
  }

  Context& context_;
  Game& game_;
  PerSeat<std::string> names_;
  const CardActions& actions_;
};

}  // namespace

std::optional<Item> seat_button(Context& context, Game& game, const CardActions& actions) {
  const client::Session& session = game.session();
  if (game.is_in_match() || session.are_seats_reserved()) return std::nullopt;
  const auto item = [&](const std::string& id, std::function<void()> activate) {
    return Item{.label = context.say(id),
                .help = context.say(id + ".help"),
                .activate = std::move(activate),
                .id = "seat"};
  };
  if (session.seat() || session.place_in_queue()) {
    const std::string id = session.seat() ? "room.stand" : "room.unqueue";
    return item(id, [&context, &game, id] {
      const auto give_up = [&game] { game.queue(false); };
      if (!game.has_place_to_lose()) return give_up();
      ask(context,
          {context.say(id + ".question"), context.say(id + ".help"), context.say(id), give_up});
    });
  }
  const bool is_full = session.is_room_full();
  const char* id = is_full ? "room.queue" : "room.sit";
  if (!game.plan().who.only_watches || game.plan().room.name)
    return item(id, [&game] { game.queue(true); });

  // One who follows the featured match must first make this room their own.
  GamePlan plan = game.plan();
  plan.who.only_watches = false;
  plan.room.name = session.room();
  plan.room.queues = true;
  return item(id, [again = actions.start_again, plan] { again(plan); });
}

std::optional<CardWithItems> card_for(Context& context, Game& game,
                                      const PerSeat<std::string>& names,
                                      const CardActions& actions) {
  std::optional<CardWithItems> shown = CardWriter(context, game, names, actions).card();
  // A stall puts a card under a finger that is still tapping to turn pieces, and those taps must
  // not choose their way out of the match. The bar above the boards still has Menu.
  if (shown && context.platform.abilities().has_touch && game.is_in_match() && !game.wants_pause())
    shown->items.clear();
  return shown;
}

CardWithItems leaving_card(Context& context, Game& game, const CardActions& actions) {
  return CardWriter(context, game, {}, actions).leaving_card();
}

}  // namespace rowduel::presenter
