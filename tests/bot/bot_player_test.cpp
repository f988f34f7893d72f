#include "client/bot/bot_player.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <functional>
#include <future>
#include <thread>

#include "boards.hpp"
#include "tests/sim/world.hpp"

namespace rowduel::client {
namespace {

class ScriptedChooser final : public MoveChooser {
 public:
  using Script = std::function<std::vector<Piece>(const BoardState&)>;
  explicit ScriptedChooser(Script script) : script_(std::move(script)) {}

  std::vector<Piece> choose(const Rules&, const BoardState& board) override {
    return script_(board);
  }

 private:
  Script script_;
};

/// A bot alone in a room, on a fake clock and network.
class BotAtASeat : public testing::Test {
 protected:
  void seat(Rules rules, std::unique_ptr<MoveChooser> chooser, double pace,
            Thinking thinking = Thinking::at_once) {
    rules.players = 1;
    rules.countdown = 0;
    rules.seed = 1;
    session_.emplace(world_.transport_over(world_.add_cable({.round_trip = 40ms})),
                     SessionOptions{{.name = "Bot"}, {.paced = true, .rules = rules}},
                     world_.now());
    bot_.emplace(*session_, std::move(chooser), pace, thinking);
  }

  void frame(Time length = 16ms) {
    world_.step(length);
    session_->update(world_.now());
    bot_->act(world_.now());
  }

  void play_until(int pieces, const std::function<void()>& each_frame = [] {}) {
    while (!session_->can_play() && world_.now() < 5s) frame();
    while (session_->can_play() && board().pieces < pieces && world_.now() < 300s) {
      frame();
      each_frame();
    }
  }

  const BoardState& board() const { return *session_->board(Seat::a); }

  static std::unique_ptr<MoveChooser> level(int number) {
    return std::make_unique<SearchChooser>(skill_of_bot_level(number), 1);
  }

  sim::World world_{1};
  std::optional<Session> session_;
  std::optional<BotPlayer> bot_;
};

TEST_F(BotAtASeat, MovesItsPieceOneVisibleStepAtATime) {
  seat(test::set_up({}, "T"), std::make_unique<ScriptedChooser>([](const BoardState&) {
         return std::vector{Piece{Kind::t, 0, 1, Facing::east}};
       }),
       1);
  play_until(0);
  std::vector<Time> moved_at;
  Piece last = *board().piece;
  play_until(1, [&] {
    const Piece piece = board().pieces == 0 ? *board().piece : board().last_lock->piece;
    EXPECT_LE(std::abs(piece.x - last.x) + (piece.facing == last.facing ? 0 : 1), 1);
    if (piece.x != last.x || piece.facing != last.facing) moved_at.push_back(world_.now());
    last = piece;
  });
  ASSERT_EQ(moved_at.size(), 5U);
  for (std::size_t i = 1; i < moved_at.size(); ++i) EXPECT_GE(moved_at[i] - moved_at[i - 1], 50ms);
}

TEST_F(BotAtASeat, SpinsThroughARealServerAtItsPace) {
  seat({.preset = Preset::modern}, level(9), 2);
  play_until(100);
  EXPECT_GT(board().attack, 50);
  EXPECT_NEAR(60.0 * board().pieces / board().tick, 2, 0.05);
  EXPECT_EQ(session_->corrections(), 0);
}

TEST_F(BotAtASeat, KeepsClearingUnderTheFastestGravity) {
  seat({.level = max_level}, level(8), 2);
  play_until(150);
  EXPECT_EQ(board().pieces, 150);
  EXPECT_GT(board().lines, 54);
}

TEST_F(BotAtASeat, AsksAgainThenFallsBackWhenItsFirstChoiceIsOutOfReach) {
  int questions = 0;
  const Piece second_choice{Kind::o, 0, 0};
  seat(test::set_up({}, "OO"), std::make_unique<ScriptedChooser>([&](const BoardState&) {
         ++questions;
         return std::vector{Piece{Kind::o, 7, 9}, second_choice};
       }),
       2);
  play_until(1);
  EXPECT_EQ(board().last_lock->piece, second_choice);
  EXPECT_EQ(questions, 2);
}

TEST_F(BotAtASeat, GoesOnWhileItThinksAndIgnoresALateAnswer) {
  std::promise<void> may_answer;
  const std::future<void> permission = may_answer.get_future();
  std::atomic<int> questions = 0;
  seat(test::set_up({}, "OOOO", {.gravity = false}),
       std::make_unique<ScriptedChooser>([&](const BoardState&) {
         if (++questions > 1) return std::vector{Piece{Kind::o, 8, 0}};
         EXPECT_EQ(permission.wait_for(20s), std::future_status::ready)
             << "act waited for the chooser";
         return std::vector{Piece{Kind::o, 0, 0}};
       }),
       10, Thinking::in_background);
  play_until(0);
  for (int count = 0; count < 30; ++count) frame();
  EXPECT_EQ(board().pieces, 0);

  session_->play(Action::drop, world_.now());
  frame();
  may_answer.set_value();
  // The chooser runs in real time, so the fake clock only creeps.
  for (const Time end = steady_now() + 30s; board().pieces < 2 && steady_now() < end;) {
    frame(100us);
    std::this_thread::yield();
  }
  EXPECT_EQ(board().last_lock->piece, (Piece{Kind::o, 8, 0}));
  bot_.reset();
}

}  // namespace
}  // namespace rowduel::client
