#include "common/replay_chances.hpp"
#include "cup_fixture.hpp"
#include "proto/replay_file.hpp"

namespace rowduel::test {
namespace {

class Broadcast : public Cup {
 protected:
  /// Returns the player in seat b.
  Guest& start_duel(const std::string& room, int first_to = 2) {
    for (const char* suffix : {" A", " B"}) {
      Guest& player = arrive(room + suffix);
      player.say(proto::Join{.room = room,
                             .rules = {.first_to = first_to, .countdown = 0, .gravity = false}});
      player.say(proto::Ready{});
    }
    return guests.back();
  }
  static void stack_up(Guest& player, int height) {
    while (player.board(Seat::b).field.stack_height() < height) player.play({Action::drop});
  }
  void knock_out(Guest& player) {
    for (; player.state.phase == proto::Phase::playing; wait(20)) player.play({Action::drop});
  }
  void keep_playing(const std::vector<Guest*>& active, int for_seconds) {
    for (int second = 0; second < for_seconds; ++second, wait(seconds(1))) {
      for (Guest* player : active) player->play({Action::left});
    }
  }
};

TEST_F(Broadcast, TheTvCutsToACloserMatchButNotInARoundsLastMoments) {
  const Guest& tv = watch({});
  Guest& first = start_duel("first");
  stack_up(first, 14);
  wait(seconds(1));
  Guest& second = start_duel("second");
  keep_playing({&first, &second}, 20);
  EXPECT_EQ(room_of(tv), "first");
  knock_out(first);
  wait(seconds(2));
  EXPECT_EQ(room_of(tv), "first");
  // The next round is one-sided, and yet nobody is near the top.
  wait(seconds(2));
  stack_up(first, 9);
  keep_playing({&first, &second}, 20);
  EXPECT_EQ(room_of(tv), "second");
}

TEST_F(Broadcast, TheGridHasBoardsForEightAndEachKeepsItsPlace) {
  const Guest& tv = arrive("TV", {"grid"});
  std::array<Guest*, 10> losers{};
  for (int room = 0; Guest * &loser : losers) loser = &start_duel(std::to_string(room++), 1);
  arrive("Hidden").say(proto::Join{.room = "locked", .password = "secret"});
  const auto rooms = [&] {
    std::string text;
    const proto::Grid grid = tv.all<proto::Grid>().back();
    for (const proto::GridMatch& match : grid.matches)
      text += match.room + (match.boards.empty() ? "" : match.winner ? "!" : "+");
    return text;
  };
  wait(10);
  EXPECT_EQ(rooms(), "0+1+2+3+4+5+6+7+89");
  knock_out(*losers[2]);
  EXPECT_EQ(rooms(), "0+1+2!3+4+5+6+7+89");
  wait(seconds(5));
  EXPECT_EQ(rooms(), "0+1+8+3+4+5+6+7+9");

  const std::size_t sent = tv.all<proto::Grid>().size();
  wait(seconds(5));
  EXPECT_EQ(tv.all<proto::Grid>().size(), sent);
}

TEST_F(Broadcast, ASummaryAndItsReplayTellTheSameStoryAndTheTvCanShowIt) {
  const Guest& tv = watch({});
  Guest& loser = start_duel("den");
  knock_out(loser);
  wait(seconds(4));
  EXPECT_EQ(tv.state.introductions.value().a.value().rating, 1500);
  wait(seconds(6));
  knock_out(loser);
  const proto::Summary summary = tv.state.summary.value();
  EXPECT_EQ(summary.chances.size(), summary.seats.a->heights.size());
  EXPECT_EQ(summary.chances.front(), 50);
  EXPECT_EQ(summary.chances.back(), 100);

  const Playback playback = proto::read_replay(
      store_queue.store.tables().replay({summary.match}, proto::max_replay_bytes).value().data);
  const RoundChances last = chances_in(playback).at(1);
  EXPECT_EQ(last.winner, Seat::a);
  EXPECT_GT(last.turning_point.value(), seconds(3));
  EXPECT_LE(std::abs(playback.start_of(1) + last.turning_point.value() -
                     summary.turning_point.value().in_replay),
            seconds(3));

  EXPECT_EQ(act(proto::Organise{.action = Do::tv, .match = "0"}), "not_found");
  act(proto::Organise{.action = Do::tv, .match = summary.match});
  EXPECT_EQ(organiser.all<proto::OrganiserStatus>().back().shows, proto::TvShows::replay);
  wait(playback.length() + seconds(20));
  act(proto::Organise{});
  EXPECT_EQ(organiser.all<proto::OrganiserStatus>().back().shows, proto::TvShows::automatic);
}

TEST_F(Broadcast, AHeldFinalWaitsForTheOrganiserAndHasALiveScore) {
  begin({.rules = {.countdown = 0}, .no_show = 5, .hold_final = true}, 3);
  decide(state().current.at(0).number, Seat::a);
  wait(seconds(30));
  EXPECT_FALSE(state().current.at(0).room);

  act(proto::TournamentChange{.id = id, .hold_final = false});
  wait(20);
  EXPECT_EQ(seed(1).all<proto::Joined>().back().tournament.value().seeds, (std::vector{1, 2}));
  for (const int number : {1, 2}) seed(number).say(proto::Ready{});
  knock_out(seed(2));
  wait(20);
  EXPECT_EQ(state().current.at(0).wins, (std::vector{1, 0}));
}

TEST_F(Broadcast, TheLosersBracketOfFivePlayersStartsAtRoundOne) {
  begin({.format = Format::double_elimination}, 5);
  const proto::Tournament cup = state();
  const auto first = std::ranges::find(cup.matches, proto::Stage::losers_round,
                                       [](const auto& match) { return match.round.stage; });
  EXPECT_EQ(first->round.number, 1);
}

}  // namespace
}  // namespace rowduel::test
