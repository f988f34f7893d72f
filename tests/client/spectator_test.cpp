#include "client/presenter/watch/spectator.hpp"

#include <gtest/gtest.h>

#include "boards.hpp"
#include "client/presenter/watch/replay_stream.hpp"
#include "common/system/files.hpp"
#include "proto/codec.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::test {
namespace {

using namespace std::chrono_literals;
using presenter::Spectator;
using presenter::WatchView;
using proto::Phase;

/// Plays the server's part: it changes a room's state, and writes the lines that say so.
class Watching : public testing::Test {
 protected:
  void join(Spectator& spectator, const std::string& room = "den") {
    spectator.hear(proto::encode_server(proto::Joined{
                       .room = room, .rules = rules, .winner_stays = true, .tournament = purpose}),
                   now);
    spectator.hear(proto::encode_server(proto::Snapshot{state}), now);
    sent = state;
  }
  void send(const proto::ServerMessage& message) {
    watcher.hear(proto::encode_server(message), now);
  }
  void publish() {
    watcher.hear(proto::encode_patch(sent, state).value(), now);
    sent = state;
  }
  void copy_boards() {
    for (const Seat seat : both_seats) state.boards[seat] = {round.board(seat).state()};
  }
  void start_match() {
    state.phase = Phase::playing;
    state.round = 1;
    copy_boards();
    join(watcher);
  }
  void let_ada_win() {
    state.phase = Phase::match_over;
    state.winner = Seat::a;
    state.reason = Reason::top_out;
    state.seats.a->wins = 1;
    state.summary = {.match = "0123456789abcdef", .seats = {{{.name = "Ada"}}, {{.name = "Bo"}}}};
    publish();
  }
  WatchView view() { return watcher.view(now).value(); }
  presenter::Broadcast broadcast() { return view().match.broadcast.value(); }
  void stack_up(Seat seat, int height) {
    state.boards[seat]->field.set_rows(std::vector<std::string>(height, "GGGG.GGGGG"));
    publish();
  }
  bool heard(presenter::Sound sound) {
    return std::ranges::count(watcher.take_sounds(), sound, &presenter::SoundCue::sound) == 1;
  }

