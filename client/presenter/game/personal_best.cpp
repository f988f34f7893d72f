#include "client/presenter/game/personal_best.hpp"

#include "client/presenter/match/match_cards.hpp"
#include "client/words/game_words.hpp"
#include "common/splits.hpp"

namespace rowduel::presenter {

void PersonalBest::update() {
  const client::Session& session = game_.session();
  const Rules& rules = session.rules();
  if (session.status() != client::Session::Status::joined || !session.seat() ||
      !proto::has_score_table(rules))
    return;

  const std::optional<proto::Summary>& summary = session.state().summary;
  const BoardState* board = game_.board(Seat::a);
  const bool has_new_result = summary && asked_after_ != summary->match;
  // Once the game is over, the best may be this very game.
  if (board != nullptr && (!summary || has_new_result))
    update_split(*board, session.tick_at(context_.now));
  // After midnight, a new try at the challenge has another day's best to beat.
  const bool is_counting_down = session.state().phase == proto::Phase::countdown;
  const bool is_new_try = !std::exchange(was_counting_down_, is_counting_down) && is_counting_down;
  if (!asked_after_ || has_new_result || (rules.challenge && is_new_try)) {
    asked_after_ = summary ? summary->match : "";
    is_answered_ = false;
    game_.request(proto::ListBests{{}, proto::ScoreTable::of(rules)});
  }
  if (std::optional<proto::Bests> bests = game_.take_bests()) {
    is_answered_ = true;
    best_.reset();
    if (!bests->entries.empty()) best_ = std::move(bests->entries.front());
  }
}

void PersonalBest::add_figures(Side& side) const {
  if (!best_ || side.figures.empty()) return;
  if (!best_->splits.empty())
    side.figures.insert(side.figures.begin() + 1,
                        split_.value_or(Labelled{context_.say("hud.split"), "–"}));
  const bool ranks_by_time = objective_of(game_.session().rules()).ranks_by_time();
  side.details.insert(side.details.begin(), {context_.say("hud.best"),
                                             ranks_by_time ? client::clock_text(best_->ticks, true)
                                                           : std::to_string(best_->score),
                                             Tone::notable});
}

void PersonalBest::add_verdict(Card& card) const {
  const std::optional<proto::Summary>& summary = game_.session().state().summary;
  if (!best_ || !summary || !is_answered_) return;
  const Rules& rules = game_.session().rules();
  if (best_->match != summary->match) {
    std::string best = client::achievement_text(rules, best_->score, best_->ticks, context_.say);
    if (objective_of(rules).ranks_by_time() && game_.session().state().reason == Reason::goal)
      best += fmt::format(" ({})", difference(summary->ticks, best_->ticks).text);
    return add_detail(card,
                      context_.say(rules.challenge ? "best.stands.today" : "best.stands", best));
  }
  card.highlight += '\n' + context_.say(rules.challenge ? "best.new.today" : "best.new");
  if (best_->history.size() < 2) return;
  const proto::Improvement& old = best_->history[best_->history.size() - 2];
  card.highlight +=
      fmt::format(" {}", (objective_of(rules).ranks_by_time() ? difference(best_->ticks, old.ticks)
                                                              : difference(best_->score, old.score))
                             .text);
}

std::optional<Table> PersonalBest::splits() const {
  const Objective objective = objective_of(game_.session().rules());
  const bool by_time = objective.ranks_by_time();
  const BoardState* board = game_.board(Seat::a);
  if (board == nullptr || own_splits_.empty()) return std::nullopt;
  const Tick total =
      by_time ? objective.progress_of(*board)->total : objective.time_limit() / split_interval;
  Table table{.columns = {{context_.say(by_time ? "hud.lines" : "column.time")},
                          {context_.say(by_time ? "column.time" : "hud.score"), 1, Align::right},
                          {context_.say("hud.split"), 1, Align::right}}};
  for (Tick quarter = 1; quarter <= 4; ++quarter) {
    const Tick number = total * quarter / 4;
    const auto found = own_splits_.find(number);
    if (found == own_splits_.end() || number == total * (quarter - 1) / 4) continue;
    const auto& [own, against_best] = found->second;
    table.rows.push_back(
        {by_time ? std::to_string(number) : client::clock_text(number * split_interval, false),
         by_time ? client::clock_text(own, true) : std::to_string(own), against_best});
  }
  return table.rows.empty() ? std::nullopt : std::optional(table);
}

void PersonalBest::update_split(const BoardState& board, Tick tick) {
  const Objective objective = objective_of(game_.session().rules());
  if (objective.is_endless()) return;
  const std::optional<Progress> progress = objective.progress_of(board);
  const Tick reached = progress ? std::min(progress->done, progress->total)
                                : board.ended_at.value_or(tick) / split_interval;
  // It holds still from one line, or one interval, to the next.
  const Tick before = std::exchange(split_number_, reached);
  if (reached == before) return;
  own_splits_.erase(own_splits_.upper_bound(reached), own_splits_.end());
  split_.reset();
  const std::int64_t own = progress ? board.last_lock.value_or(Lock{}).tick : board.score;
  // One piece clears at most four lines. A longer jump, as after a reload, says nothing of when.
  for (Tick number = before + 1; number <= reached && reached - before <= (progress ? 4 : 1);
       ++number) {
    if (best_ && !best_->splits.empty())
      split_ =
          difference(own, best_->splits[std::min<Tick>(number, std::ssize(best_->splits)) - 1]);
    own_splits_[number] = {own, split_ ? split_->text : "–"};
  }
}

Labelled PersonalBest::difference(std::int64_t own, std::int64_t best) const {
  const bool ranks_by_time = objective_of(game_.session().rules()).ranks_by_time();
  const bool is_behind = ranks_by_time ? own > best : own < best;
  return {context_.say("hud.split"),
          ranks_by_time ? fmt::format("{:+.2f}", static_cast<double>(own - best) / ticks_per_second)
                        : fmt::format("{:+}", own - best),
          is_behind ? Tone::bad : Tone::good};
}

}  // namespace rowduel::presenter
