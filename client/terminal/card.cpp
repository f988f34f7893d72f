#include "client/terminal/card.hpp"

#include <algorithm>
#include <span>

#include "proto/text.hpp"

namespace rowduel::terminal {
namespace {

constexpr int hint_gap = 2;

int width_of_hints(std::span<const Hint> hints, const client::Catalogue& say) {
  int width = -hint_gap;
  for (const Hint& hint : hints) {
    width += width_of(label_of(hint.pressed, say)) + 1 + width_of(hint.text) + hint_gap;
  }
  return width;
}

void draw_table_row(Picture& picture, Area area, const std::vector<std::string>& row) {
  const int columns = static_cast<int>(row.size());
  const int width = std::min(14, area.width / columns);
  int x = area.x + (area.width - width * columns) / 2;
  picture.write(x, area.y, fitted(row.front(), width), {Ink::dim});
  for (const std::string& value : std::span(row).subspan(1)) {
    const std::string shown = fitted(value, width - 1);
    x += width;
    picture.write(x + width - width_of(shown), area.y, shown);
  }
}

}  // namespace

std::string label_of(Key pressed, const client::Catalogue& say) {
  switch (pressed) {
    case key::left: return say("key.Left");
    case key::right: return say("key.Right");
    case key::up: return say("key.Up");
    case key::down: return say("key.Down");
    case key::enter: return say("key.Enter");
    case key::escape: return say("terminal.escape");
    case U' ': return say("key.Space");
    default: return proto::to_utf8({&pressed, 1});
  }
}

void draw_hints(Picture& picture, Area area, const std::vector<Hint>& hints,
                const client::Catalogue& say) {
  std::span shown(hints);
  while (!shown.empty() && width_of_hints(shown, say) > area.width) {
    shown = shown.first(shown.size() - 1);
  }
  int x = area.x + (area.width - width_of_hints(shown, say)) / 2;
  for (const Hint& hint : shown) {
    x = picture.write(x, area.y, label_of(hint.pressed, say), {Ink::cyan, true});
    x = picture.write(x + 1, area.y, hint.text, {Ink::dim}) + hint_gap;
  }
}

void draw_card(Picture& picture, Area stage, const Card& card, const client::Catalogue& say) {
  constexpr int margin = 2;
  const int wanted = std::max(
      {card.lines.empty() ? 26 : 42, width_of(card.heading), width_of_hints(card.hints, say)});
  Area box = picture.middle(wanted + 2 * margin, 0);
  const int width = box.width - 2 * margin;

  std::vector<Card::Line> lines;
  const auto add = [&](const Card::Line& line) {
    for (std::string& part : wrapped(line.text, width))
      lines.push_back({std::move(part), line.style});
  };
  add({card.heading, heading_style});
  std::ranges::for_each(card.lines, add);

  const int table_rows = card.table.empty() ? 0 : static_cast<int>(card.table.size()) + 1;
  box.height = std::min(static_cast<int>(lines.size()) + table_rows + 4, picture.height());
  box.y = std::clamp(stage.y + (stage.height - box.height) / 4, 0, picture.height() - box.height);
  picture.frame(box, Ink::plain);

  Area row{box.x + margin, box.y + 1, width, 1};
  const int last_row = box.bottom() - 2;
  for (const Card::Line& line : lines) {
    if (row.y < last_row) picture.centre(row, line.text, line.style);
    ++row.y;
  }
  for (const std::vector<std::string>& values : card.table) {
    if (++row.y < last_row) draw_table_row(picture, row, values);
  }
  row.y = last_row;
  draw_hints(picture, row, card.hints, say);
}

}  // namespace rowduel::terminal
