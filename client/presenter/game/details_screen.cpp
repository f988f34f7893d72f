#include "client/presenter/game/details_screen.hpp"

#include "client/presenter/match/match_cards.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

/// A longer match takes several pages.
constexpr std::size_t rounds_a_page = 7;

/// Shows one card of figures at a time, each of which fits a small phone.
class DetailsScreen final : public Screen {
 public:
  DetailsScreen(Context& context, GameDetails details)
      : context_(context), details_(std::move(details)) {
    add_figures();
    add_clears();
    if (details_.splits) add_page("details.splits").table = details_.splits;
    for (std::size_t first = 0; first < details_.summary.rounds.size(); first += rounds_a_page)
      add_rounds(first);
  }

  void handle(const Input& event) override {
    event.nav() == Nav::back ? context_.screens.close() : menu_.handle(context_, event, items());
  }

  View view() override {
    Card card = pages_[shown_].card;
    card.menu = menu_.view(items());
    return {.title = card.heading, .card = std::move(card)};
  }

 private:
  struct NamedCard {
    std::string name;
    Card card;
  };

  Card& add_page(const char* id) {
    pages_.push_back({context_.say(id), {.heading = context_.say("details.title")}});
    const auto& seats = details_.summary.seats;
    if (seats.a && seats.b) {
      pages_.back().card.detail = context_.say("again.local", seats[details_.own_seat]->name,
                                               seats[other(details_.own_seat)]->name);
    }
    return pages_.back().card;
  }

  /// Adds a label, and what `figure_of` gives for each seat, with the player's own first.
  void add_row(Summary& view, const char* id, const std::function<std::string(Seat)>& figure_of) {
    view.labels.push_back(context_.say(id));
    for (Seat seat = details_.own_seat; Summary::Side & side : view.sides)
      side.figures.push_back(figure_of(std::exchange(seat, other(seat))));
  }

  void add_count(Summary& view, const char* id, int Tally::* count) {
    add_row(view, id,
            [&](Seat seat) { return std::to_string(details_.summary.seats[seat]->clears.*count); });
  }

  Summary usual_figures() const {
    return summary_of(details_.summary, details_.rules.height, details_.own_seat, context_.say);
  }

  void add_figures() {
    Summary view = usual_figures();
    if (objective_of(details_.rules).is_duel() || details_.rules.dig > 0)
      add_count(view, "details.garbage", &Tally::garbage_cleared);
    if (details_.finesse_faults[details_.own_seat]) {
      add_row(view, "hud.faults", [this](Seat seat) {
        const std::optional<int> faults = details_.finesse_faults[seat];
        return faults ? std::to_string(*faults) : "–";
      });
    }
    add_page("details.figures").summary = std::move(view);
  }

  void add_clears() {
    Summary view;
    for (const Summary::Side& side : usual_figures().sides) view.sides.push_back({side.name});
    add_count(view, "call.1", &Tally::singles);
    add_count(view, "call.2", &Tally::doubles);
    add_count(view, "call.3", &Tally::triples);
    add_count(view, "call.4", &Tally::fours);
    if (details_.rules.preset != Preset::classic) add_count(view, "details.spins", &Tally::spins);
    add_count(view, "call.perfect", &Tally::all_clears);
    add_count(view, "details.combo", &Tally::best_combo);
    add_page("details.clears").summary = std::move(view);
  }

  void add_rounds(std::size_t first) {
    const proto::Summary& summary = details_.summary;
    Table table{.columns = {{context_.say("details.round"), 1},
                            {context_.say("details.winner"), 2.4F},
                            {context_.say("column.time"), 1, Align::right}}};
    for (std::size_t i = first; i < std::min(first + rounds_a_page, summary.rounds.size()); ++i) {
      const auto& [ticks, winner] = summary.rounds[i];
      table.rows.push_back({std::to_string(i + 1),
                            winner && summary.seats[*winner] ? summary.seats[*winner]->name : "–",
                            client::clock_text(ticks, false)});
    }
    add_page("details.rounds").table = std::move(table);
  }

  Items items() {
    Items list{value_row(context_.say("scores.list"), pages_[shown_].name, [this](int step) {
      shown_ = (shown_ + pages_.size() + step) % pages_.size();
    })};
    list.insert(list.end(), details_.links.begin(), details_.links.end());
    list.push_back(button(context_.say("menu.back"), [this] { context_.screens.close(); }));
    return list;
  }

  Context& context_;
  GameDetails details_;
  std::vector<NamedCard> pages_;
  std::size_t shown_ = 0;
  Menu menu_;
};

}  // namespace

std::unique_ptr<Screen> details_screen(Context& context, GameDetails details) {
  return std::make_unique<DetailsScreen>(context, std::move(details));
}

}  // namespace rowduel::presenter
