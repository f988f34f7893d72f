#include <gtest/gtest.h>

#include "boards.hpp"

namespace rowduel::test {
namespace {

using enum Action;
const Rules modern{.preset = Preset::modern, .gravity = false};

/// Puts a piece where the test wants it, on a board with the given queue of garbage.
Board board_with(const Rows& rows, Piece piece, std::vector<GarbageRow> incoming = {}) {
  return {modern,
          Seat::a,
          {.field = field_of(rows),
           .piece = piece,
           .next = kinds_of("OOO"),
           .incoming = std::move(incoming)}};
}

TEST(Modern, AttacksAndPointsFollowTheTable) {
  struct Case {
    int lines;
    Spin spin;
    int attack;
    int points;
  };
  using enum Spin;
  for (const Case& c : {Case{1, none, 0, 100},
                        {2, none, 1, 300},
                        {3, none, 2, 500},
                        {4, none, 4, 800},
                        {0, full, 0, 400},
                        {1, full, 2, 800},
                        {2, full, 4, 1200},
                        {3, full, 6, 1600},
                        {0, mini, 0, 100},
                        {1, mini, 0, 200},
                        {2, mini, 1, 400}}) {
    const Clear clear{.rows = std::vector<int>(c.lines), .spin = c.spin};
    EXPECT_EQ(attack_of(Preset::modern, clear), c.attack);
    EXPECT_EQ(points_of(Preset::modern, clear, 3), 3 * c.points);
  }
  for (int combo = 0; const int bonus : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5}) {
    EXPECT_EQ(attack_of(Preset::modern, {.rows = {0}, .combo = combo++}), bonus);
  }
}

TEST(Modern, ATSpinDoubleNeedsATurnAsItsLastMove) {
  const Rows slot{"GGGG.GGGGG", "GGG...GGGG", "GGGG......"};
  Board spun = board_with(slot, {Kind::t, 4, 1, Facing::east});
  spun.apply(cw);
  spun.apply(drop);
  EXPECT_EQ(spun.state().last_clear->spin, Spin::full);
  EXPECT_EQ(spun.take_attacks(), std::vector{4});

  Board fell = board_with(slot, {Kind::t, 4, 5});
  fell.apply(cw);
  fell.apply(drop);
  EXPECT_EQ(fell.state().last_clear->spin, Spin::none);
}

TEST(Modern, OneFrontCornerMakesAMiniUnlessTheFifthTryWasUsed) {
  const Field field = field_of({".GGGGGGGGG"});
  const Piece piece{Kind::t, 0, 1, Facing::east};
  EXPECT_EQ(spin_of(field, piece, Turn::plain, SpinRule::t), Spin::mini);
  EXPECT_EQ(spin_of(field, piece, Turn::fifth_try, SpinRule::t), Spin::full);
  EXPECT_EQ(spin_of({}, piece, Turn::plain, SpinRule::t), Spin::none);
}

TEST(Modern, ATSpinTripleUsesTheFifthTry) {
  Board board = board_with({"G.GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG", "G.........", "GG........"},
                           {Kind::t, 2, 3});
  board.apply(cw);
  EXPECT_EQ(board.state().last_turn, Turn::fifth_try);
  board.apply(drop);
  EXPECT_EQ(board.take_attacks(), std::vector{6});
}

TEST(Modern, BackToBackComboAndPerfectClearAddUp) {
  Round round(set_up(left_well(8), "II", modern), 1, 1);
  const BoardState& own = round.board(Seat::a).state();
  play(round, Seat::a, i_down_the_left);
  EXPECT_EQ(own.score, 800 + 2 * 17);
  play(round, Seat::a, {down, down});
  play(round, Seat::a, i_down_the_left);
  EXPECT_EQ(own.sent, 4 + (4 + 1 + 10));
  EXPECT_EQ(own.score, 834 + 1200 + 50 + 2 + 2 * 15);

  const auto& queue = round.board(Seat::b).state().incoming;
  EXPECT_EQ(std::ranges::count(queue.begin() + 4, queue.end(), queue[4].holes, &GarbageRow::holes),
            15);
}

TEST(Modern, APlainClearEndsBackToBackAndAMissEndsTheCombo) {
  Round round(set_up(left_well(6), "IOI", modern), 1, 1);
  const BoardState& own = round.board(Seat::a).state();
  play(round, Seat::a, i_down_the_left);
  play(round, Seat::a, {drop});
  EXPECT_EQ(own.combo, 0);
  EXPECT_TRUE(own.back_to_back);
  play(round, Seat::a, i_down_the_left);
  EXPECT_FALSE(own.back_to_back);
}

TEST(Modern, AnAttackCancelsTheOldestRowsFirstDueOrNot) {
  Board board = board_with(left_well(5), {Kind::i, 0, 2, Facing::east},
                           {{1, 0}, {2, 0}, {4, 90}, {8, 90}, {16, 0}});
  board.apply(drop);
  EXPECT_EQ(board.take_attacks(), std::vector<int>{});
  EXPECT_EQ(board.state().incoming, (std::vector<GarbageRow>{{16, 0}}));
  EXPECT_EQ(board.state().raised, 0) << "nothing rises on a lock that clears";
}

TEST(Modern, AtMostEightRowsRiseAtOnce) {
  Board board = board_with({}, {Kind::o, 0, 0}, std::vector<GarbageRow>(11, {1, 0}));
  board.apply(drop);
  EXPECT_EQ(board.state().raised, 8);
}

TEST(Classic, HasNoBonusAndNoCancelling) {
  Round round(set_up(left_well(8), "II"), 1, 1);
  for (const Seat seat : {Seat::a, Seat::a, Seat::b}) play(round, seat, i_down_the_left);
  EXPECT_EQ(round.board(Seat::b).state().incoming.size(), 8U);
  EXPECT_EQ(round.board(Seat::a).state().incoming.size(), 4U);
}

}  // namespace
}  // namespace rowduel::test
