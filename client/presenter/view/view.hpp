#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/presenter/view/board_effects.hpp"
#include "client/presenter/view/broadcast_view.hpp"
#include "client/presenter/view/icons.hpp"
#include "common/rules.hpp"

namespace rowduel::presenter {

// All that is on the screen, as plain data. Every text is in the player's language.

enum class Align : std::uint8_t { left, centre, right };

struct TextFieldView {
  /// A password's characters are dots.
  std::u32string text;
  std::size_t cursor = 0;
  /// Typing replaces all of it.
  bool is_selected = false;
  bool is_secret = false;
  bool is_numeric = false;
};

/// One of `count` places in a line, from 0.
struct Place {
  int index = 0;
  int count = 0;
};

struct Row {
  /// A stepper goes through values. A list is a button whose value can be shortened and lengthened.
  enum class Kind : std::uint8_t { button, stepper, list, text_field };

  /// Neighbours of the same size stand side by side, but a `row` has its line to itself.
  enum class Size : std::uint8_t { row, wide, tile, small };

  Kind kind = Kind::button;
  std::string label;
  /// For a text field, what it shows while it is empty.
  std::string value;
  TextFieldView field;
  Size size = Size::row;
  Icon icon;
  /// This goes under the label of a wide choice or a tile.
  std::string line;
  /// The number key that chooses a tile, or 0.
  int number = 0;
  /// This is set for a stepper that is drawn as a slider.
  std::optional<Place> slider;
};

/// The index after the last row that shares a line with `first`.
inline std::size_t end_of_line(const auto& rows, std::size_t first) {
  const Row::Size size = rows[first].size;
  std::size_t end = first + 1;
  while (size != Row::Size::row && end < rows.size() && rows[end].size == size) ++end;
  return end;
}

struct MenuView {
  std::vector<Row> rows;
  std::size_t selected = 0;
  /// False while the keys work on a table beside it.
  bool has_focus = true;
  std::string help;
  /// The help says why the last choice was refused.
  bool is_problem = false;
};

struct Table {
  struct Column {
    std::string heading;
    /// Its share of the width, against the others'.
    float share = 1;
    Align align = Align::left;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::optional<std::size_t> marked;
  /// This is shown when there are no rows.
  std::string if_empty;
};

enum class Tone : std::uint8_t { plain, notable, good, info, bad };

/// A text with a name: a figure, a topic of the rules, or a line of chat with its sender.
struct Labelled {
  std::string label;
  std::string text;
  Tone tone = Tone::plain;
};

/// A line through points, over time.
struct Graph {
  /// Each from 0 to 1, from the bottom left.
  struct Spot {
    float x = 0;
    float y = 0;
  };

  std::string heading;
  std::vector<Spot> spots;
  /// The date and the value of the first spot, and of the last.
  Labelled first;
  Labelled last;
};

/// A key, and what it does.
struct Hint {
  /// The key is named as in `Input`, so that a click on the hint can press it.
  std::string key;
  std::string key_label;
  std::string text;
};

struct Chat {
  /// The oldest comes first.
  std::vector<Labelled> lines;
  std::string if_empty;
};

/// A keyboard on the screen, for a gamepad.
struct Keypad {
  std::vector<std::string> keys;
  std::size_t columns = 0;
  std::size_t selected = 0;
};

/// How a room full of guests can join, and how many have.
struct Invitation {
  /// There is no link while the host is on no network.
  std::optional<Labelled> link;
  /// What guests must do for the link to work.
  std::string advice;
  std::string head_count;
};

/// A screen with no boards: a menu, and at most one of the parts that follow it.
struct MenuPage {
  enum class Shape : std::uint8_t { title, choices, narrow, usual, wide };

  Shape shape = Shape::usual;
  std::string heading;
  std::string caption;
  /// A time limit that is running.
  std::string deadline;
  MenuView menu;
  std::optional<Table> table;
  /// The graph goes under the table.
  std::optional<Graph> graph;
  std::optional<Chat> chat;
  std::vector<Labelled> topics;
  std::optional<Keypad> keypad;
  std::optional<Invitation> invitation;
  /// For a picture of a gamepad: the index of the button to press.
  std::optional<std::size_t> pad_button;
};

/// How a match went, with the player's own side first.
struct Summary {
  struct Side {
    std::string name;
    /// There is one figure for each label.
    std::vector<std::string> figures;
    /// The stack's height over time, from 0 to 1. It may be empty.
    std::vector<float> heights;
  };

  std::vector<std::string> labels;
  std::vector<Side> sides;
  /// A spectator gets this graph in place of the heights.
  std::optional<ChanceGraph> chances;
  std::string graph_label;
};

/// A message over the boards, with what the player can do about it.
struct Card {
  /// Which of a skin's pictures suits it. Before a match, the players must be able to see their
  /// keys. An `aside` stands next to a board that is in use, and shows its menu's help. A
  /// `champion` card leaves the left half to the champion's screen.
  enum class Occasion : std::uint8_t { other, before_match, pause, result, aside, champion };

