#include "client/presenter/game/game_screens.hpp"

#include <utility>

#include "client/presenter/game/own_result.hpp"
#include "client/presenter/game/pin_offer.hpp"
#include "client/presenter/game/status_line.hpp"
#include "client/presenter/game/time_trial.hpp"
#include "client/presenter/match/broadcaster.hpp"
#include "client/presenter/match/champion_tracker.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/presenter/setup/setup_screens.hpp"

namespace rowduel::presenter {
namespace {

/// When play stops by itself, hands are still on the keys. For this long, only Enter and Esc count.
constexpr Time stray_key_time = 1200ms;

class GameScreen final : public Screen {
 public:
  GameScreen(Context& context, TournamentFollower& follower, const GamePlan& plan)
      : context_(context),
        follower_(follower),
        game_(context, follower, plan),
        tracker_(context.now, context.say, context.sounds),
        broadcaster_(context.now, context.say, context.sounds),
        champion_(context.now, context.say, context.sounds),
        own_result_(context, game_),
        pin_offer_(context, game_) {}

  Time redraw_interval() const override {
    const bool is_still = !card_kind_.empty() && context_.now - changed_at_ > 2s &&
                          state().phase != proto::Phase::playing &&
                          !broadcaster_.is_replaying_knockout() && !champion_.is_moving();
    return is_still ? 250ms : 0ms;
  }

  MusicCue music() const override { return is_joined() ? tracker_.music(scene()) : MusicCue{}; }

  std::size_t connections_to_hosted_server() const override {
    return game_.is_hosting() && session().link().is_welcome() ? 1 : 0;
  }

  std::optional<Playing> playing() const override {
    if (has_failed()) return std::nullopt;
    const std::string room =
        session().room().empty() ? game_.plan().room.name.value_or("") : session().room();
    const bool is_watching = game_.plan().who.only_watches && !session().seat();
    return Playing{
        game_.address(), is_watching ? "" : room, game_.is_in_match(),
        game_.plan().who.is_private(),
        is_joined() ? !session().seat() && !game_.is_in_line() : game_.plan().who.only_watches};
  }

  void handle(const Input& event) override {
    const std::optional<client::Control> control = game_.control_of(event);
    const std::optional<CardWithItems> shown = card();
    const bool is_stray = is_left_over_from_play(event);
    const bool has_menu = shown && (!is_stray || event.name == "Enter" || event.name == "Esc");

    if (event.type == Input::Type::focus_lost) {
      game_.release_all(event.at);
      if (game_.plan().who.is_private() && game_.is_in_match()) game_.ask_pause(true);
    } else if (control == client::Control::restart) {
      if (event.is_new_press()) restart();
    } else if (event.is_new_press() && use_shortcut(event, control, shown.has_value())) {
      return;
    } else if (event.nav() == Nav::back && (has_menu || !control)) {
      go_back();
    } else {
      if (!is_leaving_ || event.type != Input::Type::press) game_.steer(event);
      if (has_menu) menu_for(*shown).handle(context_, event, shown->items);
    }
  }

  void update_behind(Time now) override {
    const auto turn = [this] { return std::pair(session().seat(), state().ready_in.has_value()); };
    const auto before = turn();
    follow_game(now);
    // The settings can be open during a pause.
    const bool is_paused = state().phase == proto::Phase::paused ||
                           (game_.plan().who.is_private() && game_.wants_pause());
    const bool is_needed =
        (game_.is_in_match() && !is_paused) || (session().seat() && turn() != before);
    if (context_.screens.has_in_front<route::StopHosting>()) return;
    if (is_needed || (has_failed() && changed_at_ == now && !has_asked_about_name_))
      context_.screens.return_to(*this);
  }

  void update(Time now) override {
    follow_game(now);
    if (const auto taken = game_.taken_name(); taken && !game_.plan().claim) {
      if (!std::exchange(has_asked_about_name_, true)) {
        return ask_whose_name(context_, taken->first, taken->second,
                              [this] { start_again(game_.plan()); });
      }
      // The second at this keyboard gave no answer, and the first has nobody to play.
      if (!has_failed()) return context_.screens.close();
    }
    if (has_failed() && session().failure().error.cause == proto::Cause::room_name_taken) {
      context_.screens.close();
      return context_.screens.open_dialog(taken_room_name_screen(context_, game_.plan()));
    }
    if (game_.is_tournament_match() && (has_failed() || is_call_over())) {
      if (session().failure().error.code == proto::ErrorCode::removed) {
        context_.notices.add(context_.say.describe(session().failure().error));
      } else {
        follower_.call_again();
      }
      return leave();
    }
    // If the seat from before a crash is gone, the game starts as usual and says nothing.
    if (game_.plan().claim && has_failed() && session().room().empty() &&
        !session().failure().error.result) {
      game_.plan().claim->joins_if_gone ? start_again(game_.plan()) : context_.screens.close();
    }
  }

