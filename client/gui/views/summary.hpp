#pragma once

#include "client/gui/draw/canvas.hpp"

namespace rowduel::gui {

/// Each side's totals and rating, over a graph of the stacks' heights.
void draw_summary(Canvas& canvas, Rect area, const presenter::Summary& summary);
float height_of(const presenter::Summary& summary);
void draw_graph(Canvas& canvas, Rect area, const presenter::Graph& graph);

}  // namespace rowduel::gui
