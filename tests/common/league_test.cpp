#include <gtest/gtest.h>

#include <cmath>

#include "boards.hpp"
#include "common/kicks.hpp"

namespace rowduel::test {
namespace {

const Rules league{.preset = Preset::league, .gravity = false};

TEST(League, ACombosAttackFollowsThePublishedFormula) {
  struct Case {
    int lines;
    Spin spin;
    int base;
  };
  for (const auto& [lines, spin, base] : std::vector<Case>{{1, Spin::none, 0},
                                                           {2, Spin::none, 1},
                                                           {3, Spin::none, 2},
                                                           {4, Spin::none, 4},
                                                           {1, Spin::mini, 0},
                                                           {2, Spin::mini, 1},
                                                           {3, Spin::mini, 2},
                                                           {1, Spin::full, 2},
                                                           {2, Spin::full, 4},
                                                           {3, Spin::full, 6}}) {
    for (int combo = 0; combo < 100; ++combo) {
      for (const int bonus : {0, 1}) {
        const double least = combo > 1 ? std::log1p(1.25 * combo) : 0;
        const Clear clear{1, std::vector<int>(lines), spin, combo, bonus == 1};
        EXPECT_EQ(attack_of(Preset::league, clear),
                  std::floor(std::max(least, (base + bonus) * (1 + 0.25 * combo))));
      }
    }
  }
}

TEST(League, AnEmptyFieldAddsFiveAndKeepsTheRun) {
  Round round(set_up({"GGG....GGG"}, "I", league), 1, 1);
  play(round, Seat::a, {Action::drop});
  EXPECT_EQ(round.board(Seat::a).state().sent, 5);
  EXPECT_TRUE(round.board(Seat::a).state().back_to_back);
}

TEST(League, ARunOfFourOrMoreSurgesWhenItIsBroken) {
  for (const auto& [chain, attacks] :
       std::vector<std::pair<int, std::vector<int>>>{{3, {}}, {4, {1, 1, 2}}, {8, {3, 3, 2}}}) {
    BoardState state{
        .field = field_of({"G.GGGGGGGG", ".GGGGGGGGG"}), .back_to_back = true, .chain = chain};
    Board board(league, Seat::a, state);
    board.supply(Kind::i);
    for (const Action action : i_down_the_left) board.apply(action);
    EXPECT_EQ(board.take_attacks(), attacks);
    EXPECT_EQ(board.state().chain, 0);
  }
}

TEST(League, TheChainCountsBackToBackBonuses) {
  Round round(set_up(left_well(13), "III", league), 1, 1);
  for (const int chain : {0, 1, 2}) {
    play(round, Seat::a, i_down_the_left);
    EXPECT_EQ(round.board(Seat::a).state().chain, chain);
  }
  EXPECT_EQ(round.board(Seat::a).state().sent, 4 + 6 + 7);
}

// Stored replays depend on these three, and docs/rules.md lists them as differences from TETR.IO.
TEST(League, APieceThatLocksAboveTheFieldLoses) {
  Round round(set_up(left_well(20), "OI", league), 1, 1);
  play(round, Seat::a, {Action::far_right, Action::drop});
  EXPECT_TRUE(round.board(Seat::a).state().lost);
}

TEST(League, ASpinOfFourLinesSendsWhatAnyFourDoes) {
  EXPECT_EQ(attack_of(Preset::league, {1, {0, 1, 2, 3}, Spin::mini}), 4);
}

TEST(League, AFifthKickMakesAMiniFullWhicheverWayTheTEndsUp) {
  const Field field = field_of({"GGG...GGGG", "GGGG......"});
  const Piece t{Kind::t, 4, 0, Facing::north};
  EXPECT_EQ(spin_of(field, t, Turn::plain, league.spins), Spin::mini);
  EXPECT_EQ(spin_of(field, t, Turn::fifth_try, league.spins), Spin::full);
}

TEST(AllSpins, APieceThatCannotMoveAfterATurnIsAMini) {
  const Field field = field_of({"GGG..GGGGG", "GGGG..GGGG"});
  const Piece s{Kind::s, 4, 0};
  EXPECT_EQ(spin_of(field, s, Turn::plain, SpinRule::all), Spin::mini);
  EXPECT_EQ(spin_of(field, s, Turn::none, SpinRule::all), Spin::none);
  EXPECT_EQ(spin_of(field, s, Turn::plain, SpinRule::t), Spin::none);
  EXPECT_EQ(spin_of({}, s, Turn::plain, SpinRule::all), Spin::none);
}

TEST(SrsPlus, GivesTheIThePublishedKicksAndLeavesTheOtherPiecesAlone) {
  // From the turn in place, with y up. For each facing, clockwise and then anticlockwise.
  const std::vector<std::vector<Point>> published{
      {{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}, {{-1, 0}, {2, 0}, {2, -1}, {-1, 2}},
      {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, {{-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
      {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, {{-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
      {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, {{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}};
  for (std::size_t i = 0; i < published.size(); ++i) {
    const auto from = static_cast<Facing>(i / 2);
    const int quarters = i % 2 == 0 ? 1 : 3;
    const std::span<const Point> kicks = kicks_of(KickRule::srs_plus, Kind::i, from, quarters);
    std::vector<Point> tries;
    for (const Point kick : kicks.subspan(1)) tries.push_back(kick - kicks[0]);
    EXPECT_EQ(tries, published[i]) << i;
    EXPECT_TRUE(std::ranges::equal(kicks_of(KickRule::srs_plus, Kind::t, from, quarters),
                                   kicks_of(KickRule::srs, Kind::t, from, quarters)));
  }
}

}  // namespace
}  // namespace rowduel::test
