#include <cmath>

#include "client/presenter/practice/drills.hpp"
#include "client/presenter/practice/positions.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/study.hpp"
#include "client/words/game_words.hpp"
#include "common/bot/coach.hpp"
#include "common/finesse.hpp"

namespace rowduel::presenter {
namespace {

/// Reviewing this many pieces takes a phone about one frame.
constexpr int pieces_an_update = 3;

struct Advice {
  /// Its texts are `coach.ID` for one move, and `habit.ID` for many.
  const char* id;
  Drill drill;
};

const Advice& advice_on(bot::Flaw flaw) {
  static constexpr std::array<Advice, bot::flaw_count> by_flaw{
      {{"misses_four", Drill::stacking},
       {"misses_spin", Drill::spins},
       {"blocks_well", Drill::stacking},
       {"makes_hole", Drill::stacking},
       {"covers_hole", Drill::digging},
       {"misses_clear", Drill::digging},
       {"builds_tower", Drill::stacking},
       {"risks_top_out", Drill::digging},
       {"wastes_presses", Drill::finesse}}};
  return by_flaw.at(static_cast<std::size_t>(flaw));
}

class CoachScreen final : public Screen {
 public:
  CoachScreen(Context& context, Playback playback, Seat seat)
      : context_(context),
        playback_(std::move(playback)),
        study_(context, playback_, seat),
        coach_(study_.rules(), {study_.pieces().data(), study_.pieces().size()}) {}

  Time redraw_interval() const override { return coach_.is_done() ? 2s : 0s; }

  void handle(const Input& event) override {
    event.nav() == Nav::back ? context_.screens.close() : menu_.handle(context_, event, items());
  }

  void update(Time /*now*/) override {
    if (coach_.is_done()) return;
    for (int count = 0; count < pieces_an_update && !coach_.is_done(); ++count)
      coach_.review_next();
    if (!coach_.is_done()) return;
    habit_ = coach_.habit();
    mistakes_ = coach_.mistakes();
    menu_ = {};
    context_.screens.redraw();
  }

  View view() override {
    const std::vector<PlayedPiece>& pieces = study_.pieces();
    Card card{.occasion = Card::Occasion::aside,
              .heading = context_.say("study.coach"),
              .menu = menu_.view(items())};
    std::size_t piece = std::min(coach_.reviewed(), pieces.size() - 1);
    std::vector<Mark> marks;
    if (!coach_.is_done()) {
      card.menu.help = context_.say("coach.working", piece + 1, pieces.size());
    } else if (!habit_) {
      card.menu.help = context_.say("coach.none");
    } else {
      const bot::Mistake& shown = mistakes_[shown_];
      piece = shown.piece;
      marks = {Mark::of(shown.better, Tone::good)};
      if (shown.flaw != bot::Flaw::wastes_presses)
        marks.insert(marks.begin(), Mark::of(pieces[piece].placed, Tone::bad));
      card.heading = context_.say(fmt::format("habit.{}", advice_on(habit_->flaw).id));
      card.detail = context_.say("coach.habit", habit_->count, std::lround(100 * habit_->share));
      card.menu.help = explanation_of(shown);
    }
    MatchView match = still_view(
        context_, study_.rules(),
        pieces.empty() ? playback_.round().board(study_.seat()).state() : pieces[piece].before);
    match.sides.front().name = study_.name();
    match.sides.front().marks = std::move(marks);
    return {.title = context_.say("study.coach"),
            .match = std::move(match),
            .status = Status{false, {context_.keys.hint("Esc", context_.say("menu.back"))}},
            .card = std::move(card)};
  }

 private:
  std::string explanation_of(const bot::Mistake& mistake) const {
    const PlayedPiece& played = study_.pieces()[mistake.piece];
    const std::string reason = context_.say(fmt::format("coach.{}", advice_on(mistake.flaw).id)) +
                               ' ' +
                               context_.say("coach.cost", fmt::format("{:.1f}", mistake.cost));
    if (mistake.flaw != bot::Flaw::wastes_presses) {
      const char* id =
          mistake.better.kind == played.placed.kind ? "coach.key" : "coach.key.other_piece";
      return reason + '\n' + context_.say(id, letter_of(mistake.better.kind));
    }
    std::string keys;
    const auto presses = fewest_presses(played.before.field, played.placed, study_.rules().kicks);
    for (const Action press : presses.value_or(std::vector<Action>{}))
      keys += context_.keys.press_text(press) + " · ";
    return reason + '\n' +
           context_.say("coach.key.presses", keys + context_.keys.press_text(Action::drop));
  }

  Items items() {
    Items list;
    if (habit_) {
      const Drill drill = advice_on(habit_->flaw).drill;
      if (can_offer(context_, drill)) {
        list.push_back(button(context_.say("coach.practise", context_.say(id_of(drill))),
                              context_.screens.link(route::Drill{drill})));
      }
      const std::size_t count = mistakes_.size();
      const std::size_t piece = mistakes_[shown_].piece;
      list.push_back(
          value_row(context_.say("coach.move", shown_ + 1, count),
                    context_.say("coach.piece", piece + 1,
                                 client::clock_text(study_.pieces()[piece].began_at, false)),
                    [this, count](int step) { shown_ = (shown_ + count + step) % count; }));
      list.back().id = "move";
      list.push_back(
          button(context_.say("coach.try"), [this, piece] { study_.play_on_alone(piece); }));
    }
    list.push_back(button(context_.say("menu.back"), [this] { context_.screens.close(); }));
    return list;
  }

  Context& context_;
  Playback playback_;
  Study study_;
  bot::Coach coach_;
  std::optional<bot::Habit> habit_;
  std::vector<bot::Mistake> mistakes_;
  std::size_t shown_ = 0;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> coach_screen(Context& context, Playback playback, Seat seat) {
  return std::make_unique<CoachScreen>(context, std::move(playback), seat);
}

}  // namespace rowduel::presenter
