#include "players_fixture.hpp"
#include "server/lobby/organiser/roster_text.hpp"

namespace rowduel::test {
namespace {

using RosterAction = proto::EnterRoster::Action;

std::string as_read(std::string_view text) {
  const proto::Checked<proto::Roster> read = server::read_roster(text);
  if (const auto* error = std::get_if<proto::Error>(&read)) return error->message;
  std::string shown;
  for (const proto::RosterEntry& entry : std::get<proto::Roster>(read).entries)
    shown += fmt::format("{}/{};", entry.name, entry.team.value_or(""));
  return shown;
}

TEST(RosterText, AListAsPeopleSaveOrPasteItReadsLikeACleanOne) {
  for (const char* text :
       {"Ada Byron,7B\nZoë,\n", "Name,Team\r\nAda Byron,7B\r\nZoë,",
        "\uFEFFsep=;\nname ; CLASS\rAda Byron;7B\rZoe\u0308\r;\r\r",
        "Ada\u00A0Byron\t7B\t\n  \nZoë\t\t\n", "\"Ada\nByron\", \"7B\"\n\"Zoë\",\"\"\n",
        "Chess club, autumn\n\nTeam,Email,Name\n7B,a@b.c,Ada Byron\n,,Zoë\n",
        "Last name;First name;Class\nByron;Ada;7B\n;Zoë;\n", "```\nAda Byron,'7B\nZoë\n```\n",
        "氏名,クラス\nAda Byron,7B\nZoë\n"})
    EXPECT_EQ(as_read(text), "Ada Byron/7B;Zoë/;") << text;
  EXPECT_EQ(as_read("Name\n\"Bo, the \"\"Second\"\"\"\n"), "Bo, the \"Second\"/;");
  EXPECT_EQ(as_read("Name;Team\nByron, Ada;7B\n"), "Byron, Ada/7B;");
  EXPECT_EQ(as_read("Ada,Staff\nBo,Student\n"), "Ada/Staff;Bo/Student;");
  EXPECT_EQ(as_read("Name,Notes\nAda,\"Comes late.\n\"\n"), "Ada/;");
}

TEST(RosterText, WhatCannotBeReadIsRefusedWithTheLineAndTheCause) {
  std::string too_many;
  for (std::size_t number = 0; number <= proto::max_roster_names; ++number)
    too_many += fmt::format("P{}\n", number);
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"", "no names"},
           {"Name,Team\n", "no names"},
           {"Zo\uFFFD,7B", "not UTF-8"},
           {"Ada\n\nada\n", "Lines 1 and 3"},
           {"Ada,7B\n,7C\n", "Line 2 has no name"},
           {"Ada,7B,a@b.c\n", "Line 1 has more than"},
           {"Name,Team\nByron, Ada,7B\n", "Line 2 has more columns"},
           {"Ada,\"7B\nBo,7C\n", "never closed"},
           {"Team\n7B\n", "none of them is Name"},
           {"1,Ada\n2,Bo\n", "only numbers"},
           {"Ada Augusta King, of Lovelace\tA\n", "1 to 24 characters"},
           {"\x1B[31mAda\n", "control characters"},
           {"Organiser\n", "only the organiser"},
           {too_many, "at most 500"}})
    EXPECT_NE(as_read(text).find(cause), std::string::npos) << as_read(text);
}

class Roster : public Players {
 protected:
  proto::Roster send(RosterAction action, const std::string& text = "") {
    act(proto::EnterRoster{action, text});
    return organiser.all<proto::Roster>().back();
  }
};

TEST_F(Roster, ANameIsHeldUntilItIsClaimedByItsCodeOrByApproval) {
  EXPECT_EQ(send(RosterAction::check, "Cy,7B\nAda,7b\n").entries.at(1).team, "7B");
  EXPECT_FALSE(store.tables().player({.name = "Cy"}));
  const proto::Roster added = send(RosterAction::add, "Cy,7B\nDi\nAda,7b\n");
  EXPECT_FALSE(added.entries.at(2).code) << "it would sign anyone in as a player who is here";
  act(proto::Organise{Do::free_unused_names});
  EXPECT_EQ(on("a stranger", {.name = "Cy"}).refusal(), "name_taken");

  send(RosterAction::add, "Cy,7C\n");
  EXPECT_EQ(answer_to(on("Cy", {.code = added.entries[0].code}), proto::GetPlayer{}).team, "7C");
  const proto::Roster renewed = send(RosterAction::codes);
  ASSERT_EQ(renewed.entries.size(), 1U);
  EXPECT_EQ(cause_of(on("Di", {.code = added.entries[1].code})), Cause::code_wrong);
  Guest& di = claim("Di", "Di");
  act(proto::Organise{Do::approve_all});
  EXPECT_EQ(answer_to(di, proto::GetPlayer{}).name, "Di");
  EXPECT_EQ(cause_of(on("a finder", {.code = renewed.entries[0].code})), Cause::code_wrong);
}

