#include "client/gui/game/arena.hpp"

#include <utility>

#include "client/core/game_words.hpp"
#include "client/gui/draw/art.hpp"
#include "client/gui/game/field_view.hpp"

namespace rowduel::gui {
namespace {

using proto::Phase;

constexpr Time flight_time = 420ms;
constexpr std::size_t max_attacks_shown = 8;

bool is_over(Phase phase) {
  return phase == Phase::round_over || phase == Phase::match_over;
}

Colour accent_of(const Scene& scene, Seat seat) {
  return seat == scene.left ? theme::cyan : theme::coral;
}

}  // namespace

void Arena::observe(const Scene& scene, Time now) {
  const proto::RoomState& state = scene.state;
  const bool has_jumped = std::exchange(snapshots_, scene.snapshots) != scene.snapshots;
  if (has_jumped || state.round != round_ || (is_over(phase_) && !is_over(state.phase))) {
    last_boards_ = {};
    effects_ = {};
  }
  if (has_jumped) {
    phase_ = state.phase;
    phase_began_ = {};
  }
  round_ = state.round;
  for (const Seat seat : seats_for(scene.rules.players)) {
    if (const std::optional<proto::SeatState>& taken = state.seats[seat]) {
      names_[seat] = taken->name;
      wins_[seat] = taken->wins;
    } else if (state.summary && state.summary->seats[seat]) {
      names_[seat] = state.summary->seats[seat]->name;
    } else if (has_jumped || scene.boards[seat] == nullptr) {
      names_[seat].clear();
      wins_[seat] = 0;
    }
    observe_board(scene, seat, now);
  }
  std::erase_if(attacks_,
                [&](const Attack& a) { return a.launched.progress(now, flight_time) >= 1; });
  observe_phase(scene, now);
}

void Arena::observe_board(const Scene& scene, Seat seat, Time now) {
  const BoardState* board = scene.boards[seat];
  std::optional<BoardState>& last = last_boards_[seat];
  if (board == nullptr) return last.reset();
  if (last) {
    const client::Cues cues = client::cues_between(*last, *board);
    effects_[seat].note(cues, now);
    play_sounds(cues, scene.keys[seat] != nullptr);
    if (cues.rows_queued > 0 && attacks_.size() < max_attacks_shown) {
      attacks_.push_back({seat, cues.rows_queued});
      attacks_.back().launched.start(now);
    }
  }
  last = *board;
}

void Arena::play_sounds(const client::Cues& cues, bool is_ours) {
  const auto play = [&](bool happened, Sound sound) {
    if (happened) context_.speaker().play(sound, is_ours ? 1 : 0.3F);
  };
  play(is_ours && cues.moved, Sound::move);
  play(is_ours && cues.turned, Sound::turn);
  play(is_ours && cues.held, Sound::hold);
  play(is_ours && cues.levelled_up, Sound::level_up);
  play(is_ours && cues.rows_queued > 0, Sound::incoming);
  play(cues.lock.has_value(), Sound::lock);
  play(cues.rows_raised > 0, Sound::rise);
  if (!cues.clear) return;
  play(cues.clear->spin != Spin::none, Sound::spin);
  play(cues.clear->lines() > 0,
       static_cast<Sound>(static_cast<int>(Sound::clear_1) + cues.clear->lines() - 1));
}

void Arena::observe_phase(const Scene& scene, Time now) {
  const proto::RoomState& state = scene.state;
  const Tick ticks_left = std::max<Tick>(1, state.countdown_end.value_or(0) - scene.clock);
  const Tick seconds_left =
      state.countdown_end ? (ticks_left + ticks_per_second - 1) / ticks_per_second : 0;
  if (std::exchange(seconds_left_, seconds_left) != seconds_left && seconds_left > 0) {
    second_began_.start(now);
    context_.speaker().play(Sound::countdown);
  }

  if (std::exchange(phase_, state.phase) == state.phase) return;
  phase_began_.start(now);
  if (phase_ == Phase::playing) context_.speaker().play(Sound::go);
  if (!is_over(phase_)) return;
  const bool is_watching = scene.keys.a == nullptr && scene.keys.b == nullptr;
  const bool is_good_news = state.winner ? is_watching || scene.keys[*state.winner] != nullptr
                                         : state.reason == Reason::goal;
  context_.speaker().play(is_good_news ? Sound::win : Sound::loss);
}

void Arena::draw(Canvas& canvas, const Scene& scene, Time now) const {
  PerSeat<Rect> wells;
  for (const Seat seat : seats_for(scene.rules.players)) {
    const SideLayout layout = SideLayout::of(canvas, scene.rules, seat == scene.left ? 0 : 1);
    const bool is_hidden = scene.state.phase == Phase::paused;
    SideView{context_,
             scene.rules,
             layout,
             accent_of(scene, seat),
             names_[seat],
             wins_[seat],
             is_hidden ? nullptr : scene.boards[seat],
             scene.tick,
             effects_[seat],
             context_.settings().show_keys ? scene.keys[seat] : nullptr}
        .draw(canvas, now);
    if (!scene.shows_result) draw_banner(canvas, scene, seat, layout.well, now);
    wells[seat] = layout.well;
    if (const int streak = scene.state.seats[seat].value_or(proto::SeatState{}).streak;
        streak > 1) {
      const Rect column = layout.right_column;
      canvas.text(context_.say("hud.streak", streak), {column.centre().x, column.y - 16},
                  {17, theme::gold, Align::centre, Weight::bold, column.w + 30});
    }
  }

  if (scene.state.round > 0) {
    const Vec top{canvas.bounds().centre().x, canvas.bounds().centre().y - 334};
    const bool is_duel = scene.rules.players == 2;
    // A solo player's piece appears in the middle, so the clock stands aside.
    const Vec at = is_duel ? top : Vec{wells.a.right() + 69, top.y + 34};
    canvas.text(client::clock_text(scene.tick, false), at,
                {24, theme::text, Align::centre, Weight::bold, 200, 1, true});
    if (is_duel) {
      canvas.text(context_.say("hud.round", scene.state.round), {top.x, top.y + 26},
                  {14, theme::dim, Align::centre, Weight::bold});
    }
  }

  if (context_.settings().reduced_motion) return;
  for (const Attack& attack : attacks_) {
    const Rect from = wells[other(attack.target)];
    const Rect to = wells[attack.target];
    draw_comet(canvas, {from.centre().x, from.bottom() - from.h / 4},
               {to.x - FieldView::meter_width / 2, to.bottom() - 20},
               attack.launched.progress(now, flight_time), 0.6F + 0.15F * std::min(attack.rows, 6),
               accent_of(scene, other(attack.target)));
  }
}

/// The big word over a well.
void Arena::draw_banner(Canvas& canvas, const Scene& scene, Seat seat, Rect well, Time now) const {
  const proto::RoomState& state = scene.state;
  const auto show = [&](const std::string& text, float size, Colour colour, const Moment& since,
                        float opacity = 1) {
    const float arrival =
        context_.settings().reduced_motion ? 1 : ease_out(since.progress(now, 260ms));
    TextStyle style{size, colour.faded(arrival * opacity), Align::centre, Weight::bold};
    while (style.size > 14 && canvas.width_of(text, style) > well.w - 12) style.size -= 4;
    const Vec at{well.centre().x, well.y + well.h * 0.36F};
    canvas.fill(around(at, well.w, style.size * 1.5F), theme::well.faded(0.8F * opacity));
    style.zoom = 1.5F - 0.5F * arrival;
    canvas.text(text, at, style);
  };

  const BoardState* board = scene.boards[seat];
  if (state.phase == Phase::waiting) {
    const std::optional<proto::SeatState>& taken = state.seats[seat];
    if (taken && taken->ready) show(context_.say("banner.ready"), 40, theme::green, {});
  } else if (state.phase == Phase::countdown) {
    show(std::to_string(seconds_left_), 88, theme::gold, second_began_);
  } else if (board != nullptr && board->lost && state.phase != Phase::paused) {
    show(context_.say("banner.knockout"), 64, theme::danger, effects_[seat].knocked_out);
  } else if (is_over(state.phase) && state.winner == seat) {
    show(context_.say("banner.winner"), 48, theme::gold, phase_began_);
  } else if (const float opacity = 1 - phase_began_.progress(now, 200ms, 250ms);
             state.phase == Phase::playing && opacity > 0) {
    show(context_.say("banner.go"), 64, theme::green, {}, opacity);
  }
}

}  // namespace rowduel::gui
