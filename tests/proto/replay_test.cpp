#include <gtest/gtest.h>

#include "folder.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::proto {
namespace {

std::string version_1_replay() {
  return test::bytes_of(ROWDUEL_FIXTURES "/version-1.replay");
}

std::string problem_with(const std::string& file) {
  try {
    read_replay(file);
    return "none";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

std::string with_replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(ReplayFile, Version1StillRunsToItsHash) {
  Playback playback = read_replay(version_1_replay());
  EXPECT_EQ(playback.replay().rounds.size(), 2U);
  EXPECT_EQ(playback.wins(*playback.replay().winner), 0);
  playback.seek(playback.length());
  EXPECT_EQ(playback.wins(*playback.replay().winner), 2);
  EXPECT_GT(playback.round().board(*playback.replay().winner).state().sent, 0);
  EXPECT_EQ(read_replay(write_replay(playback.replay())).replay(), playback.replay());
}

TEST(ReplayFile, AnEditorsMarksAreNoAlteration) {
  EXPECT_EQ(
      problem_with("\xEF\xBB\xBF" + with_replaced(version_1_replay(), ",", ",\r\n\t") + "\r\n"),
      "none");
}

TEST(ReplayFile, SaysWhyItIsRefused) {
  const std::string file = version_1_replay();
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "is empty"},
      {"{}", "is not a Rowduel replay"},
      {"\x89PNG", "is not a Rowduel replay"},
      {file.substr(0, file.size() / 2), "is cut short"},
      {with_replaced(file, "\"version\":1", "\"version\":3"), "is from a newer version"},
      {with_replaced(file, "\"players\":[\"", "\"players\":[\"x"), "has been altered"}};
  for (const auto& [text, words] : cases)
    EXPECT_TRUE(problem_with(text).starts_with(words)) << problem_with(text);
}

TEST(ReplayFile, AFreshChecksumDoesNotHideAnAlteration) {
  const std::vector<std::function<void(Replay&)>> changes{
      [](Replay& r) { ++r.seed; },
      [](Replay& r) { r.winner = other(*r.winner); },
      [](Replay& r) { r.rounds.pop_back(); },
      [](Replay& r) { r.rounds.clear(); },
      [](Replay& r) { r.rounds[0].steps.erase(0, 60); },
      [](Replay& r) { r.rounds[0].steps += "!!!"; },
      [](Replay& r) { r.rules.players = 1; }};
  for (const auto& change : changes) {
    Replay replay = read_replay(version_1_replay()).replay();
    change(replay);
    EXPECT_TRUE(problem_with(write_replay(replay)).starts_with("has been altered"));
  }
}

TEST(Recorder, KeepsNoLogPastItsLimitAndTheLongestFitsAFile) {
  for (const std::size_t steps : {Replay::max_log_bytes / Step::size - 2, Replay::max_log_bytes}) {
    const Round round({}, 1, 1);
    Recorder recorder;
    for (std::size_t step = 0; step < steps; ++step) recorder.note(round, Seat::a, Action::left);
    recorder.end_round(round);
    Replay replay;
    recorder.finish(replay);
    EXPECT_EQ(replay.rounds.empty(), steps == Replay::max_log_bytes);
    EXPECT_LT(write_replay(replay).size() + 600 * 40 + 4096, max_replay_bytes);
  }
}

}  // namespace
}  // namespace rowduel::proto