TEST_F(Roster, ALongListComesInPartsAndAddingItCanBeUndone) {
  send(RosterAction::part, "left over");
  send(RosterAction::part, "Name,Team\nC");
  act(proto::EnterRoster{RosterAction::add, "y,7B\nAda,7C", true});
  EXPECT_EQ(store.tables().player({.name = "Cy"}).value().team, "7B");
  const auto code = organiser.all<proto::Roster>().back().entries.at(0).code;
  act(proto::Organise{Do::undo});
  EXPECT_EQ(cause_of(on("Cy", {.code = code})), Cause::code_wrong);
  EXPECT_FALSE(store.tables().player({.name = "Cy"}));
  EXPECT_FALSE(store.tables().player({.name = "Ada"}).value().team);

  const proto::EnterRoster part{RosterAction::part, std::string(8000, 'a'), true};
  for (std::size_t sent = 8000; sent <= proto::max_roster_bytes; sent += 8000)
    EXPECT_EQ(act(part), "none");
  EXPECT_EQ(act(part), "bad_message");
}

class Approving : public Players {
 protected:
  Approving() { act(proto::Organise{Do::require_approval}); }
};

TEST_F(Approving, ANewNameWaitsAndAKnownOneDoesNot) {
  EXPECT_EQ(id_of(on("Ada", {.name = "Ada"})), id_of(ada));
  EXPECT_EQ(cause_of(on("Cy", {.name = "Cy"})), Cause::awaiting_approval);
  EXPECT_EQ(id_of(on("Cy", {.name = "Cy", .reading = true})), "guest");
  EXPECT_FALSE(store.tables().player({.name = "Cy"}));
  EXPECT_TRUE(status().claims.at(0).is_new);

  act(proto::Organise{Do::approve, "Cy"});
  const Guest& cy = on("Cy", {.name = "Cy"});
  EXPECT_EQ(cy.refusal(), "none");
  act(proto::Organise{Do::undo});
  EXPECT_TRUE(cy.is_closing());
  act(proto::Organise{Do::stop_approval});
  EXPECT_EQ(on("Cy", {.name = "Cy"}).refusal(), "none");
}

TEST_F(Approving, ABanHoldsAgainstANewKeyAGuestAClaimAndABot) {
  act(proto::Organise{Do::ban, "Bo"});
  EXPECT_EQ(cause_of(on("a private tab", {.name = "Sweetie"})), Cause::awaiting_approval);
  EXPECT_EQ(cause_of(on("a private tab", {.name = "Honey", .was = "Sweetie"})),
            Cause::awaiting_approval);
  EXPECT_EQ(cause_of(claim("another tab", "Ada")), Cause::awaiting_approval);
  EXPECT_EQ(cause_of(greet("Guest")), Cause::key_needed);

  // The game's own bots have no key, and need only their player's room.
  Guest& bot = connect();
  bot.say(proto::Hello{.name = "Bot 3", .bot = true});
  bot.say(proto::Join{});
  EXPECT_EQ(bot.refusal(), "not_allowed");
  ada.say(proto::Join{.room = "mine", .reserve = true});
  bot.say(proto::Join{.room = "its own", .seat_pass = "0123456789abcdef"});
  EXPECT_TRUE(bot.all<proto::Joined>().empty());
  bot.say(proto::Join{.room = "mine", .seat_pass = ada.all<proto::Joined>().at(0).seat_pass});
  EXPECT_TRUE(bot.all<proto::Joined>().at(0).seat);
  bot.say(proto::Chat{"boo"});
  EXPECT_EQ(bot.refusal(), "not_allowed");
}

TEST_F(Approving, SomeoneWhoIsDeclinedStaysOutAndTheNameIsFreeForItsOwner) {
  on("a troll", {.name = "Cy"});
  claim("another", "Ada");
  for (const char* name : {"Cy", "Ada 2"}) act(proto::Organise{Do::decline, name});
  EXPECT_EQ(cause_of(on("a troll", {.name = "Cy"})), Cause::declined);
  EXPECT_EQ(cause_of(claim("another", "Ada")), Cause::declined);
  EXPECT_TRUE(status().claims.empty());

  EXPECT_EQ(cause_of(on("Cy", {.name = "Cy"})), Cause::awaiting_approval);
  act(proto::Organise{Do::approve_all});
  EXPECT_EQ(on("Cy", {.name = "Cy"}).refusal(), "none");
  EXPECT_EQ(on("a troll", {.name = "Cy"}).refusal(), "name_taken");
}

TEST_F(Approving, SomeoneWhoWaitsGetsInNeitherByTheirOwnKeyNorByTheRoster) {
  const std::string key(16, 'A');
  for (const auto& code : {std::optional<std::string>(), std::optional(key + "/Cy")}) {
    Guest& stranger = connect();
    stranger.say(proto::Hello{.name = "Cy", .key = code ? key + "2" : key, .code = code});
    EXPECT_EQ(cause_of(stranger), Cause::awaiting_approval);
  }
  act(proto::EnterRoster{RosterAction::add, "Cy"});
  const auto code = organiser.all<proto::Roster>().back().entries.at(0).code;
  EXPECT_EQ(on("Cy", {.code = code}).refusal(), "none");
}

TEST_F(Approving, AClaimantIsLetInByThePinOrByApproval) {
  ada.say(proto::SetPin{"4821"});
  claim("Ada's phone", "Ada");
  claim("Bo's phone", "Bo");
  EXPECT_EQ(id_of(on("Ada's phone", {.name = "Ada", .pin = "4821"})), id_of(ada));
  act(proto::Organise{Do::approve, "Bo 2"});
  EXPECT_EQ(id_of(claim("Bo's phone", "Bo")), id_of(bo));
}

}  // namespace
}  // namespace rowduel::test
