#include "client/gui/game/game_screen.hpp"

#include <utility>

#include "client/gui/game/arena.hpp"
#include "client/gui/game/game.hpp"
#include "client/gui/game/game_cards.hpp"
#include "client/gui/game/high_score.hpp"
#include "client/gui/game/room_screen.hpp"
#include "client/gui/game/status_line.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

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
        arena_(context),
        high_score_(context, game_) {}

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
      if (game_.plan().is_private() && game_.is_in_match()) game_.ask_pause(true);
    } else if (is_press && event.name == "F1") {
      context_.change_settings([](client::Settings& s) { s.show_keys = !s.show_keys; });
    } else if (is_press && event.name == "F3") {
      shows_debug_ = !shows_debug_;
    } else if (is_press && control == client::Control::pause) {
      if (game_.is_in_match() && !is_leaving_) game_.ask_pause(!game_.wants_pause());
    } else if (is_press && opens_room(event, shown.has_value())) {
      open_room();
    } else if (event.nav == Nav::back && (has_menu || !control)) {
      go_back();
    } else {
      if (!is_leaving_ || event.type != InputEvent::Type::press) game_.steer(event);
      if (has_menu) handle_with_typing(context_, menu_for(*shown), event, shown->items);
    }
  }

  void update_behind(Time now) override {
    const auto turn = [this] { return std::pair(session().seat(), state().ready_in.has_value()); };
    const auto before = turn();
    follow_game(now);
    const bool is_called = game_.is_in_match() || (session().seat() && turn() != before);
    if (context_.screen()->is_question()) return;
    if (is_called || (session().status() == Status::failed && changed_at_ == now))
      context_.return_to(*this);
  }

  void update(Time now) override {
    follow_game(now);
    // A seat that could not be taken back after a crash is no news to someone starting the game.
    if (game_.plan().claim && session().status() == Status::failed && session().room().empty() &&
        !session().failure().error.result) {
      game_.plan().joins_if_seat_is_lost ? start_again(game_.plan()) : context_.close();
    }
  }

  void draw(Canvas& canvas, Time now) override {
    if (!session().room().empty()) {
      arena_.draw(canvas, scene(), now);
      status_line().draw(canvas, shows_debug_);
    }
    const std::optional<Card> shown = card();
    if (shown && !is_holding_result()) draw_card(canvas, *shown, menu_for(*shown));
    if (!shown) card_kind_.clear();
    title_ = shown ? shown->heading : status_line().phase_text();
  }

 private:
  const client::Session& session() const { return game_.session(); }
  const proto::RoomState& state() const { return session().state(); }

  void follow_game(Time now) {
    now_ = now;
    game_.update(now);
    high_score_.update();
    arena_.observe(scene(), now);
    const std::pair situation(session().status(), state().phase);
    if (std::exchange(situation_, situation) != situation) changed_at_ = now;
    if (!game_.is_in_match()) is_leaving_ = false;
  }

  bool opens_room(const InputEvent& event, bool has_card) const {
    return !game_.plan().is_private() && session().status() == Status::joined &&
           !game_.is_in_match() && !is_leaving_ &&
           (event.name == "Tab" || (event.nav == Nav::accept && !has_card));
  }

  void open_room() {
    game_.release_all(now_);
    context_.open(room_screen(context_, game_, actions()));
  }

  bool is_holding_result() const {
    return session().status() == Status::joined && state().phase == Phase::match_over &&
           arena_.ending(now_) < 1;
  }

  StatusLine status_line() const { return {context_, game_, arena_.names(), now_}; }

  Scene scene() const {
    return {session().rules(),
            state(),
            {game_.board(Seat::a), game_.board(Seat::b)},
            {game_.bindings_at(Seat::a), game_.bindings_at(Seat::b)},
            session().seat().value_or(Seat::a),
            session().tick_at(now_),
            session().clock_at(now_),
            session().snapshots(),
            state().phase == Phase::match_over && !is_holding_result()};
  }

  Menu& menu_for(const Card& shown) {
    if (std::exchange(card_kind_, shown.kind) != shown.kind) menu_ = {};
    return menu_;
  }

  void go_back() {
    if (!game_.is_in_match()) return leave();
    is_leaving_ = !is_leaving_;
    game_.release_all(now_);
    if (is_leaving_) was_pausing_ = game_.wants_pause();
    if (game_.plan().is_private()) game_.ask_pause(is_leaving_ || was_pausing_);
  }

  void leave() {
    const GamePlan& plan = game_.plan();
    if (plan.is_from_room_list || session().room().empty()) return context_.close();
    context_.close_all_but(1);
    if (!game_.is_hosting() || !has_guests(*plan.server)) return;
    context_.open(rooms_screen(context_, {.server = plan.server,
                                          .host_password = plan.host_password,
                                          .name = plan.name,
                                          .rules = plan.rules,
                                          .predicts = plan.predicts}));
  }

  void start_again(GamePlan plan) {
    plan.claim.reset();
    context_.return_to(*this);
    context_.close();
    start_game(context_, plan);
  }

  CardActions actions() {
    return {[this] { go_back(); }, [this](GamePlan plan) { start_again(std::move(plan)); },
            [this] { open_room(); }, [this] { leave(); }};
  }

  std::optional<Card> card() {
    if (is_leaving_) return leaving_card(context_, game_, actions());
    if (std::optional<Card> question = high_score_.question(); question && !is_holding_result())
      return question;
    std::optional<Card> shown = card_for(context_, game_, arena_.names(), actions(), now_);
    if (std::optional<Figure> table = high_score_.table(); table && shown) shown->figure = *table;
    return shown;
  }

  Context& context_;
  Time now_;
  Game game_;
  Arena arena_;
  HighScore high_score_;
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
