#include "client/core/game_words.hpp"
#include "client/core/inquiry.hpp"
#include "client/core/tcp_transport.hpp"
#include "client/gui/draw/art.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"
#include "client/gui/records/record_screens.hpp"
#include "client/gui/records/record_tables.hpp"
#include "proto/replay_file.hpp"
#include "server/embedded.hpp"

namespace rowduel::gui {
namespace {

enum class List : std::uint8_t { endless, sprint, ratings, matches };
constexpr std::array list_keys{"scores.endless", "scores.sprint", "scores.ratings",
                               "scores.matches"};
constexpr int rows_a_page = 12;

/// The choices on the left, and the list on the right, where a row can be picked to see its replay.
class ScoresScreen final : public FormScreen {
 public:
  ScoresScreen(Context& context, GamePlan plan)
      : FormScreen(context),
        plan_(std::move(plan)),
        score_table_(proto::ScoreTable::of(plan_.rules)) {}

  std::string title() const override { return context().say("title.scores"); }

  void handle(const InputEvent& event) override {
    if (event.type == InputEvent::Type::pointer_move || event.type == InputEvent::Type::click)
      point(event);
    if (!table_.marked) return FormScreen::handle(event);
    const std::size_t count = table_.rows.size();
    if (event.nav == Nav::up) table_.marked = (*table_.marked + count - 1) % count;
    if (event.nav == Nav::down) table_.marked = (*table_.marked + 1) % count;
    if (event.nav == Nav::back || event.nav == Nav::left) table_.marked.reset();
    if ((event.nav == Nav::accept || event.type == InputEvent::Type::click) && inquiry_ &&
        inquiry_->is_idle()) {
      inquiry_->ask(proto::GetReplay{match_ids_[*table_.marked]});
    }
  }

  void update(Time now) override {
    if (!inquiry_ && !is_unreachable_) connect(now);
    if (!inquiry_) return;
    // Choices may change faster than answers come, so only the latest is asked for.
    if (inquiry_->is_idle() && std::exchange(is_stale_, false)) inquiry_->ask(request());
    inquiry_->update(now);
    if (const auto answer = inquiry_->take_answer(); answer && !is_stale_) {
      std::visit([this](const auto& typed) { this->show(typed); }, *answer);
      context().redraw();
    } else if (const std::optional<client::Failure> failure = inquiry_->failure()) {
      give_up(context().catalogue().describe(*failure, address_));
      needs_password_ = failure->error.code == proto::ErrorCode::bad_password;
    }
  }

  void update_behind(Time /*now*/) override { inquiry_.reset(); }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect stage =
        around({canvas.bounds().centre().x, canvas.bounds().centre().y + 12}, 1064, 480);
    draw_heading(canvas, title(), stage.y - 40);
    const Items list = items();
    const Rect left{stage.x, stage.y, 372, list.size() * Menu::row_height + 28};
    draw_panel(canvas, left);
    menu().draw(canvas, left.grown(-14), list, !table_.marked);

    const Rect right{left.right() + 14, stage.y, stage.w - left.w - 14, stage.h};
    draw_panel(canvas, right);
    table_area_ = right.grown(-16);
    table_.draw(canvas, table_area_);
    if (table_.rows.empty()) {
      canvas.paragraph(status_, {right.centre().x, right.centre().y - 20},
                       {19, theme::dim, Align::centre, Weight::regular, right.w - 80});
    }
    canvas.text(table_.marked ? context().say("scores.picking") : menu().selected(list).help,
                {stage.centre().x, stage.bottom() + 24}, {17, theme::dim, Align::centre});
  }

 private:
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

  void point(const InputEvent& event) {
    table_.marked.reset();
    for (std::size_t row = 0; row < match_ids_.size(); ++row) {
      if (table_.row_in(table_area_, row).contains(event.position)) table_.marked = row;
    }
  }

  void reconnect() {
    give_up(context().say("card.connecting"));
    choose(is_unreachable_, false);
    needs_password_ = false;
  }

  void connect(Time now) try {
    if (!plan_.address && !server_) server_.emplace(server::EmbeddedServer::Reach::this_machine);
    address_ = plan_.address ? *plan_.address : proto::Address{"127.0.0.1", server_->port()};
    inquiry_.emplace(client::tcp_transport(address_), identity_of(context(), plan_), now);
  } catch (const std::runtime_error& error) {
    give_up(context().say("game.no_server", error.what()));
  }

  void give_up(std::string why) {
    inquiry_.reset();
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
    score_table_.goal = list_ == List::sprint ? sprint_lines : 0;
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
  std::optional<server::EmbeddedServer> server_;
  proto::Address address_;
  std::optional<client::Inquiry> inquiry_;
  bool is_unreachable_ = false;
  bool needs_password_ = false;

  List list_ = List::endless;
  proto::ScoreTable score_table_;
  /// Of this page and those before it.
  std::vector<std::int64_t> page_starts_{0};
  std::optional<std::int64_t> next_page_;
  bool is_stale_ = true;

  Table table_;
  Rect table_area_;
  std::vector<std::string> match_ids_;
  std::string status_;
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context, const GamePlan& plan) {
  return std::make_unique<ScoresScreen>(context, plan);
}

}  // namespace rowduel::gui