  View view() override {
    const std::optional<CardWithItems> shown = card();
    View view{.title = shown ? shown->card.heading : phase_text(context_, game_, tracker_.names())};
    view.banner = turn_text();
    if (!session().room().empty()) {
      view.match = tracker_.view(scene());
      broadcaster_.add_to(*view.match, scene(), session().joined());
      view.match->champion = champion_.view();
      // A game on this computer's own server has no link to blame for a hitch.
      if (game_.plan().who.is_private() && !game_.plan().login.address) {
        for (Side& side : view.match->sides) side.has_weak_link = false;
      }
      add_key_hints(*view.match);
      own_result_.add_figures(view.match->sides.front());
      add_trial_figures(view.match->sides.front(), context_, game_);
      view.status = has_failed() ? Status{} : status_of(context_, game_, tracker_.names());
      if (shows_debug_) view.status->debug = debug_text(context_, session());
    }
    if (!shown) card_kind_.clear();
    if (shown && !is_holding_result()) {
      view.card = shown->card;
      if (champion_.view()) view.card->occasion = Card::Occasion::champion;
      view.card->menu = menu_for(*shown).view(shown->items);
    }
    return view;
  }

 private:
  const client::Session& session() const { return game_.session(); }
  const proto::RoomState& state() const { return session().state(); }
  bool has_failed() const { return session().status() == client::Session::Status::failed; }
  bool is_joined() const { return session().status() == client::Session::Status::joined; }

  /// After a walkover or a restart of the server, the call is over with no result to show.
  bool is_call_over() const {
    return is_joined() && state().phase == proto::Phase::waiting &&
           (!session().joined().tournament || follower_.news().room != session().room());
  }

  /// Returns the banner that calls a player who has waited in line, and may be looking elsewhere.
  std::string turn_text() const {
    if (!is_joined() || state().queue_held) return {};
    if (session().place_in_queue() == 1) return context_.say("game.you_are_next");
    return has_come_from_line_ ? context_.say("game.your_turn") : "";
  }

  void follow_line() {
    const std::optional<Seat> seat = session().seat();
    const bool is_awaited = seat && !game_.is_in_match() && !session().is_ready();
    const bool was_in_line = std::exchange(is_in_line_, game_.is_in_line());
    has_come_from_line_ = is_awaited && (has_come_from_line_ || was_in_line);
    const std::string turn = turn_text();
    if (std::exchange(turn_told_, turn) != turn && !turn.empty()) context_.sounds.play(Sound::call);
  }

  /// Someone who has waited alone may be looking elsewhere when an opponent sits down.
  void follow_opponent() {
    if (!is_joined() || game_.plan().who.is_private()) return;
    const std::optional<Seat> seat = session().seat();
    const bool is_alone = seat && !session().is_room_full();
    if (std::exchange(is_alone_, is_alone) && seat && !is_alone) context_.sounds.play(Sound::call);
  }

  void follow_game(Time now) {
    const bool was_in_match = game_.is_in_match();
    game_.update(now);
    own_result_.update();
    pin_offer_.update();
    tracker_.observe(scene());
    broadcaster_.observe(scene(), session().joined(), tracker_.names());
    champion_.observe(session().joined(), follower_.news(), scene().shows_result);
    follow_line();
    follow_opponent();
    const std::pair situation(session().status(), state().phase);
    if (std::exchange(situation_, situation) != situation) changed_at_ = now;
    if (was_in_match && !game_.is_in_match())
      remember_result(context_, game_.plan().login, session().rules());
    if (!game_.is_in_match() && (was_in_match || !game_.has_place_to_lose())) is_leaving_ = false;
  }

  bool is_left_over_from_play(const Input& event) const {
    return !is_leaving_ && !game_.wants_pause() && state().round > 0 &&
           event.at - changed_at_ < stray_key_time;
  }

  /// Returns whether the key has a job here besides steering and menus.
  bool use_shortcut(const Input& event, std::optional<client::Control> control, bool has_card) {
    const bool is_in_room =
        !game_.plan().who.is_private() && is_joined() && !game_.is_in_match() && !is_leaving_;
    if (event.name == "F1") {
      context_.settings.change([](client::Settings& s) { s.show_keys = !s.show_keys; });
    } else if (event.name == "F3") {
      shows_debug_ = !shows_debug_;
    } else if (control == client::Control::pause) {
      if (game_.is_in_match() && !is_leaving_) game_.ask_pause(!game_.wants_pause());
    } else if (is_in_room && (event.name == "Tab" || (event.nav() == Nav::accept && !has_card))) {
      open_room();
    } else if (is_in_room && !control && event.name == context_.keys.layout().position_of("Q")) {
      if (const std::optional<Item> item = seat_button(context_, game_, actions()))
        item->activate();
    } else {
      return false;
    }
    return true;
  }

