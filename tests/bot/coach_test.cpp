#include "common/bot/coach.hpp"

#include <gtest/gtest.h>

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
    EXPECT_EQ(marked, (std::vector<std::size_t>{12, 41}));
  }
}

TEST(Coach, NamesOnlyAFewOfMany) {
  const Replay replay = recorded_game({}, 120, 10, [](int piece) { return piece % 12 == 5; });
  EXPECT_EQ(mistakes_in(replay, played_pieces(Playback(replay), Seat::a)).size(),
            bot::Coach::max_mistakes);
}

}  // namespace
}  // namespace rowduel::test
