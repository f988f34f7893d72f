#include "client/core/records_client.hpp"
#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/forms/form_screen.hpp"
#include "client/presenter/game/game_plan.hpp"
#include "client/presenter/menus/modes.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/record_tables.hpp"
#include "client/words/game_words.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::presenter {
namespace {

enum class List : std::uint8_t { endless, sprint, score_attack, dig, bests, ratings, matches };
constexpr std::array all_lists{List::endless, List::sprint,  List::score_attack, List::dig,
                               List::bests,   List::ratings, List::matches};
constexpr std::array list_keys{"scores.endless", "scores.sprint",  "scores.time",   "scores.dig",
                               "scores.bests",   "scores.ratings", "scores.matches"};

/// The rules may be those of a duel, or come from a menu that has not yet set the number of
/// players.
proto::ScoreTable solo_table_of(Rules rules) {
  rules.players = 1;
  return proto::ScoreTable::of(rules);
}

/// The choices and the list, in which a row can be picked to see its replay.
class ScoresScreen final : public FormScreen {
 public:
  ScoresScreen(Context& context, GamePlan plan, bool shows_bests)
      : FormScreen(context), plan_(std::move(plan)), score_table_(solo_table_of(plan_.rules)) {
    const std::optional<LastResult> last = last_result(context);
    if (last && plan_.rules == Rules{}) score_table_ = last->table.value_or(score_table_);
    open_at_table();
    if (last && !last->table) list_ = List::matches;
    if (shows_bests) list_ = List::bests;
  }

  std::string title() const override { return context().say("title.scores"); }

  void handle(const Input& event) override {
    if (event.type == Input::Type::hover || event.is_click()) {
      table_.marked =
          event.table_row && *event.table_row < match_ids_.size() ? event.table_row : std::nullopt;
    }
    if (!table_.marked) return FormScreen::handle(event);
    const std::size_t count = table_.rows.size();
    if (event.nav() == Nav::up) table_.marked = (*table_.marked + count - 1) % count;
    if (event.nav() == Nav::down) table_.marked = (*table_.marked + 1) % count;
    if (event.nav() == Nav::back || event.nav() == Nav::left) table_.marked.reset();
    if ((event.nav() == Nav::accept || event.is_click()) && records_ && records_->is_idle()) {
      records_->ask(proto::GetReplay{match_ids_[*table_.marked]});
    }
  }

  void update(Time now) override {
    if (!records_ && !is_unreachable_) connect(now);
    if (!records_) return;
    // Choices may change faster than answers come, so only the latest is asked for.
    if (records_->is_welcome() && records_->is_idle() && std::exchange(is_stale_, false))
      records_->ask(request());
    records_->update(now);
    if (const auto heard = records_->take_sign_in()) note_sign_in(context(), source(), heard);
    if (const auto answer = records_->take_answer(); answer && !is_stale_) {
      std::visit([this](const auto& typed) { this->show(typed); }, *answer);
      context().redraw();
    } else if (const std::optional<client::Failure> failure = records_->failure()) {
      give_up(context().catalogue().describe(*failure, address_));
      needs_password_ = failure->needs_password();
    }
  }

  void update_behind(Time /*now*/) override { records_.reset(); }

 private:
  std::string caption() const override {
    if (list_ >= List::bests) return {};
    return client::table_mode_text(chosen_table(), context().catalogue()) + " · " +
           context().say("game.rules.solo",
                         client::preset_text(score_table_.preset, context().catalogue()),
                         score_table_.width, score_table_.height);
  }

  void complete(Page& page) const override {
    page.table = table_;
    page.table->if_empty = status_;
    if (!bests_.empty())
      page.graph = graph_of(bests_[table_.marked.value_or(graphed_)], context().catalogue());
    page.menu.has_focus = !table_.marked;
    if (table_.marked) page.menu.help = context().say("scores.picking");
  }

  Items items() override {
    Items list{
        stepper("scores.list", context().say(list_keys[static_cast<std::size_t>(list_)]),
                [this](int step) { choose(list_, neighbour_among(all_lists, list_, step)); }),
        stepper("scores.source",
                plan_.address ? plan_.address->text() : context().say("setup.here"),
                [this](int step) {
                  plan_.address = neighbouring_server(context(), plan_.address, step);
                  reconnect();
                })};
    if (plan_.address) list.back().help = plan_.address->text();
    if (context().platform().home_server()) list.pop_back();
    if (list_ == List::sprint) list.push_back(length(sprint_goal_, sprint_lengths));
    if (list_ == List::dig) list.push_back(length(dig_rows_, dig_lengths));
    if (list_ < List::bests) add_table_choices(list);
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
    if (!match_ids_.empty()) {
      list.push_back(button(
          context().say("scores.replay"), [this] { table_.marked = 0; },
          context().say("scores.replay.help")));
    }
    list.push_back(back_button());
    return list;
  }

  void open_at_table() {
    const Objective objective = objective_of(score_table_.rules());
    if (objective.kind() == Objective::Kind::sprint) {
      list_ = List::sprint;
      sprint_goal_ = objective.target().goal;
    } else if (objective.kind() == Objective::Kind::dig) {
      list_ = List::dig;
      dig_rows_ = objective.target().dig;
    } else if (objective.kind() == Objective::Kind::score_attack) {
      list_ = List::score_attack;
      seconds_ = objective.target().time;
    }
  }

