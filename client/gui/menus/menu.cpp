#include "client/gui/menus/menu.hpp"

namespace rowduel::gui {
namespace {

Rect value_box(Rect row, bool is_text = false) {
  const float width = row.w * (is_text && row.w < 600 ? 0.76F : 0.54F);
  return {row.right() - width - 4, row.y + 4, width, row.h - 8};
}

void use(const Item& item) {
  if (item.activate) {
    item.activate();
  } else if (item.adjust) {
    item.adjust(1);
  }
}

void draw_stepper(Canvas& canvas, Rect box, const Item& item, bool is_selected) {
  const float y = box.centre().y;
  canvas.text(
      item.value, box.centre(),
      {19, is_selected ? theme::cyan : theme::text, Align::centre, Weight::regular, box.w - 70});
  const Colour colour = is_selected ? theme::cyan : theme::line;
  for (const float side : {-1.F, 1.F}) {
    const float x = box.centre().x + side * (box.w / 2 - 20);
    if (item.activate) {
      // The value is a list, which the two ends shorten and lengthen.
      canvas.stroke({x - 7, y}, {x + 7, y}, 2.5F, colour);
      if (side > 0) canvas.stroke({x, y - 7}, {x, y + 7}, 2.5F, colour);
    } else {
      canvas.stroke({x - 3 * side, y - 7}, {x + 4 * side, y + 0.8F}, 2.5F, colour);
      canvas.stroke({x - 3 * side, y + 7}, {x + 4 * side, y - 0.8F}, 2.5F, colour);
    }
  }
}

const std::string& id_of(const Item& item) {
  return item.id.empty() ? item.label : item.id;
}

void draw_button(Canvas& canvas, Rect row, const Item& item, bool is_selected) {
  canvas.rounded(
      row, 9, is_selected ? theme::cyan : theme::raised.faded(item.value.empty() ? 0.8F : 0.45F));
  TextStyle style{20, is_selected ? theme::night : theme::text, Align::centre,
                  is_selected ? Weight::bold : Weight::regular, row.w - 24};
  if (item.value.empty()) return canvas.text(item.label, row.centre(), style);

  style.align = Align::left;
  style.max_width = std::min(canvas.width_of(item.label, style) + 2, row.w * 0.45F);
  canvas.text(item.label, {row.x + 16, row.centre().y}, style);
  canvas.text(item.value, {row.right() - 16, row.centre().y},
              {17, is_selected ? theme::night : theme::dim, Align::right, Weight::regular,
               row.w - style.max_width - 48});
}

void draw_item(Canvas& canvas, Rect row, const Item& item, bool is_selected) {
  if (!item.adjust && item.field == nullptr) return draw_button(canvas, row, item, is_selected);
  if (is_selected) {
    canvas.rounded(row, 9, theme::raised);
    canvas.outline(row, 9, 2, theme::cyan);
  }
  const Rect box = value_box(row, item.field != nullptr);
  canvas.text(item.label, {row.x + 16, row.centre().y},
              {.size = 19,
               .colour = is_selected ? theme::text : theme::dim,
               .max_width = box.x - row.x - 20});
  if (item.field != nullptr) {
    item.field->draw(canvas, box, is_selected, item.value);
  } else {
    draw_stepper(canvas, box, item, is_selected);
  }
}

}  // namespace

Item button(std::string label, std::function<void()> activate, std::string help) {
  return {.label = std::move(label), .help = std::move(help), .activate = std::move(activate)};
}

Rect Menu::row_at(std::size_t index) const {
  const float place = static_cast<float>(index) - static_cast<float>(first_shown_);
  return {area_.x, area_.y + place * row_height + 2, area_.w, row_height - 4};
}

void Menu::follow_selection(const Items& items) {
  selected_ = std::min(selected_, items.size() - 1);
  if (selected_id_.empty() || id_of(items[selected_]) == selected_id_) return;
  const auto found = std::ranges::find(items, selected_id_, id_of);
  if (found != items.end()) selected_ = found - items.begin();
  selected_id_ = id_of(items[selected_]);
}

void Menu::handle(const InputEvent& event, const Items& items) {
  if (items.empty()) return;
  follow_selection(items);
  act_on(event, items);
  if (event.type != InputEvent::Type::release && event.type != InputEvent::Type::exposed) {
    selected_id_ = id_of(selected(items));
  }
}

void Menu::act_on(const InputEvent& event, const Items& items) {
  const Item& item = items[selected_];
  if (item.field != nullptr && item.field->handle(event)) return;

  if (event.type == InputEvent::Type::wheel) {
    if (event.wheel > 0 && selected_ > 0) --selected_;
    if (event.wheel < 0 && selected_ + 1 < items.size()) ++selected_;
  } else if (event.type == InputEvent::Type::pointer_move ||
             event.type == InputEvent::Type::click) {
    point(event, items);
  } else if (event.nav == Nav::up || event.nav == Nav::down) {
    selected_ = (selected_ + (event.nav == Nav::up ? items.size() - 1 : 1)) % items.size();
  } else if (event.nav == Nav::left || event.nav == Nav::right) {
    if (item.adjust) item.adjust(event.nav == Nav::left ? -1 : 1);
  } else if (event.nav == Nav::accept) {
    use(item);
  }
}

void Menu::point(const InputEvent& event, const Items& items) {
  const bool is_click = event.type == InputEvent::Type::click;
  // A nudge of the mouse must not take the cursor out of a field.
  if (!area_.contains(event.position) || (!is_click && items[selected_].field != nullptr)) return;
  const std::size_t index =
      first_shown_ + static_cast<std::size_t>((event.position.y - area_.y) / row_height);
  if (index >= items.size() || (!is_click && items[index].field != nullptr)) return;
  selected_ = index;
  const Item& item = items[index];
  if (!is_click || item.field != nullptr) return;

  const Rect box = value_box(row_at(index));
  const float reach = item.activate ? 40 : box.w / 2;
  if (item.adjust && event.position.x >= box.x && event.position.x < box.x + reach) {
    item.adjust(-1);
  } else if (item.adjust && event.position.x >= box.right() - reach) {
    item.adjust(1);
  } else if (item.activate) {
    item.activate();
  }
}

void Menu::draw(Canvas& canvas, Rect area, const Items& items, bool has_focus) {
  area_ = area;
  if (items.empty()) return;
  follow_selection(items);
  const std::size_t shown =
      std::min(items.size(), static_cast<std::size_t>(area.h / row_height + 0.01F));
  first_shown_ = std::min({first_shown_, selected_, items.size() - shown});
  if (selected_ >= first_shown_ + shown) first_shown_ = selected_ + 1 - shown;

  for (std::size_t i = first_shown_; i < first_shown_ + shown; ++i) {
    draw_item(canvas, row_at(i), items[i], has_focus && i == selected_);
  }
  if (shown < items.size()) {
    const float step = area.h / items.size();
    canvas.rounded({area.right() + 6, area.y + first_shown_ * step, 5, shown * step}, 2,
                   theme::line);
  }
}

}  // namespace rowduel::gui
