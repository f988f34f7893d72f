#include "client/art/match.hpp"

#include "client/art/field.hpp"
#include "client/art/pictures.hpp"
#include "client/art/side.hpp"

namespace rowduel::art {

void draw_match(const Stage& stage, const presenter::MatchView& match, bool is_under_card) {
  Surface& canvas = stage.canvas;
  std::array<Rect, 2> wells;
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    const SideLayout layout = SideLayout::of(canvas, match.rules, static_cast<int>(place));
    SideView{stage, match, match.sides[place], layout, accents.at(place), is_under_card}.draw();
    wells.at(place) = layout.well;
  }

  const Vec top{canvas.bounds().centre().x, canvas.bounds().centre().y - 334};
  // A solo player's piece appears in the middle, so the clock stands aside.
  const Vec at = match.sides.size() == 2 ? top : Vec{wells[0].right() + 69, top.y + 34};
  canvas.text(match.clock.text, at, {24, theme::text, Align::centre, Weight::bold, 200, 1, true});
  canvas.text(match.round, {top.x, top.y + 26}, {14, theme::dim, Align::centre, Weight::bold});
  draw_attacks(stage, match, wells);
}

void draw_attacks(const Stage& stage, const presenter::MatchView& match,
                  const std::array<Rect, 2>& wells) {
  if (!stage.has_motion) return;
  for (const presenter::MatchView::Attack& attack : match.attacks) {
    const Rect from = wells.at(1 - attack.target);
    const Rect to = wells.at(attack.target);
    draw_comet(stage.canvas, {from.centre().x, from.bottom() - from.h / 4},
               {to.x - FieldView::usual_meter_width / 2, to.bottom() - 20}, attack.progress,
               0.6F + 0.15F * std::min(attack.rows, 6), accents.at(1 - attack.target));
  }
}

}  // namespace rowduel::art
