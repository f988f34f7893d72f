#include "client/presenter/game/own_result.hpp"

#include "client/bot/levels.hpp"
#include "client/presenter/game/details_screen.hpp"
#include "client/presenter/match/match_cards.hpp"
#include "client/presenter/setup/ladder.hpp"
#include "client/presenter/setup/remembered.hpp"

namespace rowduel::presenter {

void OwnResult::update() {
  best_.update();
  if (game_.is_in_match() && !std::exchange(match_, "").empty()) faults_by_round_ = {};
  if (match_.empty()) count_faults();
  const std::optional<proto::Summary>& summary = state().summary;
  if (!summary || std::exchange(match_, summary->match) == summary->match) return;
  seat_ = game_.session().seat();
  // Someone who has just sat down finds the result of whoever sat there before.
  if (seat_ && summary->seats[*seat_].value_or(proto::SeatSummary{}).name != game_.session().name())
    seat_.reset();
  if (!seat_) return;
  if (has_beaten_rival()) remember_beaten_rival(context_, game_.plan());
  if (!game_.plan().who.shares_keyboard()) count_game_for_key_hints(context_);
}

void OwnResult::count_faults() {
  for (const Seat seat : both_seats) {
    const client::Technique* technique = game_.technique_at(seat);
    const BoardState* board = game_.board(seat);
    if (technique == nullptr || board == nullptr) continue;
    std::map<int, int>& faults = faults_by_round_[seat];
    if (board->pieces == 0) {
      // A restart goes back to the first round.
      faults.erase(faults.upper_bound(state().round), faults.end());
      faults[state().round] = 0;
    } else if (const auto round = faults.find(state().round); round != faults.end()) {
      // The second player at one keyboard may hear of the next round a moment sooner.
      round->second = std::max(round->second, technique->faults());
    }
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
  // With others waiting to play, the card is gone too soon for a look at the details.
  const bool is_brief =
      game_.session().joined().winner_stays && proto::next_in_line(state()) != nullptr;
  if (!is_brief) result.card.summary.reset();
  best_.add_verdict(result.card);
  if (summary.rank && !game_.is_time_trial())
    add_detail(result.card,
               context_.say(game_.session().rules().challenge ? "result.rank.today" : "result.rank",
                            *summary.rank));
  if (const auto& own = summary.seats[*seat_];
      own && own->rating && !is_brief && !game_.plan().who.shares_keyboard()) {
    add_detail(result.card, context_.say("result.rating", *own->rating,
                                         fmt::format("{:+}", own->rating_change.value_or(0))));
  }

  Items more{button(context_.say("details.title"), [this] { open_details(); })};
  if (game_.plan().who.has_bot()) more.insert(more.begin(), coach_button());
  Items& items = result.items;
  std::erase_if(items, [](const Item& item) { return item.id == "replay"; });
  items.insert(items.begin() + (items.empty() ? 0 : 1), more.begin(), more.end());
  if (!has_beaten_rival() || game_.plan().who.bot_level == client::max_bot_level) return;
  // It is a new game, on the same rules. After a reload, only the room still knows those.
  GamePlan next{
      .who = game_.plan().who, .login = game_.plan().login, .rules = game_.session().rules()};
  next.login.server.reset();
  ++next.who.bot_level;
  items.insert(items.begin(), button(context_.say("rivals.next", rival_name(next.who.bot_level)),
                                     [&context = context_, next, again = actions.start_again] {
                                       remember_game(context, next);
                                       again(next);
                                     }));
}

}  // namespace rowduel::presenter
