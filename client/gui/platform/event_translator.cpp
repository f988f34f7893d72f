#include "client/gui/platform/event_translator.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <map>
#include <utility>

#include "client/profile/bindings.hpp"
#include "proto/text.hpp"

namespace rowduel::gui {
namespace {

using Type = InputEvent::Type;

Nav nav_of(std::string_view name) {
  static const std::map<std::string_view, Nav> meanings{
      {"Up", Nav::up},        {"PadUp", Nav::up},       {"StickUp", Nav::up},
      {"Down", Nav::down},    {"PadDown", Nav::down},   {"StickDown", Nav::down},
      {"Left", Nav::left},    {"PadLeft", Nav::left},   {"StickLeft", Nav::left},
      {"Right", Nav::right},  {"PadRight", Nav::right}, {"StickRight", Nav::right},
      {"Enter", Nav::accept}, {"Button0", Nav::accept}, {"Tab", Nav::down},
      {"Esc", Nav::back},     {"Button1", Nav::back},   {"Button6", Nav::back},
      {"Button8", Nav::back}};
  const auto found = meanings.find(name);
  return found == meanings.end() ? Nav::none : found->second;
}

Vec position_of(int x, int y) {
  return {static_cast<float>(x), static_cast<float>(y)};
}

bool is_paste(const sf::Event::KeyEvent& key) {
  return (key.control && key.code == sf::Keyboard::V) ||
         (key.shift && key.code == sf::Keyboard::Insert);
}

InputEvent pasted() {
  const auto bytes = sf::Clipboard::getString().toUtf8();
  return {.type = Type::text, .text = std::string(bytes.begin(), bytes.end())};
}

}  // namespace

std::vector<InputEvent> EventTranslator::translate(const sf::Event& event, Time now) {
  switch (event.type) {
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      if (const auto code = static_cast<std::size_t>(event.key.code);
          code < client::key_names().size()) {
        set(std::nullopt, client::key_names()[code], event.type == sf::Event::KeyPressed);
      }
      if (event.type == sf::Event::KeyPressed && is_paste(event.key)) events_.push_back(pasted());
      break;
    case sf::Event::TextEntered:
      if (const char32_t character = event.text.unicode; !proto::is_control(character)) {
        events_.push_back({.type = Type::text, .text = proto::to_utf8({&character, 1})});
      }
      break;
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
      set(event.joystickButton.joystickId, "Button" + std::to_string(event.joystickButton.button),
          event.type == sf::Event::JoystickButtonPressed);
      break;
    case sf::Event::JoystickMoved: move_axis(event.joystickMove); break;
    case sf::Event::JoystickDisconnected:
      for (const std::string& name : client::button_names()) {
        set(event.joystickConnect.joystickId, name, false);
      }
      events_.push_back({.type = Type::pad_unplugged, .pad = event.joystickConnect.joystickId});
      break;
    case sf::Event::MouseMoved:
      events_.push_back({.type = Type::pointer_move,
                         .position = position_of(event.mouseMove.x, event.mouseMove.y)});
      break;
    case sf::Event::MouseButtonPressed:
      if (event.mouseButton.button != sf::Mouse::Left) break;
      events_.push_back(
          {.type = Type::click, .position = position_of(event.mouseButton.x, event.mouseButton.y)});
      break;
    case sf::Event::MouseWheelScrolled:
      events_.push_back({.type = Type::wheel, .wheel = event.mouseWheelScroll.delta});
      break;
    case sf::Event::LostFocus:
      has_focus_ = false;
      down_.clear();
      events_.push_back({.type = Type::focus_lost});
      break;
    case sf::Event::GainedFocus: has_focus_ = true; [[fallthrough]];
    case sf::Event::Resized: events_.push_back({.type = Type::exposed}); break;
    case sf::Event::Closed: events_.push_back({.type = Type::closed}); break;
    default: break;
  }
  for (InputEvent& translated : events_) translated.at = now;
  return std::exchange(events_, {});
}

void EventTranslator::set(std::optional<unsigned> pad, const std::string& name, bool is_down) {
  if (!is_down) {
    if (down_.erase({pad, name}) > 0) {
      events_.push_back({.type = Type::release, .name = name, .pad = pad});
    }
    return;
  }
  if (pad && !has_focus_) return;
  const bool is_repeat = !down_.emplace(pad, name).second;
  if (pad && is_repeat) return;
  // A held Enter or Esc must not run through several screens.
  Nav nav = nav_of(name);
  if (is_repeat && (nav == Nav::accept || nav == Nav::back)) nav = Nav::none;
  events_.push_back(
      {.type = Type::press, .name = name, .pad = pad, .is_repeat = is_repeat, .nav = nav});
}

void EventTranslator::move_axis(const sf::Event::JoystickMoveEvent& move) {
  static const std::map<sf::Joystick::Axis, std::pair<std::string, std::string>> ends{
      {sf::Joystick::X, {"StickLeft", "StickRight"}}, {sf::Joystick::Y, {"StickUp", "StickDown"}},
      {sf::Joystick::PovX, {"PadLeft", "PadRight"}},  {sf::Joystick::PovY, {"PadUp", "PadDown"}},
      {sf::Joystick::Z, {"", "LeftTrigger"}},         {sf::Joystick::R, {"", "RightTrigger"}}};
  const auto axis = ends.find(move.axis);
  if (axis == ends.end()) return;
  // The gap between the thresholds keeps a trembling stick from pressing twice.
  const auto push = [&](const std::string& name, float amount) {
    if (!name.empty() && (amount > 60 || amount < 40)) set(move.joystickId, name, amount > 60);
  };
  push(axis->second.first, -move.position);
  push(axis->second.second, move.position);
}

}  // namespace rowduel::gui
