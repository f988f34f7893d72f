#include "client/gui/draw/table.hpp"

namespace rowduel::gui {

void Table::draw(Canvas& canvas, Rect area) const {
  constexpr float padding = 8;
  float shares = 0;
  for (const Column& column : columns) shares += column.share;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Rect band = row_in(area, row);
    if (row % 2 == 0 || marked == row)
      canvas.rounded(band, 7, theme::raised.faded(marked == row ? 1 : 0.45F));
    if (marked == row) canvas.outline(band, 7, 2, theme::gold);
  }

  float left = area.x + padding / 2;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column& column = columns[index];
    const float width = (area.w - padding) * column.share / shares;
    const float x = left + padding + (width - 2 * padding) * static_cast<float>(column.align) / 2;
    canvas.text(column.heading, {x, area.y + row_height / 2},
                {14, theme::dim, column.align, Weight::bold, width - padding});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      canvas.text(rows[row][index], {x, row_in(area, row).centre().y},
                  {17, marked == row ? theme::gold : theme::text, column.align, Weight::regular,
                   width - padding});
    }
    left += width;
  }
}

}  // namespace rowduel::gui
