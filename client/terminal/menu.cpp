#include "client/terminal/menu.hpp"

#include <algorithm>

#include "client/terminal/card.hpp"

namespace rowduel::terminal {
namespace {

constexpr int numbered_items = 10;

/// Each letter is a tile of that kind.
constexpr std::array<std::string_view, 5> logo{
    "ZZ   L  O   O SS  I I JJJ T  ",  //
    "Z Z L L O   O S S I I J   T  ",  //
    "ZZ  L L O O O S S I I JJ  T  ",  //
    "Z Z L L O O O S S I I J   T  ",  //
    "Z Z  L   O O  SS  III JJJ TTT",
};
constexpr int logo_width = 2 * static_cast<int>(logo.front().size());

void draw_logo(Picture& picture, int left, int y) {
  for (const std::string_view row : logo) {
    for (int x = left; const char letter : row) {
      if (const std::optional<Kind> kind = kind_from(letter)) {
        picture.write(x, y, "  ", {.background = ink_of(tile_of(*kind))});
      }
      x += 2;
    }
    ++y;
  }
}

}  // namespace

void Menu::handle(Key pressed, Time /*now*/) {
  const std::vector<Item> items = items_();
  const int count = static_cast<int>(items.size());
  chosen_ = std::min(chosen_, count - 1);
  if (pressed >= U'0' && pressed <= U'9') {
    const int index = pressed == U'0' ? numbered_items - 1 : static_cast<int>(pressed - U'1');
    if (index >= count) return;
    chosen_ = index;
    pressed = key::enter;
  }
  if (pressed == key::up) chosen_ = (chosen_ + count - 1) % count;
  if (pressed == key::down) chosen_ = (chosen_ + 1) % count;
  if (pressed == key::enter) items[chosen_].choose();
  if (pressed == key::escape && !heading_.empty()) context_.close();
}

int Menu::draw_heading(Picture& picture, Area page) const {
  const bool is_roomy = page.height >= 20;
  Area row{page.x, page.y + (is_roomy ? 3 : 0), page.width, 1};
  if (!heading_.empty()) {
    picture.centre(row, heading_, heading_style);
    return row.y + 2;
  }
  if (is_roomy && page.width >= logo_width) {
    draw_logo(picture, page.x + (page.width - logo_width) / 2, row.y - 1);
    row.y += static_cast<int>(logo.size());
  }
  picture.centre(row, "Rowduel", heading_style);
  ++row.y;
  return picture.centre_lines(row, context_.say("title.tagline"), {Ink::dim}) + 1;
}

void Menu::draw(Picture& picture, Time /*now*/) {
  const std::vector<Item> items = items_();
  const int count = static_cast<int>(items.size());
  chosen_ = std::min(chosen_, count - 1);
  const Area page = picture.middle(76, 24);
  int y = draw_heading(picture, page);

  constexpr int prefix_width = 5;
  int width = 0;
  for (const Item& item : items) width = std::max(width, width_of(item.label));
  width = std::min(width, page.width - prefix_width);
  const int x = page.x + (page.width - width - prefix_width) / 2;
  const int shown = std::clamp(page.bottom() - 4 - y, 1, count);
  const int first = std::clamp(chosen_ - shown / 2, 0, count - shown);
  for (int i = first; i < first + shown; ++i, ++y) {
    if (i == chosen_) picture.write(x, y, "›", heading_style);
    if (i < numbered_items) {
      picture.write(x + 2, y, std::to_string((i + 1) % numbered_items), {Ink::cyan, true});
    }
    picture.write(x + prefix_width, y, fitted(items[i].label, width),
                  i == chosen_ ? heading_style : Style{});
  }
  picture.centre_lines({page.x, y + 1, page.width}, items[chosen_].help, {Ink::dim});

  std::vector<Hint> hints{{key::enter, context_.say("terminal.choose")}};
  if (!heading_.empty()) hints.push_back({key::escape, context_.say("menu.back")});
  draw_hints(picture, {page.x, page.bottom() - 1, page.width}, hints, context_.say);
}

}  // namespace rowduel::terminal
