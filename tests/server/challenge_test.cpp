// Everyone gets the same pieces for a day, and each day has a table of its own.
#include <SQLiteCpp/SQLiteCpp.h>

#include <memory>

#include "folder.hpp"
#include "players_fixture.hpp"
#include "proto/replay_file.hpp"
#include "records.hpp"
#include "server/store/challenge.hpp"
#include "server/store/results/replays.hpp"

namespace rowduel::test {
namespace {

class Challenge : public Players {
 protected:
  /// The lobby asks the records for the day this often.
  static constexpr Tick time_to_notice = seconds(3);

  Challenge() { wait(time_to_notice); }

  server::DaysChallenge todays() { return server::challenge_at(store.database(), date); }
  void pass_midnight() {
    date += std::int64_t{24} * 60 * 60;
    wait(time_to_notice);
  }

  /// A paced player is told enough pieces that two days will not agree by chance.
  static std::string pieces_of(const Guest& player) {
    const proto::AckedBoard& board = player.board(Seat::a);
    return letters_of({board.next.begin(), board.next.end()}) + letters_of(board.later.value());
  }
  /// Returns the pieces.
  std::string begin_try(Guest& player) {
    player.say(proto::Join{.paced = true, .rules = {.challenge = true}});
    player.say(proto::Ready{});
    wait(seconds(challenge_rules().countdown));
    return pieces_of(player);
  }
  /// Returns the match.
  std::string top_out(Guest& player) {
    while (!player.state.summary) {
      player.play({Action::drop});
      wait(1);
    }
    return player.state.summary->match;
  }
  static std::string room_of(const Guest& player) {
    return player.all<proto::Joined>().back().room;
  }

