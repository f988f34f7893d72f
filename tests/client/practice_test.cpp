#include "boards.hpp"
#include "client/presenter/practice/practice_screens.hpp"
#include "common/played_pieces.hpp"
#include "presenter_fixture.hpp"
#include "proto/fumen.hpp"
#include "recorded_game.hpp"

namespace rowduel::test {
namespace {

class Training : public PresenterFixture {
 protected:
  Side side() { return view().match.value().sides.front(); }
  BoardState board() { return side().board.value(); }
  std::string figure(const std::string& label) {
    const Side shown = side();
    for (const auto* list : {&shown.figures, &shown.details}) {
      if (const auto found = std::ranges::find(*list, label, &Labelled::label);
          found != list->end())
        return found->text;
    }
    return "none";
  }
  bool offers(const std::string& text) {
    return std::ranges::count(view().status.value().hints, text, &Hint::text) > 0;
  }

  void play_solo(Rules rules) {
    rules.countdown = 0;
    presenter.start_game({.mode = Mode::solo, .rules = rules});
    until_title("Playing round 1");
  }
  /// On a field four wide, where a flat I is a line.
  void finish_sprint(Time time) {
    do {
      press("KeyR");
      wait(300ms);
    } while (board().piece.value().kind != Kind::i);
    wait(time);
    press("Space");
    until([this] { return view().card.has_value(); });
  }
  void play_freely(const Rules& rules = {}) {
    presenter.context().open(free_play_screen(presenter.context(), rules));
    step();
  }
  void paint(Point cell, bool is_drag = false) {
    send({.type = Input::Type::paint,
          .is_repeat = is_drag,
          .share = (cell.x + 0.5) / 10,
          .share_down = (19.5 - cell.y) / 20});
  }
  /// Plays the marked placement with the keys.
  void follow_mark() {
    const std::vector<Point> cells = side().marks.at(0).cells;
    std::vector<bot::Placement> all;
    for (const Kind kind : all_kinds)
      bot::find_placements(bot::Stack(board().field), *spawn(board().field, kind), {}, all);
    const auto found = std::ranges::find_if(all, [&](const auto& each) {
      return std::ranges::is_permutation(each.piece.cells(), cells);
    });
    ASSERT_NE(found, all.end());
    constexpr std::array keys{"Left", "Right", "Down", "",      "",    "",
                              "KeyX", "KeyZ",  "KeyV", "Space", "KeyC"};
    const bot::Route route = bot::find_route({}, board(), found->piece).value();
    for (const Action action : route) press(keys.at(static_cast<std::size_t>(action)));
  }
};

TEST_F(Training, TheSoloMenuStartsEachModeAtItsRememberedLength) {
  presenter.open_title({});
  click("Solo");
  click("Dig: 18 rows");
  click("Sprint: 40 lines");
  for (const auto& [tile, label, text] : {std::tuple{"Sprint", "LINES LEFT", "100"},
                                          {"Dig", "ROWS LEFT", "100"},
                                          {"Score attack", "SCORE", "0"}}) {
    click(tile);
    until_title("Playing round 1");
    EXPECT_EQ(figure(label), text);
    EXPECT_EQ(view().match->clock.text == "2:00", tile == std::string("Score attack"));
    press("Esc");
    click("Leave");
    click("Solo");
  }
  wait(1s);
  EXPECT_TRUE(world.store().tables().matches({}, {}).entries.empty());
}

TEST_F(Training, OneKeyRestartsOnTheSameConnectionEvenFromAPauseOrAResult) {
  play_solo({.goal = 40});
  const sim::Cable* cable = platform.cable;
  for (const char* before : {"Left", "KeyP", "Esc", "Space"}) {
    press("Space");
    press(before, before == std::string("Space") ? 30 : 1);
    wait(300ms);
    press("KeyR");
    until([this] { return view().title == "Playing round 1" && board().pieces == 0; });
  }
  EXPECT_EQ(platform.cable, cable);
}

TEST_F(Training, KeysAndFinesseFaultsAreCountedAsYouPlay) {
  play_solo(set_up({}, "OOO", {.goal = 40}));
  press("Left", 4);
  press("Space");
  EXPECT_EQ(figure("FINESSE FAULTS"), "3");
  send({.type = Input::Type::press, .name = "Right"});
  wait(500ms);
  send({.type = Input::Type::release, .name = "Right"});
  press("Space");
  EXPECT_EQ(figure("FINESSE FAULTS"), "3");
  EXPECT_EQ(figure("KEYS/PIECE"), "3.50");
  press("KeyR");
  EXPECT_EQ(figure("FINESSE FAULTS"), "0");
}

TEST_F(Training, ASprintIsHeldAgainstTheBestWhichHasItsOwnPage) {
  play_solo({.goal = 1, .width = 4});
  finish_sprint(2s);
  EXPECT_TRUE(view().card->highlight.ends_with("New personal best!"));
  finish_sprint(3s);
  EXPECT_NEAR(std::stod(figure("VS BEST")), 1, 0.05);
  EXPECT_NE(view().card->detail.find("Your best: 0:02."), std::string::npos);
  finish_sprint(1s);
  EXPECT_NEAR(std::stod(figure("VS BEST")), -1, 0.05);
  EXPECT_NE(view().card->highlight.find("best! -"), std::string::npos);

  presenter.open_title({});
  click("Solo");
  click("Your bests");
  until([this] { return view().page->graph.has_value(); });
  EXPECT_EQ(view().page->table->rows.at(0).at(0), "1-line sprint · 4 × 20");
  EXPECT_EQ(view().page->graph->spots.size(), 2U);
  click("Watch a replay");
  press("Enter");
  until_title("Replay");
}

TEST_F(Training, ARaceAgainstABotIsOneChoiceAndHasNoHintOrUndo) {
  presenter.open_title({});
  click("Play a bot");
  click("More");
  adjust("Game", 1);
  click("Start");
  until_title("Playing round 1");
  EXPECT_EQ(figure("LINES LEFT"), "20");
  press("Space");
  press("KeyH");
  press("KeyU");
  EXPECT_TRUE(side().marks.empty());
  EXPECT_EQ(board().pieces, 1);
  EXPECT_FALSE(offers("Hint"));
  press("KeyR");
  until([this] {
    return view().title == "Playing round 1" && board().pieces == 0 &&
           view().match->sides[1].board->pieces > 1;
  });
}

TEST_F(Training, FreePlayUndoesAndRedoesPiecesEditsAndRestarts) {
  play_freely();
  const BoardState start = board();
  press("KeyC");
  press("Space", 2);
  const Field two = board().field;
  press("KeyR");
  EXPECT_EQ(board().field, Field());
  press("KeyU");
  EXPECT_EQ(board().field, two);
  press("KeyU", 5);
  EXPECT_EQ(board(), start);
  press("KeyY", 2);
  EXPECT_EQ(board().field, two);
}

TEST_F(Training, TheEditorPaintsByPointerOrKeysAndTakesAQueue) {
  play_freely();
  press("KeyE");
  for (const int x : {0, 1, 4, 9}) paint({x, 0}, x > 0);
  EXPECT_EQ(menu().help, "Each row needs a gap.");
  paint({1, 0});
  click("Draw with the keys");
  press("Up");
  press("Enter");
  press("Esc");
  press("Down");
  type("tix");
  press("Enter");
  EXPECT_TRUE(menu().is_problem);
  press("Backspace");
  adjust("Hold", 1);
  click("Done");
  EXPECT_EQ(board().field.to_rows(), (Rows{"G.GGGGGGG.", "G........."}));
  EXPECT_EQ(board().piece->kind, Kind::t);
  EXPECT_EQ(board().next.front(), Kind::i);
  EXPECT_EQ(board().hold, Kind::i);
  press("KeyU");
  EXPECT_EQ(board().field, Field());
}

TEST_F(Training, TheHintShowsAGoodPlaceUntilThePieceLocks) {
  play_freely(set_up(left_well(4), "I"));
  press("KeyH");
  follow_mark();
  EXPECT_EQ(board().lines, 4);
  EXPECT_TRUE(side().marks.empty());
}

TEST_F(Training, AFumenOfManyPagesIsADrillAndAnyPositionCopiesOut) {
  play_freely();
  type("v115@vhAAg");
  EXPECT_EQ(view().notices, std::vector<std::string>{"That fumen is cut short. Copy all of it."});
  type(proto::fumen::encode(std::vector<proto::fumen::Page>{
      {{}, Piece{Kind::o, 0, 0}, "First the square"},
      {{"OO........", "OO........"}, Piece{Kind::i, 9, 2, Facing::east}}}));
  EXPECT_EQ(view().status->queue, "First the square");
  press("Space");
  EXPECT_EQ(side().banner.value().text, "TRY AGAIN");
  EXPECT_EQ(board().field, Field());
  follow_mark();
  EXPECT_EQ(view().status->connection, "Page 2 of 2");
  follow_mark();
  EXPECT_EQ(side().banner.value().text, "FINISH!");

  press("Esc");
  click("Copy as a fumen");
  const rowduel::Setup copied =
      proto::fumen::position_of(proto::fumen::decode(platform.clipboard).at(0));
  EXPECT_EQ(copied.rows, board().field.to_rows());
  EXPECT_EQ(copied.pieces.at(0), board().piece->kind);
}

TEST_F(Training, AReplayStepsByPieceShowsTheKeysAndPlaysOnAloneOrAgainstABot) {
  const Playback playback(recorded_game({}, 30, 20));
  const PlayedPiece fifth = played_pieces(playback, Seat::a).at(4);
  presenter.open_replay(playback);
  press("KeyX", 6);
  press("KeyZ", 2);
  EXPECT_EQ(board(), fifth.before);
  EXPECT_TRUE(view().replay->note.starts_with("Piece 5 of 30 · "));
  EXPECT_EQ(side().keys.back().key, "Space");

  press("Tab");
  for (const auto& [choice, title] : {std::pair{"Play on from here", "Free play"},
                                      {"Play on against a bot", "Playing round 1"}}) {
    click(choice);
    until_title(title);
    EXPECT_EQ(board().field, fifth.before.field);
    EXPECT_EQ(board().next, fifth.before.next);
    EXPECT_EQ(board().hold, fifth.before.hold);
    press("Esc");
    click("Leave");
  }
  EXPECT_TRUE(view().replay);
}

TEST_F(Training, TheCoachShowsABlunderAndLetsItBeTriedAgain) {
  const Playback playback(recorded_game({}, 30, 20, [](int piece) { return piece == 12; }));
  presenter.open_replay(playback);
  press("Tab");
  click("Ask the coach");
  until([this] { return side().marks.size() == 2; });
  EXPECT_EQ(menu().rows.front().value, "Piece 13, 0:04");
  click("Try it again");
  EXPECT_EQ(board().field, played_pieces(playback, Seat::a).at(12).before.field);
}

TEST_F(Training, HandlingTakesAnyMillisecondAndShowsFrames) {
  presenter.context().open(handling_screen(presenter.context()));
  adjust("Repeat delay", -1);
  EXPECT_EQ(menu().rows.front().value, "166 ms · 10.0 frames");
  click("Repeat cut");
  type("9000");
  press("Enter");
  EXPECT_EQ(menu().help, "Type a whole number from 0 to 500.");
  press("EraseLine");
  type("21 ms");
  press("Enter");
  adjust("Soft drop speed", 1);
  EXPECT_EQ(platform.settings.handling, (client::Handling{166, 33, 33, 21, 2}));
}

TEST_F(Training, AKeyThatWasChosenForAMoveIsNotTakenByRestart) {
  presenter.context().change_settings([](client::Settings& s) {
    s.bindings(client::Layout::single).of(client::Control::hold) = {"KeyR"};
  });
  play_solo({});
  press("KeyR");
  EXPECT_TRUE(board().hold);
  EXPECT_FALSE(offers("Restart"));
}

}  // namespace
}  // namespace rowduel::test