  Occasion occasion = Occasion::other;
  std::string heading;
  std::string detail;
  /// Shown large: a score, a time or an address.
  std::string highlight;
  std::string deadline;
  std::optional<Summary> summary;
  std::optional<Table> table;
  /// A link for others to open, as by a QR code.
  std::optional<Labelled> link;
  /// What they must do for that link to work. It goes with the QR code of a hosted game.
  std::string link_advice;
  /// A lesson's card has the keys to try, and how far the lessons have come.
  std::vector<Hint> keys;
  std::optional<Place> progress;
  MenuView menu;
};

/// A word that appears in a game, and when it did.
struct Announcement {
  std::string text;
  Tone tone = Tone::plain;
  Moment since;
  /// This runs from 0 to 1.
  float opacity = 1;
  /// This is the length of a run such as a combo, or 0. It is drawn large where there is room.
  int count = 0;

  std::string with_count() const { return count > 0 ? text + " ×" + std::to_string(count) : text; }
};

/// Cells of a field that are pointed out. `good` is where a piece should go, and `bad` where it
/// went.
struct Mark {
  std::vector<Point> cells;
  Tone tone = Tone::good;

  static Mark of(const Piece& piece, Tone tone) {
    const Cells cells = piece.cells();
    return {{cells.begin(), cells.end()}, tone};
  }
};

/// One player's board, and all that stands beside it.
struct Side {
  std::string name;
  /// Someone here has the seat.
  bool is_own = false;
  int wins = 0;
  Labelled wins_figure;
  std::string streak;
  /// Says what kind of player this is, such as a bot.
  std::string badge;
  /// The player's connection is slow or has been stalling, which a mark beside the name shows.
  bool has_weak_link = false;
  /// There is no board before a match, or while a pause hides it.
  std::optional<BoardState> board;
  BoardEffects effects;
  /// The most important comes first.
  std::vector<Labelled> figures;
  /// Smaller figures, for where there is room.
  std::vector<Labelled> details;
  std::vector<Mark> marks;
  /// The ghost shows where the piece would land.
  bool shows_ghost = true;
  /// This is set in a sprint.
  std::optional<int> lines_left;
  /// This starts at the end of a round that this side has won.
  std::optional<Moment> won;
  /// The number of garbage rows that are waiting, when it is large.
  std::string garbage_count;
  /// A banner, such as the countdown, lies across the field.
  std::optional<Announcement> banner;
  std::vector<Announcement> callouts;
  /// A big attack or a spin is announced large, behind the stack.
  std::optional<Announcement> flourish;
  /// A rival has a face, which shows how its match is going.
  Icon face;
  /// The controls of someone here, or in a replay those that move the piece in play.
  std::vector<Hint> keys;
};

struct MatchView {
  struct Attack {
    /// An index into `sides`.
    std::size_t target = 0;
    int rows = 0;
    /// This runs from 0 to 1.
    float progress = 0;
  };

  Rules rules;
  Tick tick = 0;
  /// The left side comes first.
  std::vector<Side> sides;
  std::vector<Attack> attacks;
  /// Its text is empty before the first round.
  Labelled clock;
  std::string round;
  /// The right half is kept for a card.
  bool has_aside = false;
  /// The pointer paints on the first side's field.
  bool is_editable = false;
  std::string hold_label;
  std::string next_label;
  /// Someone who has a seat never gets this.
  std::optional<Broadcast> broadcast;
  /// This is shown in place of the boards.
  std::optional<Champion> champion;
};

/// What goes under the boards.
struct Status {
  /// The game's controls have something to move.
  bool takes_controls = false;
  std::vector<Hint> hints;
  /// If there is one, it matters more than the rest.
  std::string warning;
  /// The warning is the opponent's request for a pause, which the pause control accepts.
  bool is_pause_wanted = false;
  std::string room;
  std::string queue;
  /// The latest line, while it is new.
  std::string chat;
  /// Such as "2 new messages". It is empty once the player has opened the chat.
  std::string unread_chat;
  /// The ping, or the address of a game that is hosted here.
  std::string connection;
  bool is_connection_slow = false;
  std::string debug;
};

struct ReplayBar {
  std::vector<Hint> hints;
  /// Shares of the replay's length.
  float position = 0;
  std::vector<float> round_starts;
  std::string time;
  /// The note describes the piece in play.
  std::string note;
};

struct View {
  /// A window shows this in its title bar.
  std::string title;
  std::optional<MenuPage> page;
  /// A program that can draw this does so in place of the page, whose first rows are its tiles.
  std::optional<GridView> grid;
  std::optional<MatchView> match;
  std::optional<Status> status;
  std::optional<ReplayBar> replay;
  std::optional<Card> card;
  /// It is, or soon will be, the player's turn. Shown over everything, and in a tab's title.
  std::string banner;
  /// Shown over everything, the oldest first.
  std::vector<std::string> notices;
  /// A touch screen's buttons can be moved and resized here, and do not play.
  bool arranges_buttons = false;
  /// The index in `Route` of the screen's kind of route. A dialog has none.
  std::optional<std::size_t> route_kind;
};

}  // namespace rowduel::presenter