  void restart() {
    if (!game_.can_restart()) return;
    is_leaving_ = false;
    game_.restart();
  }

  void open_room() {
    game_.release_all(context_.now);
    context_.screens.open_dialog(room_screen(context_, game_, actions()));
  }

  /// The last moment of a match stays in view for a while, before its card.
  bool is_holding_result() const {
    return is_joined() && state().phase == proto::Phase::match_over &&
           (tracker_.is_phase_new() || broadcaster_.is_replaying_knockout());
  }

  Scene scene() const {
    return {session().rules(),
            state(),
            {game_.board(Seat::a), game_.board(Seat::b)},
            {game_.layout_at(Seat::a).has_value(), game_.layout_at(Seat::b).has_value()},
            session().seat().value_or(Seat::a),
            session().tick_at(context_.now),
            session().clock_at(context_.now),
            session().snapshots(),
            state().phase == proto::Phase::match_over && !is_holding_result(),
            {game_.technique_at(Seat::a), game_.technique_at(Seat::b)}};
  }

  void add_key_hints(MatchView& match) const {
    for (Seat seat = scene().left; Side & side : match.sides) {
      if (const auto layout = game_.layout_at(seat))
        side.keys = context_.keys.board_hints(match.rules, *layout);
      seat = other(seat);
    }
  }

  Menu& menu_for(const CardWithItems& shown) {
    if (std::exchange(card_kind_, shown.kind) != shown.kind) menu_ = {};
    return menu_;
  }

  void go_back() {
    if (!game_.is_in_match() && !game_.has_place_to_lose()) return leave();
    is_leaving_ = !is_leaving_;
    game_.release_all(context_.now);
    if (is_leaving_) was_pausing_ = game_.wants_pause();
    if (game_.plan().who.is_private()) game_.ask_pause(is_leaving_ || was_pausing_);
  }

  void leave() {
    const GamePlan& plan = game_.plan();
    if (game_.is_in_match()) remember_result(context_, plan.login, session().rules());
    ScreenStack& screens = context_.screens;
    if (game_.is_tournament_match()) return screens.open(route::Tournament{plan.login});
    const bool keeps_serving = game_.is_hosting() && context_.hosted.has_guests();
    screens.close();
    // The menus that only lead to a game are skipped on the way back, unless it never began.
    if (session().room().empty() ||
        screens.has_in_front<route::Rooms, route::Grid, route::Tournament, route::Replay,
                             route::FreePlay>())
      return;
    screens.return_home();
    if (keeps_serving && !screens.has_in_front<route::Evening>())
      screens.open(route::Rooms{{.login = plan.login, .rules = plan.rules}});
  }

  void start_again(GamePlan plan) {
    plan.claim.reset();
    context_.screens.return_to(*this);
    context_.screens.close();
    context_.screens.open(plan);
  }

  CardActions actions() {
    return {[this] { go_back(); }, [this](GamePlan plan) { start_again(std::move(plan)); },
            [this] { open_room(); }, [this] { leave(); }, [this] { restart(); }};
  }

  std::optional<CardWithItems> card() {
    if (is_leaving_) return leaving_card(context_, game_, actions());
    std::optional<CardWithItems> shown = card_for(context_, game_, tracker_.names(), actions());
    if (shown && is_joined() && state().phase == proto::Phase::match_over) {
      own_result_.add_to(*shown, actions());
      pin_offer_.add_to(*shown);
    }
    return shown;
  }

  Context& context_;
  TournamentFollower& follower_;
  Game game_;
  MatchTracker tracker_;
  Broadcaster broadcaster_;
  ChampionTracker champion_;
  OwnResult own_result_;
  PinOffer pin_offer_;
  std::pair<client::Session::Status, proto::Phase> situation_{};
  Time changed_at_{};
  Menu menu_;
  std::string card_kind_;
  std::string turn_told_;
  bool has_asked_about_name_ = false;
  bool is_in_line_ = false;
  bool is_alone_ = false;
  bool has_come_from_line_ = false;
  bool is_leaving_ = false;
  bool was_pausing_ = false;
  bool shows_debug_ = false;
};

}  // namespace

std::unique_ptr<Screen> game_screen(Context& context, TournamentFollower& follower,
                                    const GamePlan& plan) {
  return std::make_unique<GameScreen>(context, follower, plan);
}

}  // namespace rowduel::presenter
