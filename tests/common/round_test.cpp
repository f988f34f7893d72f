#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "boards.hpp"
#include "common/match.hpp"

namespace rowduel::test {
namespace {

using enum Action;
constexpr Seat a = Seat::a;
constexpr Seat b = Seat::b;

TEST(Round, ClearingNLinesSendsExactlyNRows) {
  for (int lines = 1; lines <= 4; ++lines) {
    Round round(set_up(left_well(lines), "I", {.holes = 2}), 1, 1);
    round.advance_to(10);
    play(round, a, i_down_the_left);
    const BoardState& victim = round.board(b).state();
    ASSERT_EQ(std::ssize(victim.incoming), lines);
    EXPECT_EQ(round.board(a).state().sent, lines);
    for (const GarbageRow& row : victim.incoming) {
      EXPECT_EQ(row.due, 40);
      EXPECT_EQ(std::popcount(row.holes), 2);
    }
  }
}

TEST(Round, ClassicHolesAreDrawnForEachRowAndReachEveryColumn) {
  GarbageMaker maker({}, a, Random(1, 1));
  std::set<Columns> holes;
  for (const GarbageRow& row : maker.make(150, 0)) holes.insert(row.holes);
  EXPECT_EQ(holes.size(), 10U);
}

TEST(Round, GarbageThatArrivesAsAPieceLandsWaitsForALaterLock) {
  Round round(set_up(left_well(2), "IOOO"), 1, 1);
  const BoardState& victim = round.board(b).state();
  play(round, b, {far_right, far_down});
  round.advance_to(29);
  play(round, a, i_down_the_left);
  round.advance_to(30);
  ASSERT_EQ(victim.pieces, 1);
  EXPECT_EQ(victim.raised, 0);

  round.advance_to(58);
  play(round, b, {drop});
  EXPECT_EQ(victim.raised, 0);
  const std::vector<GarbageRow> queued = victim.incoming;
  const Rows before = victim.field.to_rows();
  round.advance_to(59);
  EXPECT_EQ(victim.field.to_rows(), before) << "garbage must not move under a falling piece";
  play(round, b, {far_right, drop});
  EXPECT_EQ(victim.field.row(1), victim.field.full_row() ^ queued[0].holes);
  EXPECT_EQ(victim.field.row(0), victim.field.full_row() ^ queued[1].holes);
  EXPECT_EQ(victim.field.to_rows()[2], before[0]);
}

TEST(Round, GarbageThatLiftsTheStackToTheTopWinsTheRound) {
  Round round(set_up(left_well(17), "II"), 1, 1);
  play(round, a, i_down_the_left);
  round.advance_to(30);
  play(round, b, {far_right, drop});
  EXPECT_TRUE(round.board(b).state().lost);
  EXPECT_FALSE(round.verdict()) << "the other board could still lose on this tick";
  round.advance_to(31);
  EXPECT_EQ(round.verdict(), Verdict{a});
}

TEST(Round, GarbageThatPushesPastTheHiddenRowsLosesWithNoCellLost) {
  Board board(set_up({"G........."}, ""), a);
  board.supply(Kind::o);
  const std::vector<GarbageRow> rows(250, GarbageRow{1, 0});
  EXPECT_EQ(board.receive(rows), 200);
  board.apply(drop);
  EXPECT_TRUE(board.state().lost);
  EXPECT_EQ(board.state().field.to_rows().at(39), "....OO....");
  EXPECT_EQ(board.state().raised + std::ssize(board.state().incoming), 200);
}

TEST(Round, LosingOnTheSameTickIsADraw) {
  Round idle({.level = 10}, 1, 1);
  idle.advance_to(seconds(600));
  EXPECT_EQ(idle.verdict(), Verdict{});

  for (const Seat first : both_seats) {
    Round round(set_up(left_well(19), "OO"), 1, 1);
    play(round, first, {drop});
    play(round, other(first), {drop});
    EXPECT_EQ(round.verdict(), Verdict{});
  }
}

TEST(Round, TheEarlierTickLosesWhicheverArrivesFirst) {
  Round round(set_up(left_well(19), "OO", {.gravity = false}), 1, 1, {true, true});
  round.advance_to(100);
  round.apply(a, drop, 95);
  round.apply(b, drop, 90);
  EXPECT_EQ(round.verdict(), Verdict{a});
}

TEST(Round, AStampIsClampedToWhatTheBoardAndTheRoomAllow) {
  Round round({}, 1, 1, {true, false});
  round.advance_to(100);
  for (const auto& [stamp, tick] : {std::pair{0, 70}, {80, 80}, {75, 80}, {9999, 106}}) {
    round.apply(a, cw, stamp);
    EXPECT_EQ(round.board(a).state().tick, tick);
  }
  round.apply(b, cw, 9999);
  EXPECT_EQ(round.board(b).state().tick, 100);
}

TEST(Round, AHandicapCarriesFractionsOver) {
  const Rules rules{.handicap = Handicaps{{}, Handicap{5, 50}}};
  EXPECT_EQ(Round(rules, 1, 1).board(a).state().level, 1);
  EXPECT_EQ(Round(rules, 1, 1).board(b).state().level, 5);
  GarbageMaker maker(rules, b, Random(1, 1));
  EXPECT_EQ(maker.make(3, 0).size(), 1U);
  EXPECT_EQ(maker.make(1, 0).size(), 1U);
  EXPECT_EQ(maker.make(1, 0).size(), 0U);
}

TEST(Round, BothSeatsGetTheSamePiecesAndEachRoundNewOnes) {
  const Round first({}, 7, 1);
  EXPECT_EQ(first.board(a).state(), first.board(b).state());
  EXPECT_NE(first.board(a).state().next, Round({}, 7, 2).board(a).state().next);
}

TEST(Match, EndsAtTheWinsNeededOrThreeDrawsRunning) {
  Match won({});
  for (const Verdict& round : {Verdict{}, {}, {a}, {}, {}, {b}}) won.record(round);
  EXPECT_FALSE(won.verdict());
  won.record({b});
  EXPECT_EQ(won.verdict(), Verdict{b});

  Match drawn({});
  for (const Verdict& round : {Verdict{a}, {}, {}, {}}) drawn.record(round);
  EXPECT_EQ(drawn.verdict(), Verdict{});
}

}  // namespace
}  // namespace rowduel::test
