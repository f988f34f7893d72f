#pragma once

#include <optional>

#include "client/presenter/game/game_cards.hpp"
#include "client/presenter/match/match_cards.hpp"
#include "client/presenter/records/record_tables.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {

/// Asks for the name of a high score, and then shows its table. The server has already stored the
/// score under the player's own name, so leaving at the question loses nothing.
class HighScore {
 public:
  HighScore(Context& context, Game& game) : context_(context), game_(game) {}

  void update() {
    const client::Session& session = game_.session();
    const std::optional<proto::Summary>& summary = session.state().summary;
    const bool is_ours = summary && summary->rank && session.seat() && !game_.is_time_trial() &&
                         session.status() == client::Session::Status::joined;
    if (const std::string match = is_ours ? summary->match : ""; match != match_) {
      match_ = match;
      name_ = {session.name(), proto::max_name_characters};
      scores_.reset();
    }
    if (std::optional<proto::Scores> scores = game_.take_scores()) scores_ = std::move(scores);
  }

  /// Puts the question on the result's card, until it has been answered.
  void ask_for_name(CardWithItems& result) {
    if (match_.empty() || scores_) return;
    const client::Session& session = game_.session();
    const proto::Summary& summary = *session.state().summary;
    const Rules& rules = session.rules();
    // Such a game is tried again and again, and the restart key must not be typed into the name.
    const bool asks_first = objective_of(rules).is_endless();
    const std::int64_t score = session.state().boards.a.value_or(proto::AckedBoard{}).score;
    const Card card{
        .heading = context_.say(fmt::format(
            "card.high_score.{}", std::clamp(*summary.rank, 1, proto::high_score_places))),
        .detail = asks_first ? context_.say("card.high_score.name")
                             : client::table_mode_text(proto::ScoreTable::of(rules), context_.say),
        .highlight = client::achievement_text(rules, score, summary.ticks, context_.say),
        .summary = summary_of(summary, session.rules().height, Seat::a, context_.say)};
    Items items;
    // Whatever the player does next, the name that they have typed is kept.
    for (Item& item : result.items) {
      item.activate = [this, next = std::move(item.activate)] {
        submit();
        next();
      };
      items.push_back(std::move(item));
    }
    items.insert(
        items.begin() + (asks_first || items.empty() ? 0 : 1),
        {.label = context_.say("name.field"), .activate = [this] { submit(); }, .field = &name_});
    result = {"card.high_score", card, items};
  }

  /// Saves a name that has been typed, when a key leaves the card.
  void keep_name() {
    if (!match_.empty() && !scores_ && name_.text() != game_.session().name()) submit();
  }

  /// Returns the table with the new score marked, once that has been named.
  std::optional<Table> table() const {
    if (match_.empty() || !scores_) return std::nullopt;
    proto::Scores best = *scores_;
    best.entries.resize(std::min<std::size_t>(best.entries.size(), proto::high_score_places));
    Table table = table_of(best, 0, context_.say);
    for (std::size_t row = 0; row < best.entries.size(); ++row) {
      if (best.entries[row].match == match_) table.marked = row;
    }
    return table;
  }

 private:
  void submit() {
    if (proto::name_problem(name_.text()))
      return context_.notices.add(context_.say("error.bad_name"));
    game_.request(proto::NameScore{match_, name_.text()});
  }

  Context& context_;
  Game& game_;
  /// Empty unless the last game was a high score of this player's.
  std::string match_;
  TextField name_{"", proto::max_name_characters};
  std::optional<proto::Scores> scores_;
};

}  // namespace rowduel::presenter
