#include "client/presenter/menus/menu.hpp"

#include <algorithm>

#include "client/presenter/menus/screens.hpp"

namespace rowduel::presenter {
namespace {

void use(const Item& item) {
  if (item.activate) {
    item.activate();
  } else if (item.adjust) {
    item.adjust(1);
  }
}

const std::string& id_of(const Item& item) {
  return item.id.empty() ? item.label : item.id;
}

Row row_of(const Item& item) {
  if (item.field != nullptr)
    return {Row::Kind::text_field, item.label, item.value, item.field->view()};
  if (!item.adjust) return {Row::Kind::button, item.label, item.value};
  return {item.activate ? Row::Kind::list : Row::Kind::stepper, item.label, item.value};
}

}  // namespace

Item button(std::string label, std::function<void()> activate, std::string help) {
  return {.label = std::move(label), .help = std::move(help), .activate = std::move(activate)};
}

std::size_t Menu::selected_in(const Items& items) const {
  const std::size_t place = std::min(selected_, items.size() - 1);
  if (selected_id_.empty() || id_of(items[place]) == selected_id_) return place;
  const auto found = std::ranges::find(items, selected_id_, id_of);
  return found == items.end() ? place : found - items.begin();
}

MenuView Menu::view(const Items& items) const {
  if (items.empty()) return {};
  MenuView view{.selected = selected_in(items)};
  for (const Item& item : items) view.rows.push_back(row_of(item));
  view.help = items[view.selected].help;
  return view;
}

void Menu::handle(Context& context, const Input& event, const Items& items) {
  if (items.empty() || event.type == Input::Type::release) return;
  selected_ = selected_in(items);
  if (event.type == Input::Type::text && event.row < items.size())
    selected_ = event.row.value_or(selected_);
  act_on(context, event, items);
  selected_id_ = id_of(items[selected_]);
}

void Menu::act_on(Context& context, const Input& event, const Items& items) {
  const Item& item = items[selected_];
  const Nav nav = event.nav();
  if (item.field != nullptr && item.field->handle(event)) return;
  if (event.row) {
    point(event, items);
  } else if (event.type == Input::Type::scroll) {
    selected_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(selected_) + event.step, 0,
                                           std::ssize(items) - 1);
  } else if (nav == Nav::up || nav == Nav::down) {
    selected_ = (selected_ + (nav == Nav::up ? items.size() - 1 : 1)) % items.size();
  } else if (nav == Nav::left || nav == Nav::right) {
    if (item.adjust) item.adjust(nav == Nav::left ? -1 : 1);
  } else if (nav == Nav::accept && event.pad && item.field != nullptr) {
    context.open(typing_screen(context, item.label, *item.field));
  } else if (nav == Nav::accept) {
    use(item);
  }
}

void Menu::point(const Input& event, const Items& items) {
  if (!event.row || *event.row >= items.size()) return;
  const Item& item = items[*event.row];
  // A nudge of the mouse must not move the cursor into a text field, or out of one.
  if (!event.is_click() && (item.field != nullptr || items[selected_].field != nullptr)) return;
  selected_ = *event.row;
  if (event.type == Input::Type::choose && item.field == nullptr) use(item);
  if (event.type == Input::Type::adjust && item.adjust) item.adjust(event.step);
}

}  // namespace rowduel::presenter
