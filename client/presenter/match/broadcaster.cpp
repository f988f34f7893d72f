#include "client/presenter/match/broadcaster.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "client/presenter/match/match_point.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

using proto::Phase;

constexpr std::chrono::duration<double> gliding_time = 300ms;

bool is_broadcast(const Scene& scene) {
  return scene.is_only_watched() && scene.rules.players == 2 && scene.boards.a != nullptr &&
         scene.boards.b != nullptr && scene.state.phase != Phase::waiting;
}

std::string point_text(const Scene& scene, const proto::Joined& room, Seat seat,
                       const client::Catalogue& say) {
  if (!scene.state.seats[seat] || proto::has_ended(scene.state.phase)) return {};
  return match_point_text(seat, scene.state.seats[seat]->wins, scene.rules.first_to,
                          room.tournament, say);
}

std::optional<proto::Introduction> introduction_of(const Scene& scene, Seat seat) {
  return scene.state.introductions ? (*scene.state.introductions)[seat] : std::nullopt;
}

std::vector<std::string> facts_about(const Scene& scene, const proto::Joined& room, Seat seat,
                                     const client::Catalogue& say) {
  std::vector<std::string> facts;
  if (room.tournament && room.tournament->seeds.size() == 2)
    facts.push_back(say("opening.seed", room.tournament->seeds[static_cast<std::size_t>(seat)]));
  if (const std::optional<proto::Introduction> known = introduction_of(scene, seat))
    facts.push_back(
        say(known->provisional ? "opening.new_rating" : "opening.rating", known->rating));
  if (scene.state.seats[seat] && scene.state.seats[seat]->bot) facts.push_back(say("page.bot"));
  return facts;
}

Opening opening_of(const Scene& scene, const proto::Joined& room, const client::Catalogue& say) {
  Opening opening{{facts_about(scene, room, Seat::a, say), facts_about(scene, room, Seat::b, say)}};
  const std::optional<proto::Introduction> a = introduction_of(scene, Seat::a);
  const std::optional<proto::Introduction> b = introduction_of(scene, Seat::b);
  if (a && b) {
    opening.record = a->earlier_wins + b->earlier_wins == 0
                         ? say("opening.first_meeting")
                         : say("opening.record", a->earlier_wins, b->earlier_wins);
  }
  return opening;
}

/// Lines decide no duel, and points only one with a time limit.
void keep_figures_that_matter(Side& side, const Rules& rules, const client::Catalogue& say) {
  const Objective objective = objective_of(rules);
  if (!side.board || !objective.is_duel()) return;
  std::erase_if(side.figures, [&](const Labelled& figure) {
    return figure.label == say("hud.lines") || figure.label == say("hud.level");
  });
  if (objective.time_limit() != never)
    side.figures.insert(side.figures.begin(),
                        {say("hud.score"), std::to_string(side.board->score)});
}

}  // namespace

void Broadcaster::observe(const Scene& scene, const proto::Joined& room,
                          const PerSeat<std::string>& names) {
  if (!is_broadcast(scene)) {
    is_tense_ = false;
    return replay_.reset();
  }
  const proto::RoomState& state = scene.state;
  const bool has_jumped = std::exchange(snapshots_, scene.snapshots) != scene.snapshots || !replay_;
  const bool has_ended = proto::has_ended(state.phase);
  const bool had_ended = std::exchange(has_round_ended_, has_ended);
  if (has_jumped) replay_.emplace(now_, say_);
  if (std::exchange(round_, state.round) != state.round || has_jumped || (had_ended && !has_ended))
    begin_round(scene, room);

  replay_->observe(scene);
  follow_chance(scene);
  if (chance_ && state.phase == Phase::playing)
    commentary_->observe(scene, names, chance_->of(Seat::a));
  if (has_ended) {
    // The organiser may change or hide the winner's name while this is on show.
    outcome_ = {client::outcome_text(state, scene.rules, names, say_), {}, outcome_.since};
    if (state.winner) outcome_.side = static_cast<std::size_t>(*state.winner);
    if (!had_ended) outcome_.since.start(now_);
  }
  is_tense_ =
      state.phase != Phase::match_over && state.phase != Phase::paused &&
      (is_tense_ || has_ended || danger_of(*scene.boards.a) > 0 || danger_of(*scene.boards.b) > 0);
}

