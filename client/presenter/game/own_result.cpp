#include "client/presenter/game/own_result.hpp"

#include "client/bot/levels.hpp"
#include "client/presenter/game/details_screen.hpp"
#include "client/presenter/match/match_cards.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/remembered.hpp"

namespace rowduel::presenter {

void OwnResult::update() {
  best_.update();
  if (game_.is_in_match()) {
    if (!std::exchange(match_, "").empty()) faults_by_round_ = {};
    seat_ = game_.session().seat();
  }
  count_faults();
  if (!state().summary || std::exchange(match_, state().summary->match) == state().summary->match)
    return;
  seat_ = game_.session().seat();
  if (!seat_) return;
  if (has_beaten_rival()) remember_beaten_rival(context_, game_.plan());
  if (!game_.plan().who.shares_keyboard()) count_game_for_key_hints(context_);
}

void OwnResult::count_faults() {
  for (const Seat seat : both_seats) {
    std::map<int, int>& faults = faults_by_round_[seat];
    const client::Technique* technique = game_.technique_at(seat);
    if (technique == nullptr || state().round == 0 || !match_.empty()) continue;
    // A restart goes back to the first round.
    faults.erase(faults.upper_bound(state().round), faults.end());
    faults[state().round] = technique->faults();
  }
}

bool OwnResult::has_beaten_rival() const {
  return is_for_the_ladder(game_.plan(), game_.session().rules()) && state().winner == seat_ &&
         state().reason != Reason::forfeit;
}

bool OwnResult::has_replay() const {
  return !game_.is_time_trial() && !game_.session().rules().challenge;
}

Item OwnResult::coach_button() const {
  return button(context_.say("study.coach"),
                context_.screens.link(route::StoredReplay{game_.plan().login, match_, 0, seat_}));
}

void OwnResult::open_details() const {
  const Rules& rules = game_.session().rules();
  GameDetails details{*state().summary, rules, *seat_, {}, best_.splits()};
  for (const Seat seat : both_seats) {
    // After a reload, the earlier rounds' presses are not known.
    if (std::ssize(faults_by_round_[seat]) != state().round) continue;
    int& sum = details.finesse_faults[seat].emplace();
    for (const auto& [round, faults] : faults_by_round_[seat]) sum += faults;
  }
  const Login& login = game_.plan().login;
  if (has_replay()) {
    details.links.push_back(button(context_.say("card.replay"),
                                   context_.screens.link(route::StoredReplay{login, match_})));
    if (!game_.plan().who.has_bot()) details.links.push_back(coach_button());
  }
  if (proto::has_score_table(rules))
    details.links.push_back(
        button(context_.say("title.scores"), context_.screens.link(route::Scores{login, rules})));
  context_.screens.open_dialog(details_screen(context_, std::move(details)));
}

void OwnResult::add_to(CardWithItems& result, const CardActions& actions) const {
  if (!seat_ || !state().summary || state().summary->match != match_ ||
      result.card.occasion != Card::Occasion::result)
    return;
  const proto::Summary& summary = *state().summary;
  result.card.summary.reset();
  best_.add_verdict(result.card);
  if (summary.rank && !game_.is_time_trial())
    add_detail(result.card,
               context_.say(game_.session().rules().challenge ? "result.rank.today" : "result.rank",
                            *summary.rank));
  if (const auto& own = summary.seats[*seat_];
      own && own->rating && !game_.plan().who.shares_keyboard()) {
    add_detail(result.card, context_.say("result.rating", *own->rating,
                                         fmt::format("{:+}", own->rating_change.value_or(0))));
  }

  Items more{button(context_.say("details.title"), [this] { open_details(); })};
  if (game_.plan().who.has_bot()) more.insert(more.begin(), coach_button());
  Items& items = result.items;
  std::erase_if(items, [](const Item& item) { return item.id == "replay"; });
  // The first choice stays where hands expect it.
  items.insert(items.begin() + (items.empty() ? 0 : 1), more.begin(), more.end());
  if (!has_beaten_rival() || game_.plan().who.bot_level == client::max_bot_level) return;
  GamePlan next = game_.plan();
  ++next.who.bot_level;
  items.insert(items.begin(), button(context_.say("rivals.next", rival_name(next.who.bot_level)),
                                     [&context = context_, next, again = actions.start_again] {
                                       remember_game(context, next);
                                       again(next);
                                     }));
}

}  // namespace rowduel::presenter