  const client::Catalogue english{"en"};
  Rules rules = set_up(left_well(9), "II", {.preset = Preset::modern});
  Round round{rules, 1, 1};
  proto::RoomState state{
      .seats = {{{.name = "Ada", .id = 1}}, {{.name = "Bo", .bot = true, .id = 2}}}};
  std::optional<proto::RoomPurpose> purpose;
  proto::RoomState sent;
  client::Time now = 100s;
  Spectator watcher{english};
};

TEST_F(Watching, AQuadIsCalledOutAndItsAttackFliesAcross) {
  start_match();
  play(round, Seat::a, i_down_the_left);
  copy_boards();
  publish();
  now += presenter::attack_flight_time / 2;
  const presenter::MatchView match = view().match;
  EXPECT_EQ(match.sides[0].board->field.to_rows(), left_well(5));
  EXPECT_EQ(match.sides[0].callouts.at(0).text, "QUAD");
  EXPECT_EQ(match.sides[0].figures.at(0).label, "ATTACK/MIN");
  EXPECT_EQ(match.broadcast.value().story.text, "Ada sends 4 rows · QUAD");
  EXPECT_EQ(match.sides[1].badge, "Bot");
  EXPECT_EQ(match.attacks.at(0).target, 1U);
  EXPECT_FLOAT_EQ(match.attacks.at(0).progress, 0.5F);
  now += 2s;
  EXPECT_TRUE(view().match.attacks.empty());
  EXPECT_TRUE(view().match.sides[0].callouts.empty());
}

TEST_F(Watching, TheFirstCountdownIntroducesThePlayers) {
  purpose = {"Cup", {proto::Stage::semi_final}, {1, 4}};
  state.phase = Phase::countdown;
  state.round = 1;
  copy_boards();
  join(watcher);
  state.introductions = {proto::Introduction{1620, false, 3}, proto::Introduction{1480, true, 1}};
  publish();
  EXPECT_EQ(broadcast().stage, "Cup · Semi-final");
  const presenter::Opening opening = broadcast().opening.value();
  EXPECT_EQ(opening.facts[0], (std::vector<std::string>{"Seed 1", "Rating 1620"}));
  EXPECT_EQ(opening.facts[1], (std::vector<std::string>{"Seed 4", "Rating 1480 (new)", "Bot"}));
  EXPECT_EQ(opening.record, "Head to head: 3 – 1");
  state.phase = Phase::playing;
  publish();
  EXPECT_FALSE(broadcast().opening);
}

TEST_F(Watching, OnlyAPointThatWouldWinTheTournamentIsAChampionshipPoint) {
  purpose = {"Cup", {proto::Stage::grand_final}};
  start_match();
  EXPECT_FALSE(broadcast().is_match_point());
  state.round = 3;
  state.seats.a->wins = state.seats.b->wins = 1;
  publish();
  EXPECT_EQ(broadcast().score, "1 – 1");
  EXPECT_EQ(broadcast().points, (std::array<std::string, 2>{"CHAMPIONSHIP POINT", "MATCH POINT"}));
  EXPECT_TRUE(heard(presenter::Sound::match_point));
}

TEST_F(Watching, TheBarAndTheStorySayWhoIsAheadAndWhy) {
  start_match();
  EXPECT_FLOAT_EQ(broadcast().chance.value(), 0.5F);
  stack_up(Seat::b, 18);
  EXPECT_EQ(broadcast().story.text, "Bo is in danger, near the top!");
  EXPECT_TRUE(view().is_tense);
  now += 3s;
  EXPECT_GT(broadcast().chance.value(), 0.6F);
  EXPECT_EQ(broadcast().story.text, "Bo's stack is 9 rows nearer the top");
  stack_up(Seat::b, 6);
  EXPECT_EQ(broadcast().story.text, "Bo escapes from the top!");
}

TEST_F(Watching, TheKnockoutIsReplayedSlowlyButNeverIntoTheNextRound) {
  const auto shown_height = [this] { return view().match.sides[1].board->field.stack_height(); };
  start_match();
  now += 5s;
  stack_up(Seat::b, 15);
  now += 1s;
  state.phase = Phase::round_over;
  state.winner = Seat::a;
  state.reason = Reason::top_out;
  stack_up(Seat::b, 20);
  EXPECT_EQ(shown_height(), 20);
  now += 1s;
  EXPECT_EQ(shown_height(), 9);
  EXPECT_EQ(view().stacks[1].value().stack_height(), 20);
  EXPECT_EQ(broadcast().story.text, "Ada wins the round · SLOW MOTION");
  // The second with a stack of 15 takes two.
  for (const auto step : {1400ms, 1800ms}) {
    now += step;
    EXPECT_EQ(shown_height(), 15);
  }
  state.phase = Phase::playing;
  state.round = 2;
  stack_up(Seat::b, 1);
  EXPECT_EQ(shown_height(), 1);
}

TEST_F(Watching, AFinalsResultGivesWayToTheChampion) {
  purpose = {"Cup", {proto::Stage::final}};
  start_match();
  let_ada_win();
  send(proto::TournamentNews{.id = "1", .name = "Cup", .champions = {"Ada"}});
  EXPECT_FALSE(view().match.champion);
  now += 4s;
  EXPECT_EQ(view().match.champion.value().name, "Ada");
  EXPECT_TRUE(heard(presenter::Sound::champion));
}

TEST_F(Watching, AReplayIsShownLikeALiveMatchUpToItsResult) {
  const Playback playback =
      proto::read_replay(read_file(ROWDUEL_FIXTURES "/version-1.replay").value());
  presenter::ReplayStream stream(playback, "Replay", now);
  std::set<std::string> banners;
  for (Tick tick = 0; tick < playback.length() + seconds(30); tick += 6) {
    for (const std::string& line : stream.lines_until(now)) watcher.hear(line, now);
    if (const auto banner = view().match.sides[0].banner) banners.insert(banner->text);
    now += 100ms;
  }
  EXPECT_TRUE(banners.contains("3") && banners.contains("GO!"));
  const Replay& replay = playback.replay();
  EXPECT_EQ(view().card.value().heading,
            replay.players.at(static_cast<std::size_t>(replay.winner.value())) + " wins the match");
}

TEST_F(Watching, TheClockRunsBetweenLinesAndAPauseStopsItAndHidesTheBoards) {
  start_match();
  now += 65s;
  EXPECT_EQ(view().match.clock.text, "1:05");
  state.phase = Phase::paused;
  state.tick = state.clock = seconds(65);
  state.seats.b->connected = false;
  state.seats.b->away_until = seconds(125);
  publish();
  now += 10s;
  const WatchView paused = view();
  EXPECT_EQ(paused.match.clock.text, "1:05");
  EXPECT_FALSE(paused.match.sides[0].board);
  EXPECT_EQ(paused.match.sides[1].banner.value().text, "Away");
  EXPECT_EQ(paused.card.value().heading, "Bo is away");
  EXPECT_EQ(paused.card.value().highlight, "0:50");
}

TEST_F(Watching, AResultOutlastsARematchButNotAChangeOfRoom) {
  start_match();
  let_ada_win();
  state.phase = Phase::playing;
  state.summary.reset();
  publish();
  now += 2900ms;
  EXPECT_EQ(view().card.value().heading, "Ada wins the match");
  now += 200ms;
  EXPECT_FALSE(view().card);

  let_ada_win();
  state.phase = Phase::playing;
  state.summary.reset();
  join(watcher, "attic");
  EXPECT_FALSE(view().card);
}

TEST_F(Watching, AResultNamesWhoPlayedAfterTheirSeatHasGone) {
  start_match();
  let_ada_win();
  state.seats.a = {.name = "Cy", .bot = true, .id = 3};
  publish();
  EXPECT_EQ(view().card.value().heading, "Ada wins the match");
  EXPECT_EQ(view().match.sides[0].name, "Ada");
  EXPECT_EQ(view().match.sides[0].badge, "");
}

TEST_F(Watching, ItDescribesAWaitingRoomWithItsQueueAndChat) {
  state.seats.b.reset();
  for (const char* name : {"C", "D", "E", "F", "G", "H"}) state.queue.push_back({9, name});
  join(watcher);
  for (int i = 0; i < 40; ++i) send(proto::Said{i == 39 ? "Troll" : "Ada", std::to_string(i)});
  send(proto::ForgetChat{"Troll"});
  const WatchView waiting = view();
  EXPECT_EQ(waiting.card.value().heading, "Waiting for a player");
  EXPECT_EQ(waiting.match.sides[1].name, "Free seat");
  EXPECT_EQ(waiting.rules, "Modern · 10 × 20 · first to 2 · winner stays");
  EXPECT_EQ(waiting.queue, "Next up: C, D, E, F +2");
  EXPECT_EQ(waiting.next_in_line, "C, you are next!");
  EXPECT_EQ(waiting.chat.size(), 30U);
  EXPECT_EQ(waiting.chat.back().text, "38");
}

TEST_F(Watching, TwoSpectatorsShareNothing) {
  Spectator second{english};
  EXPECT_FALSE(second.view(now));
  join(second, "attic");
  start_match();
  let_ada_win();
  EXPECT_EQ(view().room, "den");
  EXPECT_EQ(second.view(now).value().room, "attic");
  EXPECT_EQ(second.view(now).value().card.value().heading, "Waiting for the players");
}

TEST_F(Watching, NonsenseIsPassedOverAndABadPatchEndsTheViewUntilASnapshot) {
  start_match();
  for (const char* line : {"", "{", R"({"type":"newer"})"}) watcher.hear(line, now);
  EXPECT_EQ(view().match.sides[0].name, "Ada");
  watcher.hear(R"({"type":"patch","state":{"phase":7}})", now);
  EXPECT_FALSE(watcher.view(now));
  join(watcher);
  EXPECT_EQ(view().match.sides[0].name, "Ada");
}

}  // namespace
}  // namespace rowduel::test
