#include "client/art/field.hpp"

#include <cmath>

namespace rowduel::art {
namespace {

/// Rows above the top that are drawn at full size, so that a new piece is seen whole.
constexpr int rows_above = 2;

}  // namespace

float scatter(int seed) {
  const float wide = std::sin(static_cast<float>(seed) * 12.9898F) * 43758.547F;
  return wide - std::floor(wide);
}

Colour colour_of(presenter::Tone tone) {
  constexpr std::array colours{theme::white, theme::gold, theme::green, theme::cyan, theme::danger};
  return colours.at(static_cast<std::size_t>(tone));
}

float pulse_at(Time now, bool has_motion) {
  if (!has_motion) return 1;
  return 0.7F + 0.3F * std::sin(std::chrono::duration<float>(now % 700ms) / 700ms * 6.2832F);
}

void FieldView::draw(Tick tick) const {
  const std::optional<BoardState>& board = side.board;
  draw_frame(board ? presenter::danger_of(*board) : 0);
  if (!board) return;
  if (side.lines_left > 0) draw_finish_line(*side.lines_left);
  if (side.flourish && stage.strength > 0) draw_flourish(*side.flourish);
  draw_meter(*board, tick);
  draw_stack(*board);
  draw_high_rows(board->field);
  draw_falling_piece(*board, tick);
  draw_marks();
  if (has_motion) draw_lock();
  draw_clear();
  draw_flashes();
  if (side.won && has_motion) draw_confetti(side.won->progress(now, 1900ms));
}

void FieldView::draw_frame(float danger) const {
  const float margin = meter_width / 4;
  const Rect frame{well.x - meter_width, well.y - margin, well.w + meter_width + margin,
                   well.h + 2 * margin};
  canvas.rounded(frame, 1.6F * margin, theme::well);
  if (danger > 0) {
    canvas.gradient({well.x, well.y, well.w, well.h * 0.4F},
                    theme::danger.faded(0.4F * danger * pulse()), theme::danger.faded(0));
  }
  const float hair = canvas.whole_pixels(1);
  const Colour grid = theme::line.faded(0.2F);
  for (int x = 1; stage.shows_grid && x * cell < well.w - 1; ++x) {
    canvas.fill({well.x + x * cell, well.y, hair, well.h}, grid);
  }
  for (int y = 1; stage.shows_grid && y * cell < well.h - 1; ++y) {
    canvas.fill({well.x, well.y + y * cell, well.w, hair}, grid);
  }
  canvas.fill({well.x - 0.15F * meter_width, well.y, hair, well.h}, theme::line.faded(0.7F));
  if (side.won) return canvas.outline(frame, 1.6F * margin, 4, theme::gold);
  canvas.outline(frame, 1.6F * margin, effects.is_in_danger ? 4 : 2,
                 accent.mixed(theme::danger, 2 * danger).faded(danger > 0 ? pulse() : 0.9F));
}

/// The finish line comes down into view as the end of a sprint nears.
void FieldView::draw_finish_line(int lines_left) const {
  const float y = well.bottom() - lines_left * cell;
  const float square = cell / 4;
  for (int i = 0; y > well.y && i * square < well.w - 1; ++i) {
    canvas.fill({well.x + i * square, y - i % 2 * square, square, square},
                theme::white.faded(0.5F));
  }
}

/// A big attack lights up the sender's well, and the target's when it arrives.
void FieldView::draw_flashes() const {
  const auto flash = [this](float progress, Colour colour) {
    if (progress <= 0 || progress >= 1) return;
    canvas.gradient({well.x, well.centre().y, well.w, well.h / 2}, colour.faded(0),
                    colour.faded(stage.strength * (has_motion ? 0.6F * (1 - progress) : 0.25F)));
  };
  flash(effects.sent.progress(now, 400ms), theme::gold);
  flash(effects.attacked.progress(now, 400ms, presenter::attack_flight_time), theme::danger);
}

/// Its word lies behind the stack and its ring outside the well, so that it hides nothing.
void FieldView::draw_flourish(const presenter::Announcement& flourish) const {
  const float progress = flourish.since.progress(now, presenter::flourish_time);
  const float opacity = stage.strength * std::min(1.F, 2.5F * (1 - progress));
  const Colour colour = colour_of(flourish.tone).faded(opacity);
  TextStyle style{std::round(2.4F * cell), colour, Align::centre, Weight::bold};
  while (style.size > 8 && canvas.width_of(flourish.text, style) > 0.92F * well.w) style.size -= 3;
  if (has_motion) style.zoom = 1 + 0.5F * (1 - presenter::ease_out(std::min(1.F, 4 * progress)));
  canvas.text(flourish.text, {well.centre().x, well.y + 0.24F * well.h}, style);
  if (!has_motion) return;
  const float spread = presenter::ease_out(progress) * stage.strength;
  canvas.outline(well.grown(cell * (0.5F + 3 * spread)), cell, 0.3F * cell * (1.1F - progress),
                 colour.faded(0.7F * (1 - progress)));
}

void FieldView::draw_confetti(float progress) const {
  for (int i = 0; progress < 1 && i < 70 * stage.strength; ++i) {
    const float speed = 2.2F + 1.8F * scatter(i + 100);
    const float sway = std::sin(progress * 14 + i);
    const Vec at{
        well.centre().x + (scatter(i) - 0.5F) * well.w * (0.4F + progress) + cell / 4 * sway,
        well.bottom() - well.h * speed * progress * (1 - 0.85F * progress)};
    canvas.fill(
        around(at, cell * 0.4F, cell * (0.3F + 0.15F * sway)),
        canvas.colour_of(tile_of(all_kinds[i % all_kinds.size()])).faded(4 * (1 - progress)));
  }
}

void FieldView::draw_stack(const BoardState& board) const {
  const Field& field = board.field;
  const int top = std::min(field.stack_height(), field.height() + rows_above);
  // A knockout turns the stack to stone, from the floor up.
  const float stone =
      board.lost ? (has_motion ? effects.knocked_out.progress(now, 600ms) : 1) * top : 0;
  for (int y = 0; y < top; ++y) {
    const float shown_y = y + (has_motion ? effects.lift_of_row(y, now) : 0);
    if (shown_y < -0.2F) continue;
    for (int x = 0; x < field.width(); ++x) {
      const Tile tile = field.at({x, y});
      if (tile == Tile::empty) continue;
      canvas.tile(corner_of(x, shown_y), cell, y < stone ? Tile::garbage : tile,
                  y < stone ? Colour{130, 130, 160} : theme::white);
    }
  }
}

/// Rows far above the top are drawn flat, to fit on the screen.
void FieldView::draw_high_rows(const Field& field) const {
  const int first = field.height() + rows_above;
  const int count = field.stack_height() - first;
  if (count <= 0) return;
  const float floor = well.y - rows_above * cell;
  const float height = std::min(cell / 2, (floor - 2) / count);
  for (int row = 0; row < count; ++row) {
    for (int x = 0; x < field.width(); ++x) {
      const Tile tile = field.at({x, first + row});
      if (tile == Tile::empty) continue;
      canvas.fill({well.x + x * cell + 1, floor - (row + 1) * height, cell - 2, height - 1},
                  canvas.colour_of(tile));
    }
  }
}

void FieldView::draw_falling_piece(const BoardState& board, Tick tick) const {
  if (!board.piece) return;
  const Tile tile = tile_of(board.piece->kind);
  const int ceiling = board.field.height() + rows_above;
  for (const Point at : landing(board.field, *board.piece).cells()) {
    if (at.y < ceiling && side.shows_ghost) {
      canvas.ghost_tile(corner_of(at.x, at.y), cell, canvas.colour_of(tile).faded(0.8F));
    }
  }
  // It darkens as its time on the ground runs out.
  const float waited =
      board.lock_at ? 1 - static_cast<float>(*board.lock_at - tick) / lock_delay : 0;
  const Colour tint = theme::white.mixed({150, 150, 165}, waited);
  for (const Point at : board.piece->cells()) {
    if (at.y <= ceiling) canvas.tile(corner_of(at.x, at.y), cell, tile, tint);
  }
}

/// A bad place has dots and the others frames, so that colour is not all that tells them apart.
void FieldView::draw_marks() const {
  for (const presenter::Mark& mark : side.marks) {
    const Colour colour = colour_of(mark.tone);
    for (const Point at : mark.cells) {
      const Vec corner = corner_of(at.x, at.y);
      const Rect square{corner.x, corner.y, cell, cell};
      if (mark.tone == presenter::Tone::bad) {
        canvas.rounded(square.grown(-0.27F * cell), 0.23F * cell, colour);
      } else {
        canvas.fill(square.grown(-1), colour.faded(0.22F));
        canvas.outline(square.grown(-1), 3, 2.5F, colour);
      }
    }
  }
}

void FieldView::draw_lock() const {
  const float left = 1 - effects.locked.progress(now, 170ms);
  const bool has_shifted = effects.rows_raised > 0 || effects.cleared.progress(now, 170ms) < 1;
  if (left <= 0 || has_shifted) return;
  const Cells cells = effects.lock.piece.cells();
  const Colour colour = canvas.colour_of(tile_of(effects.lock.piece.kind));
  for (const Point at : cells) {
    const Vec corner = corner_of(at.x, at.y);
    if (corner.y < well.y) continue;
    canvas.fill({corner.x, corner.y, cell, cell},
                theme::white.faded(0.55F * left * stage.strength));
    if (!effects.lock.dropped || std::ranges::count(cells, at + Point{0, 1}) > 0) continue;
    const float trail = std::min(corner.y - well.y, 7 * cell * left);
    canvas.gradient({corner.x, corner.y - trail, cell, trail}, colour.faded(0),
                    colour.faded(0.4F * left * stage.strength));
  }
}

void FieldView::draw_clear() const {
  const float flash = effects.cleared.progress(now, 190ms);
  const float flight = effects.cleared.progress(now, 600ms);
  if (flight >= 1) return;
  for (const int y : effects.clear.rows) {
    const Vec middle{well.centre().x, corner_of(0, y).y + cell / 2};
    if (middle.y < well.y - rows_above * cell) continue;
    if (!has_motion) {
      canvas.fill(around(middle, well.w, cell),
                  theme::white.faded(0.3F * (1 - flash) * stage.strength));
      continue;
    }
    canvas.fill(around(middle, well.w, cell * (1 - flash * flash)),
                theme::white.faded((1.3F - flash) * stage.strength));
    for (int i = 0; i < 14 * stage.strength; ++i) {
      const int seed = effects.clear.piece % 1000 * 61 + y * 17 + i;
      const float across = scatter(seed) - 0.5F;
      const Vec at{middle.x + across * (well.w + 150 * flight),
                   middle.y - 170 * scatter(seed + 7) * flight + 150 * flight * flight};
      const float size = (3 + 6 * scatter(seed + 3)) * (1 - flight);
      canvas.fill(around(at, size, size), accent.mixed(theme::white, scatter(seed + 5)));
    }
  }
}

/// One segment a queued row: amber while it waits, red once it is due.
void FieldView::draw_meter(const BoardState& board, Tick tick) const {
  const int rows = std::min(static_cast<int>(board.incoming.size()), board.field.height());
  for (int y = 0; y < rows; ++y) {
    const Tick wait = board.incoming[y].due - tick;
    const Colour colour = wait <= 0 ? theme::danger.faded(0.2F + pulse()) : theme::gold;
    canvas.fill({well.x - 0.75F * meter_width, corner_of(0, y).y + 1, meter_width / 2, cell - 2},
                colour);
  }
}

}  // namespace rowduel::art
