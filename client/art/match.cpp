#include "client/art/match.hpp"

#include "client/art/broadcast.hpp"
#include "client/art/field.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"

namespace rowduel::art {

namespace {

/// Draws the opponent under a lesson's card, to show where the player's attacks go.
Rect draw_small_opponent(const Stage& stage, const presenter::MatchView& match) {
  Surface& canvas = stage.canvas;
  const float cell = canvas.whole_pixels(12);
  const Vec middle = canvas.bounds().centre();
  const Rect well =
      around({middle.x + 260, middle.y + 160}, cell * match.rules.width, cell * match.rules.height);
  const presenter::Side& side = match.sides.back();
  FieldView{stage, shaken(stage, well, side.effects), cell, accents[1], side}.draw(match.tick);
  canvas.text(side.name, {well.right() + 20, well.centre().y},
              {19, accents[1], Align::left, Weight::bold});
  return well;
}

}  // namespace

void draw_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card) {
  Surface& canvas = stage.canvas;
  if (match.broadcast && !match.broadcast->shows_boards) return draw_broadcast(stage, match);
  if (match.champion) {
    const Rect all = canvas.bounds();
    return draw_champion(stage, {0, 0, is_under_card ? all.w / 2 : all.w, all.h}, *match.champion);
  }
  std::array<Rect, 2> wells;
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    if (place == 1 && match.has_aside) {
      wells[1] = draw_small_opponent(stage, match);
      break;
    }
    const SideLayout layout = SideLayout::of(canvas, match, static_cast<int>(place));
    SideView{stage,
             match,
             match.sides[place],
             layout,
             accents.at(place),
             is_under_card && !match.has_aside}
        .draw();
    wells.at(place) = layout.well;
  }
  if (match.sides.size() == 1) return;
  draw_attacks(stage, match, wells);
  if (match.broadcast) return draw_broadcast(stage, match);
  const Vec top{canvas.bounds().centre().x, canvas.bounds().centre().y - 334};
  canvas.text(match.clock.text, top, {24, theme::text, Align::centre, Weight::bold, 200, 1, true});
  canvas.text(match.round, {top.x, top.y + 26}, {14, theme::dim, Align::centre, Weight::bold});
}

void draw_attacks(const Stage& stage, const presenter::MatchView& match,
                  const std::array<Rect, 2>& wells) {
  if (!stage.has_motion || stage.strength == 0) return;
  for (const presenter::MatchView::Attack& attack : match.attacks) {
    const Rect from = wells.at(1 - attack.target);
    const Rect to = wells.at(attack.target);
    draw_comet(stage.canvas, {from.centre().x, from.bottom() - from.h / 4},
               {to.x - FieldView::usual_meter_width / 2, to.bottom() - 20}, attack.progress,
               0.6F + 0.15F * std::min(attack.rows, 6), accents.at(1 - attack.target));
  }
}

}  // namespace rowduel::art
