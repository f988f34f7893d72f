// A room waits for those who have dropped, and outlasts a restart of the server.
#include <SQLiteCpp/SQLiteCpp.h>

#include <memory>

#include "evening_fixture.hpp"
#include "folder.hpp"

namespace rowduel::test {
namespace {

struct RoomsFolder {
  Folder folder;
};

class WaitingRoom : protected RoomsFolder, public LobbyFixture {
 protected:
  static constexpr Handicap easy{.easy = true};
  static constexpr server::RoomsPort usual_port{7414, 7414};

  WaitingRoom() : LobbyFixture({}, folder.path) { start_again(); }

  Guest& enter(const std::string& name, const proto::Join& request,
               const std::string& address = "test") {
    Guest& guest = connect();
    guest.from = address;
    guest.say(proto::Hello{.name = name,
                           .key = "the secret key of " + name,
                           .features = {std::string(proto::feature::kept_places)}});
    guest.say(request);
    return guest;
  }
  /// Ada makes a locked room where the winner stays on.
  Guest& make_den(const Handicaps& handicaps = {.b = easy}) {
    Rules rules{.width = 6, .first_to = 1, .countdown = 0};
    rules.handicap = handicaps;
    return enter("Ada", {.room = "Den",
                         .rules = rules,
                         .password = "hunter2",
                         .winner_stays = true,
                         .create = true});
  }
  Guest& enter_den(const std::string& name) {
    return enter(name, {.room = "den", .password = "hunter2", .queue = true});
  }
  void organise(const proto::Organise& request) {
    Guest& organiser = connect();
    organiser.say(proto::Hello{.admin = "open sesame"});
    organiser.say(request);
    EXPECT_EQ(organiser.refusal(), "none");
  }

  /// Kills the server, and starts another on the same records.
  void start_again(std::optional<server::RoomsPort> port = usual_port,
                   server::RoomLimits limits = {}) {
    guests.clear();
    store_queue.lose_jobs(false);
    std::destroy_at(&lobby);
    std::construct_at(
        &lobby, [this] { return random.next(); }, store_queue,
        server::LobbyOptions{.rooms = limits, .admin_password = "open sesame"});
    lobby.set_time(now);
    if (port) lobby.keep_rooms(*port);
    settle();
  }
  /// The rooms get a moment to reach the disk first.
  void restart(std::optional<server::RoomsPort> port = usual_port) {
    wait(seconds(1));
    start_again(port);
  }
  void move_date_by(std::int64_t seconds) {
    std::function<std::int64_t()>& date = store_queue.store.storage().now;
    date = [later = date() + seconds] { return later; };
  }

  bool has_room(const char* key) { return lobby.rooms().contains(key); }
  int stored_rooms() {
    wait(seconds(1));
    return store_queue.store.database().execAndGet("SELECT count(*) FROM rooms").getInt();
  }
  bool is_on_disk(const std::string& text) const {
    return std::ranges::any_of(std::filesystem::directory_iterator(folder.path), [&](auto& file) {
      return bytes_of(file.path()).find(text) != std::string::npos;
    });
  }
  static proto::Joined joined(const Guest& guest) {
    const std::vector<proto::Joined> all = guest.all<proto::Joined>();
    return all.at(all.size() - 1);
  }
  static std::optional<proto::Cause> cause(const Guest& guest) {
    return guest.all<proto::Error>().at(0).cause;
  }
  static Handicap handicap_of(const Guest& guest) {
    return joined(guest).rules.handicap[joined(guest).seat.value()];
  }

