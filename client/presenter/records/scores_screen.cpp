#include <deque>

#include "client/core/records_client.hpp"
#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/forms/row_picker.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/records/list_choice.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/record_tables.hpp"
#include "client/presenter/setup/remembered.hpp"
#include "client/words/game_words.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::presenter {
namespace {

using ListKind = ListChoice::Kind;

/// The rules may be those of a duel, or come from a menu that has not yet set the number of
/// players. With the default rules, the screen opens at the last game's table.
proto::ScoreTable first_table(const Context& context, Rules rules) {
  const std::optional<LastResult> last = last_result(context);
  if (last && last->table && rules == Rules{}) return *last->table;
  rules.players = 1;
  return proto::ScoreTable::of(rules);
}

/// Says where one row of a list leads.
struct RowLinks {
  /// It is empty in a list of players, and while the replay is kept back.
  std::string match;
  /// These are the names of those in the row who have a page.
  std::vector<std::string> players;
};

RowLinks links_of(const proto::ScoreEntry& entry) {
  return {entry.kept_back ? "" : entry.match,
          entry.player ? std::vector{entry.name} : std::vector<std::string>()};
}

RowLinks links_of(const proto::RatingEntry& entry) {
  return {"", {entry.name}};
}

RowLinks links_of(const proto::MatchEntry& entry) {
  RowLinks links{entry.id};
  for (std::size_t seat = 0; seat < std::min(entry.players.size(), entry.player_ids.size());
       ++seat) {
    if (entry.player_ids[seat]) links.players.push_back(entry.players[seat]);
  }
  return links;
}

/// The choices and the list, in which a row can be picked to see its replay or its player's page.
class ScoresScreen final : public FormScreen {
 public:
  ScoresScreen(Context& context, const route::Scores& route)
      : FormScreen(context),
        login_(route.login),
        choice_(context, first_table(context, route.rules), [this] { turn_to_first_page(); }) {
    const std::optional<LastResult> last = last_result(context);
    if (last && !last->table) choice_.start_at(ListKind::matches);
    if (route.shows_bests) choice_.start_at(ListKind::bests);
    if (!login_.address && !login_.server) choose_first_sources(last.value_or(LastResult{}));
  }

  std::string title() const override { return context().say("title.scores"); }

  void handle(const Input& event) override {
    if (picker_.handle(event, links_.size(), [this](std::size_t row) { pick(links_[row]); }))
      return;
    wants_player_ = false;
    FormScreen::handle(event);
  }

  void update(Time now) override {
    if (!records_ && !is_unreachable_) connect(now);
    if (!records_) return;
    // Choices may change faster than answers come, so only the latest is asked for.
    if (records_->is_welcome() && records_->is_idle() && std::exchange(is_stale_, false))
      records_->ask(choice_.request({page_starts_.back(), rows_a_page()}));
    records_->update(now);
    if (const auto heard = records_->take_sign_in()) note_sign_in(context(), source(), heard);
    if (const auto answer = records_->take_answer(); answer && !is_stale_) {
      std::visit([this](const auto& typed) { this->show(typed); }, *answer);
      screens().redraw();
    } else if (const std::optional<client::Failure> failure = records_->failure()) {
      if (!failure->needs_password() && try_next_source()) return;
      give_up(context().say.describe(*failure, address_));
      needs_password_ = failure->needs_password();
    }
  }

  void update_behind(Time /*now*/) override { records_.reset(); }

 private:
  bool has_replays() const { return !links_.empty() && !links_.front().match.empty(); }
  bool picks_player() const { return wants_player_ || !has_replays(); }

  void pick(const RowLinks& row) {
    if (!picks_player()) {
      if (records_ && records_->is_idle()) records_->ask(proto::GetReplay{row.match});
      return;
    }
    Items pages;
    for (const std::string& name : row.players)
      pages.push_back(button(name, screens().link(route::PlayerPage{source(), name})));
    if (pages.empty()) return context().notices.add(context().say("page.player.missing"));
    pages.size() == 1 ? pages.front().activate()
                      : ask(context(), context().say("scores.player"), "", std::move(pages));
  }

  std::string caption() const override {
    if (choice_.kind() == ListKind::season) return season_name_;
    if (choice_.kind() == ListKind::challenge) return challenge_name_;
    return choice_.kind() == ListKind::scores ? choice_.table_name() : "";
  }

  void complete(MenuPage& page) const override {
    page.table = table_;
    page.table->if_empty = status_;
    if (!bests_.empty())
      page.graph = graph_of(bests_[picker_.marked().value_or(graphed_)], context().say);
    picker_.show_in(page, context(), picks_player() ? "scores.picking.player" : "scores.picking");
  }

  Items items() override {
    Items list{choice_.list_row(),
               stepper("scores.source",
                       login_.address ? login_.address->text() : context().say("setup.here"),
                       [this](int step) {
                         next_sources_.clear();
                         login_.address = neighbouring_server(context(), login_.address, step);
                         reconnect();
                       })};
    if (login_.address) list.back().help = login_.address->text();
    if (context().platform.only_server()) list.pop_back();
    choice_.add_rows(list);
    if (bests_.size() > 1) {
      list.push_back(stepper(
          "scores.graph", fmt::format("{} / {}", graphed_ + 1, bests_.size()),
          [this](int step) { graphed_ = (graphed_ + bests_.size() + step) % bests_.size(); }));
    }
    if (needs_password_)
      list.push_back(password_button(context(), address_, [this] { reconnect(); }));
    if (is_unreachable_ && !needs_password_)
      list.push_back(button(context().say("card.try_again"), [this] { reconnect(); }));
    if (next_page_ || page_starts_.size() > 1) {
      list.push_back(stepper("scores.page", std::to_string(page_starts_.size()), [this](int step) {
        if (step > 0 && next_page_)
          page_starts_.push_back(*std::exchange(next_page_, std::nullopt));
        if (step < 0 && page_starts_.size() > 1) {
          next_page_ = page_starts_.back();
          page_starts_.pop_back();
        }
        is_stale_ = true;
      }));
    }
    if (has_replays()) list.push_back(action("scores.replay", [this] { picker_.begin(); }));
    if (!links_.empty() && choice_.kind() != ListKind::bests) {
      list.push_back(action("scores.player", [this] {
        wants_player_ = true;
        picker_.begin();
      }));
    }
    list.push_back(back_button());
    return list;
  }

