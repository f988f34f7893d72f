#include "client/gui/game/room_screen.hpp"

#include <ranges>

#include "client/gui/draw/art.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"

namespace rowduel::gui {
namespace {

class RoomScreen final : public FormScreen {
 public:
  RoomScreen(Context& context, Game& game, CardActions actions)
      : FormScreen(context), game_(game), actions_(std::move(actions)) {}

  std::string title() const override { return context().say("card.room", session().room()); }
  Time redraw_interval() const override { return 200ms; }

  void draw(Canvas& canvas, Time /*now*/) override {
    const Rect stage =
        around({canvas.bounds().centre().x, canvas.bounds().centre().y + 12}, 1050, 532);
    draw_heading(canvas, title(), stage.y - 40);
    const Items list = items();
    const Rect left{stage.x, stage.y, 590, stage.h};
    draw_panel(canvas, left);
    menu().draw(canvas, left.grown(-14), list);
    const Rect right{left.right() + 14, stage.y, stage.w - left.w - 14, stage.h};
    draw_panel(canvas, right);
    draw_chat(canvas, right.grown(-20));
    canvas.text(menu().selected(list).help, {stage.centre().x, stage.bottom() + 24},
                {17, theme::dim, Align::centre});
  }

 private:
  const client::Session& session() const { return game_.session(); }

  Items items() override {
    Items list{text_item("room.say", remark_, [this] {
      if (!remark_.text().empty()) game_.request(proto::Chat{remark_.text()});
      remark_ = {"", proto::max_chat_characters};
    })};
    if (std::optional<Item> seat = seat_button(context(), game_, actions_))
      list.push_back(std::move(*seat));
    const proto::RoomState& state = session().state();
    if (session().is_maker() && !proto::is_running(state.phase)) {
      list.push_back(button(
          context().say("room.rules"), [this] { change_rules(); },
          context().say("room.rules.help")));
    }
    for (const Seat seat : both_seats) {
      if (state.seats[seat])
        list.push_back(person({state.seats[seat]->id, state.seats[seat]->name},
                              context().say("room.playing")));
    }
    for (std::size_t i = 0; i < state.queue.size(); ++i)
      list.push_back(person(state.queue[i], context().say("room.queued", i + 1)));
    for (const proto::Person& watcher : state.watchers)
      list.push_back(person(watcher, context().say("room.watching")));
    list.push_back(back_button());
    return list;
  }

  /// The maker removes someone by choosing them twice.
  Item person(const proto::Person& who, const std::string& role) {
    const bool is_removable = session().is_maker() && who.id != session().joined().id;
    Item item{.label = who.name, .value = role, .id = std::to_string(who.id)};
    if (session().state().maker == who.id) item.value = context().say("room.maker", role);
    if (!is_removable) return item;
    item.help = context().say("room.remove.help");
    if (marked_for_removal_ == who.id) item.value = context().say("room.remove.again");
    item.activate = [this, id = who.id] {
      if (std::exchange(marked_for_removal_, id) != id) return;
      game_.request(proto::Remove{id});
      marked_for_removal_.reset();
    };
    return item;
  }

  void change_rules() {
    GamePlan plan{.mode = session().rules().players == 1 ? Mode::solo : Mode::join,
                  .rules = session().rules(),
                  .winner_stays = session().joined().winner_stays,
                  .own_seat = session().seat()};
    context().open(room_rules_screen(context(), plan, [&game = game_](const GamePlan& changed) {
      game.request(proto::SetRules{changed.rules, changed.winner_stays});
    }));
  }

  /// From the bottom up, for as many lines as fit.
  void draw_chat(Canvas& canvas, Rect area) const {
    const TextStyle style{.size = 17, .max_width = area.w};
    if (session().chat().empty())
      canvas.text(context().say("room.no_chat"), area.centre(), {17, theme::dim, Align::centre});
    float top = area.bottom();
    for (const client::Session::ChatLine& line : session().chat() | std::views::reverse) {
      top -= canvas.wrap(line.text, style).size() * Canvas::line_height(style) + 26;
      if (top < area.y) break;
      canvas.text(line.from, {area.x, top + 16},
                  {14, theme::cyan, Align::left, Weight::bold, area.w});
      canvas.paragraph(line.text, {area.x, top + 24}, style);
    }
  }

  Game& game_;
  CardActions actions_;
  TextField remark_{"", proto::max_chat_characters};
  std::optional<std::int64_t> marked_for_removal_;
};

}  // namespace

std::unique_ptr<Screen> room_screen(Context& context, Game& game, const CardActions& actions) {
  return std::make_unique<RoomScreen>(context, game, actions);
}

}  // namespace rowduel::gui
