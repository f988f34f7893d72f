#include "client/core/game_words.hpp"
#include "client/core/records_client.hpp"
#include "client/presenter/menus/form_screen.hpp"
#include "client/presenter/menus/remembered.hpp"
#include "client/presenter/menus/screens.hpp"
#include "client/presenter/records/record_screens.hpp"
#include "client/presenter/records/record_tables.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::presenter {
namespace {

enum class List : std::uint8_t { endless, sprint, ratings, matches };
constexpr std::array list_keys{"scores.endless", "scores.sprint", "scores.ratings",
                               "scores.matches"};
constexpr int rows_a_page = 12;

/// The choices and the list, in which a row can be picked to see its replay.
class ScoresScreen final : public FormScreen {
 public:
  ScoresScreen(Context& context, GamePlan plan)
      : FormScreen(context),
        plan_(std::move(plan)),
        score_table_(proto::ScoreTable::of(plan_.rules)) {
    const std::optional<LastResult> last = last_result(context);
    if (!last) return;
    if (plan_.rules == Rules{}) score_table_ = last->table.value_or(score_table_);
    if (score_table_.goal > 0) list_ = List::sprint;
    if (score_table_.goal > 0) sprint_goal_ = score_table_.goal;
    if (!last->table) list_ = List::matches;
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
    if (records_->is_idle() && std::exchange(is_stale_, false)) records_->ask(request());
    records_->update(now);
    if (const auto answer = records_->take_answer(); answer && !is_stale_) {
      std::visit([this](const auto& typed) { this->show(typed); }, *answer);
      context().redraw();
    } else if (const std::optional<client::Failure> failure = records_->failure()) {
      give_up(context().catalogue().describe(*failure, address_));
      needs_password_ = failure->error.code == proto::ErrorCode::bad_password;
    }
  }

  void update_behind(Time /*now*/) override { records_.reset(); }

 private:
  std::string caption() const override {
    if (list_ != List::endless && list_ != List::sprint) return {};
    return context().say(list_ == List::sprint ? "goal.sprint" : "goal.endless", sprint_goal_) +
           " · " +
           context().say("game.rules.solo",
                         client::preset_text(score_table_.preset, context().catalogue()),
                         score_table_.width, score_table_.height);
  }

  void complete(Page& page) const override {
    page.table = table_;
    page.table->if_empty = status_;
    page.menu.has_focus = !table_.marked;
    if (table_.marked) page.menu.help = context().say("scores.picking");
  }

  Items items() override {
    const Context& words = context();
    Items list{
        stepper("scores.list", words.say(list_keys[static_cast<std::size_t>(list_)]),
                [this](int step) {
                  choose(list_, static_cast<List>((static_cast<int>(list_) + step + 4) % 4));
                }),
        stepper("scores.source", plan_.address ? plan_.address->text() : words.say("setup.here"),
                [this](int step) {
                  plan_.address = neighbouring_server(context(), plan_.address, step);
                  reconnect();
                })};
    if (plan_.address) list.back().help = plan_.address->text();
    if (words.platform().home_server()) list.pop_back();
    if (list_ == List::endless || list_ == List::sprint) add_table_choices(list);
    if (needs_password_) {
      list.push_back(button(words.say("password.enter"), [this] {
        context().open(
            password_screen(context(), "password.server", [this](const std::string& password) {
              context().set_password(address_, password);
              reconnect();
            }));
      }));
    }
    if (is_unreachable_ && !needs_password_)
      list.push_back(button(words.say("card.try_again"), [this] { reconnect(); }));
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
          words.say("scores.replay"), [this] { table_.marked = 0; },
          words.say("scores.replay.help")));
    }
    list.push_back(back_button());
    return list;
  }

  void add_table_choices(Items& list) {
    // One of them takes the button's place, and so the selection.
    if (!shows_table_choices_) {
      return list.push_back(button(
          context().say("menu.more"), [this] { shows_table_choices_ = true; },
          context().say("scores.more.help")));
    }
    const bool is_modern = score_table_.preset == Preset::modern;
    list.push_back(
        stepper("setup.preset", client::preset_text(score_table_.preset, context().catalogue()),
                [=, this](int) {
                  choose(score_table_.preset, is_modern ? Preset::classic : Preset::modern);
                }));
    const auto add_size = [&](const char* key, int& size, int min, int max) {
      list.push_back(stepper(key, std::to_string(size), [=, this, &size](int step) {
        choose(size, std::clamp(size + step, min, max));
      }));
    };
    add_size("setup.width", score_table_.width, min_width, max_width);
    add_size("setup.height", score_table_.height, min_height, max_height);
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

  void connect(Time now) try {
    if (!plan_.address && !server_) server_ = context().platform().start_server(std::nullopt);
    address_ = plan_.address ? *plan_.address : server_->address();
    records_.emplace(context().platform().connect(address_), identity_of(context(), plan_), now);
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
    status_ = std::move(status);
    context().redraw();
  }

  proto::ClientMessage request() {
    const proto::Page page{page_starts_.back(), rows_a_page};
    if (list_ == List::ratings) return proto::ListRatings{page};
    if (list_ == List::matches) return proto::ListMatches{page};
    score_table_.goal = list_ == List::sprint ? sprint_goal_ : 0;
    return proto::ListScores{page, score_table_};
  }

  template <class Answer>
  void show(const Answer& answer) {
    if constexpr (requires { table_of(answer, 0, context().catalogue()); }) {
      clear(context().say(list_ == List::ratings ? "scores.no_ratings" : "scores.none"));
      table_ = table_of(answer, (page_starts_.size() - 1) * rows_a_page, context().catalogue());
      next_page_ = answer.next;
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
  int sprint_goal_ = sprint_lines;
  bool shows_table_choices_ = false;
  /// Of this page and those before it.
  std::vector<std::int64_t> page_starts_{0};
  std::optional<std::int64_t> next_page_;
  bool is_stale_ = true;

  Table table_;
  std::vector<std::string> match_ids_;
  std::string status_;
};

}  // namespace

std::unique_ptr<Screen> last_scores_screen(Context& context, GamePlan plan) {
  if (!plan.address) plan.address = last_result(context).value_or(LastResult{}).server;
  return scores_screen(context, plan);
}

std::unique_ptr<Screen> scores_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<ScoresScreen>(context, plan);
}

}  // namespace rowduel::presenter