  /// The player has named no server, so the screen starts where their latest result is, and ends at
  /// this computer if that leads nowhere.
  void choose_first_sources(const LastResult& last) {
    const bool wants_bests = choice_.kind() == ListKind::bests;
    const auto server = wants_bests ? last_solo_server(context()) : last.server;
    if (!server) return;
    next_sources_ = {server, std::nullopt};
    const bool was_last_solo_here = last.table && !last.server;
    if (!wants_bests || !was_last_solo_here) {
      login_.address = server;
      next_sources_.pop_front();
    }
  }

  bool try_next_source() {
    if (next_sources_.empty()) return false;
    login_.address = next_sources_.front();
    next_sources_.pop_front();
    reconnect();
    return true;
  }

  /// The list of bests has fewer rows, to leave room for its graph.
  int rows_a_page() const { return choice_.kind() == ListKind::bests ? 6 : 12; }

  void turn_to_first_page() {
    page_starts_ = {0};
    next_page_.reset();
    is_stale_ = true;
  }

  void reconnect() {
    give_up(context().say("card.connecting"));
    is_unreachable_ = false;
    turn_to_first_page();
    needs_password_ = false;
  }

  /// The login, with the server that was started for it if it names none.
  Login source() const {
    Login login = login_;
    if (!login.address) login.server = server_;
    return login;
  }

  void connect(Time now) try {
    if (!login_.address && !server_) server_ = context().platform.start_server(std::nullopt);
    address_ = login_.address ? *login_.address : server_->address();
    records_.emplace(context().platform.connect(address_), reader_of(context(), source()), now);
  } catch (const std::runtime_error& error) {
    give_up(context().say("game.no_server", error.what()));
  }

  void give_up(std::string why) {
    records_.reset();
    is_unreachable_ = true;
    clear(std::move(why));
  }

  void clear(std::string status) {
    table_ = {};
    picker_.end();
    links_.clear();
    season_name_.clear();
    challenge_name_.clear();
    bests_.clear();
    graphed_ = 0;
    status_ = std::move(status);
    screens().redraw();
  }

  template <class Answer>
  void show(const Answer& answer) {
    if constexpr (requires { table_of(answer, 0, context().say); }) {
      if (choice_.kind() == ListKind::bests && answer.entries.empty() && try_next_source()) return;
      next_sources_.clear();
      clear(
          context().say(choice_.kind() == ListKind::ratings ? "scores.no_ratings" : "scores.none"));
      table_ = table_of(answer, (page_starts_.size() - 1) * rows_a_page(), context().say);
      next_page_ = answer.next;
      if constexpr (std::is_same_v<Answer, proto::Bests>) bests_ = answer.entries;
      if constexpr (std::is_same_v<Answer, proto::Scores>) {
        if (choice_.kind() == ListKind::challenge && !answer.entries.empty())
          challenge_name_ = client::table_mode_text(answer.entries.front(), context().say);
      }
      for (const auto& entry : answer.entries) links_.push_back(links_of(entry));
    }
  }

  void show(const proto::Season& season) {
    clear(context().say("page.no_season"));
    season_name_ = season.name;
    table_ = table_of(season, context().say);
    next_page_ = season.next;
    for (const proto::SeasonStanding& each : season.standings) links_.push_back({"", {each.name}});
  }

  void show(const proto::Error& error) {
    const bool has_no_season =
        choice_.kind() == ListKind::season && error.code == proto::ErrorCode::not_found;
    const std::string text =
        has_no_season ? context().say("season.none") : context().say.describe(error);
    picker_.marked() ? context().notices.add(text) : clear(text);
  }

  void show(const proto::ReplayPart& file) try {
    screens().open(route::Replay{proto::read_replay(file.data)});
  } catch (const std::runtime_error& error) {
    context().notices.add(context().say("replay.unsound", error.what()));
  }

  Login login_;
  /// These are tried in turn if the first source fails, or has no bests. None is this computer.
  std::deque<std::optional<proto::Address>> next_sources_;
  std::shared_ptr<LocalServer> server_;
  proto::Address address_;
  std::optional<client::RecordsClient> records_;
  bool is_unreachable_ = false;
  bool needs_password_ = false;

  ListChoice choice_;
  /// These are where this page and each earlier one start.
  std::vector<std::int64_t> page_starts_{0};
  std::optional<std::int64_t> next_page_;
  bool is_stale_ = true;

  Table table_;
  std::vector<RowLinks> links_;
  RowPicker picker_;
  /// A row that is picked leads to its player, and not to its replay.
  bool wants_player_ = false;
  std::string season_name_;
  std::string challenge_name_;
  std::vector<proto::BestEntry> bests_;
  std::size_t graphed_ = 0;
  std::string status_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context, const route::Scores& route) {
  return std::make_unique<ScoresScreen>(context, route);
}

}  // namespace rowduel::presenter
