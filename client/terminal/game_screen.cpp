#include <stdexcept>

#include "client/terminal/game_cards.hpp"
#include "client/terminal/screens.hpp"
#include "client/terminal/side_view.hpp"
#include "client/terminal/status_lines.hpp"

namespace rowduel::terminal {
namespace {

using proto::Phase;
using Status = client::Session::Status;

/// The largest first.
std::vector<Scale> scales_for(const Picture& picture) {
  if (has_unicode() && picture.has_colour()) return {{2, 1}, {1, 2}};
  return {{2, 1}, {1, 1}};
}

class GameScreen final : public Screen {
 public:
  GameScreen(Context& context, const GamePlan& plan) : context_(context) { start(plan); }

  Time interval() const override {
    const bool is_still =
        !game_ || (game_->is_joined() && !proto::is_running(game_->state().phase));
    return is_still ? 50ms : 16ms;
  }

  void handle(Key pressed, Time now) override {
    pressed = latin_capital(pressed);
    if (pressed == key::escape) return go_back();
    if (game_ && !game_->admit_key(now)) return;
    if (!game_ || game_->session().status() == Status::failed) {
      if (pressed == key::enter) start(plan_);
    } else if (is_leaving_) {
      if (pressed == key::enter) context_.close();
    } else if (pressed == key::enter) {
      if (!game_->is_in_match()) game_->ready();
    } else if (pressed == queue_key) {
      if (game_->offers_queue()) toggle_queue();
    } else if (pressed == pause_key) {
      if (game_->is_in_match()) game_->ask_pause(!game_->wants_pause());
    } else if (const std::optional<client::Control> control = control_of(pressed)) {
      game_->tap(*control, now);
    }
  }

  void update(Time now) override {
    if (!game_) return;
    game_->update(now);
    if (!game_->is_in_match()) is_leaving_ = false;
    const Status status = game_->session().status();
    if (std::exchange(status_, status) == status) return;
    if (status == Status::joined && plan_.address) {
      std::erase(context_.joined_servers, plan_.address->text());
      context_.joined_servers.push_back(plan_.address->text());
    }
    if (status == Status::failed &&
        game_->session().failure().error.code == proto::ErrorCode::bad_password) {
      ask_for_password();
    }
  }

  void suspend() override { pause_if_private(); }

  void draw(Picture& picture, Time now) override {
    const client::Catalogue& say = context_.say;
    Area stage = picture.middle(80, 24);
    if (!game_) {
      const Card card{say("card.cannot_join"),
                      {{say("game.no_server", problem_)}},
                      {},
                      {{key::enter, say("card.try_again")}, {key::escape, say("menu.back")}}};
      return draw_card(picture, stage, card, say);
    }
    if (!game_->session().room().empty()) {
      const std::vector<Scale> scales = scales_for(picture);
      const auto scale = std::ranges::find_if(scales, [&](Scale each) {
        return needs(each).width <= picture.width() && needs(each).height <= picture.height();
      });
      if (scale == scales.end()) {
        pause_if_private();
        const Area least = needs(scales.back());
        picture.centre_lines({0, picture.height() / 3, picture.width()},
                             say("terminal.too_small", least.width, least.height), heading_style);
        if (!is_leaving_) return;
      } else {
        stage = draw_stage(picture, *scale, now);
      }
    }
    const std::optional<Card> card =
        is_leaving_ ? leaving_card(*game_, say) : card_for(*game_, say, now);
    if (card) draw_card(picture, stage, *card, say);
  }

 private:
  void start(const GamePlan& plan) {
    plan_ = plan;
    status_ = Status::connecting;
    try {
      game_.emplace(plan_, context_.say, client::steady_now());
    } catch (const std::runtime_error& error) {
      problem_ = error.what();
    }
  }

  void pause_if_private() {
    if (game_ && plan_.is_private() && game_->is_in_match()) game_->ask_pause(true);
  }

