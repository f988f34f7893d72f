#include "client/presenter/game/game_cards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/game/status_line.hpp"
#include "client/presenter/game/summary.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"
#include "client/presenter/tournament/tournament_screen.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

using proto::Phase;
using LinkStatus = client::Session::Status;

void add_detail(Card& card, const std::string& line) {
  card.detail += (card.detail.empty() ? "" : "\n") + line;
}

/// It lives for one call, so no button may refer to it.
class CardWriter {
 public:
  CardWriter(Context& context, Game& game, PerSeat<std::string> names, const CardActions& actions)
      : context_(context), game_(game), names_(std::move(names)), actions_(actions) {}

  std::optional<CardWithItems> card() const {
    if (session().status() == LinkStatus::failed) return failure_card();
    if (session().status() != LinkStatus::joined) return connection_card();
    switch (state().phase) {
      case Phase::waiting: return waiting_card();
      case Phase::paused: return pause_card();
      case Phase::countdown:
        // A bot that comes back after a drop restarts the countdown before it agrees to the pause.
        if (game_.plan().is_private() && game_.wants_pause()) return pause_card();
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
      shown.card.detail =
          context_.say(game_.plan().is_private() ? "card.leave.private" : "card.leave.forfeit");
    }
    if (game_.is_hosting()) add_detail(shown.card, context_.say("card.leave.host"));
    shown.items = {back_button(stay), button(context_.say("card.leave_now"), actions_.leave)};
    add_restart_button(shown);
    if (game_.plan().is_private()) shown.items.push_back(settings_button());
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
  CardWithItems card_of(const std::string& key, const Args&... args) const {
    return {key, {.heading = context_.say(key, args...)}};
  }
  Item back_button(const char* key) const { return button(context_.say(key), actions_.go_back); }

  Item settings_button() const {
    return button(context_.say("title.settings"), [&context = context_, &game = game_] {
      game.release_all(context.now());
      context.open(settings_screen(context));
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
               [&context = context_, plan = game_.plan(), match = summary->match] {
                 context.open(stored_replay_screen(context, plan, match));
               }));
  }

  CardWithItems failure_card() const {
    CardWithItems shown =
        card_of(session().room().empty() ? "card.cannot_join" : "card.disconnected");
    shown.card.detail = context_.catalogue().describe(session().failure(), game_.address());
    const auto add_retry = [&](const char* key, const auto& change) {
      GamePlan plan = game_.plan();
      change(plan);
      shown.items.push_back(
          button(context_.say(key), [again = actions_.start_again, plan] { again(plan); }));
    };
    const proto::ErrorCode code = session().failure().error.code;
    if (code == proto::ErrorCode::room_full) {
      add_retry("mode.watch", [](GamePlan& plan) { plan.mode = Mode::watch; });
      if (session().failure().error.cause != proto::Cause::seats_reserved)
        add_retry("room.queue", [](GamePlan& plan) { plan.queues = true; });
    } else if (code == proto::ErrorCode::bad_password) {
      shown.items.push_back(password_button());
    } else if (const std::optional<proto::MissedResult>& missed =
                   session().failure().error.result) {
      shown.card.heading = client::outcome_text(*missed, context_.catalogue());
      add_summary(shown, missed->summary, missed->seat);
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

  CardWithItems connection_card() const {
    const char* key = "card.connecting";
    if (session().status() == LinkStatus::reconnecting) key = "card.reconnecting";
    if (session().status() == LinkStatus::awaiting_match) key = "card.awaiting_match";
    CardWithItems shown = card_of(key);
    if (game_.plan().address) {
      shown.card.detail = context_.say(shown.kind + ".detail", game_.address().text());
    }
    shown.items = {back_button("menu.back")};
    return shown;
  }

  /// The button to get ready, or the news that this player is.
  void add_ready_and_menu(CardWithItems& shown, const char* label) const {
    if (game_.is_tournament_match() && state().phase == Phase::match_over) {
      // The news of what comes next follows the result by a moment.
      const proto::TournamentNews& news = context_.tournament().news();
      const std::string text = client::news_text(news, context_.catalogue());
      if (news.place == 1) {
        shown.card.heading = text;
      } else if (news.room != session().room()) {
        add_detail(shown.card, text);
      }
      shown.items.push_back(back_button("tournament.continue"));
      add_replay_button(shown, state().summary);
      return;
    }
    const std::optional<Seat> seat = session().seat();
    const bool gives_way = seat && session().joined().winner_stays && !state().queue.empty() &&
                           !state().queue_held && state().winner == other(*seat);
    if (gives_way) {
      add_detail(shown.card, context_.say("result.to_the_back"));
    } else if (seat && state().seats[*seat]) {
      const bool is_ready = state().seats[*seat]->ready;
      shown.items.push_back(button(context_.say(is_ready ? "card.is_ready" : label),
                                   [&game = game_] { game.ready(); }));
    }
    if (shown.card.summary) add_replay_button(shown, state().summary);
    if (!game_.plan().is_private()) {
      shown.items.push_back(button(context_.say("card.open_room"), actions_.open_room));
      // Second, so that Enter pressed a moment before one's turn does not leave the queue.
      if (std::optional<Item> item = seat_button(context_, game_, actions_); item && !seat)
        shown.items.push_back(std::move(*item));
      if (const proto::TournamentNews* news = context_.tournament().news_at(game_.plan());
          news != nullptr && news->may_enter)
        shown.items.push_back(*tournament_button(context_, game_.plan()));
    }
    if (game_.is_hosting() && state().phase == Phase::waiting)
      shown.items.push_back(console_button(context_));
    shown.card.deadline = deadline_text(context_, session());
    // A guest needs it only while there is room for one more.
    if (game_.is_hosting() || !state().seats.a || !state().seats.b)
      shown.card.link = game_.invitation();
    shown.items.push_back(back_button("card.menu"));
  }

  CardWithItems waiting_card() const {
    const bool is_full = session().is_room_full();
    CardWithItems shown = card_of(is_full ? "card.get_ready" : "card.no_opponent");
    if (!session().seat()) shown.card.heading = context_.say("card.players_get_ready");
    if (game_.is_tournament_match()) {
      shown.card.heading = context_.say("tournament.your_match");
      shown.card.highlight =
          context_.say("tournament.against", context_.tournament().news().opponent.value_or(""));
    }
    shown.card.occasion = Card::Occasion::before_match;
    shown.card.detail = client::rules_text(session().rules(), names_, context_.catalogue());
    if (game_.is_hosting() && !session().joined().tournament) {
      std::vector<std::string> addresses = game_.lan_addresses();
      add_detail(shown.card, context_.say(addresses.empty() ? "card.no_network" : "card.share"));
      addresses.resize(std::min<std::size_t>(addresses.size(), 3));
      shown.card.highlight = addresses.empty() ? game_.address().text()
                                               : fmt::format("{}", fmt::join(addresses, "\n"));
    }
    if (!game_.plan().is_private()) {
      shown.card.detail = room_heading(context_, session()) + '\n' + shown.card.detail;
    }
    add_ready_and_menu(shown, game_.plan().is_private() ? "card.start" : "card.ready");
    return shown;
  }

  /// Only a solo game against the clock counts its pauses.
  void add_cost_of_pauses(Card& card) const {
    const int left = proto::free_pauses - state().pauses.value_or(0);
    if (left < 0) {
      const bool is_timed = objective_of(session().rules()).ranks_by_time();
      add_detail(card,
                 context_.say(is_timed ? "pauses.timed" : "pauses.unscored", proto::free_pauses));
    } else if (state().pauses && state().phase == Phase::paused) {
      add_detail(card, context_.say("pauses.left", left));
    }
  }

  CardWithItems pause_card() const {
    CardWithItems shown = card_of("card.paused");
    add_cost_of_pauses(shown.card);
    for (const Seat seat : both_seats) {
      const std::optional<proto::SeatState>& taken = state().seats[seat];
      if (!taken || !taken->away_until) continue;
      shown = card_of("card.away", taken->name);
      shown.card.detail = context_.say("card.away.detail");
      shown.card.highlight = client::clock_text(
          std::max<Tick>(0, *taken->away_until - session().clock_at(context_.now())), false);
    }
    if (state().pause_end) {
      const Tick left = std::max<Tick>(0, *state().pause_end - session().clock_at(context_.now()));
      shown.card.deadline = context_.say("card.pause_ends", client::clock_text(left, false));
    }
    if (game_.wants_pause()) {
      shown.items.push_back(
          button(context_.say("card.resume"), [&game = game_] { game.ask_pause(false); }));
    }
    shown.items.push_back(settings_button());
    add_restart_button(shown);
    shown.items.push_back(back_button("card.menu"));
    shown.card.occasion = Card::Occasion::pause;
    return shown;
  }

  void add_summary(CardWithItems& shown, const proto::Summary& summary, Seat left) const {
    shown.card.summary = summary_of(summary, session().rules().height, left, context_.catalogue());
    if (summary.problem) {
      add_detail(shown.card,
                 context_.say("result.unsaved", proto::printable(*summary.problem, 120)));
    }
  }

  void add_solo_result(Card& card, const BoardState& board) const {
    const Objective objective = objective_of(session().rules());
    const std::string time = client::clock_text(
        state().summary ? state().summary->ticks : board.ended_at.value_or(board.tick), true);
    card.detail = context_.say("result.level", board.level, time);
    card.highlight = context_.say("result.points", board.score);
    if (const std::optional<Progress> progress = objective.progress_of(board)) {
      const char* key = progress->unit == Progress::Unit::rows ? "result.rows" : "result.lines";
      card.highlight = state().reason == Reason::goal
                           ? time
                           : context_.say(key, progress->done, progress->total);
    }
    if (const std::optional<Unscored> cause = objective.why_unscored())
      add_detail(card, client::unscored_text(*cause, context_.catalogue()));
    add_cost_of_pauses(card);
  }

  CardWithItems result_card() const {
    const Rules& rules = session().rules();
    CardWithItems shown{
        "card.result",
        {.heading = client::outcome_text(state(), rules, names_, context_.catalogue())}};
    if (const BoardState* solo = game_.board(Seat::a);
        solo != nullptr && objective_of(rules).is_solo()) {
      add_solo_result(shown.card, *solo);
    } else {
      const Seat left = session().seat().value_or(Seat::a);
      const std::optional<proto::SeatState>& rival = state().seats[other(left)];
      if (rival && state().seats[left]) {
        shown.card.highlight = fmt::format("{} – {}", state().seats[left]->wins, rival->wins);
      }
      if (state().reason == Reason::forfeit && state().winner)
        shown.card.detail = context_.say("result.forfeit");
      if (session().seat() && !rival && !game_.is_tournament_match()) {
        add_detail(shown.card, context_.say("result.opponent_left"));
      }
      if (session().seat() && rival && rival->ready && !rival->bot) {
        shown.card.detail = context_.say("result.wants_rematch", rival->name);
      }
    }
    if (game_.plan().mode == Mode::watch && !game_.plan().room) {
      add_detail(shown.card, context_.say("card.awaiting_match.detail", game_.address().text()));
    }
    if (state().summary) add_summary(shown, *state().summary, session().seat().value_or(Seat::a));
    add_ready_and_menu(shown, "card.play_again");
    shown.card.occasion = Card::Occasion::result;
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
  const auto item = [&](const std::string& key, std::function<void()> activate) {
    return Item{.label = context.say(key),
                .help = context.say(key + ".help"),
                .activate = std::move(activate),
                .id = "seat"};
  };
  if (session.seat() || session.place_in_queue()) {
    const std::string key = session.seat() ? "room.stand" : "room.unqueue";
    return item(key, [&context, &game, key] {
      const auto give_up = [&game] { game.queue(false); };
      if (!game.has_place_to_lose()) return give_up();
      ask(context,
          {context.say(key + ".question"), context.say(key + ".help"), context.say(key), give_up});
    });
  }
  const bool is_full = session.is_room_full();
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

std::optional<CardWithItems> card_for(Context& context, Game& game,
                                      const PerSeat<std::string>& names,
                                      const CardActions& actions) {
  return CardWriter(context, game, names, actions).card();
}

CardWithItems leaving_card(Context& context, Game& game, const CardActions& actions) {
  return CardWriter(context, game, {}, actions).leaving_card();
}

}  // namespace rowduel::presenter
