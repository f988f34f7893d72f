#include "client/core/records_client.hpp"
#include "presenter_fixture.hpp"

namespace rowduel::test {
namespace {

class AtATournament : public PresenterFixture {
 protected:
  static client::Identity organiser() { return {.admin = sim::admin_password}; }
  static client::Identity bo() { return {"Bo", "the secret key of Bo"}; }

  proto::Tournament ask(const client::Identity& identity, const proto::ClientMessage& request) {
    client::RecordsClient link(world.transport_over(world.add_cable()), identity, world.now());
    std::optional<proto::ServerMessage> answer;
    link.ask(request);
    until([&] {
      link.update(world.now());
      return (answer = link.take_answer()).has_value();
    });
    return std::get<proto::Tournament>(*answer);
  }

  bool was_called_aloud() {
    return std::ranges::count(presenter.take_sounds(), Sound::call, &SoundCue::sound) == 1;
  }

  std::string id;
};

/// Ada is at a browser's home screen. Her one opponent, Bo, never comes unless a test makes him.
class Entering : public AtATournament {
 protected:
  Entering() {
    platform.home = OnlyServer{{"server"}, "http://server:7415/"};
    presenter.context().memory.change([](client::Memory& memory) { memory.name = "Ada"; });
    presenter.open(route::Title{});
    id = ask(organiser(),
             proto::TournamentCreate{
                 .name = "Cup", .rules = {.first_to = 1, .countdown = 0}, .no_show = 40})
             .id;
    until([this] { return menu().rows.front().label == "Enter Cup"; });
    click("Enter Cup");
    until([this] { return view().page->caption.starts_with("You're in!"); });
    ask(bo(), proto::TournamentEnter{id});
  }
};

/// Ada's window comes to a tournament that three others have begun.
class Latecomer : public AtATournament {
 protected:
  void arrive_at(proto::Format format) {
    id = ask(organiser(), proto::TournamentCreate{.name = "Cup", .format = format}).id;
    for (const std::string name : {"Bo", "Cy", "Di"})
      ask({name, "the secret key of " + name}, proto::TournamentEnter{id});
    ask(organiser(), proto::TournamentStart{id});
    presenter.open(route::Title{});
    presenter.open(route::Tournament{{.address = proto::Address{"server"}}});
  }

