#include <algorithm>

#include "client/presenter/match/faces.hpp"
#include "client/presenter/match/match_tracker.hpp"
#include "client/words/game_words.hpp"
#include "common/bot/rivals.hpp"

namespace rowduel::presenter {
namespace {

void add_figures(Side& side, const client::Catalogue& say, const Scene& scene, Seat seat,
                 const BoardState& board) {
  // Time advances in steps, so that the rates can be read and do not flicker.
  constexpr Tick step = ticks_per_second / 2;
  const Tick played =
      board.ended_at.value_or((std::max(scene.tick, board.tick) + step / 2) / step * step);
  const double elapsed = static_cast<double>(std::max(played, seconds(1))) / ticks_per_second;
  const Labelled lines{say("hud.lines"), std::to_string(board.lines)};
  const Labelled level{say("hud.level"),
                       scene.rules.is_easy(seat) ? say("hud.easy") : std::to_string(board.level)};
  const Labelled pace{say("hud.pace"), fmt::format("{:.2f}", board.pieces / elapsed)};
  const Labelled attack{say("hud.attack"), fmt::format("{:.1f}", board.attack * 60 / elapsed)};
  const Objective objective = objective_of(scene.rules);
  if (objective.is_duel()) {
    side.figures = {lines, level, attack, pace};
  } else if (const std::optional<Progress> progress = objective.progress_of(board)) {
    const std::string id = fmt::format("hud.{}_left", progress->unit);
    side.figures = {{say(id), std::to_string(progress->left())}, pace};
    if (objective.is_solo()) side.details = {attack};
  } else {
    side.figures = {{say("hud.score"), std::to_string(board.score)}, level, lines};
    if (objective.is_solo()) side.details = {pace, attack};
  }
  const client::Technique* technique = scene.techniques[seat];
  if (technique == nullptr) return;
  side.details.push_back({say("hud.keys"), fmt::format("{:.2f}", technique->keys_per_piece())});
  side.details.push_back({say("hud.faults"), std::to_string(technique->faults())});
}

std::vector<Announcement> callouts_of(Time now, const client::Catalogue& say,
                                      const BoardEffects& effects, const BoardState& board) {
  std::vector<Announcement> callouts;
  const auto call = [&](std::string text, Tone tone, const Moment& since) {
    const float opacity = 1 - since.progress(now, 400ms, 1100ms);
    if (opacity > 0) callouts.push_back({std::move(text), tone, since, opacity});
  };
  if (effects.is_in_danger) callouts.push_back({say("call.danger"), Tone::bad, effects.endangered});
  constexpr std::array tones{Tone::plain, Tone::notable, Tone::good, Tone::info};
  for (std::size_t i = 0;
       std::string & text : client::callouts_for(effects.clear, effects.cleared_by, say)) {
    call(std::move(text), tones[i++ % tones.size()], effects.cleared);
  }
  // A run stays in view for as long as it lasts.
  if (board.combo > 1)
    callouts.push_back({say("hud.combo"), Tone::good, effects.cleared, 1, board.combo - 1});
  if (effects.back_to_backs > 0) {
    callouts.push_back({say("call.back_to_back"), Tone::info,
                        effects.clear.back_to_back ? effects.cleared : Moment{}, 1,
                        effects.back_to_backs});
  }
  call(say("call.sent", effects.rows_sent), Tone::notable, effects.sent);
  call(say("call.cancelled", effects.rows_cancelled), Tone::bad, effects.cancelled);
  call(say("call.level", board.level), Tone::info, effects.levelled_up);
  return callouts;
}

std::optional<Announcement> flourish_of(Time now, const client::Catalogue& say,
                                        const BoardEffects& effects) {
  const auto is_recent = [now](const Moment& since) {
    return since.progress(now, flourish_time) < 1;
  };
  const Clear& clear = effects.clear;
  if (is_recent(effects.cleared) && (clear.is_difficult() || clear.perfect)) {
    const std::vector<std::string> words = client::callouts_for(clear, effects.cleared_by, say);
    return Announcement{clear.perfect ? words.back() : words.front(),
                        clear.spin == Spin::none ? Tone::notable : Tone::info, effects.cleared};
  }
  if (!is_recent(effects.sent)) return std::nullopt;
  return Announcement{say("call.sent", effects.rows_sent), Tone::notable, effects.sent};
}

bool has_won(const Scene& scene, Seat seat) {
  return proto::has_ended(scene.state.phase) &&
         (scene.state.winner == seat ||
          (objective_of(scene.rules).is_solo() && scene.state.reason == Reason::goal));
}

std::string clock_of(const Scene& scene) {
  const Objective objective = objective_of(scene.rules);
  // A finished game shows the time that the server has accepted, as its result does.
  const std::optional<proto::Summary>& summary = scene.state.summary;
  if (objective.time_limit() == never) {
    return client::clock_text(objective.is_solo() && summary ? summary->ticks : scene.tick,
                              objective.ranks_by_time());
  }
  const Tick left = proto::has_ended(scene.state.phase) && scene.state.reason == Reason::goal
                        ? 0
                        : objective.time_limit() - scene.tick;
  return client::clock_text(std::max<Tick>(0, left) + ticks_per_second - 1, false);
}

}  // namespace

MatchView MatchTracker::view(const Scene& scene) const {
  MatchView view{.rules = scene.rules,
                 .tick = scene.tick,
                 .clock = {say_("column.time")},
                 .hold_label = say_("hud.hold"),
                 .next_label = say_("hud.next")};
  const bool has_two_sides = scene.rules.players == 2;
  view.sides.push_back(side_of(scene, has_two_sides ? scene.left : Seat::a));
  if (has_two_sides) view.sides.push_back(side_of(scene, other(scene.left)));
  if (scene.state.round > 0) view.clock.text = clock_of(scene);
  if (!has_two_sides) return view;
  if (scene.state.round > 0) view.round = say_("hud.round", scene.state.round);
  for (const Attack& attack : attacks_) {
    view.attacks.push_back({attack.target == scene.left ? 0U : 1U, attack.rows,
                            attack.launched.progress(now_, attack_flight_time)});
  }
  return view;
}

Side MatchTracker::side_of(const Scene& scene, Seat seat) const {
  Side side{
      .name = names_[seat],
      .is_own = scene.is_own[seat],
      .wins = wins_[seat],
      .wins_figure = {say_("hud.wins"), fmt::format("{}/{}", wins_[seat], scene.rules.first_to)},
      .effects = effects_[seat]};
  if (const std::optional<proto::SeatState>& taken = scene.state.seats[seat];
      taken && taken->streak > 1) {
    side.streak = say_("hud.streak", taken->streak);
  }
  side.has_weak_link = scene.state.seats[seat] && scene.state.seats[seat]->weak_link;
  if (!scene.shows_result) side.banner = banner_for(scene, seat);
  const std::optional<int> rival = scene.state.seats[seat] && scene.state.seats[seat]->bot
                                       ? bot::level_of_rival(side.name)
                                       : std::nullopt;
  if (rival) side.face = face_of(*rival);

  const BoardState* board = scene.boards[seat];
  if (board == nullptr || scene.state.phase == proto::Phase::paused) return side;
  side.board = *board;
  side.lines_left = objective_of(scene.rules).lines_left(*board);
  add_figures(side, say_, scene, seat, *board);
  if (has_won(scene, seat)) side.won = phase_began_;
  side.callouts = callouts_of(now_, say_, effects_[seat], *board);
  side.flourish = flourish_of(now_, say_, effects_[seat]);
  if (rival) side.face = face_of(*rival, mood_of(side, now_));
  if (std::ssize(board->incoming) >= big_attack_rows)
    side.garbage_count = std::to_string(board->incoming.size());
  return side;
}

std::optional<Announcement> MatchTracker::banner_for(const Scene& scene, Seat seat) const {
  using proto::Phase;
  const proto::RoomState& state = scene.state;
  const BoardState* board = scene.boards[seat];
  if (state.phase == Phase::waiting) {
    if (state.seats[seat] && !state.seats[seat]->connected)
      return Announcement{say_("page.away"), Tone::notable};
    if (!state.seats[seat] || !state.seats[seat]->ready) return std::nullopt;
    return Announcement{say_("banner.ready"), Tone::good};
  }
  if (state.phase == Phase::countdown)
    return Announcement{std::to_string(seconds_left_), Tone::notable, second_began_};
  if (board != nullptr && board->lost && state.phase != Phase::paused) {
    return Announcement{say_("banner.knockout"), Tone::bad, effects_[seat].knocked_out};
  }
  if (has_won(scene, seat)) {
    return Announcement{say_(state.winner ? "banner.winner" : "banner.finish"), Tone::notable,
                        phase_began_};
  }
  const float opacity = 1 - phase_began_.progress(now_, 200ms, 250ms);
  if (state.phase != Phase::playing || opacity <= 0) return std::nullopt;
  return Announcement{say_("banner.go"), Tone::good, {}, opacity};
}

}  // namespace rowduel::presenter
