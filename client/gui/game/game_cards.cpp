#include "client/gui/game/game_cards.hpp"

#include <fmt/format.h>

#include "client/core/game_words.hpp"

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
    card.items = {back_button("card.stay"),
                  button(context_.say("card.leave_now"),
                         [&context = context_] { context.close_all_but(1); })};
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
    if (session().failure().error.code == proto::ErrorCode::room_full) {
      card.items.push_back(button(context_.say("mode.watch"),
                                  [again = actions_.start_again] { again(Mode::watch); }));
    }
    card.items.push_back(
        button(context_.say("card.try_again"),
               [again = actions_.start_again, mode = game_.plan().mode] { again(mode); }));
    card.items.push_back(back_button("menu.back"));
    return card;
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
    if (seat && state().seats[*seat]) {
      const bool is_ready = state().seats[*seat]->ready;
      card.items.push_back(button(context_.say(is_ready ? "card.is_ready" : label),
                                  [&game = game_] { game.ready(); }));
    }
    card.items.push_back(back_button("card.menu"));
  }

  Card waiting_card() const {
    const bool is_full = state().seats.a && (state().seats.b || session().rules().players == 1);
    Card card = card_of(is_full ? "card.get_ready" : "card.no_opponent");
    card.leaves_keys_in_view = true;
    card.detail = client::rules_text(session().rules(), names_, context_.catalogue());
    if (!is_full && game_.plan().mode == Mode::host) {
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

  Card result_card() const {
    const Rules& rules = session().rules();
    Card card{"card.result", client::outcome_text(state(), rules, names_, context_.catalogue())};
    const BoardState* solo = rules.players == 1 ? game_.board(Seat::a) : nullptr;
    if (solo != nullptr) {
      const std::string time = client::clock_text(solo->ended_at.value_or(solo->tick), true);
      card.detail = context_.say("result.solo", solo->lines, solo->level, time);
      card.highlight =
          state().reason == Reason::goal ? time : context_.say("result.points", solo->score);
    } else {
      const Seat left = session().seat().value_or(Seat::a);
      const std::optional<proto::SeatState>& rival = state().seats[other(left)];
      if (rival && state().seats[left]) {
        card.highlight = fmt::format("{} – {}", state().seats[left]->wins, rival->wins);
      }
      if (state().reason == Reason::forfeit) card.detail = context_.say("result.forfeit");
      if (session().seat() && !rival) card.detail = context_.say("result.opponent_left");
      if (session().seat() && rival && rival->ready && !rival->bot) {
        card.detail = context_.say("result.wants_rematch", rival->name);
      }
    }
    if (game_.plan().mode == Mode::watch && !game_.plan().room) {
      card.detail = context_.say("card.awaiting_match.detail", game_.address().text());
    }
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

std::optional<Card> card_for(Context& context, Game& game, const PerSeat<std::string>& names,
                             const CardActions& actions, Time now) {
  return CardWriter(context, game, names, actions, now).card();
}

Card leaving_card(Context& context, Game& game, const CardActions& actions) {
  return CardWriter(context, game, {}, actions, {}).leaving_card();
}

}  // namespace rowduel::gui