  void until_caption(const std::string& text) {
    until([&] { return view().page && view().page->caption == text; });
  }
};

TEST_F(Latecomer, WhoWaitsGetsADuelWithAnotherInOneTap) {
  arrive_at(proto::Format::single_elimination);
  // The first seed has a bye.
  others.emplace_back(world.transport_over(world.add_cable()),
                      client::SessionOptions{{"Bo", "the secret key of Bo"}}, world.now());
  until([this] { return others.back().status() == client::Session::Status::joined; });
  others.back().ready();
  until(
      [this] { return std::ranges::count(menu().rows, "Play a duel with Bo", &Row::label) == 1; });
  click("Play a duel with Bo");
  until_title("Playing round 1");
}

TEST_F(Latecomer, OpensAnEntrantsPageFromTheStandings) {
  arrive_at(proto::Format::swiss);
  until([this] { return view().page->table->rows.size() == 3; });
  const std::string name = view().page->table->rows[1][1];
  send({.type = Input::Type::choose, .table_row = 1});
  until_caption("No rated games yet");
  EXPECT_EQ(view().title, name);
}

TEST_F(Latecomer, ToATimeTrialPlaysTriesAndRestartsUntilItEnds) {
  const Rules one_line{
      .players = 1, .goal = 1, .countdown = 0, .setup = rowduel::Setup{{"GGGG..GGGG"}, {Kind::o}}};
  id = ask(organiser(),
           proto::TournamentCreate{
               .name = "Cup", .format = proto::Format::time_trial, .rules = one_line})
           .id;
  ask(organiser(), proto::TournamentStart{id});
  presenter.open(route::Title{});
  presenter.open(route::Tournament{{.address = proto::Address{"server"}}, true});
  until_title("Time trial");
  click("Start try 1");
  until_title("Playing round 1");
  press("KeyR");
  wait(1s);
  press("Space");
  until([this] {
    return view().card && view().card->detail.find("Your place so far: 1") != std::string::npos;
  });
  EXPECT_EQ(menu().rows.front().label, "Start try 3");

  ask(organiser(), proto::TournamentChange{id, proto::TournamentChange::Action::end});
  until_title("You won the tournament!");
}

TEST_F(AtATournament, ANewNameWaitsForTheOrganiserAndThenGoesOnByItself) {
  const auto organise = [this](proto::Organise::Action action) {
    world.store().organiser().carry_out({{action}});
  };
  organise(proto::Organise::Action::require_approval);
  presenter.open(route::Title{});
  presenter.open(GamePlan{.login = {.address = proto::Address{"server"}}});
  until_title("Waiting for the organiser");
  organise(proto::Organise::Action::approve_all);
  until_title("Waiting for an opponent");
}

TEST_F(Entering, AnEntrantWhoReloadsInTheSettingsIsStillCalled) {
  std::destroy_at(&presenter);
  std::construct_at(&presenter, platform, world.now());
  presenter.open(route::Title{});
  presenter.open(route::Settings{});
  ask(organiser(), proto::TournamentStart{id});
  until_title("Your match is ready");
}

TEST_F(Latecomer, ToAKnockoutIsToldThatItTakesABye) {
  arrive_at(proto::Format::double_elimination);
  until_caption("You are not in. Ask the organiser to add Ada, while someone still has a bye.");
}

TEST_F(Latecomer, ToARoundRobinGivesHerNameAndIsCalledOnceAdded) {
  arrive_at(proto::Format::round_robin);
  until_caption("You are not in yet. Ask the organiser to add Ada.");
  click("Give your name");
  until([this] {
    return view().title == "Cup" &&
           std::ranges::count(menu().rows, "Give your name", &Row::label) == 0;
  });
  ask(organiser(), proto::TournamentChange{id, proto::TournamentChange::Action::add, "Ada"});
  until_title("Your match is ready");
}

TEST_F(Latecomer, ToATimedTournamentEntersByHerself) {
  arrive_at(proto::Format::timed);
  until_caption("You are not in yet. It has begun, but you can still enter.");
  click("Enter the tournament");
  until_title("Your match is ready");
}

TEST_F(Latecomer, IsToldWhenATimedTournamentHasClosed) {
  arrive_at(proto::Format::timed);
  // A match that is running keeps the tournament from finishing. Only those who are
  // connected are paired.
  for (const std::string name : {"Bo", "Cy"}) {
    others.emplace_back(world.transport_over(world.add_cable()),
                        client::SessionOptions{{name, "the secret key of " + name}}, world.now());
  }
  std::optional<std::string> room;
  until([&] {
    const proto::Tournament now = ask(organiser(), proto::GetTournament{id});
    if (!now.current.empty()) room = now.current.front().room;
    return room.has_value();
  });
  others.clear();
  for (const std::string name : {"Bo", "Cy"}) {
    client::Session& player = others.emplace_back(
        world.transport_over(world.add_cable()),
        client::SessionOptions{{name, "the secret key of " + name}, {room}}, world.now());
    until([&] { return player.seat().has_value(); });
    player.ready();
  }
  until([this] { return others.front().state().phase == proto::Phase::playing; });
  ask(organiser(), proto::TournamentChange{id, proto::TournamentChange::Action::end});
  until_caption("You are not in, and it is too late to enter. You can watch.");
}

TEST_F(Entering, ACallEndsASoloGameWithWarningAndTheWinnerIsTold) {
  click("Play alone");
  until_title("Playing round 1");
  ask(organiser(), proto::TournamentStart{id});
  until([this] { return view().banner == "Your match is ready! This game ends in 3 s"; });
  EXPECT_TRUE(was_called_aloud());
  until_title("Your match is ready");
  EXPECT_EQ(view().card->highlight, "Against Bo");
  EXPECT_EQ(view().card->deadline, "You have 35 s to get ready");
  EXPECT_EQ(view().banner, "");
  click("Ready");

  client::Session& rival = others.emplace_back(
      world.transport_over(world.add_cable()),
      client::SessionOptions{bo(), {ask(bo(), proto::GetTournament{id}).current.at(0).room}},
      world.now());
  until([&] { return rival.seat().has_value() && rival.state().seats.b; });
  rival.ready();
  until_title("Playing round 1");
  rival.leave();
  until_title("Ada wins the match");
  until([this] { return view().card.has_value(); });
  EXPECT_EQ(view().card->heading, "You won the tournament!");
  click("Continue");
  until([this] {
    return view().page->table->rows ==
           decltype(Table::rows){{"1", "Ada", "1 / 1"}, {"2", "Bo", "0 / 1"}};
  });
}

TEST_F(Entering, NobodyIsToldThatTheyWonAKnockoutThatWasEndedEarly) {
  using Change = proto::TournamentChange::Action;
  ask(organiser(), proto::TournamentChange{id, Change::pause});
  ask(organiser(), proto::TournamentStart{id});
  ask(organiser(), proto::TournamentChange{id, Change::end});
  until([this] { return view().page->caption == "The tournament is over."; });
  until([this] { return view().page->table->rows.at(0).at(0).empty(); });
  EXPECT_EQ(std::ranges::count(menu().rows, "Withdraw", &Row::label), 0);
  ask(organiser(), proto::TournamentChange{id, Change::cancel});
  until([this] { return view().page->caption == "The tournament was cancelled."; });
}

TEST_F(Entering, TheStandingsSayWhichTieBreakDecided) {
  using Change = proto::TournamentChange::Action;
  ask(organiser(), proto::TournamentChange{id, Change::end});
  id = ask(organiser(), proto::TournamentCreate{"League", proto::Format::round_robin}).id;
  ask({"Cy", "the secret key of Cy"}, proto::TournamentEnter{id});
  for (const char* name : {"Ada", "Bo"})
    ask(organiser(), proto::TournamentChange{id, Change::add, name});
  ask(organiser(), proto::TournamentChange{id, Change::pause});
  ask(organiser(), proto::TournamentStart{id});
  proto::TournamentChange result{id, Change::result};
  for (const std::vector<int>& wins : {std::vector{2, 0}, {1, 2}, {2, 1}}) {
    result.number = result.number.value_or(0) + 1;
    result.winner = wins[0] > wins[1] ? Seat::a : Seat::b;
    result.wins = wins;
    ask(organiser(), result);
  }
  until([this] { return view().page->caption == "Your final place: 3"; });
  until([this] { return view().page->table->rows.at(0).back() == "rounds +1"; });
}

TEST_F(Entering, ThePlayerIsCalledFromAnyScreenAndAgainAfterARestart) {
  press("Esc");
  click("Settings");
  ask(organiser(), proto::TournamentStart{id});
  until_title("Your match is ready");
  wait(20s);
  world.restart_server();
  wait(5s);
  until([this] { return view().card && view().card->deadline == "You have 30 s to get ready"; });

  press("Esc");
  EXPECT_EQ(view().banner, "Your match against Bo is ready");
  click("Go to your match");
  until_title("Your match is ready");
  click("Ready");
  until([this] { return view().page && view().page->caption == "You won the tournament!"; });
}

TEST_F(Entering, APauseSendsACalledPlayerBackAndWithdrawingAsksFirst) {
  ask(organiser(), proto::TournamentStart{id});
  until_title("Your match is ready");
  ask(organiser(), proto::TournamentChange{id, proto::TournamentChange::Action::pause});
  until([this] {
    return view().page && view().page->caption == "The organiser has paused the tournament.";
  });
  click("Withdraw");
  wait(1s);
  click("Withdraw");
  until([this] { return view().page->caption == "Your final place: 2"; });
}

using Waiting = PresenterFixture;

TEST_F(Waiting, TheNextInLineIsToldAndThenCalled) {
  client::Session& first = add("Bo", {.room = "den", .winner_stays = true});
  add("Cy", {"den"});
  join({.room = {.queues = true}});
  until([this] { return view().banner == "You are next!"; });
  first.leave();
  until([this] { return view().banner == "Your turn!"; });
  EXPECT_EQ(std::ranges::count(presenter.take_sounds(), Sound::call, &SoundCue::sound), 2);
  click("Ready");
  until([this] { return view().banner.empty(); });
}

TEST_F(Waiting, TheHostOpensTheConsoleAndSeesItsPasswordOnlyOnRequest) {
  presenter.open(route::Title{});
  presenter.open(GamePlan{});
  until_title("Waiting for an opponent");
  click("Organiser's console");
  click("Open it in a browser");
  EXPECT_EQ(platform.opened_links, std::vector<std::string>{"http://localhost:7415/go/console"});
  EXPECT_EQ(menu().rows.at(1).value, "");
  click("Show the password");
  EXPECT_EQ(menu().rows.at(1).value, sim::admin_password);
}

}  // namespace
}  // namespace rowduel::test
