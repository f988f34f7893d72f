#include "client/core/controller.hpp"

#include <gtest/gtest.h>

namespace rowduel::client {
namespace {

using Actions = std::vector<Action>;

Controller in_play(Handling handling = {}) {
  Controller controller(handling);
  controller.set_playing(true, 0ms);
  return controller;
}

Actions actions_until(Controller& controller, Time now) {
  Actions actions;
  for (const TimedAction& timed : controller.take(now)) actions.push_back(timed.action);
  return actions;
}

TEST(Controller, RepeatsAfterTheDelayAtTheRate) {
  Controller controller = in_play();
  controller.press(Control::left, 0ms);
  EXPECT_EQ(controller.take(232ms),
            (std::vector<TimedAction>{
                {Action::left, 0ms}, {Action::left, 167ms, true}, {Action::left, 200ms, true}}));
}

TEST(Controller, ARateOfZeroGoesToTheWallAndStaysCharged) {
  Controller controller = in_play({.delay = 100, .repeat = 0});
  controller.press(Control::right, 0ms);
  controller.press(Control::hard_drop, 105ms);
  EXPECT_EQ(actions_until(controller, 105ms),
            (Actions{Action::right, Action::far_right, Action::drop, Action::far_right}));
}

TEST(Controller, TheCutKeepsAHeldDirectionOutOfTheNextPieceForThatLong) {
  for (const Control key : {Control::hard_drop, Control::cw, Control::hold}) {
    Controller controller = in_play({.delay = 100, .repeat = 0, .cut = 40});
    controller.press(Control::right, 0ms);
    controller.take(200ms);
    controller.press(key, 200ms);
    EXPECT_EQ(controller.take(239ms).size(), 1U);
    EXPECT_EQ(controller.take(240ms), (std::vector<TimedAction>{{Action::far_right, 240ms, true}}));
  }
}

TEST(Controller, TheCutAlsoFollowsAPieceThatLockedByItself) {
  const Controller controller = in_play({.cut = 50});
  const BoardState board{.last_lock = Lock{.tick = 100}};
  EXPECT_TRUE(controller.is_cut({Action::left, {}, true}, board, 102));
  EXPECT_FALSE(controller.is_cut({Action::left, {}, true}, board, 103));
  EXPECT_FALSE(controller.is_cut({Action::left, {}, false}, board, 102));
}

TEST(Controller, ASoftDropCanBeAMultipleOfGravity) {
  const auto drops_in_a_second = [](int level) {
    Controller controller = in_play({.soft_drop_factor = 6});
    controller.set_level(level);
    controller.press(Control::soft_drop, 0ms);
    return actions_until(controller, 999ms);
  };
  // Gravity itself gives the sixth row.
  EXPECT_EQ(drops_in_a_second(1), Actions(5, Action::down));
  EXPECT_EQ(drops_in_a_second(5).size(), 15U);
  EXPECT_EQ(drops_in_a_second(15).front(), Action::far_down);
}

TEST(Controller, TheSameKeysGiveTheSameMovesAtAnyFrameRate) {
  const auto moves_at = [](int frame_rate, Handling handling) {
    const std::vector<std::tuple<Time, Control, bool>> keys{
        {3ms, Control::left, true},        {90ms, Control::soft_drop, true},
        {260ms, Control::cw, true},        {301ms, Control::right, true},
        {305ms, Control::right, false},    {512ms, Control::soft_drop, false},
        {640ms, Control::hard_drop, true}, {777ms, Control::left, false}};
    Controller controller = in_play(handling);
    std::vector<TimedAction> moves;
    auto key = keys.begin();
    for (Time now{}; now < 1s; now += Time(1s) / frame_rate) {
      for (; key != keys.end() && std::get<0>(*key) <= now; ++key) {
        const auto [at, control, is_down] = *key;
        is_down ? controller.press(control, at) : controller.release(control, at);
      }
      for (const TimedAction& move : controller.take(now)) moves.push_back(move);
    }
    return moves;
  };
  for (const Handling handling : {Handling{}, Handling{80, 0, 0}, Handling{50, 3, 7}}) {
    EXPECT_GT(moves_at(60, handling).size(), 20U);
    EXPECT_EQ(moves_at(30, handling), moves_at(60, handling));
    EXPECT_EQ(moves_at(240, handling), moves_at(60, handling));
  }
}

TEST(Controller, LosingFocusReleasesEveryKey) {
  Controller controller = in_play();
  controller.press(Control::left, 0ms);
  controller.press(Control::soft_drop, 0ms);
  controller.release_all(10ms);
  EXPECT_EQ(actions_until(controller, 900ms), (Actions{Action::left, Action::down}));
}

TEST(Controller, OnlyAHeldDirectionCarriesIntoARound) {
  Controller controller({});
  for (const Control control :
       {Control::hard_drop, Control::soft_drop, Control::hold, Control::cw, Control::right}) {
    controller.press(control, 0ms);
  }
  controller.set_playing(true, 3000ms);
  EXPECT_EQ(actions_until(controller, 3040ms), (Actions{Action::right, Action::right}));
}

TEST(Controller, TheLatestDirectionWinsAndTheOtherThenGoesOn) {
  Controller controller = in_play();
  controller.press(Control::left, 0ms);
  controller.take(300ms);
  controller.press(Control::right, 300ms);
  controller.release(Control::right, 400ms);
  EXPECT_EQ(actions_until(controller, 470ms), (Actions{Action::right, Action::left, Action::left}));
}

TEST(Controller, AControlIsHeldUntilItsLastKeyIsReleased) {
  Controller controller = in_play();
  controller.press(Control::left, 0ms);
  controller.press(Control::left, 0ms);
  controller.release(Control::left, 10ms);
  EXPECT_EQ(actions_until(controller, 170ms).size(), 3U);
}

TEST(Controller, FastShiftingWithSoftDropFallsIntoAWell) {
  for (const int repeat : {0, 1, 33}) {
    Field field;
    field.set_rows(std::vector<std::string>(3, "GG..GGGGGG"));
    Piece piece{Kind::o, 8, 3};
    Controller controller = in_play({.delay = 20, .repeat = repeat, .soft_drop = 0});
    controller.press(Control::soft_drop, 0ms);
    controller.press(Control::left, 1ms);
    for (const Action action : actions_until(controller, 500ms)) {
      piece = try_move(field, piece, action, KickRule::srs).value_or(Move{piece}).piece;
    }
    EXPECT_EQ(piece, (Piece{Kind::o, 2, 0})) << repeat;
  }
}

}  // namespace
}  // namespace rowduel::client
