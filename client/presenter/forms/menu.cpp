#include "client/presenter/forms/menu.hpp"

#include <algorithm>

#include "client/presenter/forms/dialogs.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

void use(Context& context, const Item& item) {
  if (item.activate) {
    context.screens.choose(item.label, item.activate);
  } else if (item.adjust) {
    item.adjust(1);
  }
}

const std::string& id_of(const Item& item) {
  return item.id.empty() ? item.label : item.id;
}

Row row_of(const Item& item) {
  Row row{.label = item.label,
          .value = item.value,
          .size = item.size,
          .icon = item.icon,
          .slider = item.slider};
  if (!item.icon.empty()) row.line = item.help;
  if (item.adjust) row.kind = item.activate ? Row::Kind::list : Row::Kind::stepper;
  if (item.field != nullptr) {
    row.kind = Row::Kind::text_field;
    row.field = item.field->view();
  }
  return row;
}

/// The nearest item in the line above (-1) or below (1).
std::size_t in_next_line(const Items& items, std::size_t from, int step) {
  std::vector<std::pair<std::size_t, std::size_t>> lines;
  std::size_t own = 0;
  for (std::size_t first = 0; first < items.size(); first = lines.back().second) {
    if (first <= from) own = lines.size();
    lines.emplace_back(first, end_of_line(items, first));
  }
  const auto [first, end] = lines[own];
  const auto [next_first, next_end] = lines[(own + lines.size() + step) % lines.size()];
  return next_first + (from - first) * (next_end - next_first) / (end - first);
}

std::optional<std::size_t> tile_for_key(const Items& items, const Input& event) {
  for (std::size_t index = 0, number = 0; index < items.size() && event.is_new_press(); ++index) {
    if (items[index].size == Row::Size::tile && event.name == "Key" + std::to_string(++number))
      return index;
  }
  return std::nullopt;
}

int next_value(const Values& values, int value, int step) {
  if (const int count = values.names.size(); count > 0) return (value + step + count) % count;
  const ShortList<int>& stops = values.stops;
  if (stops.empty()) return std::clamp(value + step, values.min, values.max);
  // A settings file may hold a value between two stops.
  if (step > 0) {
    const int* above = std::upper_bound(stops.begin(), stops.end(), value);
    return above == stops.end() ? value : *above;
  }
  const int* own = std::lower_bound(stops.begin(), stops.end(), value);
  return own == stops.begin() ? value : *(own - 1);
}

}  // namespace

Item button(std::string label, std::function<void()> activate, std::string help) {
  return {.label = std::move(label), .help = std::move(help), .activate = std::move(activate)};
}

Item value_row(std::string label, std::string value, std::function<void(int)> adjust,
               std::string help) {
  return {std::move(label), std::move(value), std::move(help), {}, std::move(adjust)};
}

Item value_row(const Context& context, const std::string& id, std::string value,
               std::function<void(int)> adjust) {
  return value_row(context.say(id), std::move(value), std::move(adjust), context.say(id + ".help"));
}

Item tile(const Context& context, const std::string& id, Icon icon,
          std::function<void()> activate) {
  return tile(button(context.say(id), std::move(activate), context.say(id + ".help")), icon);
}

Item tile(Item item, Icon icon) {
  item.size = Row::Size::tile;
  item.icon = icon;
  return item;
}

Item wide(Item item, Icon icon) {
  item.size = Row::Size::wide;
  item.icon = icon;
  return item;
}

Item small(Item item) {
  item.size = Row::Size::small;
  return item;
}

Item console_button(Context& context) {
  return button(context.say("console.title"), context.screens.link(route::Console{}),
                context.say("console.help"));
}

Item player_button(Context& context, const Login& login) {
  return button(context.say("player.title"), context.screens.link(route::Player{login}),
                context.say("player.title.help"));
}

Item setting_item(const Context& context, std::string_view group, std::string_view name,
                  const Values& values, int value, std::function<void(int)> set) {
  const std::string id = fmt::format("{}.{}", group, name);
  const std::string own_help = client::value_id(name, values, value) + ".help";
  Item item{
      .label = context.say(id),
      .value = client::value_text(name, values, value, context.say),
      .help = context.say(context.say.has(own_help) ? own_help : id + ".help"),
      .adjust = [=, set = std::move(set)](int step) { set(next_value(values, value, step)); }};
  if (values.unit == Unit::percent) item.slider = {value / 10, 11};
  return item;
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
  for (int tiles = 0; const Item& item : items) {
    view.rows.push_back(row_of(item));
    if (item.size == Row::Size::tile) view.rows.back().number = ++tiles;
  }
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
  // A terminal lists every item in one column, and numbers them itself.
  const bool has_lines = context.platform.abilities().has_graphics;
  const std::optional<std::size_t> numbered = tile_for_key(items, event);
  const int step = nav == Nav::up || nav == Nav::left ? -1 : 1;
  const std::size_t neighbour = (selected_ + items.size() + step) % items.size();
  if (event.row) {
    point(context, event, items);
  } else if (numbered && has_lines && item.field == nullptr) {
    use(context, items[selected_ = *numbered]);
  } else if (event.type == Input::Type::scroll) {
    selected_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(selected_) + event.step, 0,
                                           std::ssize(items) - 1);
  } else if (nav == Nav::up || nav == Nav::down) {
    selected_ = has_lines ? in_next_line(items, selected_, step) : neighbour;
  } else if (nav == Nav::left || nav == Nav::right) {
    if (item.adjust) item.adjust(step);
    if (item.size != Row::Size::row) selected_ = neighbour;
  } else if (nav == Nav::accept && event.pad && item.field != nullptr) {
    context.screens.open_dialog(typing_screen(context, item.label, *item.field));
  } else if (nav == Nav::accept) {
    use(context, item);
  }
}

void Menu::point(Context& context, const Input& event, const Items& items) {
  if (!event.row || *event.row >= items.size()) return;
  const Item& item = items[*event.row];
  // A nudge of the mouse must not move the cursor into a text field, or out of one.
  if (!event.is_click() && (item.field != nullptr || items[selected_].field != nullptr)) return;
  selected_ = *event.row;
  if (event.type == Input::Type::choose && item.field == nullptr) use(context, item);
  if (event.type == Input::Type::adjust && item.adjust) item.adjust(event.step);
}

}  // namespace rowduel::presenter