  /// Stores a finished try of today's, with its name and time as its id.
  proto::Summary finish(const std::string& name, const Guest& player, Tick ticks) {
    server::MatchRecord record = solo_record(name + std::to_string(ticks), name, 100);
    record.players.a.id = id_of(player);
    record.replay.rules = challenge_rules();
    record.replay.reason = Reason::goal;
    record.summary.ticks = ticks;
    record.day = todays().day;
    return add_match(store, record);
  }
  std::string table(int days_back = 0, const std::string& day = proto::ScoreTable::today) {
    act(proto::ListScores{{}, proto::ScoreTable{.day = day}, days_back});
    const proto::Scores scores = organiser.all<proto::Scores>().back();
    std::string text;
    for (const proto::ScoreEntry& entry : scores.entries)
      text += entry.name + ' ' + std::to_string(entry.ticks) + ';';
    return text;
  }
};

TEST_F(Challenge, EveryTryOfADayHasTheSamePiecesAndTheNextDayHasOthers) {
  const std::string pieces = begin_try(ada);
  EXPECT_EQ(begin_try(bo), pieces);
  EXPECT_NE(room_of(ada), room_of(bo));
  bo.say(proto::Restart{});
  EXPECT_EQ(pieces_of(bo), pieces);

  pass_midnight();
  bo.say(proto::Restart{});
  EXPECT_NE(pieces_of(bo), pieces);
}

TEST_F(Challenge, OnlyServersThatShareTheRecordsShareTheSeed) {
  const Folder folder;
  const auto seed_in = [this](const std::filesystem::path& path) {
    return server::challenge_at(server::Store(path).database(), date).seed;
  };
  EXPECT_EQ(seed_in(folder.path), seed_in(folder.path));
  EXPECT_NE(seed_in(folder.path), todays().seed);
}

TEST_F(Challenge, NoRequestChangesItsRules) {
  lobby.directory().set_house_rules({.width = 4});
  ada.say(proto::Join{.given_rules = R"({"challenge":true,"goal":1,"seed":7,"gravity":false})"});
  EXPECT_EQ(ada.all<proto::Joined>().at(0).rules, challenge_rules());
  ada.say(proto::SetRules{{.players = 1, .goal = 1}});
  EXPECT_EQ(ada.refusal(), "bad_rules");

  // Each of these rooms could have someone looking on.
  bo.say(proto::Join{.room = "den", .rules = challenge_rules()});
  EXPECT_EQ(bo.refusal(), "bad_rules");
  bo.say(proto::Join{.rules = {.players = 1}});
  bo.say(proto::SetRules{challenge_rules()});
  EXPECT_EQ(bo.refusal(), "bad_rules");
  EXPECT_EQ(act(proto::TournamentCreate{
                .name = "Trial", .format = proto::Format::time_trial, .rules = challenge_rules()}),
            "bad_rules");
  EXPECT_FALSE(challenge_rules().for_the_house().challenge);
}

TEST_F(Challenge, NoSeedReplayOrLiveViewIsGivenUntilTheDayEnds) {
  const std::uint64_t seed = todays().seed;
  const Guest& tv = watch(std::nullopt);
  begin_try(ada);
  EXPECT_TRUE(tv.all<proto::Joined>().empty());
  EXPECT_EQ(cause_of(watch(room_of(ada))), Cause::day_not_over);
  EXPECT_EQ(cause_of(join({.room = room_of(ada), .queue = true})), Cause::day_not_over);
  EXPECT_EQ(act(proto::Organise{.action = Do::tv, .room = room_of(ada)}), "not_allowed");
  act(proto::ListRooms{});
  EXPECT_TRUE(organiser.all<proto::Rooms>().back().entries.empty());

  const std::string match = top_out(ada);
  EXPECT_NE(act(proto::Organise{.action = Do::tv, .match = match}), "none");
  EXPECT_EQ(act(proto::GetReplay{match}), "not_found");
  EXPECT_EQ(cause_of(organiser), Cause::day_not_over);
  act(proto::ListMatches{});
  EXPECT_FALSE(organiser.all<proto::Matches>().back().entries.at(0).replay);
  for (const Guest& guest : guests) {
    for (const proto::ServerMessage& message : guest.heard) {
      if (std::holds_alternative<proto::Patch>(message)) continue;
      EXPECT_EQ(proto::encode_server(message).find(std::to_string(seed)), std::string::npos);
    }
  }

  pass_midnight();
  EXPECT_TRUE(store.tables().matches({}, "").entries.at(0).replay);
  ASSERT_EQ(act(proto::GetReplay{match}), "none");
  EXPECT_EQ(proto::read_replay(organiser.all<proto::ReplayPart>().back().data).replay().seed, seed);
}

TEST_F(Challenge, ATryBelongsToTheDayOnWhichItBegan) {
  const std::string day = todays().day;
  begin_try(ada);
  pass_midnight();
  top_out(ada);
  EXPECT_EQ(store.tables().matches({}, "").entries.at(0).day, day);
}

TEST_F(Challenge, ARoomIsStillTheChallengeAfterARestart) {
  const auto start_again = [this] {
    guests.clear();
    std::destroy_at(&lobby);
    std::construct_at(&lobby, [this] { return random.next(); }, store_queue);
    lobby.set_time(now);
    lobby.keep_rooms({7414, 7414});
    settle();
  };
  start_again();
  Guest& before = on("Ada", {.name = "Ada"});
  const std::string pieces = begin_try(before);
  const std::string room = room_of(before);

  start_again();
  EXPECT_EQ(cause_of(watch(room)), Cause::day_not_over);
  Guest& after = on("Ada", {.name = "Ada"});
  after.say(proto::Join{.paced = true, .back_to = room});
  after.say(proto::Ready{});
  EXPECT_EQ(pieces_of(after), pieces);
}

TEST_F(Challenge, ItIsRefusedUntilItsSeedHasBeenRead) {
  lobby.directory().set_challenge({});
  ada.say(proto::Join{.rules = challenge_rules()});
  EXPECT_EQ(ada.refusal(), "unavailable");
}

TEST_F(Challenge, TheTableHasEachPlayersBestOfTheDay) {
  const std::string first_day = todays().day;
  EXPECT_EQ(finish("Ada", ada, 500).rank, 1);
  EXPECT_EQ(finish("Bo", bo, 400).rank, 1);
  EXPECT_EQ(finish("Bo", bo, 450).rank, std::nullopt);
  EXPECT_EQ(finish("Ada", ada, 400).rank, 2);
  EXPECT_EQ(table(), "Bo 400;Ada 400;");
  EXPECT_TRUE(organiser.all<proto::Scores>().back().entries.at(0).kept_back);

  pass_midnight();
  finish("Ada", ada, 900);
  EXPECT_EQ(table(), "Ada 900;");
  EXPECT_EQ(table(1), "Bo 400;Ada 400;");
  EXPECT_EQ(table(0, first_day), "Bo 400;Ada 400;");
  EXPECT_FALSE(organiser.all<proto::Scores>().back().entries.at(0).kept_back);
  EXPECT_EQ(table(0, "2027-13-45"), "");
  EXPECT_EQ(act(proto::ListScores{{}, proto::ScoreTable{.day = "now"}}), "bad_message");

  EXPECT_EQ(store.tables().score_tables({}).entries.size(), 2U);
  pass_midnight();
  EXPECT_EQ(store.tables().score_tables({}).entries.size(), 1U);
}

TEST_F(Challenge, ItIsInNoOtherTableAndNoListOfBestsAndKeepsOnlyTheWinnersReplay) {
  finish("Ada", ada, 500);
  finish("Bo", bo, 400);
  server::Tables& tables = store.tables();
  const proto::ScoreTable sprint = proto::ScoreTable::of({.players = 1, .goal = 40});
  EXPECT_TRUE(tables.scores({{}, sprint}).entries.empty());
  EXPECT_TRUE(tables.scores({}).entries.empty());
  EXPECT_TRUE(tables.bests({}, id_of(ada)).entries.empty());
  EXPECT_TRUE(tables.bests({{}, sprint}, id_of(ada)).entries.empty());
  const proto::ListBests of_today{{}, proto::ScoreTable::of(challenge_rules())};
  EXPECT_EQ(tables.bests(of_today, id_of(ada)).entries.at(0).ticks, 500);

  pass_midnight();
  EXPECT_TRUE(tables.bests(of_today, id_of(ada)).entries.empty());
  EXPECT_TRUE(tables.replay({"Ada500"}, 1));
  server::set_replay_budget(store.database(), 1);
  EXPECT_FALSE(tables.replay({"Ada500"}, 1));
  EXPECT_TRUE(tables.replay({"Bo400"}, 1));
}

TEST_F(Challenge, TheOrganisersDecisionsReachItsTable) {
  const Guest& cy = on("Cy", {.name = "Cy"});
  finish("Ada", ada, 300);
  finish("Ada", ada, 600);
  finish("Bo", bo, 400);
  finish("Cy", cy, 500);
  act(proto::Organise{.action = Do::void_match, .match = "Ada300"});
  EXPECT_EQ(table(), "Bo 400;Cy 500;Ada 600;");
  act(proto::Organise{.action = Do::ban, .name = "Bo"});
  EXPECT_EQ(table(), "Cy 500;Ada 600;");
  act(proto::Organise{.action = Do::give_name, .name = "Ada", .to = "Cy"});
  EXPECT_EQ(table(), "Ada 500;");
  act(proto::Organise{.action = Do::rename, .name = "Ada", .to = "Adele"});
  EXPECT_EQ(table(), "Adele 500;");
}

}  // namespace
}  // namespace rowduel::test
