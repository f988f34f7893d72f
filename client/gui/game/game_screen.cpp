#include "client/gui/game/game_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/gui/draw/art.hpp"
#include "client/gui/game/arena.hpp"
#include "client/gui/game/card.hpp"
#include "client/gui/game/game.hpp"
#include "client/gui/game/game_words.hpp"

namespace rowduel::gui {
namespace {

using proto::Phase;
using Status = client::Session::Status;

class GameScreen final : public Screen {
 public:
  GameScreen(Context& context, const GamePlan& plan)
      : context_(context),
        now_(client::steady_now()),
        game_(context, plan, now_),
        arena_(context) {}

  std::string title() const override { return title_; }
  Time redraw_interval() const override {
    const bool is_still =
        !card_kind_.empty() && now_ - changed_at_ > 2s && state().phase != Phase::playing;
    return is_still ? 250ms : 0ms;
  }

  void handle(const InputEvent& event) override {
    const bool is_press = event.type == InputEvent::Type::press && !event.is_repeat;
    const std::optional<client::Control> control = game_.control_of(event);
    const std::optional<Card> shown = card();
    // When play stops by itself, hands are still on the keys: at first only Enter and Esc count.
    const bool is_sudden =
        !is_leaving_ && !game_.wants_pause() && state().round > 0 && now_ - changed_at_ < 1200ms;
    const bool has_menu = shown && (!is_sudden || event.name == "Enter" || event.name == "Esc");

    if (event.type == InputEvent::Type::focus_lost) {
      game_.release_all(event.at);
      if (game_.plan().is_private() && is_in_match()) game_.ask_pause(true);
    } else if (is_press && event.name == "F1") {
      context_.change_settings([](client::Settings& s) { s.show_keys = !s.show_keys; });
    } else if (is_press && event.name == "F3") {
      shows_debug_ = !shows_debug_;
    } else if (is_press && control == client::Control::pause) {
      if (is_in_match() && !is_leaving_) game_.ask_pause(!game_.wants_pause());
    } else if (event.nav == Nav::back && (has_menu || !control)) {
      go_back();
    } else {
      if (!is_leaving_ || event.type != InputEvent::Type::press) game_.steer(event);
      if (has_menu) menu_for(*shown).handle(event, shown->items);
    }
  }

  void update(Time now) override {
    now_ = now;
    game_.update(now);
    arena_.observe(scene(), now);
    const std::pair situation(session().status(), state().phase);
    if (std::exchange(situation_, situation) != situation) changed_at_ = now;
    if (!is_in_match()) is_leaving_ = false;
    // A seat that could not be taken back after a crash is no news to someone starting the game.
    if (game_.plan().claim && session().status() == Status::failed && session().room().empty()) {
      game_.plan().joins_if_seat_is_lost ? start_again() : context_.close();
    }
  }

  void draw(Canvas& canvas, Time now) override {
    if (!session().room().empty()) {
      arena_.draw(canvas, scene(), now);
      draw_status_line(canvas);
    }
    const std::optional<Card> shown = card();
    if (shown && !is_holding_result()) draw_card(canvas, *shown, menu_for(*shown));
    if (!shown) card_kind_.clear();
    title_ = shown ? shown->heading : phase_text();
  }

 private:
  const client::Session& session() const { return game_.session(); }
  const proto::RoomState& state() const { return session().state(); }

  bool is_in_match() const {
    return session().seat() && session().status() != Status::failed &&
           proto::is_running(state().phase);
  }
  bool is_holding_result() const {
    return session().status() == Status::joined && state().phase == Phase::match_over &&
           arena_.ending(now_) < 1;
  }

  bool awaits_new_opponent() const {
    const Seat seat = session().seat().value_or(Seat::a);
    return session().rules().players == 2 && state().seats[seat] && state().seats[seat]->ready &&
           !state().seats[other(seat)];
  }

  Scene scene() const {
    return {session().rules(),
            state(),
            {game_.board(Seat::a), game_.board(Seat::b)},
            {game_.bindings_at(Seat::a), game_.bindings_at(Seat::b)},
            session().seat().value_or(Seat::a),
            session().tick_at(now_),
            session().clock_at(now_),
            session().snapshots()};
  }

  Menu& menu_for(const Card& shown) {
    if (std::exchange(card_kind_, shown.kind) != shown.kind) menu_ = {};
    return menu_;
  }

