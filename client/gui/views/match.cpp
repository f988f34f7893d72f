#include "client/gui/views/match.hpp"

#include "client/gui/draw/art.hpp"
#include "client/gui/views/field.hpp"
#include "client/gui/views/side.hpp"

namespace rowduel::gui {

void draw_match(const Frame& frame, const presenter::MatchView& match, bool is_under_card) {
  constexpr std::array accents{theme::cyan, theme::coral};
  Canvas& canvas = frame.canvas;
  std::array<Rect, 2> wells;
  for (std::size_t place = 0; place < match.sides.size(); ++place) {
    const SideLayout layout = SideLayout::of(canvas, match.rules, static_cast<int>(place));
    SideView{frame, match, match.sides[place], layout, accents.at(place), is_under_card}.draw();
    wells.at(place) = layout.well;
  }

  const Vec top{canvas.bounds().centre().x, canvas.bounds().centre().y - 334};
  // A solo player's piece appears in the middle, so the clock stands aside.
  const Vec at = match.sides.size() == 2 ? top : Vec{wells[0].right() + 69, top.y + 34};
  canvas.text(match.clock.text, at, {24, theme::text, Align::centre, Weight::bold, 200, 1, true});
  canvas.text(match.round, {top.x, top.y + 26}, {14, theme::dim, Align::centre, Weight::bold});

  if (!frame.has_motion) return;
  for (const presenter::MatchView::Attack& attack : match.attacks) {
    const Rect from = wells.at(1 - attack.target);
    const Rect to = wells.at(attack.target);
    draw_comet(canvas, {from.centre().x, from.bottom() - from.h / 4},
               {to.x - FieldView::meter_width / 2, to.bottom() - 20}, attack.progress,
               0.6F + 0.15F * std::min(attack.rows, 6), accents.at(1 - attack.target));
  }
}

}  // namespace rowduel::gui
