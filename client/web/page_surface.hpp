#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "client/art/surface.hpp"
#include "client/art/tile_art.hpp"
#include "client/web/changed_areas.hpp"

namespace rowduel::web {

/// Draws on one of the page's canvases, through draw.js. It collects a frame, and then paints only
/// where that differs from the last one, which spares a phone most of the work.
class PageSurface final : public art::Surface {
 public:
  void begin(art::Vec pixels, float scale, bool colour_blind);
  /// With `is_canvas_new`, the canvas may not hold the last frame.
  void finish(bool is_canvas_new);

  art::Colour colour_of(Tile tile) const override { return style_.colour_of(tile); }
  void gradient(art::Rect rect, art::Colour top, art::Colour bottom) override;
  void rounded(art::Rect rect, float radius, art::Colour colour) override {
    outline(rect, radius, 0, colour);
  }
  void outline(art::Rect rect, float radius, float thickness, art::Colour colour) override;
  void glow(art::Vec centre, float radius, art::Colour colour) override;
  void text(std::string_view text, art::Vec at, const art::TextStyle& style) override;
  float width_of(std::string_view text, const art::TextStyle& style) override;
  void describe(std::string_view kind, art::Rect area, std::string_view text) override;

 private:
  void strip_slot(art::Vec corner, float size, int slot, art::Colour tint) override;

  /// `paint` is called with `values`, which must be all that decides the look but for `text`.
  void add(art::Rect bounds, std::string_view text, const auto& paint, auto... values);
  float pixel_width(std::string_view text, float size, bool is_bold);

  std::vector<Drawn> drawn_;
  std::vector<Drawn> drawn_before_;
  /// One for each of `drawn_`.
  std::vector<std::function<void()>> painters_;
  std::map<std::tuple<std::string, float, bool>, float> text_widths_;
  art::Vec pixels_;
  bool has_new_tiles_ = false;
  art::TileStyle style_;
  /// The script's number for each tile that it has been given, by slot, size and tint.
  std::map<std::tuple<int, int, std::uint32_t>, int> tiles_;
  std::map<std::pair<int, int>, art::Image> plain_tiles_;
};

}  // namespace rowduel::web
