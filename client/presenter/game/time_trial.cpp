#include "client/presenter/game/time_trial.hpp"

#include "client/presenter/match/match_cards.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {

bool is_trial_on(const Game& game) {
  return game.is_time_trial() && game.tournament().news().room == game.session().room();
}

void complete_trial_card(CardWithItems& shown, Context& context, Game& game,
                         const CardActions& actions) {
  const proto::TournamentNews& news = game.tournament().news();
  const Tick time_left = game.tournament().time_left();
  if (news.rank) add_detail(shown.card, context.say("trial.rank", *news.rank));
  if (time_left == 0 || news.paused) {
    add_detail(shown.card, context.say(news.paused ? "tournament.paused" : "trial.time_up"));
  } else {
    shown.card.deadline = context.say("trial.left", client::clock_text(time_left, false));
    shown.items.push_back(
        button(context.say("trial.try", news.tries.value_or(0) + 1), [&game] { game.ready(); }));
    shown.items.back().id = "try";
  }
  shown.items.push_back(button(context.say("tv.standings"), actions.go_back));
}

void add_trial_figures(Side& side, const Context& context, const Game& game) {
  if (!is_trial_on(game)) return;
  side.details.insert(side.details.begin(),
                      {context.say("hud.trial_left"),
                       client::clock_text(game.tournament().time_left(), false), Tone::info});
  if (const std::optional<int> rank = game.tournament().news().rank)
    side.details.insert(side.details.begin() + 1,
                        {context.say("hud.place"), std::to_string(*rank), Tone::notable});
}

}  // namespace rowduel::presenter
