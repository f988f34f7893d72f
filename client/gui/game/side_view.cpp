#include "client/gui/game/side_view.hpp"

#include <cmath>

#include "client/core/game_words.hpp"
#include "client/gui/draw/art.hpp"
#include "client/gui/game/field_view.hpp"

namespace rowduel::gui {
namespace {

constexpr float column_width = 108;
constexpr float stage_height = 530;
constexpr float gutter = 10;
constexpr float preview_tile = 19;
constexpr float preview_step = 51;
constexpr TextStyle caption{14, theme::dim, Align::centre, Weight::bold, column_width};

Rect draw_box(Canvas& canvas, Rect column, float height, const std::string& label) {
  const Rect box{column.x, column.y, column.w, height};
  canvas.rounded(box, 10, theme::night.mixed(theme::well, 0.5F));
  canvas.text(label, {box.centre().x, box.y + 17}, caption);
  return box;
}

}  // namespace

SideLayout SideLayout::of(const Canvas& canvas, const Rules& rules, int place) {
  const Rect all = canvas.bounds();
  const float trimmings = 2 * (column_width + gutter) + FieldView::meter_width + 5;
  const float share = all.w / rules.players;
  const float cell = canvas.whole_pixels(std::min(
      {40.F, (share - trimmings - 18) / rules.width, (stage_height + 48) / (rules.height + 2)}));

  const float width = trimmings + cell * rules.width;
  const float gap = std::min(share - width, 90.F);
  const float left = rules.players == 1
                         ? all.centre().x - width / 2
                         : all.centre().x + (place == 0 ? -width - gap / 2 : gap / 2);
  const float middle = all.centre().y - 8;
  Rect well = around({0, middle}, cell * rules.width, cell * rules.height);
  well.x = left + column_width + gutter + FieldView::meter_width;
  const float top = std::min(well.y - 5, middle - stage_height / 2);
  well.y = top + 5;
  return {{left, top, column_width, 2 * (middle - top)},
          well,
          {left + width - column_width, top, column_width, 2 * (middle - top)},
          cell};
}

void SideView::draw(Canvas& canvas, Time now) const {
  const bool has_motion = !context.settings().reduced_motion;
  Rect well = layout.well;
  if (has_motion) {
    const float shake = 1 - effects.knocked_out.progress(now, 450ms);
    well.x += 10 * shake * std::sin(shake * 30);
    if (effects.lock.dropped) well.y += 4 * (1 - ease_out(effects.locked.progress(now, 160ms)));
  }
  if (rules.hold) draw_hold(canvas);
  draw_next(canvas);
  draw_name(canvas);
  if (keys != nullptr) draw_keys(canvas);
  FieldView{canvas, well, layout.cell, accent, effects, has_motion, now}.draw(board, tick);
  if (board == nullptr) return;
  draw_figures(canvas);
  draw_callouts(canvas, now);
}

void SideView::draw_hold(Canvas& canvas) const {
  const Rect box = draw_box(canvas, layout.left_column, 92, context.say("hud.hold"));
  if (board == nullptr || !board->hold) return;
  draw_piece(canvas, *board->hold, {box.centre().x, box.y + 58}, preview_tile,
             theme::white.faded(board->hold_used ? 0.35F : 1));
}

void SideView::draw_next(Canvas& canvas) const {
  const Rect box = draw_box(canvas, layout.right_column, 40 + preview_count * preview_step,
                            context.say("hud.next"));
  if (board == nullptr) return;
  for (float y = box.y + 58; const Kind kind : board->next) {
    draw_piece(canvas, kind, {box.centre().x, y}, preview_tile);
    y += preview_step;
  }
}

void SideView::draw_figures(Canvas& canvas) const {
  const Tick played = board->ended_at.value_or(std::max(tick, board->tick));
  const double elapsed = static_cast<double>(std::max(played, seconds(1))) / ticks_per_second;
  const bool has_goal = rules.players == 1 && rules.goal > 0;
  const std::array<std::pair<const char*, std::string>, 5> figures{
      {{"hud.score", std::to_string(board->score)},
       {"hud.lines",
        has_goal ? fmt::format("{}/{}", board->lines, rules.goal) : std::to_string(board->lines)},
       {"hud.level", std::to_string(board->level)},
       {"hud.pace", fmt::format("{:.2f}", board->pieces / elapsed)},
       {"hud.attack", fmt::format("{:.1f}", board->attack * 60 / elapsed)}}};

  const Rect column = layout.left_column;
  const auto row_at = [&](std::size_t i) {
    return column.bottom() - 55.F * (figures.size() - i) + 14;
  };
  // Labels, then values, so that each lot is one batch.
  for (std::size_t i = 0; i < figures.size(); ++i) {
    canvas.text(context.say(figures[i].first), {column.right(), row_at(i)},
                {14, theme::dim, Align::right, Weight::bold, column.w});
  }
  for (std::size_t i = 0; i < figures.size(); ++i) {
    const float size = figures[i].second.size() > 6 ? 17 : 24;
    canvas.text(figures[i].second, {column.right(), row_at(i) + 23},
                {size, theme::text, Align::right, Weight::bold, column.w + 10, 1, true});
  }
}

void SideView::draw_keys(Canvas& canvas) const {
  const Rect column = layout.right_column;
  float y = column.y + 66 + preview_count * preview_step;
  for (std::size_t i = 0; i < client::control_count; ++i) {
    const auto control = static_cast<client::Control>(i);
    if (keys->of(control).empty() || (control == client::Control::hold && !rules.hold)) continue;
    const float width =
        draw_key_cap(canvas, context.key_label(keys->of(control).front()), {column.x, y}, 72);
    canvas.text(context.say(fmt::format("hint.{}", client::control_names[i])),
                {column.x + width + 6, y},
                {.size = 14, .colour = theme::dim, .max_width = column.w - width + 4});
    y += 24.5F;
  }
}

void SideView::draw_name(Canvas& canvas) const {
  const Vec at{layout.well.centre().x - 7, layout.well.bottom() + 27};
  const bool is_low = at.y > layout.left_column.bottom();
  canvas.text(name, at,
              {24, accent, Align::centre, Weight::bold, layout.well.w + (is_low ? 220 : 36)});
  if (rules.players == 1) return;
  constexpr int most_pips = 5;
  if (rules.first_to > most_pips) {
    canvas.text(fmt::format("{} / {}", wins, rules.first_to), {at.x, at.y + 26},
                {17, theme::gold, Align::centre, Weight::bold});
    return;
  }
  for (int i = 0; i < rules.first_to; ++i) {
    const Rect pip = around({at.x + (i - (rules.first_to - 1) / 2.F) * 22, at.y + 26}, 14, 14);
    i < wins ? canvas.rounded(pip, 4, theme::gold)
             : canvas.outline(pip, 4, 2, theme::dim.faded(0.6F));
  }
}

/// Beside the well, where they never cover the stack.
void SideView::draw_callouts(Canvas& canvas, Time now) const {
  const Rect column = layout.left_column;
  float y = column.y + 116;
  const auto call = [&](const std::string& text, Colour colour, const Moment& moment) {
    const float opacity = 1 - moment.progress(now, 400ms, 1100ms);
    if (opacity <= 0 || y > column.bottom() - 280) return;
    TextStyle style{19, colour.faded(opacity), Align::right, Weight::bold};
    if (canvas.width_of(text, style) > column.w + 4) style.size = 14;
    if (!context.settings().reduced_motion) {
      style.zoom = 1.35F - 0.35F * ease_out(moment.progress(now, 200ms));
    }
    canvas.text(text, {column.right(), y}, style);
    y += 24;
  };
  const std::array colours{theme::white, theme::gold, theme::green, theme::cyan};
  for (std::size_t i = 0;
       const std::string& text : client::callouts_for(effects.clear, context.catalogue())) {
    call(text, colours[i++ % colours.size()], effects.cleared);
  }
  call(context.say("call.cancelled", effects.rows_cancelled), theme::coral, effects.cancelled);
  call(context.say("call.level", board->level), theme::cyan, effects.levelled_up);
}

}  // namespace rowduel::gui
