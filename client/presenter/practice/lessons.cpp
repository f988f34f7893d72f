#include "client/presenter/practice/lessons.hpp"

#include "common/bot/flaws.hpp"

namespace rowduel::presenter {

/// With no gravity, a beginner has all the time that they need.
Rules lesson_rules(std::vector<std::string> rows, std::vector<Kind> pieces, int players) {
  return {.players = players,
          .first_to = 1,
          .gravity = false,
          .seed = 1,
          .setup = Setup{std::move(rows), std::move(pieces)}};
}

bool Lesson::is_done(const Attempt& so_far) const {
  if (count) return count->of(so_far) >= count->goal;
  return is_passed != nullptr ? is_passed(so_far) : so_far.board.pieces >= std::ssize(places);
}

std::optional<std::string> Lesson::slip_in(const BoardState& before, const BoardState& after,
                                           int extra_presses) const {
  const Piece& placed = after.last_lock.value().piece;
  if (before.pieces < std::ssize(places) && !placed.covers_same_cells(places[before.pieces]))
    return "slip.place";
  if (rule == Rule::fewest_presses && extra_presses > 0) return "slip.presses";
  const auto is_in_well = [&](Point cell) { return cell.x == after.field.width() - 1; };
  if (rule == Rule::keep_well_open && after.lines - before.lines < 4 &&
      std::ranges::any_of(placed.cells(), is_in_well))
    return "slip.well";
  if ((rule == Rule::no_holes || rule == Rule::keep_well_open) &&
      bot::holes_in(bot::Stack(after.field)) > 0)
    return "slip.hole";
  return std::nullopt;
}

void Attempt::watch(const BoardState& now) {
  if (now.piece) {
    for (const Point cell : now.piece->cells()) {
      has_touched_left_wall = has_touched_left_wall || cell.x == 0;
      has_touched_right_wall = has_touched_right_wall || cell.x == now.field.width() - 1;
    }
    if (board.piece && board.pieces == now.pieces && board.piece->facing != now.piece->facing)
      ++turns;
  }
  board = now;
}

std::vector<Lesson> tutorial_lessons() {
  using client::Control;
  const std::vector steering{Control::left, Control::right, Control::hard_drop};
  const std::vector turning{Control::cw, Control::left, Control::right, Control::hard_drop};
  std::vector<std::string> tall(12, "GG.GGGGGGG");
  tall.insert(tall.end(), 4, "GGGGGGG.GG");

  return {{"lesson.move",
           {Control::left, Control::right},
           lesson_rules({}, {Kind::o}),
           [](const Attempt& so_far) {
             return so_far.has_touched_left_wall && so_far.has_touched_right_wall;
           },
           5},
          {"lesson.turn",
           {Control::cw, Control::ccw},
           lesson_rules({}, {Kind::t}),
           [](const Attempt& so_far) { return so_far.turns >= 3; },
           5},
          {"lesson.drop",
           {Control::soft_drop, Control::hard_drop},
           lesson_rules({}, {Kind::l, Kind::j}),
           [](const Attempt& so_far) { return so_far.board.pieces >= 2; },
           5},
          {"lesson.clear", steering, lesson_rules({"JJJLLLZ..T", "IIIISSZ..T"}, {Kind::o}),
           [](const Attempt& so_far) { return so_far.board.lines > 0; }},
          {"lesson.hold",
           {Control::hold, Control::hard_drop},
           lesson_rules({"JJJ....LLL"}, {Kind::s, Kind::i}),
           [](const Attempt& so_far) { return so_far.board.hold && so_far.board.lines > 0; }},
          {"lesson.attack", turning,
           lesson_rules({"JJJLLLOOT.", "JZZLSSOOT.", "IIIISSLLT.", "OOJJJZZLL."}, {Kind::i}, 2),
           [](const Attempt& so_far) { return so_far.board.sent > 0; }},
          {"lesson.garbage",
           {Control::hard_drop},
           lesson_rules({}, {Kind::t, Kind::o}, 2),
           [](const Attempt& so_far) { return so_far.board.raised > 0; },
           5,
           4},
          {"lesson.survive", turning, lesson_rules(tall, {Kind::i}),
           [](const Attempt& so_far) { return so_far.board.lines > 0; }}};
}

}  // namespace rowduel::presenter
