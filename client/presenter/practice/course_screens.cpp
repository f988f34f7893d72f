// The tutorial and the drills, which differ only in their lessons and in where they lead.
#include "client/presenter/match/faces.hpp"
#include "client/presenter/player/names.hpp"
#include "client/presenter/practice/drills.hpp"
#include "client/presenter/practice/lesson_screen.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "client/presenter/setup/remembered.hpp"

namespace rowduel::presenter {
namespace {

class TutorialScreen final : public LessonScreen {
 public:
  explicit TutorialScreen(Context& context) : LessonScreen(context, tutorial_lessons()) {
    remember_tutorial(context);
  }

 private:
  std::string last_page_id() const override { return "lesson.end"; }

  Items last_items() override {
    const auto game = [this](const char* id, Icon icon, Opponent opponent) {
      GamePlan plan = plain_plan(context());
      plan.who = {.opponent = opponent, .bot_level = 1};
      return tile(context(), id, icon, [this, plan] {
        context().screens.return_to_title();
        start_and_remember(context(), plan);
      });
    };
    Items list{
        small(button(context().say("card.menu"), [this] { context().screens.return_to_title(); }))};
    if (!may_start_game(context())) return list;
    list.insert(list.begin(), {game("lesson.end.bot", face_of(1), Opponent::bot),
                               game("lesson.end.solo", icons::endless, Opponent::nobody)});
    return list;
  }
};

class DrillScreen final : public LessonScreen {
 public:
  DrillScreen(Context& context, Drill drill) : LessonScreen(context, lessons_of(drill)) {}

 private:
  std::string last_page_id() const override { return "drill.end"; }

  Items last_items() override {
    return {small(button(context().say("menu.done"), [this] { context().screens.close(); })),
            small(button(context().say("drill.again"), [this] { begin(0); }))};
  }
};

}  // namespace

std::unique_ptr<Screen> tutorial_screen(Context& context) {
  return std::make_unique<TutorialScreen>(context);
}

std::unique_ptr<Screen> drill_screen(Context& context, Drill drill) {
  return std::make_unique<DrillScreen>(context, drill);
}

}  // namespace rowduel::presenter
