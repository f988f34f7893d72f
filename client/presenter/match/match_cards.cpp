#include "client/presenter/match/match_cards.hpp"

#include <algorithm>
#include <array>

#include "client/words/game_words.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

/// Only a solo game against the clock counts its pauses.
void add_cost_of_pauses(Card& card, const Scene& scene, const client::Catalogue& say) {
  const int left = proto::free_pauses - scene.state.pauses.value_or(0);
  if (left < 0) {
    const bool is_timed = objective_of(scene.rules).ranks_by_time();
    add_detail(card, say(is_timed ? "pauses.timed" : "pauses.unscored", proto::free_pauses));
  } else if (scene.state.pauses && scene.state.phase == proto::Phase::paused) {
    add_detail(card, say("pauses.left", left));
  }
}

void add_solo_result(Card& card, const Scene& scene, const client::Catalogue& say) {
  const proto::RoomState& state = scene.state;
  const BoardState& board = *scene.boards.a;
  const Objective objective = objective_of(scene.rules);
  const std::string time = client::clock_text(
      state.summary ? state.summary->ticks : board.ended_at.value_or(board.tick), true);
  card.detail = say("result.level", board.level, time);
  card.highlight = say("result.points", board.score);
  if (const std::optional<Progress> progress = objective.progress_of(board)) {
    const std::string id = fmt::format("result.{}", progress->unit);
    card.highlight = state.reason == Reason::goal ? time : say(id, progress->done, progress->total);
    if (state.reason == Reason::goal) card.detail = client::mode_text(scene.rules, say);
  }
  if (const auto cause = objective.why_unscored())
    add_detail(card, client::unscored_text(*cause, say));
  add_cost_of_pauses(card, scene, say);
}

}  // namespace

Summary summary_of(const proto::Summary& summary, int field_height, Seat first,
                   const client::Catalogue& say) {
  const double elapsed =
      static_cast<double>(std::max(summary.ticks, seconds(1))) / ticks_per_second;
  const bool is_rated = summary.seats.a && summary.seats.a->rating;
  Summary view{.labels = {say("hud.lines"), say("summary.attack"), say("hud.pace")},
               .graph_label = say("summary.heights", client::clock_text(summary.ticks, false))};
  if (is_rated) view.labels.push_back(say("column.rating"));
  for (const Seat seat : {first, other(first)}) {
    const std::optional<proto::SeatSummary>& totals = summary.seats[seat];
    if (!totals) continue;
    Summary::Side side{totals->name,
                       {std::to_string(totals->lines), std::to_string(totals->attack),
                        fmt::format("{:.2f}", totals->pieces / elapsed)}};
    if (is_rated) {
      side.figures.push_back(
          fmt::format("{} ({:+})", totals->rating.value_or(0), totals->rating_change.value_or(0)));
    }
    for (const int height : totals->heights) {
      side.heights.push_back(static_cast<float>(std::min(height, field_height)) / field_height);
    }
    view.sides.push_back(std::move(side));
  }
  return view;
}

void add_detail(Card& card, const std::string& line) {
  card.detail += (card.detail.empty() ? "" : "\n") + line;
}

void add_summary(Card& card, const proto::Summary& summary, const Rules& rules, Seat left,
                 const client::Catalogue& say) {
  card.summary = summary_of(summary, rules.height, left, say);
  if (summary.problem)
    add_detail(card, say("result.unsaved", proto::printable(*summary.problem, 120)));
}

void show_chances(Card& card, const proto::Summary& summary, const client::Catalogue& say) {
  if (!card.summary || summary.chances.size() < 2) return;
  for (Summary::Side& side : card.summary->sides) side.heights.clear();
  ChanceGraph& graph = card.summary->chances.emplace();
  for (const int percent : summary.chances) graph.chances.push_back(percent / 100.F);
  card.summary->graph_label = say("summary.chances");
  if (!summary.turning_point) return;
  graph.turning_point =
      static_cast<float>(summary.turning_point->played) / std::max<Tick>(1, summary.ticks);
}

Card pause_card(const Scene& scene, const client::Catalogue& say) {
  const auto time_until = [&](Tick end) {
    return client::clock_text(std::max<Tick>(0, end - scene.clock), false);
  };
  Card card{.occasion = Card::Occasion::pause, .heading = say("card.paused")};
  add_cost_of_pauses(card, scene, say);
  for (const Seat seat : both_seats) {
    const std::optional<proto::SeatState>& taken = scene.state.seats[seat];
    if (!taken || !taken->away_until) continue;
    card.heading = say("card.away", taken->name);
    card.detail = say("card.away.detail");
    card.highlight = time_until(*taken->away_until);
  }
  if (scene.state.pause_end)
    card.deadline = say("card.pause_ends", time_until(*scene.state.pause_end));
  return card;
}

Card result_card(const Scene& scene, const PerSeat<std::string>& names,
                 const client::Catalogue& say) {
  const proto::RoomState& state = scene.state;
  Card card{.occasion = Card::Occasion::result,
            .heading = client::outcome_text(state, scene.rules, names, say)};
  if (scene.boards.a != nullptr && objective_of(scene.rules).is_solo()) {
    add_solo_result(card, scene, say);
  } else {
    const auto& left = state.seats[scene.left];
    const auto& right = state.seats[other(scene.left)];
    if (left && right) card.highlight = fmt::format("{} – {}", left->wins, right->wins);
    if (state.reason == Reason::forfeit && state.winner) card.detail = say("result.forfeit");
  }
  if (state.forfeit && state.summary) {
    const std::string why = forfeit_text(*state.forfeit, state.winner, *state.summary, say);
    card.detail = objective_of(scene.rules).is_solo() ? card.detail + '\n' + why : why;
  }
  return card;
}

std::string forfeit_text(proto::Forfeit cause, std::optional<Seat> winner,
                         const proto::Summary& summary, const client::Catalogue& say) {
  if (!winner && summary.seats.b) return say("result.forfeit.both_away");
  constexpr std::array ids{"result.forfeit.away", "result.forfeit.left", "result.forfeit.removed",
                           "result.forfeit.withdrawn"};
  const Seat loser = winner ? other(*winner) : Seat::a;
  return say(ids.at(static_cast<std::size_t>(cause)),
             summary.seats[loser].value_or(proto::SeatSummary{}).name);
}

}  // namespace rowduel::presenter
