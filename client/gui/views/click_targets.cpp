#include "client/gui/views/click_targets.hpp"

namespace rowduel::gui {

using presenter::Input;

Input ClickTargets::click(Vec pixel) const {
  Input input{.type = Input::Type::select};
  for (const Target& target : targets_) {
    if (!target.area.contains(pixel)) continue;
    input = target.click;
    input.share = (pixel.x - target.area.x) / target.area.w;
    input.share_down = (pixel.y - target.area.y) / target.area.h;
  }
  return input;
}

Input ClickTargets::hover(Vec pixel, bool is_dragging) const {
  Input under = click(pixel);
  under.is_repeat = true;
  if (is_dragging && under.type == Input::Type::paint) return under;
  return {.type = Input::Type::hover, .row = under.row, .table_row = under.table_row};
}

}  // namespace rowduel::gui