  void go_back() {
    if (!is_in_match())
      return session().room().empty() ? context_.close() : context_.close_all_but(1);
    is_leaving_ = !is_leaving_;
    game_.release_all(now_);
    if (is_leaving_) was_pausing_ = game_.wants_pause();
    if (game_.plan().is_private()) game_.ask_pause(is_leaving_ || was_pausing_);
  }

  void start_again(std::optional<Mode> mode = std::nullopt) {
    GamePlan plan = game_.plan();
    plan.mode = mode.value_or(plan.mode);
    plan.claim.reset();
    context_.close();
    start_game(context_, plan);
  }

  template <class... Args>
  Card card_of(const std::string& key, const Args&... args) {
    return {.kind = key, .heading = context_.say(key, args...)};
  }
  Item back_button(const char* key) {
    return button(context_.say(key), [this] { go_back(); });
  }

  std::optional<Card> card() {
    if (is_leaving_) return leaving_card();
    if (session().status() == Status::failed) return failure_card();
    if (session().status() != Status::joined) return connection_card();
    switch (state().phase) {
      case Phase::waiting: return waiting_card();
      case Phase::paused: return pause_card();
      case Phase::match_over: return awaits_new_opponent() ? waiting_card() : result_card();
      default: return std::nullopt;
    }
  }

  Card leaving_card() {
    Card card = card_of("card.leave");
    card.detail =
        context_.say(game_.plan().is_private() ? "card.leave.private" : "card.leave.forfeit");
    card.items = {back_button("card.stay"),
                  button(context_.say("card.leave_now"), [this] { context_.close_all_but(1); })};
    return card;
  }

  Card failure_card() {
    Card card = card_of(session().room().empty() ? "card.cannot_join" : "card.disconnected");
    card.detail = context_.catalogue().describe(session().failure(), game_.address());
    if (session().failure().error.code == proto::ErrorCode::room_full) {
      card.items.push_back(
          button(context_.say("mode.watch"), [this] { start_again(Mode::watch); }));
    }
    card.items.push_back(button(context_.say("card.try_again"), [this] { start_again(); }));
    card.items.push_back(back_button("menu.back"));
    return card;
  }

  Card connection_card() {
    const char* key = "card.connecting";
    if (session().status() == Status::reconnecting) key = "card.reconnecting";
    if (session().status() == Status::awaiting_match) key = "card.awaiting_match";
    Card card = card_of(key);
    if (game_.plan().address)
      card.detail = context_.say(card.kind + ".detail", game_.address().text());
    card.items = {back_button("menu.back")};
    return card;
  }

  /// The button to get ready, or the news that this player is.
  void add_ready_and_menu(Card& card, const char* label) {
    const std::optional<Seat> seat = session().seat();
    if (seat && state().seats[*seat]) {
      const bool is_ready = state().seats[*seat]->ready;
      card.items.push_back(
          button(context_.say(is_ready ? "card.is_ready" : label), [this] { game_.ready(); }));
    }
    card.items.push_back(back_button("card.menu"));
  }

  Card waiting_card() {
    const bool is_full = state().seats.a && (state().seats.b || session().rules().players == 1);
    Card card = card_of(is_full ? "card.get_ready" : "card.no_opponent");
    card.leaves_keys_in_view = true;
    card.detail = rules_text(session().rules(), arena_.names(), context_.catalogue());
    if (!is_full && game_.plan().mode == Mode::host) {
      std::vector<std::string> addresses = game_.lan_addresses();
      card.detail += '\n' + context_.say(addresses.empty() ? "card.no_network" : "card.share");
      addresses.resize(std::min<std::size_t>(addresses.size(), 3));
      card.highlight = addresses.empty() ? game_.address().text()
                                         : fmt::format("{}", fmt::join(addresses, "\n"));
    }
    if (!game_.plan().is_private())
      card.detail = context_.say("card.room", session().room()) + '\n' + card.detail;
    add_ready_and_menu(card, game_.plan().is_private() ? "card.start" : "card.ready");
    return card;
  }

  Card pause_card() {
    Card card = card_of("card.paused");
    for (const Seat seat : both_seats) {
      const std::optional<proto::SeatState>& taken = state().seats[seat];
      if (!taken || !taken->away_until) continue;
      card = card_of("card.away", taken->name);
      card.detail = context_.say("card.away.detail");
      card.highlight =
          clock_text(std::max<Tick>(0, *taken->away_until - session().clock_at(now_)), false);
    }
    if (game_.wants_pause())
      card.items.push_back(button(context_.say("card.resume"), [this] { game_.ask_pause(false); }));
    card.items.push_back(back_button("card.menu"));
    if (context_.skin().pause) card.picture = &*context_.skin().pause;
    return card;
  }

