#include "boards.hpp"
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
    presenter.open(GamePlan{.who = {.opponent = Opponent::nobody}, .rules = rules});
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
    presenter.open(route::FreePlay{rules});
    step();
  }
  /// Returns the piece in play and those to come, as far as a copied fumen tells them.
  std::string copied_queue() {
    press("Esc");
    click("Copy as a fumen");
    click("Resume");
    return letters_of(
        proto::fumen::position_of(proto::fumen::decode(platform.clipboard).pages.at(0)).pieces);
  }
  void edit_queue() {
    press("KeyE");
    press("Down");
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
  presenter.open(route::Title{});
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

TEST_F(Training, ASoftDropOrAHoldHidesNoFinesseFault) {
  for (const auto& keys : {std::array{"Left", "Right", "Down"},
                           {"Left", "Right", "KeyC"},
                           {"Down", "Left", "Right"}}) {
    play_freely(set_up({}, "OOO"));
    for (const char* key : keys) press(key);
    press("Space");
    EXPECT_EQ(figure("FINESSE FAULTS"), "2") << keys[0] << keys[2];
  }
}

TEST_F(Training, ATuckIsJudgedOnlyUpToItsSoftDrop) {
  for (const int wasted : {0, 1}) {
    play_freely(set_up({"G.........", "G.........", "GGGG......"}, "OO", {.goal = 40}));
    press("Left", wasted);
    press("Right", wasted);
    press("Down", 25);
    press("Left", 2);
    press("Space");
    EXPECT_EQ(board().field.to_rows().at(0), "G.OO......");
    EXPECT_EQ(figure("FINESSE FAULTS"), std::to_string(2 * wasted));
  }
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

  presenter.open(route::Title{});
  click("Solo");
  click("Practice");
  click("Your bests");
  until([this] { return view().page->graph.has_value(); });
  EXPECT_EQ(view().page->table->rows.at(0).at(0), "1-line sprint · 4 × 20");
  EXPECT_EQ(view().page->graph->spots.size(), 2U);
  click("Watch a replay");
  press("Enter");
  until_title("Replay");
}

TEST_F(Training, ARaceAgainstABotIsOneChoiceAndHasNoHintOrUndo) {
  presenter.open(route::Title{});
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

TEST_F(Training, AnEditOfOneLetterKeepsTheRestOfAChosenQueue) {
  play_freely(set_up({}, "IOTLJSZZSJLTOI"));
  edit_queue();
  press("Home");
  press("Delete");
  type("T");
  press("Enter");
  EXPECT_EQ(copied_queue(), "TOTLJSZZSJLTOI");
  press("KeyC");
  press("Space");
  edit_queue();
  EXPECT_EQ(menu().rows.at(1).field.text, U"TLJSZZSJLTOI");
}

TEST_F(Training, TheEditorHidesRandomPiecesAndKeepsThem) {
  play_freely();
  const std::string before = copied_queue();
  for (const int x : {0, 1}) {
    edit_queue();
    EXPECT_EQ(menu().rows.at(1).field.text.size(), 6U);
    paint({x, 0});
    click("Done");
  }
  EXPECT_EQ(copied_queue(), before);
}

TEST_F(Training, TheLongestQueueSurvivesAnEditAndALongerOneIsRefused) {
  play_freely();
  edit_queue();
  type(std::string(201, 'i'));
  press("Enter");
  EXPECT_EQ(menu().help, "That is too many pieces. The most is 200.");
  press("Backspace");
  press("Enter");
  press("Space");
  edit_queue();
  EXPECT_EQ(menu().rows.at(1).field.text, std::u32string(199, U'I'));
}

TEST_F(Training, TheEditorReadsWideLettersAndBackAlwaysLeavesIt) {
  play_freely();
  edit_queue();
  type("ｉｏｔ");
  press("Esc");
  EXPECT_TRUE(copied_queue().starts_with("IOT"));
  edit_queue();
  type("tix");
  paint({0, 0});
  press("Esc");
  EXPECT_EQ(view().title, "Free play");
  EXPECT_EQ(view().notices.back(), "The pieces can only be the letters I, O, T, L, J, S and Z.");
  EXPECT_EQ(board().field.to_rows(), Rows{"G........."});
  EXPECT_TRUE(copied_queue().starts_with("IOT"));
}

TEST_F(Training, AQuizsNextPageHasItsHoldAndQueue) {
  play_freely();
  type("v115@vhCzJYaAFLDmClcJSAVDEHBEooRBJoAVBv/rtC0XBA?AOJJx/I");
  press("KeyN");
  EXPECT_EQ(board().hold, Kind::i);
  EXPECT_TRUE(copied_queue().starts_with("JLSTZ"));
}

TEST_F(Training, ALinkOpensAndRestartsAtThePageThatItNames) {
  play_freely();
  type("https://fumen.zui.jp/?v115%40vhERQJUGJKJJvMJTNJ#3");
  EXPECT_EQ(view().status->connection, "Page 3 of 5");
  press("KeyN");
  press("KeyR");
  EXPECT_EQ(view().status->connection, "Page 3 of 5");
  type("v115@vhERQJUGJKJJvMJTNJ#6");
  EXPECT_EQ(view().notices.back(), "That fumen does not have the page that follows the #.");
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
      proto::fumen::position_of(proto::fumen::decode(platform.clipboard).pages.at(0));
  EXPECT_EQ(copied.rows, board().field.to_rows());
  EXPECT_EQ(copied.pieces.at(0), board().piece->kind);
}

TEST_F(Training, AReplayStepsByPieceShowsTheKeysAndPlaysOnAloneOrAgainstABot) {
  const Playback playback(recorded_game({}, 30, 20));
  const PlayedPiece fifth = played_pieces(playback, Seat::a).at(4);
  presenter.open(route::Replay{playback});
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
  presenter.open(route::Replay{playback});
  press("Tab");
  click("Ask the coach");
  until([this] { return side().marks.size() == 2; });
  EXPECT_EQ(menu().rows.at(1).value, "Piece 13, 0:04");
  click("Try it again");
  EXPECT_EQ(board().field, played_pieces(playback, Seat::a).at(12).before.field);
}

TEST_F(Training, HandlingTakesAnyMillisecondAndShowsFrames) {
  presenter.open(route::Handling{});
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

TEST_F(Training, HandlingTakesWideDigitsAndRefusesWhatIsUnclear) {
  presenter.open(route::Handling{});
  click("Repeat cut");
  for (const char* typed : {"1e2", "0x10", "1,5", "-1", "4294967297", "ms"}) {
    type(typed);
    press("Enter");
    EXPECT_EQ(menu().help, "Type a whole number from 0 to 500.") << typed;
    press("EraseLine");
  }
  type("０２１　ＭＳ");
  press("Enter");
  EXPECT_EQ(platform.settings.handling.cut, 21);
}

TEST_F(Training, AKeyThatWasChosenForAMoveIsNotTakenByRestart) {
  presenter.context().settings.change([](client::Settings& s) {
    s.bindings(client::Layout::single).of(client::Control::hold) = {"KeyR"};
  });
  play_solo({});
  press("KeyR");
  EXPECT_TRUE(board().hold);
  EXPECT_FALSE(offers("Restart"));
}

}  // namespace
}  // namespace rowduel::test
