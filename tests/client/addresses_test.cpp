#include "client/web/addresses.hpp"

#include "player_fixture.hpp"

namespace rowduel::test {
namespace {

using web::Address;
using web::Trail;

class Addresses : public PlayerFixture {
 protected:
  Trail trail() { return web::trail_of(presenter); }
  void reload() {
    const Trail before = trail();
    restart();
    web::open_trail(presenter, before, {});
    step();
  }

  /// Chooses each button of the screen in front, and checks every screen that one of them opens.
  void walk() {
    const Trail here = trail();
    const View shown = view();
    if (!shown.page && !shown.card) return;
    for (const Row& row : menu().rows) {
      // The first starts a game that the next reload would have to leave, and the rest go back.
      const std::set<std::string> skipped{"Play", "Back", "Done", "Cancel", "Menu"};
      if (row.kind != Row::Kind::button || skipped.contains(row.label) || !has_row(row.label))
        continue;
      choose(row.label);
      const Trail there = trail();
      const std::string title = view().title;
      if (there.size() > here.size() && !presenter.context().screens.playing()) {
        SCOPED_TRACE(row.label);
        titles.insert(title);
        web::go_back_to(presenter, here.size());
        if (trail() == here) web::go_forward_to(presenter, there, {});
        EXPECT_EQ(trail(), there) << "after Back and Forward";
        reload();
        EXPECT_EQ(trail(), there) << "after a reload";
        EXPECT_EQ(view().title, title);
        walk();
      }
      restart();
      web::open_trail(presenter, here, {});
      step();
    }
  }

  std::set<std::string> titles;
};

TEST_F(Addresses, BackForwardAndAReloadWorkOnEveryScreenOfTheMenus) {
  open_browser("Ada");
  walk();
  for (const char* title : {"Solo", "More", "Free play", "Scores", "Display", "Handling", "Rules"})
    EXPECT_TRUE(titles.contains(title)) << title;
}

TEST_F(Addresses, AReloadKeepsAsMuchOfFreePlaysPositionAsFitsTheField) {
  std::vector<std::string> rows(21, "G.........");
  presenter.open(route::Title{});
  presenter.open(route::FreePlay{{.setup = rowduel::Setup{rows}}});
  reload();
  ASSERT_EQ(view().title, "Free play");
  rows.pop_back();
  EXPECT_EQ(view().match->sides.front().board->field.to_rows(), rows);
}

TEST_F(Addresses, AnInvitationLastsUntilTheGuestHasAName) {
  open_browser("");
  restart();
  web::open_trail(presenter, {{}, {.room = "den"}}, {});
  choose("Settings");
  reload();
  press("Esc");
  EXPECT_EQ(trail(), (Trail{{.room = "den"}}));
  submit("Name", "Zoe");
  EXPECT_EQ(seated(), "Zoe");
  EXPECT_EQ(trail().back().room, "den");
}

TEST_F(Addresses, ForwardMakesARoomAgainAsItWas) {
  open_browser("Ada");
  presenter.open(GamePlan{.login = {.address = platform.home->address},
                          .room = {.name = "den", .winner_stays = true},
                          .rules = {.width = 6}});
  seated();
  const Trail in_room = trail();
  web::go_back_to(presenter, 1);
  until([this] { return world.lobby().rooms().empty(); });
  web::go_forward_to(presenter, in_room, {});
  seated();
  const proto::RoomSummary room =
      ask<proto::Rooms>({.reading = true}, proto::ListRooms{}).entries.at(0);
  EXPECT_EQ(room.rules.width, 6);
  EXPECT_TRUE(room.winner_stays);
}

TEST_F(Addresses, BackAsksBeforeItLeavesAGameAndOnlyForwardStartsOneAgain) {
  open_browser("Ada");
  choose("Solo");
  choose("Sprint");
  until([this] { return view().match && !view().card; });
  const Trail in_game = trail();
  web::go_back_to(presenter, 2);
  EXPECT_EQ(view().title, "Leave the game?");
  reload();
  EXPECT_EQ(view().title, "Solo");
  web::go_forward_to(presenter, in_game, {});
  until([this] { return view().match.has_value(); });
  EXPECT_EQ(view().match->rules.goal, 40);
}

TEST_F(Addresses, OneThatMakesNoSenseLeadsToTheTitle) {
  open_browser("Ada");
  for (const Address& address : {Address{"nowhere"},
                                 {.screen = "free_play", .rules = "{"},
                                 {.room = "\n"},
                                 {.row = "None"}}) {
    restart();
    web::open_trail(presenter, {{}, address, {"settings"}}, {});
    EXPECT_EQ(trail(), Trail{{}});
  }
}

}  // namespace
}  // namespace rowduel::test