  Card result_card() {
    const Rules& rules = session().rules();
    Card card{"card.result", outcome_text(state(), rules, arena_.names(), context_.catalogue())};
    const BoardState* solo = rules.players == 1 ? game_.board(Seat::a) : nullptr;
    if (solo != nullptr) {
      const std::string time = clock_text(solo->ended_at.value_or(solo->tick), true);
      card.detail = context_.say("result.solo", solo->lines, solo->level, time);
      card.highlight =
          state().reason == Reason::goal ? time : context_.say("result.points", solo->score);
    } else {
      const Seat left = scene().left;
      const std::optional<proto::SeatState>& rival = state().seats[other(left)];
      if (rival && state().seats[left])
        card.highlight = fmt::format("{} – {}", state().seats[left]->wins, rival->wins);
      if (state().reason == Reason::forfeit) card.detail = context_.say("result.forfeit");
      if (session().seat() && !rival) card.detail = context_.say("result.opponent_left");
      if (session().seat() && rival && rival->ready && !rival->bot)
        card.detail = context_.say("result.wants_rematch", rival->name);
    }
    if (game_.plan().mode == Mode::watch && !game_.plan().room) {
      card.detail = context_.say("card.awaiting_match.detail", game_.address().text());
    }
    add_ready_and_menu(card,
                       state().seats.a && state().seats.b ? "card.rematch" : "card.play_again");
    if (context_.skin().game_over) card.picture = &*context_.skin().game_over;
    return card;
  }

  std::string phase_text() const {
    if (state().phase == Phase::round_over)
      return outcome_text(state(), session().rules(), arena_.names(), context_.catalogue());
    return context_.say(state().phase == Phase::countdown ? "game.countdown" : "game.playing",
                        state().round);
  }

  /// What matters most just now, if anything does.
  std::string warning() const {
    if (session().link().is_stalled(now_)) return context_.say("game.stalled");
    if (state().phase == Phase::round_over) return phase_text();
    if (!is_in_match() || state().phase == Phase::paused || game_.plan().is_private()) return {};
    if (game_.wants_pause()) return context_.say("game.pause_asked");
    const std::optional<proto::SeatState>& rival = state().seats[other(scene().left)];
    const auto& keys = game_.bindings_at(scene().left)->of(client::Control::pause);
    if (!rival || !rival->pause || keys.empty()) return {};
    return context_.say("game.pause_wanted", rival->name, context_.key_label(keys.front()));
  }

  void draw_status_line(Canvas& canvas) const {
    const Rect all = canvas.bounds();
    const float y = all.bottom() - 20;
    const float cap = draw_key_cap(canvas, context_.key_label("Esc"), {14, y});
    const std::string hint = context_.say(session().seat() ? "game.hint" : "game.watching");
    canvas.text(hint, {22 + cap, y}, {14, theme::dim});
    canvas.text(warning(), {all.centre().x, y},
                {19, theme::gold, Align::centre, Weight::bold, 620});

    const auto ping = std::chrono::duration_cast<std::chrono::milliseconds>(
        session().link().round_trip().value_or(0s));
    if (game_.plan().address) {
      canvas.text(context_.say("game.ping", ping.count()), {all.right() - 14, y},
                  {14, ping > 200ms ? theme::gold : theme::dim, Align::right});
    }
    if (shows_debug_) {
      canvas.text(
          context_.say("game.debug", session().corrections(), ping.count(), session().tick_at(now_),
                       context_.say(session().is_predicting() ? "menu.on" : "menu.off")),
          {14, 14}, {14, theme::green});
    }
  }

  Context& context_;
  Time now_;
  Game game_;
  Arena arena_;
  std::pair<Status, Phase> situation_{};
  Time changed_at_{};
  Menu menu_;
  std::string card_kind_;
  std::string title_;
  bool is_leaving_ = false;
  bool was_pausing_ = false;
  bool shows_debug_ = false;
};

}  // namespace

void start_game(Context& context, const GamePlan& plan) {
  context.speaker().warm_up();
  try {
    context.open(std::make_unique<GameScreen>(context, plan));
  } catch (const std::runtime_error& error) {
    context.notify(context.say("game.no_server", error.what()));
  }
}

}  // namespace rowduel::gui
