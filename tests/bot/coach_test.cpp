#include "common/bot/coach.hpp"

#include <gtest/gtest.h>

#include "boards.hpp"
#include "common/splits.hpp"
#include "recorded_game.hpp"

namespace rowduel::test {
namespace {

std::vector<bot::Mistake> mistakes_in(const Replay& replay,
                                      const std::vector<PlayedPiece>& pieces) {
  bot::Coach coach(replay.rules, pieces);
  while (!coach.is_done()) coach.review_next();
  return coach.mistakes();
}

TEST(PlayedPieces, PlayingEachOnesActionsLeadsToTheNext) {
  const Replay replay = recorded_game({.gravity = false}, 40, 0);
  const std::vector<PlayedPiece> pieces = played_pieces(Playback(replay), Seat::a);
  ASSERT_EQ(pieces.size(), 40U);
  for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
    Board board(replay.rules, Seat::a, pieces[i].before);
    for (const Action action : pieces[i].actions) board.apply(action);
    EXPECT_EQ(board.state().last_lock->piece, pieces[i].placed);
    EXPECT_EQ(board.state().field, pieces[i + 1].before.field);
    EXPECT_EQ(positions_before(Playback(replay), Seat::a, pieces[i]).a.rows,
              pieces[i].before.field.to_rows());
  }
}

TEST(PlayedPieces, IncludeThoseThatFellByThemselves) {
  const Replay replay = recorded_game({.level = 20}, 1, seconds(60));
  Playback playback(replay);
  playback.seek(playback.length());
  const std::vector<PlayedPiece> pieces = played_pieces(playback, Seat::a);
  EXPECT_EQ(std::ssize(pieces), playback.round().board(Seat::a).state().pieces);
  EXPECT_EQ(pieces.at(1).began_at, pieces[1].before.last_lock->tick);
}

TEST(Splits, AreTheTickOfEachLineOrTheScoreEveryTenSeconds) {
  const Replay sprint = recorded_game({.goal = 8}, 100, 20);
  const std::vector<std::int64_t> ticks = splits_of(sprint);
  ASSERT_GE(ticks.size(), 8U);
  EXPECT_TRUE(std::ranges::is_sorted(ticks));
  EXPECT_LT(ticks.front(), ticks.back());
  EXPECT_EQ(ticks[7], sprint.rounds[0].ticks);

  const std::vector<std::int64_t> scores = splits_of(recorded_game({.time = 20}, 100, 20));
  ASSERT_EQ(scores.size(), 2U);
  EXPECT_LT(0, scores[0]);
  EXPECT_LT(scores[0], scores[1]);
}

TEST(Coach, MarksTheBlundersAndShowsAPlaceThatCanBeReached) {
  for (const Preset preset : {Preset::classic, Preset::league}) {
    const Replay replay = recorded_game({.preset = preset}, 60, 10,
                                        [](int piece) { return piece == 12 || piece == 41; });
    const std::vector<PlayedPiece> pieces = played_pieces(Playback(replay), Seat::a);
    std::vector<std::size_t> marked;
    for (const bot::Mistake& mistake : mistakes_in(replay, pieces)) {
      marked.push_back(mistake.piece);
      EXPECT_TRUE(bot::find_route(replay.rules, pieces[mistake.piece].before, mistake.better));
    }
    std::ranges::sort(marked);
    EXPECT_EQ(marked, (std::vector<std::size_t>{12, 41}));
  }
}

TEST(Coach, NamesOnlyAFewOfMany) {
  const Replay replay = recorded_game({}, 120, 10, [](int piece) { return piece % 12 == 5; });
  EXPECT_EQ(mistakes_in(replay, played_pieces(Playback(replay), Seat::a)).size(),
            bot::Coach::max_mistakes);
}

/// Plays these keys with the first of `pieces`.
PlayedPiece played_on(const Rules& rules, const std::vector<Action>& actions) {
  Round round(rules, 1, 1);
  PlayedPiece played{.before = round.board(Seat::a).state(), .actions = actions};
  play(round, Seat::a, actions);
  played.placed = round.board(Seat::a).state().last_lock.value().piece;
  return played;
}

std::optional<bot::Flaw> flaw_in(const Rows& rows, std::string_view pieces,
                                 const std::vector<Action>& actions,
                                 Preset preset = Preset::modern) {
  const Rules rules = set_up(rows, pieces, {.preset = preset, .players = 1, .hold = false});
  const PlayedPiece played = played_on(rules, actions);
  bot::Coach coach(rules, {&played, 1});
  coach.review_next();
  return coach.habit() ? std::optional(coach.habit()->flaw) : std::nullopt;
}

using enum Action;
using bot::Flaw;

TEST(CoachsReasons, AFourIsMissedOnlyIfTheIGoesElsewhere) {
  EXPECT_EQ(flaw_in(left_well(4), "IOOOOO", {drop}), Flaw::misses_four);
  EXPECT_EQ(flaw_in(left_well(4), "IOOOOO", i_down_the_left), std::nullopt);
  EXPECT_NE(flaw_in(left_well(2), "IOOOOO", {drop}), Flaw::misses_four);
}

TEST(CoachsReasons, ASpinIsMissedOnlyWhereOneIsReadyAndCounts) {
  const Rows slot{"GGGG.GGGGG", "GGG...GGGG", "GGGG......"};
  EXPECT_EQ(flaw_in(slot, "TOOOOO", {far_right, drop}), Flaw::misses_spin);
  EXPECT_EQ(flaw_in(slot, "TOOOOO", {cw, far_down, cw, drop}), std::nullopt);
  EXPECT_NE(flaw_in(slot, "TOOOOO", {far_right, drop}, Preset::classic), Flaw::misses_spin);
}

TEST(CoachsReasons, TheWellIsBlockedOnlyIfThereIsOneAndAPieceLiesOverIt) {
  EXPECT_EQ(flaw_in(left_well(4), "OIOOOO", {far_left, drop}), Flaw::blocks_well);
  EXPECT_EQ(flaw_in(left_well(4), "OIOOOO", {far_right, drop}), std::nullopt);
  EXPECT_EQ(flaw_in({".GGGG....."}, "OIOOOO", {far_left, drop}), Flaw::makes_hole);
}

TEST(CoachsReasons, AHoleIsBlamedOnlyOnAMoveThatCouldHaveAvoidedIt) {
  EXPECT_EQ(flaw_in({"GG......GG"}, "SIOLJT", {drop}, Preset::classic), Flaw::makes_hole);
  EXPECT_EQ(flaw_in({"GG......GG"}, "SIOLJT", {right, right, right, drop}, Preset::classic),
            std::nullopt);
  // On a flat floor, an S must leave one.
  EXPECT_NE(flaw_in({}, "SIOLJT", {drop}, Preset::classic), Flaw::makes_hole);
}

TEST(CoachsReasons, AHoleIsBuriedOnlyByAPieceThatLandsAboveIt) {
  const Field field = field_of({".GGGGGGGGG", "GG........"});
  const Piece above{Kind::o, 0, 2};
  const Piece beside{Kind::o, 2, 1};
  EXPECT_EQ(bot::flaw_of(field, above, {beside}), Flaw::covers_hole);
  EXPECT_EQ(bot::flaw_of(field, {Kind::o, 8, 1}, {beside}), std::nullopt);
  EXPECT_EQ(bot::flaw_of(field, above, {above}), std::nullopt);
}

TEST(CoachsReasons, AClearIsMissedOnlyIfTheBetterMoveClearsMore) {
  const Field field = field_of({"GGGGGGGG..", "GGGGGGGG.."});
  EXPECT_EQ(bot::flaw_of(field, {Kind::o, 0, 2}, {{Kind::o, 8, 0}}), Flaw::misses_clear);
  EXPECT_EQ(bot::flaw_of(field, {Kind::o, 8, 0}, {{Kind::o, 0, 2}}), std::nullopt);
}

TEST(CoachsReasons, ATowerIsBuiltOnlyIfTheBetterMoveIsMuchLower) {
  const Piece upright{Kind::i, 4, 2, Facing::east};
  EXPECT_EQ(bot::flaw_of({}, upright, {{Kind::i, 1, 0}}), Flaw::builds_tower);
  EXPECT_EQ(bot::flaw_of({}, {Kind::t, 1, 0}, {{Kind::i, 1, 0}}), std::nullopt);
  EXPECT_EQ(bot::flaw_of(field_of(Rows(6, "GG........")), upright, {{Kind::i, 4, 0}}),
            std::nullopt);
}

TEST(CoachsReasons, ATopOutIsRiskedOnlyNearTheTop) {
  const std::vector<Action> upright{cw, drop};
  EXPECT_EQ(flaw_in(Rows(18, ".GGGGGGGG."), "IOOOOO", upright), Flaw::risks_top_out);
  EXPECT_NE(flaw_in(Rows(3, ".GGGGGGGG."), "IOOOOO", upright), Flaw::risks_top_out);
}

TEST(CoachsReasons, PressesAreWastedOnlyIfNoWayOfHoldingKeysExplainsThem) {
  const auto wasted = [](const std::vector<Action>& actions) {
    return bot::wasted_presses(played_on(set_up({}, "TT"), actions), KickRule::srs);
  };
  EXPECT_EQ(wasted({cw, cw, cw, drop}), 2);
  EXPECT_EQ(wasted({left, right, drop}), 2);
  EXPECT_EQ(wasted({left, left, cw, left, left, drop}), 0) << "a key that is held through a turn";
  EXPECT_EQ(wasted({left, left, left, right, drop}), 0) << "to the wall, and one back";
  EXPECT_EQ(wasted({far_down, left, right, drop}), 0) << "it may be a tuck";
  EXPECT_EQ(flaw_in({}, "OOOOOO", {right, far_left, drop}), Flaw::wastes_presses);
}

TEST(Coach, TheHabitIsTheFlawThatCostMostInAllAndItsExampleComesFirst) {
  const Rules rules = set_up({}, "OOOOOO", {.players = 1, .hold = false});
  std::vector<PlayedPiece> pieces(60, played_on(rules, {cw, cw, right, far_left, drop}));
  pieces[30] = played_on(set_up({".GGGG....."}, "OIOOOO", rules), {far_left, drop});
  bot::Coach coach(rules, pieces);
  while (!coach.is_done()) coach.review_next();
  EXPECT_EQ(coach.habit()->flaw, Flaw::wastes_presses);
  EXPECT_EQ(coach.habit()->count, 59);
  EXPECT_EQ(coach.mistakes().at(0).flaw, Flaw::wastes_presses);
  EXPECT_EQ(coach.mistakes().at(1).piece, 30U);
}

}  // namespace
}  // namespace rowduel::test
