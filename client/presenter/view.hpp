#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/presenter/game/board_effects.hpp"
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

/// The picture on a large choice.
enum class Icon : std::uint8_t {
  none,
  again,
  learn,
  solo,
  sprint,
  endless,
  bot_beginner,
  bot_casual,
  bot_strong,
  bot_expert,
  versus,
  network,
  host,
  join,
  watch,
  tournament,
  rules,
  controls,
  score_attack,
  dig,
  free_play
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
  Icon icon = Icon::none;
  /// Under the label of a wide choice or a tile.
  std::string line;
  /// The number key that chooses a tile, or 0.
  int number = 0;
  /// Of a stepper that is drawn as a slider.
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
  /// Shown when there are no rows.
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
  /// As `Input` names it, so that a click on the hint can press it.
  std::string key;
  std::string key_label;
  std::string text;
};

struct Chat {
  /// The oldest first.
  std::vector<Labelled> lines;
  std::string if_empty;
};

/// A keyboard on the screen, for a gamepad.
struct Keypad {
  std::vector<std::string> keys;
  std::size_t columns = 0;
  std::size_t selected = 0;
};

/// A screen with no boards: a menu, and at most one of the parts that follow it.
struct Page {
  enum class Shape : std::uint8_t { title, choices, narrow, usual, wide };

  Shape shape = Shape::usual;
  std::string heading;
  std::string caption;
  /// A time limit that is running.
  std::string deadline;
  MenuView menu;
  std::optional<Table> table;
  /// Under the table.
  std::optional<Graph> graph;
  std::optional<Chat> chat;
  std::vector<Labelled> topics;
  std::optional<Keypad> keypad;
  /// For a picture of a gamepad: the index of the button to press.
  std::optional<std::size_t> pad_button;
};

/// How a match went, with the player's own side first.
struct Summary {
  struct Side {
    std::string name;
    /// One for each label.
    std::vector<std::string> figures;
    /// The stack's height over time, from 0 to 1. It may be empty.
    std::vector<float> heights;
  };

  std::vector<std::string> labels;
  std::vector<Side> sides;
  std::string heights_label;
};

/// A message over the boards, with what the player can do about it.
struct Card {
  /// Which of a skin's pictures suits it. Before a match, the players must be able to see their
  /// keys. An `aside` stands next to a board that is in use, and shows its menu's help.
  enum class Occasion : std::uint8_t { other, before_match, pause, result, aside };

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
  /// Of a lesson: the keys to try, and how far the lessons have come.
  std::vector<Hint> keys;
  std::optional<Place> progress;
  MenuView menu;
};

/// A word that appears in a game, and when it did.
struct Announcement {
  std::string text;
  Tone tone = Tone::plain;
  Moment since;
  /// From 0 to 1.
  float opacity = 1;
  /// Of a run such as a combo, or 0. It is drawn large where there is room.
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
  /// None before a match, and while a pause hides it.
  std::optional<BoardState> board;
  BoardEffects effects;
  /// The most important first.
  std::vector<Labelled> figures;
  /// Smaller figures, for where there is room.
  std::vector<Labelled> details;
  std::vector<Mark> marks;
  /// Where the piece would land.
  bool shows_ghost = true;
  /// Of a sprint.
  std::optional<int> lines_left;
  /// From the end of a round that this side has won.
  std::optional<Moment> won;
  /// The number of garbage rows that are waiting, when it is large.
  std::string garbage_count;
  /// Across the field, such as the countdown.
  std::optional<Announcement> banner;
  std::vector<Announcement> callouts;
  /// The controls of someone here, or in a replay those that move the piece in play.
  std::vector<Hint> keys;
};

struct MatchView {
  struct Attack {
    /// An index into `sides`.
    std::size_t target = 0;
    int rows = 0;
    /// From 0 to 1.
    float progress = 0;
  };

  Rules rules;
  Tick tick = 0;
  /// From the left.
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
};

/// What goes under the boards.
struct Status {
  /// The game's controls have something to move.
  bool takes_controls = false;
  std::vector<Hint> hints;
  /// If there is one, it matters more than the rest.
  std::string warning;
  std::string room;
  std::string queue;
  /// The latest line, while it is new.
  std::string chat;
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
  /// About the piece in play.
  std::string note;
};

struct View {
  /// For a window's title bar.
  std::string title;
  /// For a browser's address bar: the room or the stored replay that is on show.
  std::string room;
  std::string replay_id;
  std::optional<Page> page;
  std::optional<MatchView> match;
  std::optional<Status> status;
  std::optional<ReplayBar> replay;
  std::optional<Card> card;
  /// It is, or soon will be, the player's turn. Shown over everything, and in a tab's title.
  std::string banner;
  /// Shown over everything, the oldest first.
  std::vector<std::string> notices;
};

}  // namespace rowduel::presenter
