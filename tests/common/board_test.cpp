#include <gtest/gtest.h>

#include "boards.hpp"

namespace rowduel::test {
namespace {

using enum Action;

struct Solo {
  explicit Solo(Rules rules) : round((rules.players = 1, rules), 1, 1) {}
  const BoardState* operator->() const { return &round.board(Seat::a).state(); }
  void play(const std::vector<Action>& actions) { test::play(round, Seat::a, actions); }

  Round round;
};

TEST(Board, FallsARowASecondAtLevelOne) {
  Solo game({});
  game.round.advance_to(59);
  EXPECT_EQ(game->piece->y, 19);
  EXPECT_EQ(game->tick, 0) << "an idle board must not change";
  game.round.advance_to(60);
  EXPECT_EQ(game->piece->y, 18);
}

TEST(Board, FallsAllTheWayInOneTickAtLevelTwenty) {
  Solo game({.level = 20});
  game.round.advance_to(1);
  EXPECT_EQ(game->piece->bottom(), 0);
}

TEST(Board, AGroundedPieceLocksThirtyTicksAfterItsLastMove) {
  Solo game({});
  game.play({far_down});
  game.round.advance_to(29);
  game.play({left});
  game.round.advance_to(58);
  EXPECT_EQ(game->pieces, 0);
  game.round.advance_to(59);
  EXPECT_EQ(game->pieces, 1);
  EXPECT_FALSE(game->last_lock->dropped);
}

TEST(Board, AMoveThatFailsRestartsNothing) {
  Solo game({});
  game.play({far_left, far_down});
  game.round.advance_to(20);
  game.play({left, down});
  EXPECT_EQ(game->resets, 15);
  EXPECT_EQ(game->lock_at, 30);
}

TEST(Board, LocksWhenItsResetsRunOut) {
  Solo game({});
  game.play({far_down});
  for (int move = 0; move < 7; ++move) game.play({left, right});
  EXPECT_EQ(game->pieces, 0);
  game.play({left});
  EXPECT_EQ(game->pieces, 1);
}

TEST(Board, ANewLowestRowGivesTheResetsBack) {
  Solo game(set_up({"....GG...."}, "O"));
  game.play({far_down, right, right});
  EXPECT_EQ(game->resets, 13) << "a move in the air costs one too";
  game.round.advance_to(60);
  EXPECT_EQ(game->resets, 15);
}

TEST(Board, DropsTwentySecondsAfterItsFirstTouch) {
  const Rules rules{.players = 1};
  BoardState state = Round(rules, 1, 1).board(Seat::a).state();
  state.drop_at = 100;
  Board board(rules, Seat::a, state);
  EXPECT_TRUE(board.run_until(500));
  EXPECT_EQ(board.state().last_lock->tick, 100);
  EXPECT_EQ(board.state().last_lock->piece.bottom(), 0);

  Solo game({});
  game.round.advance_to(7);
  game.play({far_down, left});
  EXPECT_EQ(game->drop_at, 7 + seconds(20));
}

TEST(Board, WithoutGravityNothingFallsOrLocks) {
  Solo game({.gravity = false});
  game.round.advance_to(seconds(100));
  EXPECT_EQ(game->piece->y, 19);
  game.play({far_down});
  for (int move = 0; move < 20; ++move) game.play({left, right});
  game.round.advance_to(seconds(200));
  EXPECT_EQ(game->pieces, 0);
}

TEST(Board, HoldWorksOnceBetweenLocks) {
  Solo game(set_up({}, "TIOLJSZ"));
  game.play({hold, hold});
  EXPECT_EQ(game->hold, Kind::t);
  EXPECT_EQ(game->piece->kind, Kind::i);
  EXPECT_EQ(game->next, kinds_of("OLJSZ"));
  game.play({drop, hold});
  EXPECT_EQ(game->hold, Kind::o);
  EXPECT_EQ(game->piece, (Piece{Kind::t, 4, 19}));

  Solo without({.hold = false});
  without.play({hold});
  EXPECT_FALSE(without->hold);
}

TEST(Board, ClassicPaysAHundredALineAndLevelsEveryTen) {
  Solo game(set_up(left_well(12), "III"));
  for (int piece = 0; piece < 3; ++piece) game.play(i_down_the_left);
  EXPECT_EQ(game->score, 1200);
  EXPECT_EQ(game->level, 2);
  EXPECT_EQ(game->sent, 0);
}

TEST(Board, ASoloGameEndsAtItsGoal) {
  Solo game(set_up(left_well(4), "I", {.goal = 3}));
  game.round.advance_to(42);
  game.play(i_down_the_left);
  EXPECT_EQ(game.round.verdict(), (Verdict{std::nullopt, Reason::goal}));
  EXPECT_EQ(game->ended_at, 42);
  EXPECT_FALSE(game->lost);
}

TEST(Board, LosesWhenTheNextPieceHasNoRoom) {
  Solo game(set_up(left_well(19), "OO"));
  game.play({drop});
  EXPECT_EQ(game->last_lock->piece.bottom(), 19);
  EXPECT_TRUE(game->lost);
}

TEST(Board, LosesWhenAPieceLocksOutOfSight) {
  Solo game(set_up(left_well(20), "OO"));
  game.play({far_right, drop});
  EXPECT_TRUE(spawn(game->field, Kind::o));
  EXPECT_TRUE(game->lost);
}

TEST(Board, OnlyADuelSpeedsUpWithTime) {
  Round duel({.gravity = false}, 1, 1);
  for (const auto& [tick, level] :
       {std::pair{8999, 1}, {9000, 2}, {10799, 2}, {10800, 3}, {999999, 20}}) {
    duel.advance_to(tick);
    EXPECT_EQ(duel.board(Seat::b).state().level, level) << tick;
  }
  Solo solo({.gravity = false});
  solo.round.advance_to(999999);
  EXPECT_EQ(solo->level, 1);
}

}  // namespace
}  // namespace rowduel::test
