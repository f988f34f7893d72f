#include "client/gui/draw/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace rowduel::gui {

QrCode::QrCode(const std::string& text) {
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  size_ = code.getSize();
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      if (code.getModule(x, y))
        dark_modules_.push_back({static_cast<float>(x), static_cast<float>(y)});
    }
  }
}

void QrCode::draw(Canvas& canvas, Vec centre, float side) const {
  constexpr int margin = 3;
  const float module = canvas.whole_pixels(side / (size_ + 2 * margin));
  const float corner = module * size_ / 2;
  const Vec origin{canvas.whole_pixels(centre.x - corner), canvas.whole_pixels(centre.y - corner)};
  canvas.rounded(around(centre, side, side), 8, theme::white);
  for (const Vec at : dark_modules_) {
    canvas.fill({origin.x + at.x * module, origin.y + at.y * module, module, module}, theme::black);
  }
}

}  // namespace rowduel::gui
