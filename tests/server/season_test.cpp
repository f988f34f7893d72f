#include "cup_fixture.hpp"

namespace rowduel::test {
namespace {

using SeasonAction = proto::SeasonChange::Action;

class Term : public Cup {
 protected:
  Term() {
    act(proto::SeasonCreate{"Autumn", {10, 6, 1}, 2});
    for (const char* name : {"Ada", "Bo", "Cy", "Di"}) members[name] = &arrive(name);
  }

  /// They finish a round robin in this order.
  void evening(const std::vector<std::string>& names) {
    wait(seconds(11));
    act(proto::TournamentCreate{.name = "Cup",
                                .format = Format::round_robin,
                                .seeding = proto::Seeding::manual,
                                .season = "autumn"});
    id = organiser.all<proto::Tournament>().back().id;
    for (const std::string& name : names) change(Change::add, name);
    act(proto::TournamentStart{id});
    for (const proto::TournamentMatch& match : state().matches) decide(match.number, Seat::a);
  }

  proto::Season season() { return store_queue.store.seasons().find({}).value(); }
  std::string table() {
    std::string text;
    for (const proto::SeasonStanding& each : season().standings)
      text += fmt::format("{}:{} {}/{} ", each.place, each.name, each.points, each.attended);
    for (const proto::TeamStanding& each : season().teams)
      text += fmt::format("| {} {} ", each.name, each.points);
    return text;
  }
  void put_in(const char* name, const char* team) {
    act(proto::Organise{.action = Do::set_team, .name = name, .team = team});
  }
  std::size_t titles_of(const char* name) {
    return store_queue.store.tables()
        .player({.name = name, .page = true})
        .value()
        .titles.value()
        .size();
  }

  std::map<std::string, Guest*> members;
};

TEST_F(Term, PointsGoByPlaceAndOnlyTheBestCount) {
  evening({"Ada", "Bo", "Cy", "Di"});
  evening({"Bo", "Ada", "Cy"});
  evening({"Cy", "Ada"});
  EXPECT_EQ(table(), "1:Ada 16/3 1:Bo 16/2 3:Cy 11/3 4:Di 1/1 ");
  act(proto::SeasonChange{.id = "Autumn", .best = 0});
  EXPECT_EQ(table(), "1:Ada 22/3 2:Bo 16/2 3:Cy 12/3 4:Di 1/1 ");
}

TEST_F(Term, ACorrectionABanAMergeAndTheirUndoingReachItAtOnce) {
  evening({"Di", "Ada"});
  evening({"Ada", "Bo", "Cy"});
  const std::string before = table();
  act(proto::Organise{Do::ban, "Ada"});
  EXPECT_EQ(table(), "1:Bo 10/1 1:Di 10/1 3:Cy 6/1 ");
  act(proto::Organise{Do::undo});
  act(proto::Organise{Do::give_name, "Bo", "Di"});
  EXPECT_EQ(table(), "1:Ada 16/2 1:Bo 16/2 3:Cy 1/1 ");
  act(proto::Organise{Do::undo});
  EXPECT_EQ(table(), before);
  decide(1, Seat::b);
  EXPECT_EQ(table(), "1:Ada 12/2 2:Bo 10/1 2:Di 10/1 4:Cy 1/1 ");
  change(Change::cancel);
  EXPECT_EQ(table(), "1:Di 10/1 2:Ada 6/1 ");
  change(Change::reopen);
  act(proto::TournamentChange{.id = id, .season = ""});
  EXPECT_EQ(season().tournaments.size(), 1U);
}

TEST_F(Term, ItsFirstWeekCanStillBeCorrectedAfterManyMore) {
  evening({"Ada", "Bo"});
  const std::string first_week = id;
  for (int week = 0; week < server::TournamentDirectory::finished_kept + 2; ++week)
    evening({"Cy", "Di"});
  wait(seconds(1));
  id = first_week;
  EXPECT_EQ(decide(1, Seat::b), "none");
  EXPECT_EQ(table(), "1:Cy 20/6 2:Di 12/6 3:Bo 10/1 4:Ada 6/1 ");
}

TEST_F(Term, AnEndedSeasonKeepsItsTeamsAndGivesATitle) {
  put_in("Ada", "7B");
  put_in("Bo", "7c");
  put_in("Cy", "7C");
  evening({"Ada", "Bo", "Cy"});
  EXPECT_EQ(table(), "1:Ada 10/1 2:Bo 6/1 3:Cy 1/1 | 7B 10 | 7c 7 ");
  EXPECT_EQ(titles_of("Ada"), 1U);
  act(proto::SeasonChange{"Autumn", SeasonAction::end});
  put_in("Ada", "8B");
  EXPECT_EQ(season().teams.at(0).name, "7B");
  EXPECT_EQ(titles_of("Ada"), 2U);
  decide(1, Seat::b);
  EXPECT_EQ(titles_of("Ada"), 0U);
  EXPECT_EQ(titles_of("Bo"), 2U);

  EXPECT_EQ(act(proto::TournamentCreate{.name = "Late", .season = "Autumn"}), "not_allowed");
  EXPECT_EQ(act(proto::TournamentCreate{.name = "Lost", .season = "Spring"}), "not_found");
  EXPECT_EQ(act(proto::SeasonChange{"Autumn", SeasonAction::remove}), "not_allowed");
}

TEST_F(Term, SomeoneWhoNeverCameGetsNothingAndAKnockoutWithNoChampionGivesNothing) {
  open({.no_show = 5, .season = "Autumn"}, 2);
  act(proto::TournamentStart{id});
  wait(20);
  seed(1).say(proto::Ready{});
  wait(seconds(6));
  EXPECT_EQ(table(), "1:P1 10/1 ");

  begin({.season = "Autumn"}, 4);
  decide(1, Seat::a);
  change(Change::end);
  EXPECT_EQ(table(), "1:P1 10/1 ");
}

TEST_F(Term, ItsFileHasEveryFigureAndNoFormula) {
  act(proto::Organise{Do::rename, "Bo", "=Bo"});
  put_in("Ada", "7B");
  evening({"Ada", "=Bo"});
  const std::string csv = server::season_csv(season());
  EXPECT_TRUE(
      csv.starts_with("\xEF\xBB\xBFplace,name,points,attended,team,team_place,team_points,player,"
                      "\"Cup\"\r\n1,\"Ada\",10,1,\"'7B\",1,10,"))
      << csv;
  EXPECT_NE(csv.find("\r\n2,\"'=Bo\",6,1,,,,"), std::string::npos) << csv;
}

TEST_F(Term, ASecondTapMakesNoSecondSeasonAndOnlyTheOrganiserMakesOne) {
  act(proto::SeasonCreate{"Autumn", {10, 6, 1}, 2});
  EXPECT_EQ(act(proto::SeasonCreate{"Empty", {}}), "bad_message");
  members["Ada"]->say(proto::SeasonCreate{"Mine"});
  EXPECT_EQ(members["Ada"]->refusal(), "not_allowed");
  EXPECT_EQ(store_queue.store.seasons().list({}).entries.size(), 1U);
}

}  // namespace
}  // namespace rowduel::test