  /// Bo enters before Ada is back, and they play.
  void expect_den_as_it_was_made(const Handicap& adas, const Handicap& bos) {
    EXPECT_EQ(cause(enter("Cy", {"den"})), proto::Cause::password_needed);
    Guest& bo = enter_den("Bo");
    EXPECT_TRUE(joined(bo).locked && joined(bo).winner_stays);
    EXPECT_EQ(joined(bo).room, "Den");
    EXPECT_EQ(joined(bo).rules.width, 6);
    EXPECT_EQ(joined(bo).rules.handicap, (Handicaps{adas, bos}));
    bo.say(proto::SetRules{});
    EXPECT_EQ(cause(bo), proto::Cause::not_the_maker);

    Guest& ada = enter_den("Ada");
    EXPECT_EQ(ada.state.maker, joined(ada).id);
    EXPECT_EQ(handicap_of(ada), adas);
    EXPECT_EQ(handicap_of(bo), bos);
    for (Guest* player : {&ada, &bo}) player->say(proto::Ready{});
    ada.play({Action::left, Action::drop});
    for (int drops = 0; drops < 40 && !bo.state.summary; ++drops, wait(1)) bo.play({Action::drop});
    ASSERT_TRUE(bo.state.summary);
    EXPECT_TRUE(store_queue.store.tables().ratings({}).entries.empty());
  }
};

TEST_F(WaitingRoom, AFriendWhoEntersFirstFindsItAsItWasMade) {
  make_den().hang_up();
  wait(proto::room_kept_time - seconds(1));
  expect_den_as_it_was_made({}, easy);
}

TEST_F(WaitingRoom, TheMakersOwnEasyModeWaitsForHer) {
  make_den({.a = easy}).hang_up();
  wait(seconds(25));
  expect_den_as_it_was_made(easy, {});
}

TEST_F(WaitingRoom, ItClosesAfterTenMinutesOrWhenLeftOnPurpose) {
  make_den().hang_up();
  wait(proto::room_kept_time - 1);
  EXPECT_EQ(stored_rooms(), 0);
  EXPECT_FALSE(has_room("den"));

  Guest& ada = make_den();
  EXPECT_EQ(stored_rooms(), 1);
  ada.say(proto::Leave{});
  EXPECT_FALSE(has_room("den"));
  EXPECT_EQ(stored_rooms(), 0);
}

TEST_F(WaitingRoom, AFriendWhoLeavesDoesNotEndTheWaitAndOneWhoStaysInherits) {
  make_den().hang_up();
  wait(seconds(25));
  enter_den("Bo").say(proto::Leave{});
  const Guest& cy = enter_den("Cy");
  EXPECT_EQ(joined(cy).rules.width, 6);
  EXPECT_NE(cy.state.maker, joined(cy).id);
  wait(proto::room_kept_time);
  EXPECT_EQ(cy.state.maker, joined(cy).id);
}

TEST_F(WaitingRoom, OthersPlayMeanwhileAndTheMakerThenWaitsInLine) {
  enter("Ada", {"den"}).hang_up();
  wait(seconds(25));
  for (const char* name : {"Bo", "Cy"}) EXPECT_TRUE(joined(enter(name, {"den"})).seat);
  const Guest& ada = enter("Ada", {"den"});
  EXPECT_EQ(ada.state.queue.size(), 1U);
  EXPECT_EQ(ada.state.maker, joined(ada).id);
}

TEST_F(WaitingRoom, AMakerWhoIsBackBeforeHerOldConnectionDiesIsStillTheMaker) {
  Guest& old = make_den();
  const Guest& ada = enter_den("Ada");
  old.hang_up();
  wait(seconds(25));
  EXPECT_EQ(ada.state.maker, joined(ada).id);
}

TEST_F(WaitingRoom, ASimpleProgramLeavesByHangingUpUnlessTheRoomIsLocked) {
  join({"den"}).hang_up();
  EXPECT_FALSE(has_room("den"));
  join({.room = "den", .password = "hunter2"}).hang_up();
  wait(seconds(25));
  EXPECT_EQ(cause(join({"den"}, "Bo")), proto::Cause::password_needed);
}

TEST_F(WaitingRoom, QuickMatchSeatsNobodyToWaitForSomeoneAbsent) {
  Guest& ada = enter("Ada", {.rules = {.width = 6}, .winner_stays = true});
  const std::string hers = joined(ada).room;
  ada.hang_up();
  for (const char* name : {"Bo", "Cy"}) {
    Guest& stranger = enter(name, {.back_to = hers});
    EXPECT_NE(joined(stranger).room, hers);
    stranger.say(proto::Leave{});
    wait(seconds(25));
  }
  EXPECT_EQ(lobby.directory().list(0).find(hers), std::string::npos);
  EXPECT_EQ(joined(enter("Ada", {.back_to = hers})).rules.width, 6);
}

TEST_F(WaitingRoom, SomeoneWhoseQuickMatchHasFilledIsPairedElsewhere) {
  Guest& ada = enter("Ada", {});
  const std::string hers = joined(ada).room;
  enter("Bo", {});
  ada.hang_up();
  wait(seconds(12));
  ASSERT_EQ(joined(enter("Cy", {})).room, hers);
  const proto::Joined back = joined(enter("Ada", {.back_to = hers}));
  EXPECT_NE(back.room, hers);
  EXPECT_TRUE(back.seat);
}

TEST_F(WaitingRoom, IsNotInheritedBySomeoneWhoHasDropped) {
  Guest& ada = make_den();
  enter_den("Bo").hang_up();
  ada.say(proto::Leave{});
  Guest& cy = enter_den("Cy");
  wait(seconds(1));
  EXPECT_EQ(cy.state.maker, joined(cy).id);
}

TEST_F(WaitingRoom, OneAddressCannotPushASleeperOutOfTheLine) {
  Guest& ada = make_den();
  Guest& bo = enter_den("Bo");
  ada.say(proto::Ready{});
  bo.say(proto::Ready{});
  const proto::Join queue{.room = "den", .password = "hunter2", .queue = true};
  enter("Sleeper", queue, "her phone").hang_up();
  wait(seconds(1));
  for (std::size_t i = 0; i <= proto::max_queue_length; ++i)
    enter("Pest " + std::to_string(i), queue, "his laptop").hang_up();
  wait(seconds(1));
  ASSERT_EQ(ada.state.queue.size(), proto::max_queue_length);
  EXPECT_EQ(ada.state.queue.front().name, "Sleeper");
}

TEST_F(WaitingRoom, OnePersonIsWaitedForInOnlyAFewRooms) {
  for (const char* room : {"one", "two", "three", "four", "five"}) {
    enter("Ada", {room}).hang_up();
    wait(seconds(25));
  }
  EXPECT_EQ(std::ssize(lobby.rooms()), proto::max_waiting_rooms_each);
  EXPECT_TRUE(has_room("five") && !has_room("two"));
}

TEST_F(WaitingRoom, AtALimitItGivesWayToSomeoneWhoIsHere) {
  start_again(usual_port, {.in_all = 3, .per_address = 2});
  enter("Ada", {"hers"}, "10.0.0.1").hang_up();
  for (const char* name : {"Bo", "Cy", "Di"}) {
    wait(seconds(25));
    enter(name, {name}, "10.0.0.2").hang_up();
  }
  EXPECT_TRUE(has_room("hers") && has_room("di") && !has_room("bo"));
  EXPECT_TRUE(joined(enter("Eve", {"eve"}, "10.0.0.3")).seat);
  EXPECT_FALSE(has_room("hers"));
}

TEST_F(WaitingRoom, TheOrganiserCanEndTheWait) {
  for (const proto::Organise& request :
       {proto::Organise{Do::ban, "Ada"}, proto::Organise{Do::erase, "Bo"},
        proto::Organise{.action = Do::close_room, .room = "den"}}) {
    enter(request.name.value_or("Cy"), {"den"}).hang_up();
    wait(seconds(25));
    ASSERT_TRUE(has_room("den"));
    organise(request);
    EXPECT_EQ(stored_rooms(), 0);
    EXPECT_FALSE(has_room("den"));
  }
}

TEST_F(WaitingRoom, ANameInUseIsRefusedOnlyToThoseWhoAskForANewRoom) {
  Guest& ada = enter("Ada", {"den"});
  const proto::Join make{.room = "DEN", .password = "hunter2", .create = true};
  Guest& bo = enter("Bo", make);
  EXPECT_EQ(cause(bo), proto::Cause::room_name_taken);
  EXPECT_FALSE(ada.state.seats.b);
  bo.say(proto::Join{.room = "DEN", .password = "hunter2"});
  EXPECT_FALSE(joined(bo).locked);
  bo.say(proto::Leave{});

  ada.hang_up();
  wait(seconds(25));
  EXPECT_EQ(cause(enter("Bo", make)), proto::Cause::room_name_taken);
}

TEST_F(WaitingRoom, SomeoneWhoDroppedCanMakeTheirOwnRoomAfresh) {
  for (const int absence : {1, 25}) {
    make_den().hang_up();
    wait(seconds(absence));
    Guest& ada = enter("Ada", {.room = "den", .create = true});
    EXPECT_FALSE(joined(ada).locked);
    EXPECT_FALSE(ada.state.seats.b);
    ada.say(proto::Leave{});
    EXPECT_FALSE(has_room("den"));
  }
}

TEST_F(WaitingRoom, ItOutlastsRestartsForTenMinutesFromTheLast) {
  make_den().hang_up();
  wait(proto::room_kept_time - seconds(5));
  restart();
  restart();
  wait(proto::room_kept_time - seconds(5));
  EXPECT_FALSE(is_on_disk("hunter2") || is_on_disk(server::hash_of_password("hunter2")));
  expect_den_as_it_was_made({}, easy);

  restart();
  wait(proto::room_kept_time);
  EXPECT_EQ(stored_rooms(), 0);
  EXPECT_EQ(lobby.rooms().size() + lobby.member_count(), 0U);
}

TEST_F(WaitingRoom, AfterACrashInAMatchEveryoneHasTheirPlaceWhoeverComesFirst) {
  Guest& ada = make_den();
  Guest& bo = enter_den("Bo");
  for (const char* name : {"Cy", "Di"}) enter_den(name);
  for (Guest* player : {&ada, &bo}) player->say(proto::Ready{});
  const std::string token = ada.all<proto::Welcome>().at(0).token;
  restart();

  for (const std::string& given : {token, std::string("nonsense")}) {
    Guest& late = connect();
    late.say(proto::Hello{.resume = given});
    EXPECT_EQ(late.refusal(), "bad_token");
    EXPECT_EQ(cause(late) == proto::Cause::server_restarted, given == token);
  }
  for (const char* name : {"Di", "Cy"}) EXPECT_FALSE(joined(enter_den(name)).seat);
  const Guest& bo_again = enter_den("Bo");
  const Guest& ada_again = enter_den("Ada");
  wait(seconds(1));
  EXPECT_EQ(handicap_of(bo_again), easy);
  EXPECT_EQ(handicap_of(ada_again), Handicap{});
  EXPECT_EQ(ada_again.state.maker, joined(ada_again).id);
  ASSERT_EQ(ada_again.state.queue.size(), 2U);
  EXPECT_EQ(ada_again.state.queue[0].name, "Cy");
  EXPECT_TRUE(store_queue.store.tables().matches({}, {}).entries.empty());
}

TEST_F(WaitingRoom, ItDoesNotComeBackOnASecondEvening) {
  make_den();
  wait(seconds(1));
  // A long evening is not a long stop.
  move_date_by(3 * server::RoomRecords::longest_stop_seconds);
  wait(seconds(61));
  restart();
  ASSERT_EQ(stored_rooms(), 1);

  move_date_by(server::RoomRecords::longest_stop_seconds + 1);
  restart();
  EXPECT_FALSE(has_room("den"));
  EXPECT_EQ(stored_rooms(), 0);
}

TEST_F(WaitingRoom, AServerOnAnotherPortNeitherTakesItNorDropsIt) {
  make_den();
  for (const std::optional<server::RoomsPort>& other :
       {std::optional(server::RoomsPort{7500, 7500}), std::optional<server::RoomsPort>()}) {
    restart(other);
    Guest& bo = enter("Bo", {"den"});
    EXPECT_FALSE(joined(bo).locked);
    wait(seconds(1));
    bo.say(proto::Leave{});
  }
  restart();
  wait(seconds(25));
  expect_den_as_it_was_made({}, easy);
}

TEST_F(WaitingRoom, AServerThatTookAnyPortFindsItOnAnyPortOrOnThatOne) {
  restart({{0, 40001}});
  make_den();
  restart({{0, 40002}});
  EXPECT_TRUE(has_room("den"));
  restart({{40003, 40003}});
  EXPECT_FALSE(has_room("den"));
  restart({{40002, 40002}});
  EXPECT_TRUE(has_room("den"));
  EXPECT_EQ(stored_rooms(), 1);
}

TEST_F(WaitingRoom, ItIsNotKeptForSomeoneBannedOrErasedByAnotherProgram) {
  enter("Ada", {"den"});
  enter("Rumpelstiltskin", {"Rumpelstiltskin"});
  ASSERT_EQ(stored_rooms(), 2);
  guests.clear();
  store_queue.store.organiser().carry_out({{Do::ban, "Ada"}});
  store_queue.store.organiser().carry_out({{Do::erase, "Rumpelstiltskin"}});
  EXPECT_FALSE(is_on_disk("umpelstiltskin"));

  start_again();
  EXPECT_TRUE(lobby.rooms().empty());
  EXPECT_EQ(stored_rooms(), 0);
}

TEST_F(WaitingRoom, OneThatIsNamedAfterAnErasedPlayerCloses) {
  enter("Rumpelstiltskin", {"Rumpelstiltskin"});
  enter("Ada", {"Rumpelstiltskin"});
  enter("Bo", {"den"});
  ASSERT_EQ(stored_rooms(), 2);
  organise({Do::erase, "Rumpelstiltskin"});
  EXPECT_EQ(stored_rooms(), 1);
  EXPECT_FALSE(has_room("rumpelstiltskin"));
}

TEST_F(WaitingRoom, ARemovalAndHiddenChatOutlastARestart) {
  Guest& ada = make_den();
  ada.say(proto::Remove{enter_den("Troll").all<proto::Joined>().at(0).id});
  organise({Do::hide_chat});
  restart();
  EXPECT_EQ(enter_den("Troll").all<proto::Error>().at(0).code, proto::ErrorCode::removed);
  Guest& bo = enter("Bo", {.room = "den", .password = "hunter2"}, "elsewhere");
  bo.say(proto::Chat{"hello"});
  EXPECT_EQ(bo.all<proto::Error>().at(0).cause, proto::Cause::chat_hidden);
}

TEST_F(WaitingRoom, AWriteThatFailsIsTriedAgain) {
  Guest& ada = greet("Ada");
  store_queue.store.database().exec("PRAGMA query_only = ON");
  ada.say(proto::Join{"den"});
  EXPECT_EQ(stored_rooms(), 0);
  store_queue.store.database().exec("PRAGMA query_only = OFF");
  wait(seconds(5));
  EXPECT_EQ(stored_rooms(), 1);
}

TEST_F(WaitingRoom, AHostWhoStopsHostingGivesUpEveryRoom) {
  make_den();
  ASSERT_EQ(stored_rooms(), 1);
  lobby.directory().forget_stored_rooms();
  EXPECT_FALSE(lobby.directory().finish_storing_rooms());
  settle();
  EXPECT_TRUE(lobby.directory().finish_storing_rooms());
  EXPECT_EQ(stored_rooms(), 0);
}

}  // namespace
}  // namespace rowduel::test
