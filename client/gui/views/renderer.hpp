#pragma once

#include "client/gui/views/frame.hpp"

namespace rowduel::gui {

/// Draws what the presenter shows, and notes where it can be clicked.
class Renderer {
 public:
  void set_style(Skin skin, bool colour_blind);
  void draw(sf::RenderTarget& target, const presenter::View& view, Time now,
            const client::Settings& settings);

  Canvas& canvas() { return canvas_; }
  const ClickTargets& targets() const { return targets_; }

 private:
  /// Returns where the banner ends.
  float draw_banner(const std::string& text);
  void draw_notices(const std::vector<std::string>& notices, float top);

  Canvas canvas_;
  Skin skin_;
  ClickTargets targets_;
  std::size_t first_menu_row_ = 0;
};

}  // namespace rowduel::gui
