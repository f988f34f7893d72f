#include "client/presenter/forms/row_picker.hpp"
#include "client/presenter/player/linked_form.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/record_tables.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

/// The table is short, to leave room for the graph of the rating.
constexpr std::size_t rows_a_page = 6;

/// One of the lists on a player's page, with where each of its rows leads.
struct Section {
  std::string id;
  Table table;
  std::vector<Route> routes;
  bool leads_to_players = false;
};

class PlayerPageScreen final : public LinkedForm {
 public:
  PlayerPageScreen(Context& context, const route::PlayerPage& route)
      : LinkedForm(context, route.login), name_(route.name) {
    request(proto::GetPlayer{.name = name_, .page = true});
  }

  void handle(const Input& event) override {
    const auto open = [this](std::size_t row) { screens().open(shown().routes[first_row_ + row]); };
    const std::size_t count = shown().routes.empty() ? 0 : rows_on_page();
    if (!picker_.handle(event, count, open)) LinkedForm::handle(event);
  }

 private:
  const Section& shown() const { return sections_[section_]; }
  std::size_t rows_on_page() const {
    return std::min(rows_a_page, shown().table.rows.size() - first_row_);
  }

  std::string title() const override { return name_; }

  std::string caption() const override {
    if (!player_) return is_missing_ ? context().say("page.player.missing") : "";
    const std::string rating =
        player_->games == 0
            ? context().say("page.player.unrated")
            : context().say(player_->provisional ? "profile.provisional" : "profile.rated",
                            player_->rating, player_->wins, player_->games);
    return player_->team ? *player_->team + " · " + rating : rating;
  }

  Items items() override {
    if (!player_) return {back_button()};
    Items list{stepper("profile.list", context().say(shown().id), [this](int step) {
      section_ = (section_ + sections_.size() + step) % sections_.size();
      first_row_ = 0;
    })};
    if (const std::size_t pages = (shown().table.rows.size() + rows_a_page - 1) / rows_a_page;
        pages > 1) {
      const std::size_t page = first_row_ / rows_a_page;
      list.push_back(
          stepper("scores.page", std::to_string(page + 1), [this, page, pages](int step) {
            first_row_ = (page + pages + step) % pages * rows_a_page;
          }));
    }
    if (!shown().routes.empty())
      list.push_back(action(shown().leads_to_players ? "scores.player" : "scores.replay",
                            [this] { picker_.begin(); }));
    list.push_back(back_button());
    return list;
  }

  void complete(MenuPage& page) const override {
    LinkedForm::complete(page);
    if (!player_) return;
    const auto first = shown().table.rows.begin() + static_cast<std::ptrdiff_t>(first_row_);
    page.table = {.columns = shown().table.columns,
                  .rows = {first, first + static_cast<std::ptrdiff_t>(rows_on_page())},
                  .if_empty = context().say("profile.empty")};
    if (player_->history && !player_->history->empty())
      page.graph = graph_of(*player_->history, context().say);
    picker_.show_in(page, context(),
                    shown().leads_to_players ? "scores.picking.player" : "scores.picking");
  }

  void answered(const proto::Player& player) override {
    player_ = player;
    const client::Catalogue& say = context().say;
    const auto matches = player.matches.value_or(std::vector<proto::MatchEntry>());
    const auto opponents = player.opponents.value_or(std::vector<proto::HeadToHead>());
    const auto bests = player.bests.value_or(std::vector<proto::ScoreEntry>());
    sections_ = {
        {"scores.matches", table_of(proto::Matches{matches}, 0, say)},
        {"page.player.opponents", table_of(opponents, say), {}, true},
        {"page.player.titles", table_of(player.titles.value_or(std::vector<proto::Title>()), say)},
        {"page.player.bests", table_of_bests(bests, say)}};
    for (const proto::MatchEntry& match : matches)
      sections_[0].routes.emplace_back(route::StoredReplay{login(), match.id});
    for (const proto::HeadToHead& opponent : opponents)
      sections_[1].routes.emplace_back(route::PlayerPage{login(), opponent.name});
    for (const proto::ScoreEntry& best : bests)
      sections_[3].routes.emplace_back(route::StoredReplay{login(), best.match});
  }

  void refused(const client::Failure& failure, const client::NameRequest& asked) override {
    is_missing_ = failure.error.code == proto::ErrorCode::not_found;
    if (!is_missing_ && !player_) LinkedForm::refused(failure, asked);
  }

  std::string name_;
  std::optional<proto::Player> player_;
  bool is_missing_ = false;
  std::vector<Section> sections_{1};
  std::size_t section_ = 0;
  std::size_t first_row_ = 0;
  RowPicker picker_;
};

}  // namespace

std::unique_ptr<Screen> player_page_screen(Context& context, const route::PlayerPage& route) {
  return std::make_unique<PlayerPageScreen>(context, route);
}

}  // namespace rowduel::presenter
