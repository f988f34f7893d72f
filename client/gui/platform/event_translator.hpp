#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/gui/input_event.hpp"
#include "client/profile/pad_map.hpp"

namespace rowduel::gui {

/// Turns what the devices report into the game's events: it marks repeats, names a gamepad's
/// buttons by their place, and makes presses of a stick's movements.
class EventTranslator {
 public:
  explicit EventTranslator(const client::PadMaps& pad_maps) : pad_maps_(pad_maps) {}

  void key(const std::string& name, bool is_down);
  void character(char32_t character);
  void plug(unsigned pad, const client::PadModel& model) { models_[pad] = model; }
  void unplug(unsigned pad);
  void button(unsigned pad, unsigned number, bool is_down);
  /// `axis` is one of `pad_axes`, and `position` is from -100 to 100.
  void axis(unsigned pad, std::string_view axis, float position);
  void focus(bool has_focus);
  void add(InputEvent event) { events_.push_back(std::move(event)); }

  std::vector<InputEvent> take(Time now);

 private:
  void pad_input(unsigned pad, const std::string& input, bool is_down);
  void set(InputEvent press, bool is_down);

  const client::PadMaps& pad_maps_;
  std::map<unsigned, client::PadModel> models_;
  /// Gamepads are global to the desktop, so only a focused window may listen to them.
  bool has_focus_ = true;
  /// The press of everything that is held, by its pad and the device's own name for it.
  std::map<std::pair<std::optional<unsigned>, std::string>, InputEvent> held_;
  std::vector<InputEvent> events_;
};

}  // namespace rowduel::gui
