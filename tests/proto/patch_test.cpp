#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "proto/codec.hpp"
#include "random_play.hpp"

namespace rowduel::proto {
namespace {

template <class T>
T over_the_wire(const T& message) {
  return std::get<T>(std::get<ServerMessage>(decode_server(encode_server(message))));
}

nlohmann::json json_of(const ServerMessage& message) {
  return nlohmann::json::parse(encode_server(message))["state"];
}

class Patches : public testing::TestWithParam<int> {};

// One state runs through every height, so that changes of size are patched too.
TEST_P(Patches, ASnapshotPlusItsPatchesEqualsAFreshSnapshot) {
  Random random(GetParam(), 0);
  RoomState truth;
  RoomState typed = over_the_wire(Snapshot{truth}).state;
  nlohmann::json merged = json_of(Snapshot{truth});
  for (int height = min_height; height <= max_height; ++height) {
    Round round(test::random_rules(GetParam(), height, random), random.next(), 1);
    for (int step = 0; step < 25; ++step) {
      test::random_step(round, random);
      RoomState next{.phase = Phase::playing,
                     .round = height,
                     .winner = round.verdict().value_or(Verdict{}).winner};
      for (const Seat seat : both_seats) {
        next.boards[seat] = AckedBoard{round.board(seat).state(), step / 2};
      }
      if (step % 5 != 0) next.seats.a = SeatState{.name = "Ada"};

      const std::optional<std::string> patch = encode_patch(truth, next);
      ASSERT_EQ(patch.has_value(), truth != next);
      truth = next;
      if (!patch) continue;
      ASSERT_FALSE(
          proto::apply(typed, std::get<Patch>(std::get<ServerMessage>(decode_server(*patch)))));
      ASSERT_EQ(typed, truth);
      merged.merge_patch(nlohmann::json::parse(*patch)["state"]);
    }
    ASSERT_EQ(merged, json_of(Snapshot{truth}));
    ASSERT_EQ(over_the_wire(Snapshot{truth}).state, truth);
  }
}

INSTANTIATE_TEST_SUITE_P(Width, Patches, testing::Range(min_width, max_width + 1));

TEST(Patch, ABrokenServersPatchIsRefused) {
  for (const char* text : {R"({"phase":null})", R"({"boards":{"a":{"level":99}}})",
                           R"({"boards":{"a":{"rows":["G"]}}})", "7"}) {
    RoomState state;
    state.boards.a.emplace();
    EXPECT_TRUE(
        proto::apply(state, {std::make_shared<const nlohmann::json>(nlohmann::json::parse(text))}))
        << text;
  }
}

}  // namespace
}  // namespace rowduel::proto
