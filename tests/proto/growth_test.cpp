#include <gtest/gtest.h>

#include "proto/codec.hpp"

namespace rowduel::proto {
namespace {

/// As a newer server might send it.
template <class Message>
Message with_new_value(const Message& message, const std::string& known, const std::string& novel) {
  std::string line = encode_server(message);
  line.replace(line.find(known), known.size(), novel);
  line.pop_back();
  return std::get<Message>(std::get<ServerMessage>(decode_server(line)));
}

TEST(Growth, ARoomWithANewPresetCostsOnlyItsOwnEntry) {
  const Rooms list{{{.room = "new", .rules = Rules{.preset = Preset::modern}},
                    {.room = "old", .rules = Rules{}}}};
  const Rooms read = with_new_value(list, "modern", "novel");
  ASSERT_EQ(read.entries.size(), 1U);
  EXPECT_EQ(read.entries[0].room, "old");
}

TEST(Growth, ANewReasonOrCauseCostsOnlyThatValue) {
  const Snapshot over{{.phase = Phase::match_over, .winner = Seat::a, .reason = Reason::goal}};
  const RoomState state = with_new_value(over, "goal", "novel").state;
  EXPECT_EQ(state.winner, Seat::a);
  EXPECT_FALSE(state.reason);

  const Error error = with_new_value(Error{ErrorCode::room_full, "Full.", Cause::queue_full},
                                     "queue_full", "novel");
  EXPECT_EQ(error.code, ErrorCode::room_full);
  EXPECT_FALSE(error.cause);
}

TEST(Growth, LaterPatchesToAValueThatWasLeftOutAreLeftOutToo) {
  RoomState state;
  state.boards.a.emplace();
  const auto patch = decode_server(
      R"({"type":"patch","state":{"boards":{"a":{"ack":2,"piece":{"x":1}},"b":{"ack":1}}}})");
  EXPECT_FALSE(apply(state, std::get<Patch>(std::get<ServerMessage>(patch))));
  EXPECT_EQ(state.boards.a->ack, 2);
  EXPECT_FALSE(state.boards.a->piece || state.boards.b);
}

TEST(Growth, APatchWithANewValueChangesTheRest) {
  RoomState state;
  const auto patch = decode_server(R"({"type":"patch","state":{"phase":"novel","round":2}})");
  EXPECT_FALSE(apply(state, std::get<Patch>(std::get<ServerMessage>(patch))));
  EXPECT_EQ(std::pair(state.phase, state.round), std::pair(Phase::waiting, 2));
}

}  // namespace
}  // namespace rowduel::proto
