#include "client/gui/views/renderer.hpp"

#include "client/art/backdrop.hpp"
#include "client/art/grid.hpp"
#include "client/art/match.hpp"
#include "client/art/side.hpp"
#include "client/gui/draw/art.hpp"
#include "client/gui/views/parts.hpp"

namespace rowduel::gui {
namespace {

/// The menu has a row for each tile, and then Back.
void draw_grid_page(const Frame& frame, const art::Stage& stage, const presenter::GridView& grid,
                    const presenter::MenuView& menu) {
  const Rect all = frame.canvas.bounds();
  std::vector<Rect> places = art::draw_grid(stage, {8, 8, all.w - 16, all.h - 56}, grid);
  places.push_back({all.centre().x - 120, all.bottom() - 46, 240, menu_row_height});
  draw_row(frame.canvas, places.back(), menu.rows.back(), menu.selected + 1 == menu.rows.size());
  for (std::size_t row = 0; row < places.size(); ++row)
    frame.add_target(places[row], {.type = presenter::Input::Type::choose, .row = row});
}

}  // namespace

void Renderer::set_style(Skin skin, bool colour_blind) {
  skin_ = std::move(skin);
  canvas_.set_tile_style({colour_blind, skin_.tiles});
}

void Renderer::draw(sf::RenderTarget& target, const presenter::View& view, Time now,
                    const client::Settings& settings) {
  const Frame frame{canvas_, skin_, targets_, first_menu_row_};
  targets_.clear();
  canvas_.begin(target);
  canvas_.describe("title", canvas_.bounds(), view.title);
  const art::Stage stage = art::Stage::of(canvas_, now, settings);
  art::Backdrop::of(stage, settings.chosen_theme(), view).draw(canvas_);
  if (skin_.background) canvas_.picture(*skin_.background, canvas_.bounds());
  if (view.grid) {
    draw_grid_page(frame, stage, *view.grid, view.page->menu);
  } else if (view.page) {
    draw_page(frame, *view.page);
  }
  if (view.match) draw_match(stage, *view.match, view.card.has_value());
  if (view.match && view.match->is_editable)
    frame.add_target(art::SideLayout::of(canvas_, *view.match, 0).well,
                     {.type = presenter::Input::Type::paint});
  if (view.status) draw_status(frame, *view.status);
  if (view.replay) draw_replay_bar(frame, *view.replay);
  if (view.card) draw_card(frame, *view.card);
  draw_notices(view.notices, draw_banner(view.banner));
  canvas_.finish();
}

float Renderer::draw_banner(const std::string& text) {
  if (text.empty()) return 12;
  const TextStyle style{20, theme::night, Align::centre, Weight::bold, 900};
  const Rect box = around({canvas_.bounds().centre().x, 26},
                          std::min(canvas_.width_of(text, style), 900.F) + 44, 38);
  canvas_.rounded(box, 19, theme::gold);
  canvas_.text(text, box.centre(), style);
  return box.bottom() + 6;
}

void Renderer::draw_notices(const std::vector<std::string>& notices, float top) {
  const TextStyle style{.size = 17, .max_width = 940};
  for (const std::string& notice : notices) {
    const float height = canvas_.wrap(notice, style).size() * Canvas::line_height(style) + 16;
    const Rect box{canvas_.bounds().centre().x - 490, top, 980, height};
    canvas_.rounded(box, 10, theme::night);
    canvas_.outline(box, 10, 2, theme::gold);
    canvas_.paragraph(notice, {box.x + 20, box.y + 8}, style);
    top += height + 6;
  }
}

}  // namespace rowduel::gui
