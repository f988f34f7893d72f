#include "client/presenter/forms/dialogs.hpp"
#include "client/presenter/practice/free_play.hpp"
#include "client/presenter/practice/positions.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "common/bot/coach.hpp"
#include "proto/text.hpp"

namespace rowduel::presenter {
namespace {

using client::Control;

class FreePlayScreen final : public Screen {
 public:
  FreePlayScreen(Context& context, const Rules& rules) : context_(context), game_(context, rules) {}

  Time redraw_interval() const override { return shows_menu_ ? 2s : 0s; }
  MusicCue music() const override { return game_.round().music(); }
  std::optional<Rules> rules_to_reopen() const override { return game_.starting_rules(); }

  void handle(const Input& event) override {
    if (event.is_new_press())
      layout_ = event.pad ? client::Layout::gamepad : client::Layout::single;
    const std::optional<Control> control = event.control_in(
        context_.keys.bindings(event.pad ? client::Layout::gamepad : client::Layout::single));
    const bool is_pause = control == Control::pause && event.is_new_press();
    const bool is_paste =
        event.type == Input::Type::text && proto::to_code_points(event.text).size() > 1;
    if (is_paste) {
      if (const std::string problem = problem_with(event.text); !problem.empty())
        return context_.notices.add(problem);
      open_fumen(event.text);
    } else if (is_pause || (event.nav() == Nav::back && (shows_menu_ || !control))) {
      shows_menu_ = !shows_menu_;
      menu_ = {};
      game_.round().release_all();
    } else if (shows_menu_) {
      menu_.handle(context_, event, items());
    } else if (event.type == Input::Type::press && !(control && moves_piece(*control))) {
      use_key(event, control);
    } else {
      game_.round().steer(event);
    }
  }

  void update(Time /*now*/) override {
    shows_menu_ ? game_.round().wait() : game_.update();
    if (hinted_at_ != game_.changes()) hint_.reset();
  }
  void update_behind(Time /*now*/) override { game_.round().wait(); }

  View view() override {
    View view{.title = context_.say("free.title"),
              .match = game_.round().full_view(),
              .status = status()};
    Side& side = view.match->sides.front();
    if (const std::optional<Piece> wanted = game_.target() ? game_.target() : hint_)
      side.marks = {Mark::of(*wanted, Tone::good)};
    if (const std::optional<Announcement> banner = game_.banner()) side.banner = banner;
    if (shows_menu_) view.card = Card{.heading = view.title, .menu = menu_.view(items())};
    return view;
  }

 private:
  const BoardState& board() { return game_.round().board(); }
  std::string key_labelled(const char* letter) const {
    return context_.keys.layout().position_of(letter);
  }
  bool has_next_page() const { return game_.page() + 1 < game_.pages().size(); }

  void use_key(const Input& event, std::optional<Control> control) {
    // What was pressed before this key comes first.
    game_.update();
    if (control == Control::undo) game_.undo();
    if (control == Control::redo) game_.redo();
    if (event.is_repeat) return;
    if (control == Control::restart) game_.restart();
    if (control == Control::hint) show_hint();
    if (control) return;
    if (event.name == key_labelled("E")) edit();
    if (event.name == key_labelled("N") && has_next_page()) game_.turn_to(game_.page() + 1);
    if (event.name == "F1")
      context_.settings.change([](client::Settings& s) { s.show_keys = !s.show_keys; });
  }

  void show_hint() {
    hint_ = hint_ ? std::nullopt : bot::hint_for(game_.rules(), board());
    hinted_at_ = game_.changes();
  }

  void edit() {
    shows_menu_ = false;
    game_.round().release_all();
    Rules rules = game_.rules();
    rules.setup = game_.known_position();
    context_.screens.open_dialog(
        editor_screen(context_, rules, [this](const Setup& edited) { game_.edit(edited); }));
  }

