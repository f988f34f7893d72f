#include "client/gui/game/game_screen.hpp"
#include "client/gui/menus/form_screen.hpp"
#include "client/gui/menus/screens.hpp"
#include "proto/text.hpp"

namespace rowduel::gui {
namespace {

class JoinScreen final : public FormScreen {
 public:
  JoinScreen(Context& context, GamePlan& plan)
      : FormScreen(context),
        plan_(plan),
        address_(context.memory().servers.empty() ? "" : context.memory().servers.front(), 260) {}

  std::string title() const override { return context().say(key_of(plan_.mode)); }

 private:
  Items items() override {
    const bool is_playing = plan_.mode == Mode::join;
    const auto submit = [this] { go_to(address_.text()); };
    Items list{text_item("join.address", address_, submit),
               text_item(is_playing ? "join.room" : "watch.room", room_, submit),
               button(title(), submit)};
    for (const std::string& server : context().memory().servers) {
      list.push_back(
          button(context().say("join.recent", server), [this, server] { go_to(server); }));
    }
    if (is_playing) {
      list.push_back(button(
          context().say("join.rules"),
          [this] { context().open(new_game_screen(context(), plan_)); },
          context().say("join.rules.help")));
    }
    list.push_back(back_button());
    return list;
  }

  void go_to(const std::string& typed) {
    const std::string room = room_.text();
    plan_.address = proto::parse_address(typed);
    plan_.room = room.empty() ? std::nullopt : std::optional(room);
    if (typed.empty()) return complain(context().say("join.address.help"));
    if (!plan_.address) {
      return complain(context().say("join.bad_address", proto::printable(typed, 40)));
    }
    if (plan_.room && proto::name_problem(room)) return complain(context().say("error.bad_name"));
    start_game(context(), plan_);
  }

  GamePlan& plan_;
  TextField address_;
  TextField room_{"", proto::max_name_characters};
};

}  // namespace

std::unique_ptr<Screen> join_screen(Context& context, GamePlan& plan) {
  return std::make_unique<JoinScreen>(context, plan);
}

}  // namespace rowduel::gui