  proto::ScoreTable chosen_table() const {
    Target target;
    if (list_ == List::sprint) target.goal = sprint_goal_;
    if (list_ == List::dig) target.dig = dig_rows_;
    if (list_ == List::score_attack) target.time = seconds_;
    return proto::ScoreTable::of(target.in(score_table_.rules()));
  }

  /// The graph takes the place of some.
  int rows_a_page() const { return list_ == List::bests ? 6 : 12; }

  Item length(int& value, const std::array<int, 3>& lengths) {
    return stepper("scores.length", std::to_string(value), [this, &value, &lengths](int step) {
      choose(value, neighbour_among(lengths, value, step));
    });
  }

  void add_table_choices(Items& list) {
    // One of them takes the button's place, and so the selection.
    if (!shows_table_choices_) {
      return list.push_back(button(
          context().say("menu.more"), [this] { shows_table_choices_ = true; },
          context().say("scores.more.help")));
    }
    list.push_back(stepper(
        "setup.preset", client::preset_text(score_table_.preset, context().catalogue()),
        [this](int step) {
          choose(score_table_.preset, neighbour_among(all_presets, score_table_.preset, step));
        }));
    const auto add_number = [&](const char* key, int& number, int min, int max) {
      list.push_back(stepper(key, std::to_string(number), [=, this, &number](int step) {
        choose(number, std::clamp(number + step, min, max));
        score_table_.holes = std::min(score_table_.holes, score_table_.width - 1);
      }));
    };
    add_number("setup.width", score_table_.width, min_width, max_width);
    add_number("setup.height", score_table_.height, min_height, max_height);
    add_number("setup.level", score_table_.start_level, 1, max_level);
    if (list_ == List::dig)
      add_number("setup.holes", score_table_.holes, 1, score_table_.width - 1);
  }

  template <class T>
  void choose(T& choice, T value) {
    choice = value;
    page_starts_ = {0};
    next_page_.reset();
    is_stale_ = true;
  }

  void reconnect() {
    give_up(context().say("card.connecting"));
    choose(is_unreachable_, false);
    needs_password_ = false;
  }

  /// The plan, with the server that was started for it if it names none.
  GamePlan source() const {
    GamePlan plan = plan_.on_same_server();
    if (!plan.address) plan.server = server_;
    return plan;
  }

  void connect(Time now) try {
    if (!plan_.address && !server_) server_ = context().platform().start_server(std::nullopt);
    address_ = plan_.address ? *plan_.address : server_->address();
    records_.emplace(context().platform().connect(address_), reader_of(context(), source()), now);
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
    match_ids_.clear();
    bests_.clear();
    graphed_ = 0;
    status_ = std::move(status);
    context().redraw();
  }

  proto::ClientMessage request() {
    const proto::Page page{page_starts_.back(), rows_a_page()};
    if (list_ == List::ratings) return proto::ListRatings{page};
    if (list_ == List::matches) return proto::ListMatches{page};
    if (list_ == List::bests) return proto::ListBests{page};
    return proto::ListScores{page, chosen_table()};
  }

  template <class Answer>
  void show(const Answer& answer) {
    if constexpr (requires { table_of(answer, 0, context().catalogue()); }) {
      clear(context().say(list_ == List::ratings ? "scores.no_ratings" : "scores.none"));
      table_ = table_of(answer, (page_starts_.size() - 1) * rows_a_page(), context().catalogue());
      next_page_ = answer.next;
      if constexpr (std::is_same_v<Answer, proto::Bests>) bests_ = answer.entries;
      for (const auto& entry : answer.entries) {
        if constexpr (requires { entry.match; }) match_ids_.push_back(entry.match);
        if constexpr (requires { entry.id; }) match_ids_.push_back(entry.id);
      }
    }
  }

  void show(const proto::Error& error) {
    const std::string text = context().catalogue().describe(error);
    table_.marked ? context().notify(text) : clear(text);
  }

  void show(const proto::ReplayPart& file) try {
    context().open(replay_screen(context(), proto::read_replay(file.data)));
  } catch (const std::runtime_error& error) {
    context().notify(context().say("replay.unsound", error.what()));
  }

  GamePlan plan_;
  std::shared_ptr<LocalServer> server_;
  proto::Address address_;
  std::optional<client::RecordsClient> records_;
  bool is_unreachable_ = false;
  bool needs_password_ = false;

  List list_ = List::endless;
  proto::ScoreTable score_table_;
  int sprint_goal_ = usual_sprint;
  int dig_rows_ = usual_dig;
  int seconds_ = score_attack_seconds;
  bool shows_table_choices_ = false;
  /// Of this page and those before it.
  std::vector<std::int64_t> page_starts_{0};
  std::optional<std::int64_t> next_page_;
  bool is_stale_ = true;

  Table table_;
  std::vector<std::string> match_ids_;
  std::vector<proto::BestEntry> bests_;
  std::size_t graphed_ = 0;
  std::string status_;
};

}  // namespace

std::unique_ptr<Screen> last_scores_screen(Context& context, GamePlan plan) {
  if (!plan.address) plan.address = last_result(context).value_or(LastResult{}).server;
  return scores_screen(context, plan);
}

std::unique_ptr<Screen> scores_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<ScoresScreen>(context, plan, false);
}

std::unique_ptr<Screen> bests_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<ScoresScreen>(context, plan, true);
}

}  // namespace rowduel::presenter
