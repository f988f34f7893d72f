#include "client/presenter/tournament/tournament_screen.hpp"

#include <algorithm>

#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/forms/row_picker.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/player/player_screens.hpp"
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
  const bool is_trial = tournament.format == proto::Format::time_trial;
  Table table{{{"", 0.55F, Align::right},
               {say("tournament.entrants", tournament.entrants), 4},
               {is_open ? "" : say(is_trial ? "hud.best" : "column.won"), is_trial ? 1.8F : 1.2F,
                Align::right}}};
  const bool has_ties = std::ranges::any_of(
      tournament.standings, [](const proto::Standing& each) { return each.tie_break.has_value(); });
  if (has_ties) table.columns.push_back({say("column.tie_break"), 2.6F, Align::right});
  for (const proto::Standing& standing : tournament.standings) {
    const bool is_own = standing.name == own_name;
    if (table.rows.size() == standings_shown && !is_own) continue;
    if (table.rows.size() == standings_shown) table.rows.pop_back();
    if (is_own) table.marked = table.rows.size();
    const int played = standing.wins + standing.draws + standing.losses;
    const std::string result = is_trial ? client::best_try_text(tournament, standing)
                                        : fmt::format("{} / {}", standing.wins, played);
    const std::optional<int> rank = is_open ? standing.seed : standing.place;
    table.rows.push_back({!rank || (is_undecided && !standing.out) ? "" : std::to_string(*rank),
                          standing.name, is_open ? "" : result});
    if (has_ties) table.rows.back().push_back(client::tie_break_text(standing, say));
  }
  return table;
}

class TournamentScreen final : public FormScreen {
 public:
  TournamentScreen(Context& context, TournamentFollower& follower, const route::Tournament& route)
      : FormScreen(context),
        login_(route.login),
        follower_(follower),
        enters_at_once_(route.enters_at_once) {}

  std::string title() const override {
    return news().id ? news().name : context().say("tournament.title");
  }

  Time redraw_interval() const override {
    return shows_clock() ? 250ms : FormScreen::redraw_interval();
  }

  void handle(const Input& event) override {
    const Table shown = table();
    const auto open_page = [&](std::size_t row) {
      screens().open(route::PlayerPage{login_, shown.rows[row][1]});
    };
    if (!picker_.handle(event, shown.rows.size(), open_page)) FormScreen::handle(event);
  }

  void update(Time /*now*/) override {
    follower_.listen_to(login_);
    if (!follower_.standings() || !std::exchange(enters_at_once_, false)) return;
    if (news().may_enter) return enter();
    if (needs_organiser() && !is_known()) give_name();
  }

 private:
  bool is_known() const {
    const client::Visit visit = visit_of(context(), login_);
    return !visit.player.empty() && visit.own_name == name_of(context(), login_);
  }

  bool is_late() const {
    return news().phase == proto::TournamentPhase::running && !news().entered && !news().place &&
           !news().may_enter && follower_.standings();
  }

  bool needs_organiser() const {
    if (!is_late() || follower_.standings()->after) return false;
    const proto::Format format = follower_.standings()->format;
    return proto::is_elimination(format) || format == proto::Format::round_robin;
  }

  bool shows_clock() const {
    return news().is_time_trial() && news().phase == proto::TournamentPhase::running;
  }

  Table table() const {
    const std::optional<proto::Tournament>& standings = follower_.standings();
    if (!standings) return {};
    Table made = standings_table(*standings, news().player, context().say);
    made.if_empty = context().say("tournament.nobody");
    return made;
  }

  /// The organiser can then find this player, and the calls reach this device.
  void give_name() {
    sign_in(context(), login_, [] {});
  }

  /// Following the tournament takes no name, but entering it does.
  void enter() {
    if (is_known() || std::exchange(has_signed_in_, false)) return follower_.enter();
    sign_in(context(), login_, [this] { has_signed_in_ = enters_at_once_ = true; });
  }

  const proto::TournamentNews& news() const { return follower_.news(); }