void Broadcaster::begin_round(const Scene& scene, const proto::Joined& room) {
  chance_.reset();
  shown_chance_ = 0.5;
  if (objective_of(scene.rules).is_duel()) {
    chance_.emplace(scene.rules.preset);
    commentary_.emplace(now_, say_);
  }
  is_tense_ = std::ranges::any_of(
      both_seats, [&](Seat seat) { return !point_text(scene, room, seat, say_).empty(); });
  if (is_tense_ && scene.tick < ticks_per_second) sounds_.play(Sound::match_point);
}

void Broadcaster::follow_chance(const Scene& scene) {
  const Time elapsed = now_ - std::exchange(observed_at_, now_);
  if (!chance_) return;
  chance_->note(*scene.boards.a, *scene.boards.b, scene.tick);
  shown_chance_ += (chance_->of(Seat::a) - shown_chance_) * std::min(1.0, elapsed / gliding_time);
}

void Broadcaster::add_to(MatchView& match, const Scene& scene, const proto::Joined& room) const {
  if (!replay_ || !is_broadcast(scene)) return;
  const proto::RoomState& state = scene.state;
  Broadcast& shown = match.broadcast.emplace();
  shown.stage = room.tournament ? client::purpose_text(*room.tournament, say_)
                                : client::room_title(room.room, say_);
  shown.rules = say_("broadcast.rules", client::preset_text(scene.rules.preset, say_)) + " · ";
  if (objective_of(scene.rules).is_race())
    shown.rules += client::mode_text(scene.rules, say_) + " · ";
  shown.rules += say_("broadcast.first_to", scene.rules.first_to);
  shown.score = fmt::format("{} – {}", match.sides.front().wins, match.sides.back().wins);
  for (const Seat seat : both_seats) {
    const auto place = static_cast<std::size_t>(seat);
    shown.facts.at(place) =
        fmt::format("{}", fmt::join(facts_about(scene, room, seat, say_), " · "));
    shown.points.at(place) = point_text(scene, room, seat, say_);
  }
  if (chance_ && (state.phase == Phase::playing || state.phase == Phase::countdown)) {
    // No round is certain until it is over.
    shown.chance = std::clamp(static_cast<float>(shown_chance_), 0.01F, 0.99F);
    shown.chance_label = say_("broadcast.chance");
  }
  if (state.phase == Phase::countdown && state.round == 1 && scene.tick == 0)
    shown.opening = opening_of(scene, room, say_);
  add_story(match, scene);
  for (Side& side : match.sides) {
    keep_figures_that_matter(side, scene.rules, say_);
    // The opening card would cut through them.
    if (shown.opening) side.figures.clear();
  }
}

void Broadcaster::add_story(MatchView& match, const Scene& scene) const {
  Story& story = match.broadcast->story;
  if (proto::has_ended(scene.state.phase) || replay_->is_due()) {
    story = outcome_;
  } else if (chance_ && scene.state.phase == Phase::playing) {
    story = commentary_->story();
  }
  std::optional<MatchView> replayed = replay_->view(scene.rules);
  if (!replayed) return;
  story.text += " · " + say_("broadcast.slow_motion");
  match.broadcast->chance.reset();
  match.tick = replayed->tick;
  match.attacks = replayed->attacks;
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    Side& side = match.sides[place];
    Side& earlier = replayed->sides[place];
    side.board = std::move(earlier.board);
    side.effects = earlier.effects;
    side.figures = std::move(earlier.figures);
    side.banner = std::move(earlier.banner);
    side.callouts = std::move(earlier.callouts);
    side.callouts.insert(side.callouts.begin(), {say_("broadcast.slow_motion"), Tone::notable});
    side.garbage_count = earlier.garbage_count;
    side.won.reset();
  }
}

}  // namespace rowduel::presenter
