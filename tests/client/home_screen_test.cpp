#include "client/presenter/menus/screens.hpp"
#include "client/presenter/network/network_screens.hpp"
#include "presenter_fixture.hpp"

namespace rowduel::test {
namespace {

class HomeScreen : public PresenterFixture {
 protected:
  void open(std::optional<std::string> room = {}) {
    platform.home = HomeServer{{"server"}, "http://server:7415/"};
    presenter.context().open(
        home_screen(presenter.context(), {.address = {{"server"}}, .room = std::move(room)}));
  }
  Context& context() { return presenter.context(); }
};

TEST_F(HomeScreen, ANameAndOnePressMakeAGuestReady) {
  open("den");
  click("Play");
  EXPECT_EQ(menu().help, "Type your name first.");
  send({.type = Input::Type::text, .text = " Zoë ", .row = row_of("Name")});
  click("Play");
  client::Session& other = add("Bo", {.room = "den"});
  until([&] { return other.state().seats.a && other.state().seats.a->ready; });
  EXPECT_EQ(other.state().seats.a->name, "Zoë");
  EXPECT_EQ(platform.memory.name, "Zoë");
}

TEST_F(HomeScreen, NoOtherMachineIsOffered) {
  context().change_memory(
      [](client::Memory& memory) { memory = {.name = "Ada", .servers = {"server"}}; });
  open();
  click("Solo");
  click("More");
  EXPECT_THROW(row_of("Play on"), std::runtime_error);
  press("Esc", 2);
  click("Scores");
  EXPECT_THROW(row_of("From"), std::runtime_error);
}

TEST_F(HomeScreen, ACodeReadsAsPeopleTypeIt) {
  open();
  for (const char* code : {"ABCD-EFGH-JKMN-PQRS-0123/Bo/B", " abcd efgh jkmn pqrs 0123 / Bo/B ",
                           "ＡＢＣＤEFGHJKMNPQRS０１２３/Bo/B", "ABCD-EFGH-JKMN-PQRS-Ol23/Bo/B"}) {
    context().set_key("");
    context().change_memory([](client::Memory& memory) { memory.name.clear(); });
    EXPECT_TRUE(offer_name(context(), code)) << code;
    EXPECT_EQ(context().key(), "ABCDEFGHJKMNPQRS0123") << code;
    EXPECT_EQ(platform.memory.name, "Bo/B") << code;
  }
  for (const char* code : {"", "ABCD/Bo", "ABCD-EFGH-JKMN-PQRS-0123", "ABCD-EFGH-JKMN-PQRS-0123/ "})
    EXPECT_FALSE(offer_name(context(), code)) << code;
}

TEST_F(HomeScreen, ACodeReplacesANameOnlyAfterAQuestion) {
  context().change_memory([](client::Memory& memory) { memory.name = "Ada"; });
  open();
  ASSERT_TRUE(offer_name(context(), "ABCD-EFGH-JKMN-PQRS-0123/Bo"));
  EXPECT_EQ(view().title, "Play as Bo?");
  EXPECT_EQ(platform.memory.name, "Ada");
  wait(1s);
  click("Use this name");
  EXPECT_EQ(platform.memory.name, "Bo");
}

}  // namespace
}  // namespace rowduel::test
