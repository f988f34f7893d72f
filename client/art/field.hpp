#pragma once

#include "client/art/surface.hpp"
#include "client/presenter/view/board_effects.hpp"

namespace rowduel::art {

Colour colour_of(presenter::Tone tone);
/// A number from 0 to 1 that is always the same for one seed, so that sparks need no state.
float scatter(int seed);
/// Swings between 0.4 and 1, for a warning. Without motion it stays at 1.
float pulse_at(Time now, bool has_motion);

/// One frame of one well: the stack, the piece, the garbage meter and their effects.
struct FieldView {
  static constexpr float usual_meter_width = 20;

  const Stage& stage;
  /// The visible cells, without the frame.
  Rect well;
  float cell;
  Colour accent;
  const presenter::Side& side;
  float meter_width = usual_meter_width;
  Surface& canvas = stage.canvas;
  bool has_motion = stage.has_motion;
  Time now = stage.now;
  const presenter::BoardEffects& effects = side.effects;

  /// With no board, it draws an empty well.
  void draw(Tick tick) const;

 private:
  Vec corner_of(float x, float y) const {
    return {well.x + x * cell, well.bottom() - (y + 1) * cell};
  }
  float pulse() const { return pulse_at(now, has_motion); }
  void draw_frame(float danger) const;
  void draw_finish_line(int lines_left) const;
  void draw_flashes() const;
  void draw_flourish(const presenter::Announcement& flourish) const;
  void draw_confetti(float progress) const;
  void draw_stack(const BoardState& board) const;
  void draw_high_rows(const Field& field) const;
  void draw_falling_piece(const BoardState& board, Tick tick) const;
  void draw_marks() const;
  void draw_lock() const;
  void draw_clear() const;
  void draw_meter(const BoardState& board, Tick tick) const;
};

}  // namespace rowduel::art