  void go_back() {
    if (!game_ || !game_->is_in_match()) return context_.close();
    is_leaving_ = !is_leaving_;
    if (is_leaving_) was_pausing_ = game_->wants_pause();
    if (plan_.is_private()) game_->ask_pause(is_leaving_ || was_pausing_);
  }

  void toggle_queue() {
    if (!plan_.follows_featured_match()) return game_->toggle_queue();
    // Only those who joined a room by its name may queue in it.
    GamePlan plan = plan_;
    plan.options.join.room = game_->session().room();
    plan.options.join.as = proto::Role::player;
    start(plan);
  }

  void ask_for_password() {
    const bool is_for_room = game_->session().was_welcomed();
    const auto password_in = [is_for_room](GamePlan& plan) -> std::optional<std::string>& {
      return is_for_room ? plan.options.join.password : plan.options.identity.password;
    };
    const client::Catalogue& say = context_.say;
    open_prompt(context_,
                {.heading = say(is_for_room ? "password.room" : "password.server"),
                 .help = password_in(plan_) ? say.describe(game_->session().failure().error)
                                            : say("terminal.password.help"),
                 .most_characters = proto::max_password_characters,
                 .is_secret = true,
                 .accept = [this, password_in](const std::string& typed) {
                   if (!typed.empty()) password_in(plan_) = typed;
                   start(plan_);
                 }});
  }

  /// The least that the boards and the status lines take.
  Area needs(Scale scale) const {
    const Rules& rules = game_->session().rules();
    return {.width = rules.players * (scale.side_width(rules) + 1) - 1,
            .height = scale.side_height(rules) + status_rows};
  }

  std::string banner_for(Seat seat, Time now) const {
    const proto::RoomState& state = game_->state();
    if (state.phase == Phase::countdown && state.countdown_end) {
      const Tick left = std::max<Tick>(1, *state.countdown_end - game_->session().clock_at(now));
      return std::to_string((left + ticks_per_second - 1) / ticks_per_second);
    }
    if (state.phase != Phase::round_over) return {};
    return context_.say(state.winner == seat ? "banner.winner" : "banner.knockout");
  }

  Area draw_stage(Picture& picture, Scale scale, Time now) const {
    const client::Session& session = game_->session();
    const Rules& rules = session.rules();
    const int side_width = scale.side_width(rules);
    const int gap = std::min(6, picture.width() - rules.players * side_width);
    const Area stage =
        picture.middle(rules.players * (side_width + gap) - gap, needs(scale).height);
    const bool is_hidden = game_->state().phase == Phase::paused;
    Area side{stage.x, stage.y, side_width, scale.side_height(rules)};
    for (const Seat place : seats_for(rules.players)) {
      const Seat seat = place == Seat::a ? game_->near_seat() : other(game_->near_seat());
      const std::optional<proto::SeatState>& taken = game_->state().seats[seat];
      const SideView view{.say = context_.say,
                          .rules = rules,
                          .scale = scale,
                          .area = side,
                          .accent = place == Seat::a ? Ink::cyan : Ink::red,
                          .name = game_->names()[seat],
                          .board = is_hidden ? nullptr : session.board(seat),
                          .seat = taken ? &*taken : nullptr,
                          .tick = session.tick_at(now),
                          .banner = banner_for(seat, now)};
      view.draw(picture);
      side.x += side_width + gap;
    }
    draw_status_lines(picture, side.bottom(), *game_, context_.say, now);
    return stage;
  }

  Context& context_;
  GamePlan plan_;
  /// Empty if its server could not start, and then `problem_` says why.
  std::optional<Game> game_;
  std::string problem_;
  Status status_ = Status::connecting;
  bool is_leaving_ = false;
  bool was_pausing_ = false;
};

}  // namespace

void open_game(Context& context, const GamePlan& plan) {
  context.open(std::make_shared<GameScreen>(context, plan));
}

}  // namespace rowduel::terminal
