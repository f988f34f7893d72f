#include "client/terminal/game_cards.hpp"

#include <fmt/format.h>

#include "client/core/game_words.hpp"

namespace rowduel::terminal {
namespace {

using proto::Phase;
using Status = client::Session::Status;

struct CardWriter {
  const Game& game;
  const client::Catalogue& say;
  client::Time now;

  const client::Session& session() const { return game.session(); }
  const proto::RoomState& state() const { return game.state(); }
  const std::optional<proto::SeatState>& near() const { return state().seats[game.near_seat()]; }
  const std::optional<proto::SeatState>& far() const {
    return state().seats[other(game.near_seat())];
  }
  bool is_duel() const { return session().rules().players == 2; }
  bool is_ready() const { return session().seat() && near() && near()->ready; }
  Hint back() const { return {key::escape, say("menu.back")}; }

  std::optional<Card> card() const {
    if (session().status() == Status::failed) return failure_card();
    if (!game.is_joined()) return connection_card();
    switch (state().phase) {
      case Phase::waiting: return waiting_card();
      case Phase::paused: return pause_card();
      case Phase::match_over:
        return is_duel() && is_ready() && !far() ? waiting_card() : result_card();
      default: return std::nullopt;
    }
  }

  Card failure_card() const {
    if (const std::optional<proto::MissedResult>& missed = session().failure().error.result) {
      Card card{.heading = client::outcome_text(*missed, say),
                .lines = {{say("fault.seat_lost")}},
                .hints = {{key::enter, say("card.play_again")}, back()}};
      add_summary(card, missed->summary);
      return card;
    }
    return {.heading = say(session().room().empty() ? "card.cannot_join" : "card.disconnected"),
            .lines = {{say.describe(session().failure(), game.address())}},
            .hints = {{key::enter, say("card.try_again")}, back()}};
  }

  Card connection_card() const {
    std::string topic = "card.connecting";
    if (session().status() == Status::reconnecting) topic = "card.reconnecting";
    if (session().status() == Status::awaiting_match) topic = "card.awaiting_match";
    Card card{.heading = say(topic), .hints = {back()}};
    if (game.plan().address) card.lines.push_back({say(topic + ".detail", game.address().text())});
    return card;
  }

  void add_next_steps(Card& card, const char* ready_label) const {
    if (const std::optional<Tick> left = session().ready_time_at(now)) {
      card.lines.push_back(
          {say("terminal.ready_in", client::clock_text(*left, false)), {Ink::orange}});
    }
    if (is_ready()) {
      card.lines.push_back({say("card.is_ready"), {Ink::green}});
    } else if (session().seat()) {
      card.hints.push_back({key::enter, say(ready_label)});
    }
    if (game.offers_queue()) card.hints.push_back(queue_hint(game, say));
    card.hints.push_back(back());
  }

  Card waiting_card() const {
    const bool is_full = near() && (far() || !is_duel());
    Card card{say(is_full ? "card.get_ready" : "card.no_opponent")};
    if (!game.plan().is_private()) card.lines.push_back({say("card.room", session().room())});
    card.lines.push_back({client::rules_text(session().rules(), game.names(), say), {Ink::dim}});
    add_next_steps(card, "card.ready");
    return card;
  }

  Card pause_card() const {
    Card card{say("card.paused")};
    for (const Seat seat : both_seats) {
      const std::optional<proto::SeatState>& taken = state().seats[seat];
      if (!taken || !taken->away_until) continue;
      const Tick left = std::max<Tick>(0, *taken->away_until - session().clock_at(now));
      card = {say("card.away", taken->name),
              {{say("card.away.detail")}, {client::clock_text(left, false), {Ink::orange, true}}}};
    }
    if (game.wants_pause()) card.hints.push_back({pause_key, say("card.resume")});
    card.hints.push_back(back());
    return card;
  }

  Card result_card() const {
    Card card{client::outcome_text(state(), session().rules(), game.names(), say)};
    is_duel() ? add_duel_result(card) : add_solo_result(card);
    if (state().summary) add_summary(card, *state().summary);
    add_next_steps(card, near() && far() ? "card.rematch" : "card.play_again");
    return card;
  }

  void add_solo_result(Card& card) const {
    const BoardState* board = session().board(Seat::a);
    if (board == nullptr) return;
    const std::string time =
        client::clock_text(state().summary.value_or(proto::Summary{}).ticks, true);
    card.lines = {{state().reason == Reason::goal ? time : say("result.points", board->score),
                   {Ink::plain, true}},
                  {say("result.solo", board->lines, board->level, time)}};
  }

  void add_duel_result(Card& card) const {
    if (near() && far()) {
      card.lines.push_back({fmt::format("{} – {}", near()->wins, far()->wins), {Ink::plain, true}});
    }
    if (state().reason == Reason::forfeit && state().winner)
      card.lines.push_back({say("result.forfeit")});
    if (!session().seat()) return;
    if (!far()) {
      card.lines.push_back({say("result.opponent_left")});
    } else if (far()->ready && !far()->bot) {
      card.lines.push_back({say("result.wants_rematch", far()->name), {Ink::green}});
    }
  }

  void add_summary(Card& card, const proto::Summary& summary) const {
    if (summary.rank)
      card.lines.push_back({say("terminal.rank", *summary.rank), {Ink::green, true}});
    if (summary.problem) {
      card.lines.push_back({say("result.unsaved", *summary.problem), {Ink::red}});
    }
    const double played =
        static_cast<double>(std::max(summary.ticks, seconds(1))) / ticks_per_second;
    card.table = {
        {""}, {say("hud.lines")}, {say("hud.pace")}, {say("hud.attack")}, {say("column.rating")}};
    bool is_rated = false;
    for (const Seat seat : {game.near_seat(), other(game.near_seat())}) {
      const std::optional<proto::SeatSummary>& side = summary.seats[seat];
      if (!side) continue;
      is_rated = is_rated || side->rating;
      const std::array values{
          side->name, std::to_string(side->lines), fmt::format("{:.2f}", side->pieces / played),
          fmt::format("{:.1f}", side->attack * 60 / played),
          side->rating ? fmt::format("{} ({:+})", *side->rating, side->rating_change.value_or(0))
                       : std::string()};
      for (std::size_t row = 0; row < values.size(); ++row) card.table[row].push_back(values[row]);
    }
    if (!is_rated) card.table.pop_back();
    // A solo game's name and lines are shown already.
    if (!is_duel()) card.table.erase(card.table.begin(), card.table.begin() + 2);
  }
};

}  // namespace

std::optional<Card> card_for(const Game& game, const client::Catalogue& say, client::Time now) {
  return CardWriter{game, say, now}.card();
}

Card leaving_card(const Game& game, const client::Catalogue& say) {
  return {.heading = say("card.leave"),
          .lines = {{say(game.plan().is_private() ? "card.leave.private" : "card.leave.forfeit")}},
          .hints = {{key::enter, say("card.leave_now")}, {key::escape, say("card.stay")}}};
}

Hint queue_hint(const Game& game, const client::Catalogue& say) {
  if (game.session().seat()) return {queue_key, say("terminal.queue.stand")};
  return {queue_key, say(game.session().place_in_queue() ? "room.unqueue" : "terminal.queue.join")};
}

}  // namespace rowduel::terminal
