#include "player_fixture.hpp"

namespace rowduel::test {
namespace {

using Does = proto::Organise::Action;

constexpr const char* ask_the_organiser = "Ask the organiser";
constexpr const char* wrong_code = "That code is wrong, used or too old. Nothing has changed.";

/// Zoe has played here on her phone.
class TakenByZoe : public PlayerFixture {
 protected:
  void say_yes() {
    until_title("Is this you?");
    choose("Yes, I am Zoe");
  }

  const std::string zoe = take("Zoe");
};

TEST_F(TakenByZoe, EveryWayIntoAGameAsksAndMakesNobody) {
  open_window("Zoe");
  for (const Lineup& who :
       {Lineup{}, {.only_watches = true}, {Opponent::nobody}, {Opponent::bot}}) {
    go_to("server", who);
    until_title("Is this you?");
    EXPECT_EQ(menu().rows.size(), 2U);
  }
  open_browser("", {"den"});
  submit("Name", "zoe");
  until_title("Is this you?");
  EXPECT_EQ(players().size(), 1U);
}

TEST_F(TakenByZoe, ThePinBringsTheNameBackAndAWrongOneDoesNot) {
  ask<proto::Player>(phone_of("Zoe"), proto::SetPin{"4821"});
  open_browser("Zoe");
  click("Play");
  say_yes();
  press("Enter");
  EXPECT_EQ(complaint(), "A PIN is 4 to 12 digits.");
  submit("PIN", "4822");
  EXPECT_EQ(complaint(), "Wrong PIN.");
  type("４８２１");
  EXPECT_EQ(menu().rows[0].field.text, U"••••");
  EXPECT_TRUE(menu().rows[0].field.is_numeric);
  press("Enter");
  EXPECT_EQ(seated(), "Zoe");
  EXPECT_EQ(players().size(), 1U);
}

TEST_F(TakenByZoe, AWrongCodeReplacesNothingAndTheWholeLinkIsTaken) {
  const std::string code = code_of("Zoe");
  open_browser("Zoe");
  click("Play");
  say_yes();
  EXPECT_FALSE(has_row("PIN"));
  choose("Enter a code");
  const std::string remembered = platform.memory.players.text();
  submit("Code", (code[0] == '2' ? '3' : '2') + code.substr(1));
  EXPECT_EQ(complaint(), wrong_code);
  EXPECT_EQ(platform.memory.players.text(), remembered);
  submit("Code", "http://server:7415/play#" + code);
  EXPECT_EQ(seated(), "Zoe");
}

TEST_F(TakenByZoe, AClaimIsSaidOnceAndShownEverywhereUntilTheOrganiserAgrees) {
  const std::string meanwhile = "You are Zoe 2 until the organiser agrees that you are Zoe.";
  open_browser("Zoe");
  click("Play");
  say_yes();
  choose(ask_the_organiser);
  EXPECT_EQ(seated(), "Zoe 2");
  EXPECT_EQ(view().notices, std::vector{meanwhile});

  open_browser("Zoe");
  EXPECT_EQ(view().page->caption, meanwhile);
  choose("Settings");
  EXPECT_TRUE(has_row("Name: Zoe 2"));
  go_to("server");
  EXPECT_EQ(seated(), "Zoe 2");
  EXPECT_EQ(view().notices, std::vector<std::string>{});

  organise({.action = Does::approve, .name = "Zoe 2"});
  until_notice("You are Zoe again, with all your games.");
  EXPECT_EQ(seated(), "Zoe");
  presenter.context().screens.return_to_title();
  EXPECT_EQ(view().page->caption, "You are Zoe.");
}

TEST_F(TakenByZoe, SomeoneWhoseClaimIsDeclinedIsToldAtOnce) {
  open_browser("Zoe");
  click("Play");
  say_yes();
  choose(ask_the_organiser);
  EXPECT_EQ(seated(), "Zoe 2");
  organise({.action = Does::decline, .name = "Zoe 2"});
  until_notice("The organiser did not agree, so you are Zoe 2 here.");
  EXPECT_EQ(view().notices.size(), 1U);
}

TEST_F(TakenByZoe, AnApprovalReachesSomeoneWhoIsAtTheHomeScreen) {
  open_browser("Zoe");
  click("Play");
  say_yes();
  choose(ask_the_organiser);
  seated();
  presenter.context().screens.return_to_title();
  wait(1s);
  organise({.action = Does::approve_all});
  until([this] { return view().page->caption == "You are Zoe."; });
}

TEST_F(TakenByZoe, SomeoneWhoWaitsCanStillUseACode) {
  open_browser("Zoe");
  click("Play");
  say_yes();
  choose(ask_the_organiser);
  seated();
  presenter.context().screens.return_to_title();
  presenter.open(route::SignInCode{{.address = {{"server"}}}, code_of("Zoe")});
  choose("Sign in");
  until([this] { return view().page->caption == "You are Zoe."; });
  EXPECT_EQ(players(), (std::map<std::string, std::string>{{"Zoe", zoe}}));
  go_to("server");
  EXPECT_EQ(seated(), "Zoe");
}

TEST_F(TakenByZoe, AnotherNameReplacesItInABrowser) {
  take("Zed");
  open_browser("Zoe");
  click("Play");
  choose("No, choose another name");
  submit("Name", "Zed");
  choose("No, choose another name");
  submit("Name", "Zoe B");
  EXPECT_EQ(seated(), "Zoe B");
  EXPECT_EQ(platform.memory.name, "Zoe B");
  EXPECT_EQ(platform.memory.players.all().size(), 1U);
}

TEST_F(TakenByZoe, InTheWindowAnotherNameIsForThatServerAlone) {
  open_window("Zoe");
  go_to("server");
  choose("No, choose another name");
  submit("Name", "Zoe B");
  EXPECT_EQ(seated(), "Zoe B");
  organise({.action = Does::rename, .name = "Zoe B", .to = "Zed"});
  until_notice("You are now Zed on this server.");

  open_window(platform.memory.name);
  go_to("server");
  EXPECT_EQ(seated(), "Zed");
  EXPECT_EQ(view().notices, std::vector<std::string>{});
  sim::World elsewhere(2);
  FakePlatform same_files(elsewhere);
  same_files.memory = platform.memory;
  Presenter there(same_files, elsewhere.now());
  there.open(GamePlan{.login = {.address = {{"server"}}}});
  for (int steps = 0; steps < 100 && !there.view().match; ++steps) {
    elsewhere.step(16ms);
    there.update(elsewhere.now());
  }
  EXPECT_EQ(same_files.memory.players.all().at(0).visits.at(0).name, "Zoe");
  EXPECT_EQ(same_files.memory.players.all().at(0).visits.size(), 2U);
}

TEST_F(TakenByZoe, BrowsingTakesNoNameAndFailsOnNone) {
  organise({.action = Does::ban, .name = "Zoe"});
  for (const char* name : {"Zoe", "Ada"}) {
    open_window(name);
    presenter.open(route::Rooms{{.login = {.address = {{"server"}}}}});
    until([this] { return view().page->caption.starts_with("No rooms"); });
    choose("Scores");
    until([this] { return view().page->table->if_empty.starts_with("Nothing here yet"); });
  }
  EXPECT_EQ(players().size(), 1U);
}

TEST_F(TakenByZoe, EnteringATournamentAsksAndThenEnters) {
  const auto cup = ask<proto::Tournament>({.admin = sim::admin_password},
                                          proto::TournamentCreate{.name = "Cup"});
  open_browser("Zoe");
  choose("Enter Cup");
  say_yes();
  choose("Enter a code");
  submit("Code", code_of("Zoe"));
  until([this] { return view().page->caption.starts_with("You're in!"); });
  EXPECT_EQ(
      ask<proto::Tournament>({.reading = true}, proto::GetTournament{cup.id}).standings.at(0).name,
      "Zoe");
}

TEST_F(TakenByZoe, TwoAtOneKeyboardEachSignInAndEitherIsAsked) {
  platform.memory.choices["name.right"] = "Zoe";
  open_window("Ada");
  go_to("server", {Opponent::same_keyboard});
  say_yes();
  choose("Enter a code");
  submit("Code", code_of("Zoe"));
  until([this] { return has_row("Start"); });
  until([this] { return view().match->sides.at(1).name == "Zoe"; });
  EXPECT_EQ(platform.memory.name, "Ada");
  EXPECT_EQ(platform.memory.players.named("Zoe").visits.at(0).player, zoe);
  EXPECT_EQ(platform.memory.players.named("Ada").visits.at(0).player, players().at("Ada"));
}

TEST_F(TakenByZoe, ACodeInALinkSignsANewcomerInButAsksAnyoneElse) {
  const Login home{.address = {{"server"}}};
  open_browser("");
  presenter.open(route::SignInCode{home, code_of("Zoe")});
  until([this] { return view().page->caption == "You are Zoe."; });

  presenter.open(route::SignInCode{home, code_of("Bo")});
  wait(1s);
  EXPECT_EQ(platform.memory.name, "Zoe");
  choose("Sign in");
  until([this] { return view().page->caption == "You are Bo."; });
  choose("Change player");
  choose("Play as Zoe");
  click("Play");
  EXPECT_EQ(seated(), "Zoe");
}

TEST_F(TakenByZoe, TheLastReleasesCodeStillWorksUnlessACharacterIsWrong) {
  ask<proto::Player>({"Bo", "ABCDEFGHJKMNPQRS0123"}, proto::GetPlayer{});
  open_browser("");
  presenter.open(route::SignInCode{{.address = {{"server"}}}, "ABCD-EFGH-JKMN-PQRS-0124/Bo"});
  EXPECT_EQ(complaint(), wrong_code);
  EXPECT_EQ(platform.memory.name, "");
  submit("Code", "abcd efgh jkmn pqrs Ol23/Bo");
  until([this] { return view().page->caption == "You are Bo."; });
}

/// Ada has played in the window, and the server is now at another address.
class MovedServer : public PlayerFixture {
 protected:
  MovedServer() {
    open_window("Ada");
    go_to("old.example");
    seated();
    go_to("new.example");
    until_title("Is this you?");
  }
};

TEST_F(MovedServer, EnterAloneOnlyAsksTheOrganiser) {
  press("Enter", 2);
  EXPECT_EQ(seated(), "Ada 2");
  organise({.action = Does::approve_all});
  until_notice("You are Ada again, with all your games.");
  EXPECT_EQ(view().notices.size(), 1U) << "the notice about Ada 2 is no longer true";
  go_to("new.example");
  EXPECT_EQ(seated(), "Ada");
}

TEST_F(MovedServer, ARenameThatItMissedFollowsOnceTheOldNameIsBack) {
  const std::string ada = players().at("Ada");
  rename("Ada", "Ida");
  go_to("new.example");
  choose("Yes, I am Ada");
  choose("Enter a code");
  submit("Code", organise({.action = Does::make_code, .name = "Ada"}).code.value().text);
  EXPECT_EQ(seated(), "Ida");
  EXPECT_EQ(players(), (std::map<std::string, std::string>{{"Ida", ada}}));
}

TEST_F(MovedServer, AcceptingTheMoveTakesADeliberateAnswerToItsWarning) {
  choose("Yes, I am Ada");
  choose("This server has moved");
  EXPECT_TRUE(view().page->caption.starts_with("Agree only if you trust this host"));
  press("Enter");
  wait(1s);
  EXPECT_EQ(view().title, "Sign in as Ada");
  choose("This server has moved");
  choose("I trust this host");
  EXPECT_EQ(seated(), "Ada");
}

}  // namespace
}  // namespace rowduel::test
