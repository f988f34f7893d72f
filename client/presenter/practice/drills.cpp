#include "client/presenter/practice/drills.hpp"

#include <stdexcept>

namespace rowduel::presenter {
namespace {

using client::Control;

/// A picture of the field shows where some pieces go, each by its letter.
struct Picture {
  /// The pieces go in this order, and only the last of them may clear rows.
  std::string_view order;
  /// The top row comes first. G is a cell that the lesson starts with.
  std::vector<std::string> rows;
};

Piece piece_in(const Picture& picture, Kind kind) {
  Field drawn;
  drawn.set_rows(std::vector(picture.rows.rbegin(), picture.rows.rend()));
  const auto is_its_cell = [&](Point cell) {
    return drawn.contains(cell) && drawn.at(cell) == tile_of(kind);
  };
  for (int index = 0; index < drawn.width() * drawn.stack_height() * 4; ++index) {
    const int cell = index / 4;
    const Piece piece{kind, cell % drawn.width(), cell / drawn.width(),
                      static_cast<Facing>(index % 4)};
    if (std::ranges::all_of(piece.cells(), is_its_cell)) return piece;
  }
  throw std::logic_error("A drill's picture lacks one of its pieces.");
}

/// Without `dealt`, the pieces come in the order in which they are placed.
Lesson marked_lesson(std::string id, std::vector<Control> controls,
                     const std::vector<Picture>& pictures, std::string_view dealt = {}) {
  std::vector<std::string> start(pictures.front().rows.rbegin(), pictures.front().rows.rend());
  for (std::string& row : start) {
    for (char& cell : row) cell = cell == 'G' ? 'G' : '.';
  }
  Lesson lesson{std::move(id), std::move(controls), lesson_rules(start, kinds_in(dealt))};
  lesson.rules.set_preset(Preset::modern);
  for (const Picture& picture : pictures) {
    for (const Kind kind : kinds_in(picture.order)) {
      lesson.places.push_back(piece_in(picture, kind));
      if (dealt.empty()) lesson.rules.setup->pieces.push_back(kind);
    }
  }
  lesson.pieces = static_cast<int>(lesson.places.size());
  return lesson;
}

std::vector<Lesson> stacking_lessons() {
  const std::vector controls{Control::cw, Control::ccw, Control::hold};
  return {{.id = "drill.flat",
           .controls = controls,
           .rules = lesson_rules({}, kinds_in("IJLOTSZLOTJISZ")),
           .pieces = 14,
           .rule = Lesson::Rule::no_holes,
           .count = {{[](const Attempt& so_far) { return so_far.board.pieces; }, 14}}},
          {.id = "drill.well",
           .controls = controls,
           .rules = lesson_rules({"GGGGGGGGG.", "GGG..GGGG."}, kinds_in("OLJTSZILJOTI")),
           .is_passed = [](const Attempt& so_far) { return so_far.clears.fours > 0; },
           .pieces = 21,
           .rule = Lesson::Rule::keep_well_open}};
}

std::vector<Lesson> finesse_lessons() {
  // clang-format off
  std::vector lessons{marked_lesson("drill.walls", {}, {{"ILOS", {"OO......SS",
                                                                  "OO.....SSL",
                                                                  "IIII...LLL"}}}),
                      marked_lesson("drill.tap_back", {}, {{"IJOZ", {".OO...ZZ..",
                                                                     ".OO...JZZ.",
                                                                     ".IIII.JJJ."}}}),
                      marked_lesson("drill.turns", {}, {{"LJSZI", {".....I....",
                                                                   "LS...I..ZJ",
                                                                   "LSS..I.ZZJ",
                                                                   "LLS..I.ZJJ"}}})};
  // clang-format on
  for (Lesson& lesson : lessons) lesson.rule = Lesson::Rule::fewest_presses;
  return lessons;
}

std::vector<Lesson> spin_lessons() {
  const std::vector controls{Control::soft_drop, Control::cw, Control::ccw};
  // clang-format off
  return {marked_lesson("drill.spin_double", controls, {{"T", {"GGGG......",
                                                               "GGGTTTGGGG",
                                                               "GGGGTGGGGG"}}}),
          marked_lesson("drill.spin_roof", controls, {{"LT", {".......L..",
                                                              ".....LLL..",
                                                              "GGGTTTGGGG",
                                                              "GGGGTGGGGG"}}}),
          marked_lesson("drill.spin_triple", controls, {{"T", {"..GG......",
                                                               "...G......",
                                                               "GGTGGGGGGG",
                                                               "GTTGGGGGGG",
                                                               "GGTGGGGGGG"}}})};
  // clang-format on
}

std::vector<Lesson> digging_lessons() {
  const std::vector controls{Control::cw, Control::ccw, Control::hold};
  const std::vector<std::string> rows{"GG.GGGGGGG", "GGGGGGG.GG", "GGGG.GGGGG",
                                      "GGGGGGGG.G", "G.GGGGGGGG", "GGGGGG.GGG"};
  const auto rows_dug = [](const Attempt& so_far) { return so_far.clears.garbage_cleared; };
  return {{.id = "drill.dig_slow",
           .controls = controls,
           .rules = lesson_rules({rows.begin(), rows.begin() + 3}, {}),
           .pieces = 200,
           .garbage_interval = seconds(15),
           .count = {{rows_dug, 4}}},
          {.id = "drill.dig_fast",
           .controls = controls,
           .rules = lesson_rules(rows, {}),
           .pieces = 200,
           .garbage_interval = seconds(8),
           .count = {{rows_dug, 8}}}};
}

std::vector<Lesson> opener_lessons() {
  const std::vector controls{Control::soft_drop, Control::cw, Control::ccw, Control::hold};
  // clang-format off
  return {marked_lesson("drill.tki", controls, {{"ILZSOJT", {"...JJJ....",
                                                             "L..ZZJS...",
                                                             "LTTTZZSSOO",
                                                             "LLTIIIISOO"}}}),
          marked_lesson("drill.all_clear", controls, {{"JOLZTS", {"LLL.....SS",
                                                                  "LOO....SST",
                                                                  "JOO...ZZTT",
                                                                  "JJJ....ZZT"}},
                                                      {"JTI", {"....IIII..",
                                                               "....TTT...",
                                                               "....JT....",
                                                               "....JJJ..."}},
                                                      {"I", {"...I......",
                                                             "...I......",
                                                             "...I......",
                                                             "...I......"}}},
                        "JOLZTSIJTI"),
          marked_lesson("drill.dt_cannon", controls, {{"OLJISZT", {"....T.....",
                                                                   "...TTTI...",
                                                                   "....SSIZZ.",
                                                                   "OO.SSLIJZZ",
                                                                   "OO.LLLIJJJ"}},
                                                      {"JLIOZT", {"..LL......",
                                                                  "...LZZ...I",
                                                                  "JJ.L.ZZOOI",
                                                                  "J......OOI",
                                                                  "JTTT.....I",
                                                                  "..T.......",
                                                                  ".........."}},
                                                      {"T", {"..T.......",
                                                             ".TT.......",
                                                             "..T......."}}},
                        "OLJISZTJLIOZTST")};
  // clang-format on
}

struct DrillParts {
  const char* id;
  Icon icon;
  std::vector<Lesson> (*lessons)();
};

/// These are in the order of `Drill`.
constexpr std::array<DrillParts, all_drills.size()> drill_parts{
    {{"drill.stacking", ".......I .......I .......I .......I JJJOOLL. SSJOOZL. TSSZZZL.",
      stacking_lessons},
     {"drill.finesse", "..O...... .OO...... OOOOOOOOO .OO...... ..O......", finesse_lessons},
     {"drill.spins", "GG..... GTTTGGG GGTGGGG", spin_lessons},
     {"drill.digging", "..LL.... ...L.... ...L.... GGG.GGGG GGGGG.GG G.GGGGGG", digging_lessons},
     {"drill.openers", "...JJJ... L..ZZJS.. L...ZZSSO LL.IIIISO", opener_lessons}}};

const DrillParts& parts_of(Drill drill) {
  return drill_parts.at(static_cast<std::size_t>(drill));
}

}  // namespace

const char* id_of(Drill drill) {
  return parts_of(drill).id;
}

Icon icon_of(Drill drill) {
  return parts_of(drill).icon;
}

std::vector<Lesson> lessons_of(Drill drill) {
  return parts_of(drill).lessons();
}

bool can_offer(const Context& context, Drill drill) {
  return context.platform.abilities().has_graphics &&
         (drill != Drill::finesse || context.keys.can_count_presses());
}

}  // namespace rowduel::presenter
