#pragma once

#include <string>
#include <vector>

#include "client/gui/draw/canvas.hpp"

namespace rowduel::gui {

class QrCode {
 public:
  explicit QrCode(const std::string& text);

  /// As large as fits in a square of this side, with whole pixels.
  void draw(Canvas& canvas, Vec centre, float side) const;

 private:
  int size_;
  std::vector<Vec> dark_modules_;
};

}  // namespace rowduel::gui