  std::string caption() const override {
    if (const auto& failure = follower_.failure())
      return context().say.describe(*failure, login_.destination());
    const std::optional<proto::Tournament>& standings = follower_.standings();
    if (standings && standings->after && !news().player &&
        news().phase != proto::TournamentPhase::finished)
      return context().say("tournament.not_qualified");
    if (standings && standings->early_end)
      return client::news_text(news(), context().say) + " · " +
             client::early_end_text(*standings, context().say);
    if (!is_late()) return client::news_text(news(), context().say);
    if (!needs_organiser()) return context().say("tournament.late.closed");
    return context().say(proto::is_elimination(follower_.standings()->format)
                             ? "tournament.late.knockout"
                             : "tournament.late.round_robin",
                         shown_name(context(), login_));
  }

  void complete(MenuPage& page) const override {
    page.table = table();
    if (shows_clock())
      page.deadline = context().say("trial.left", client::clock_text(follower_.time_left(), false));
    picker_.show_in(page, context(), "scores.picking.player");
  }

  Items items() override {
    const auto game = [&](const std::string& id, const Lineup& who) {
      return action(id, screens().link(GamePlan{who, login_}));
    };

    Items list;
    if (follower_.failure() && follower_.failure()->needs_password())
      list.push_back(password_button(context(), login_.destination(), [] {}));
    if (news().room)
      list.push_back(button(context().say(news().is_time_trial() ? "trial.go" : "tournament.go"),
                            [this] { follower_.go_to_called_match(); }));
    if (news().may_enter) list.push_back(action("tournament.enter", [this] { enter(); }));
    if (needs_organiser() && !is_known())
      list.push_back(action("tournament.give_name", [this] { give_name(); }));
    if (std::optional<Item> duel = duel_button(context(), follower_))
      list.push_back(std::move(*duel));
    const bool is_still_in =
        news().entered && !news().place && news().phase != proto::TournamentPhase::finished;
    for (Item meanwhile : {game("tournament.watch", {.only_watches = true}),
                           game("tournament.solo", {Opponent::nobody})}) {
      // The help promises a call.
      if (!is_still_in) meanwhile.help.clear();
      list.push_back(std::move(meanwhile));
    }
    const auto is_called = [](const proto::TournamentMatch& match) {
      return match.room.has_value();
    };
    if (const std::optional<proto::Tournament>& cup = follower_.standings();
        cup && std::count_if(cup->current.begin(), cup->current.end(), is_called) > 1)
      list.push_back(action("grid.title", screens().link(route::Grid{login_})));
    if (follower_.standings() && !follower_.standings()->standings.empty())
      list.push_back(action("scores.player", [this] { picker_.begin(); }));
    if (is_still_in) {
      list.push_back(button(context().say("tournament.withdraw"), [this] {
        ask(context(), {context().say("tournament.withdraw.question"),
                        context().say("tournament.withdraw.detail"),
                        context().say("tournament.withdraw"), [this] { follower_.withdraw(); }});
      }));
    }
    if (login_.server) list.push_back(console_button(context()));
    list.push_back(back_button());
    return list;
  }

  Login login_;
  TournamentFollower& follower_;
  bool enters_at_once_;
  bool has_signed_in_ = false;
  RowPicker picker_;
};

}  // namespace

std::unique_ptr<Screen> tournament_screen(Context& context, TournamentFollower& follower,
                                          const route::Tournament& route) {
  return std::make_unique<TournamentScreen>(context, follower, route);
}

std::optional<Item> tournament_button(Context& context, const TournamentFollower& follower,
                                      const Login& login) {
  const proto::TournamentNews* news = follower.news_at(login);
  if (news == nullptr) return std::nullopt;
  return Item{.label = context.say(
                  news->may_enter ? "tournament.button.enter" : "tournament.button", news->name),
              .help = client::news_text(*news, context.say),
              .activate = context.screens.link(route::Tournament{login, news->may_enter}),
              .id = "tournament"};
}

std::optional<Item> duel_button(Context& context, TournamentFollower& follower) {
  const proto::TournamentNews& news = follower.news();
  if (!news.id || news.phase != proto::TournamentPhase::running || news.room) return std::nullopt;
  return Item{.label = news.challenger ? context.say("tournament.duel.named", *news.challenger)
                                       : context.say("tournament.duel"),
              .help = context.say("tournament.duel.help"),
              .activate = [&follower] { follower.go_to_duel(); },
              .id = "duel"};
}

}  // namespace rowduel::presenter
