#include <gtest/gtest.h>

#include "boards.hpp"
#include "common/bot/outline.hpp"
#include "common/bot/perft.hpp"
#include "common/bot/route.hpp"
#include "tests/bot/plain_search.hpp"

namespace rowduel::test {
namespace {

TEST(Perft, MatchesThePublishedCounts) {
  EXPECT_EQ(bot::perft({}, kinds_of("I")), 17U);
  EXPECT_EQ(bot::perft({}, kinds_of("IO")), 153U);
  EXPECT_EQ(bot::perft({}, kinds_of("IOL")), 5266U);
  EXPECT_EQ(bot::perft({}, kinds_of("IOLJ")), 188374U);
  EXPECT_EQ(bot::perft({}, kinds_of("IOLJS")), 3497187U);
  EXPECT_EQ(bot::perft({}, kinds_of("TIOLJ")), 7451934U);
}

TEST(Perft, MatchesThePlainSearchWhereRowsClearAndStacksTopOut) {
  const Field narrow(4, 8);
  EXPECT_EQ(bot::perft(narrow, kinds_of("LJIT")), plain_perft(narrow, kinds_of("LJIT")));
}

TEST(Placements, AgreeWithAPlainSearchOnRandomFields) {
  const Comparison total = compare_on_random_fields(1000, 1);
  EXPECT_EQ(total.difference, "");
  EXPECT_GT(total.tucked, 1000);
  EXPECT_GT(total.full_spins, 100);
  EXPECT_GT(total.minis, 100);
}

BoardState board_with(const Field& field, Kind kind) {
  return {.field = field, .piece = spawn(field, kind), .next = {Kind::o, Kind::o}};
}

TEST(Route, TakesTheEngineToEveryPlacementWithItsSpin) {
  Random random(3, 0);
  int spins = 0;
  for (int count = 0; count < 140; ++count) {
    const Rules rules{.preset = count % 3 == 0 ? Preset::modern : Preset::league, .gravity = false};
    const Kind kind = count % 2 == 0 ? Kind::t : all_kinds[count % 7];
    const BoardState state = board_with(random_field(random), kind);
    if (!state.piece) continue;
    std::vector<bot::Placement> placements;
    find_placements(bot::Stack(state.field), *state.piece,
                    {.kicks = rules.kicks, .spins = rules.spins}, placements);

    for (const auto& [piece, spin] : placements) {
      const std::optional<bot::Route> route = bot::find_route(rules, state, piece);
      ASSERT_TRUE(route) << "field " << count;
      Board board(rules, Seat::a, state);
      for (const Action action : *route) board.apply(action);
      ASSERT_EQ(board.state().pieces, 1);
      ASSERT_EQ(bot::canonical(board.state().last_lock->piece), piece) << "field " << count;
      ASSERT_EQ(board.state().last_clear.value_or(Clear{}).spin, spin) << "field " << count;
      spins += spin == Spin::none ? 0 : 1;
    }
  }
  EXPECT_GT(spins, 30);
}

TEST(Route, TurnsThenShiftsThenDrops) {
  using enum Action;
  EXPECT_EQ(bot::find_route({}, board_with({}, Kind::t), {Kind::t, 2, 1, Facing::east}),
            (bot::Route{cw, left, left, drop}));
}

TEST(Route, UsesHoldOnlyWhenItMay) {
  BoardState board = board_with({}, Kind::t);
  const Piece square{Kind::o, 4, 0};
  EXPECT_EQ(bot::find_route({}, board, square), (bot::Route{Action::hold, Action::drop}));
  EXPECT_FALSE(bot::find_route({.hold = false}, board, square));
  board.hold_used = true;
  EXPECT_FALSE(bot::find_route({}, board, square));
}

TEST(Route, RefusesWhatCannotBeReached) {
  const BoardState board = board_with(field_of({"....GGGGG.", "GGGGGGGGG."}), Kind::i);
  for (const Piece& target : {Piece{Kind::i, 1, 0}, Piece{Kind::i, 1, 1}, Piece{Kind::i, 4, 9},
                              Piece{Kind::i, -900, 70'000}, Piece{Kind::z, 4, 2}}) {
    EXPECT_FALSE(bot::find_route({}, board, target)) << target.x << ", " << target.y;
  }
  EXPECT_TRUE(bot::find_route({}, board, {Kind::i, 4, 2}));
}

}  // namespace
}  // namespace rowduel::test