  std::string problem_with(const std::string& fumen) const try {
    proto::fumen::decode(fumen);
    return {};
  } catch (const proto::fumen::Error& error) {
    return fumen_problem(context_, error);
  }

  void open_fumen(const std::string& text) {
    shows_menu_ = false;
    game_.round().release_all();
    game_.open(proto::fumen::decode(text));
  }

  void ask_for_fumen() {
    context_.screens.open_dialog(
        entry_screen(context_, {context_.say("fumen.open"),
                                "fumen.field",
                                {"", proto::fumen::max_characters + 1},
                                [this](const std::string& text) { open_fumen(text); },
                                [this](const std::string& text) { return problem_with(text); }}));
  }

  Status status() {
    const bool uses_pad = layout_ == client::Layout::gamepad;
    Status status{true,
                  {context_.keys.hint(uses_pad ? "Start" : "Esc", context_.say("card.menu"))}};
    for (const Control control : {Control::undo, Control::redo, Control::hint})
      context_.keys.add_hint(status.hints, control, layout_);
    const auto add = [&](const char* letter, const char* id) {
      if (!uses_pad && !context_.keys.bindings(layout_).control_of(key_labelled(letter)))
        status.hints.push_back(context_.keys.hint(key_labelled(letter), context_.say(id)));
    };
    // On a phone each hint is a button that takes room from the board, and the menu has these two.
    if (!context_.platform.abilities().is_handheld) {
      context_.keys.add_hint(status.hints, Control::restart, layout_);
      add("E", "free.edit.hint");
    }
    if (has_next_page()) add("N", "free.next_page");

    if (!game_.pages().empty()) {
      const std::string& comment = game_.pages()[game_.page()].comment;
      if (!comment.starts_with("#Q=")) status.queue = proto::printable(comment, 120);
      if (game_.pages().size() > 1)
        status.connection = context_.say("free.page", game_.page() + 1, game_.pages().size());
    }
    const std::optional<Piece> wanted = game_.target() ? game_.target() : hint_;
    if (wanted && board().piece && board().piece->kind != wanted->kind)
      status.warning = context_.say("free.hold_first");
    return status;
  }

  Items items() {
    Items list{button(context_.say("card.resume"), [this] { shows_menu_ = false; }),
               button(context_.say("free.edit"), [this] { edit(); }),
               button(context_.say("fumen.open"), [this] { ask_for_fumen(); }),
               copy_fumen_button(context_, game_.rules(), [this] { return game_.position(); })};
    if (const std::size_t count = game_.pages().size(); count > 1) {
      list.push_back(value_row(
          context_.say("scores.page"), fmt::format("{} / {}", game_.page() + 1, count),
          [this, count](int step) { game_.turn_to((game_.page() + count + step) % count); }));
    }
    list.push_back(value_row(context_.say("free.gravity"),
                             context_.say(game_.rules().gravity ? "menu.on" : "menu.off"),
                             [this](int) { game_.set_gravity(!game_.rules().gravity); }));
    if (std::optional<Item> item = against_bot_button(context_, game_.rules(), [this] {
          return PerSeat<Setup>{game_.position(), game_.position()};
        }))
      list.push_back(std::move(*item));
    list.push_back(button(context_.say("control.restart"), [this] {
      shows_menu_ = false;
      game_.restart();
    }));
    list.push_back(button(context_.say("card.leave_now"), [this] { context_.screens.close(); }));
    return list;
  }

  Context& context_;
  FreePlay game_;
  Menu menu_;
  bool shows_menu_ = false;
  /// This is the layout of the keyboard or gamepad that the player last used.
  client::Layout layout_ = client::Layout::single;
  std::optional<Piece> hint_;
  int hinted_at_ = 0;
};

}  // namespace

std::unique_ptr<Screen> free_play_screen(Context& context, const Rules& rules) {
  return std::make_unique<FreePlayScreen>(context, rules);
}

}  // namespace rowduel::presenter
