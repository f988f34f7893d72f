#include "client/gui/draw/art.hpp"

#include <algorithm>
#include <qrcodegen/qrcodegen.hpp>

namespace rowduel::gui {

void draw_panel(Canvas& canvas, Rect rect) {
  canvas.rounded(rect, 16, theme::panel);
  canvas.outline(rect, 16, 1, theme::line.faded(0.7F));
}

void draw_heading(Canvas& canvas, const std::string& heading, float y) {
  const TextStyle style{34, theme::text, Align::centre, Weight::bold, canvas.bounds().w - 160};
  const float x = canvas.bounds().centre().x;
  const float reach = std::min(canvas.width_of(heading, style), style.max_width) / 2 + 44;
  canvas.text(heading, {x, y}, style);
  draw_piece(canvas, Kind::s, {x - reach, y}, 13);
  draw_piece(canvas, Kind::z, {x + reach, y}, 13);
}

void draw_qr_code(Canvas& canvas, const std::string& text, Vec centre, float side) {
  constexpr int margin = 3;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  const int size = code.getSize();
  const float module = canvas.whole_pixels(side / (size + 2 * margin));
  const float corner = module * size / 2;
  const Vec origin{canvas.whole_pixels(centre.x - corner), canvas.whole_pixels(centre.y - corner)};
  canvas.rounded(around(centre, side, side), 8, theme::white);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      if (code.getModule(x, y))
        canvas.fill({origin.x + x * module, origin.y + y * module, module, module}, theme::black);
    }
  }
}

}  // namespace rowduel::gui
