#include "client/presenter/tournament/tournament_screen.hpp"

#include <algorithm>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/game/game_plan.hpp"
#include "client/presenter/game/game_screen.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

constexpr std::size_t standings_shown = 12;

/// The leaders, and the player's own line if that is further down.
Table standings_table(const proto::Tournament& tournament,
                      const std::optional<std::string>& own_name, const client::Catalogue& say) {
  const bool is_open = tournament.phase == proto::TournamentPhase::open;
  const bool is_undecided = tournament.phase == proto::TournamentPhase::running &&
                            proto::is_elimination(tournament.format);
  Table table{{{"", 0.55F, Align::right},
               {say("tournament.entrants", tournament.entrants), 4},
               {is_open ? "" : say("column.won"), 1.2F, Align::right}}};
  const bool has_ties = std::ranges::any_of(
      tournament.standings, [](const proto::Standing& each) { return each.tie_break.has_value(); });
  if (has_ties) table.columns.push_back({say("column.tie_break"), 2.6F, Align::right});
  for (const proto::Standing& standing : tournament.standings) {
    const bool is_own = standing.name == own_name;
    if (table.rows.size() == standings_shown && !is_own) continue;
    if (table.rows.size() == standings_shown) table.rows.pop_back();
    if (is_own) table.marked = table.rows.size();
    const int played = standing.wins + standing.draws + standing.losses;
    const std::optional<int> rank = is_open ? standing.seed : standing.place;
    table.rows.push_back({!rank || (is_undecided && !standing.out) ? "" : std::to_string(*rank),
                          standing.name,
                          is_open ? "" : fmt::format("{} / {}", standing.wins, played)});
    if (has_ties) table.rows.back().push_back(client::tie_break_text(standing, say));
  }
  return table;
}

class TournamentScreen final : public FormScreen {
 public:
  TournamentScreen(Context& context, GamePlan plan, bool enters_at_once)
      : FormScreen(context),
        plan_(std::move(plan)),
        follower_(context.tournament()),
        enters_at_once_(enters_at_once) {
    plan_.leaves_to_last_screen = true;
  }

  bool is_tournament() const override { return true; }
  std::string title() const override {
    return news().id ? news().name : context().say("tournament.title");
  }

  void update(Time /*now*/) override {
    follower_.listen_to(plan_);
    if (follower_.standings() && std::exchange(enters_at_once_, false) && news().may_enter) enter();
  }

 private:
  /// Following the tournament takes no name, but entering it does.
  void enter() {
    const client::Visit visit = visit_of(context(), plan_);
    const bool is_known = !visit.player.empty() && visit.own_name == name_of(context(), plan_);
    if (is_known || std::exchange(has_signed_in_, false)) return follower_.enter();
    sign_in(context(), plan_, [this] { has_signed_in_ = enters_at_once_ = true; });
  }

  const proto::TournamentNews& news() const { return follower_.news(); }

  std::string caption() const override {
    if (const auto& failure = follower_.failure())
      return context().catalogue().describe(*failure, plan_.destination());
    return client::news_text(news(), context().catalogue());
  }

  void complete(Page& page) const override {
    const std::optional<proto::Tournament>& standings = follower_.standings();
    page.table =
        standings ? standings_table(*standings, news().player, context().catalogue()) : Table{};
    if (standings) page.table->if_empty = context().say("tournament.nobody");
  }

  Items items() override {
    const auto game = [&](const std::string& key, Mode mode) {
      return action(key, [this, mode] {
        GamePlan plan = plan_;
        plan.mode = mode;
        start_game(context(), plan);
      });
    };

    Items list;
    if (follower_.failure() && follower_.failure()->needs_password())
      list.push_back(password_button(context(), plan_.destination(), [] {}));
    if (news().room)
      list.push_back(
          button(context().say("tournament.go"), [this] { go_to_called_match(context()); }));
    if (news().may_enter) list.push_back(action("tournament.enter", [this] { enter(); }));
    const bool is_still_in =
        news().entered && !news().place && news().phase != proto::TournamentPhase::finished;
    for (Item meanwhile :
         {game("tournament.watch", Mode::watch), game("tournament.solo", Mode::solo)}) {
      // The help promises a call.
      if (!is_still_in) meanwhile.help.clear();
      list.push_back(std::move(meanwhile));
    }
    if (is_still_in) {
      list.push_back(button(context().say("tournament.withdraw"), [this] {
        ask(context(), {context().say("tournament.withdraw.question"),
                        context().say("tournament.withdraw.detail"),
                        context().say("tournament.withdraw"), [this] { follower_.withdraw(); }});
      }));
    }
    if (plan_.server) list.push_back(console_button(context()));
    list.push_back(back_button());
    return list;
  }

  GamePlan plan_;
  TournamentFollower& follower_;
  bool enters_at_once_;
  bool has_signed_in_ = false;
};

}  // namespace

void open_tournament(Context& context, const GamePlan& plan, bool enters_at_once) {
  if (context.return_to_tournament()) return;
  const GamePlan same_server = plan.on_same_server();
  context.return_to_title();
  // It asks before it stops the host's server.
  if (same_server.server) context.open(rooms_screen(context, same_server));
  context.open(std::make_unique<TournamentScreen>(context, same_server, enters_at_once));
}

std::optional<Item> tournament_button(Context& context, const GamePlan& plan) {
  const proto::TournamentNews* news = context.tournament().news_at(plan);
  if (news == nullptr) return std::nullopt;
  return Item{.label = context.say(
                  news->may_enter ? "tournament.button.enter" : "tournament.button", news->name),
              .help = client::news_text(*news, context.catalogue()),
              .activate = [&context, plan,
                           enters = news->may_enter] { open_tournament(context, plan, enters); },
              .id = "tournament"};
}

void go_to_called_match(Context& context) {
  GamePlan plan = context.tournament().plan();
  open_tournament(context, plan);
  plan.room = context.tournament().news().room;
  plan.is_for_tournament = true;
  start_game(context, plan);
}

}  // namespace rowduel::presenter
