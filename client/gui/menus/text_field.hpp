#pragma once

#include <string>

#include "client/gui/draw/canvas.hpp"
#include "client/gui/input_event.hpp"

namespace rowduel::gui {

/// One line of text with a cursor.
class TextField {
 public:
  /// The first text starts out selected, so that typing replaces it.
  TextField(std::string_view text, std::size_t max_characters);

  /// It shows dots.
  static TextField for_password();

  /// Without its outer spaces, unless it is a password.
  std::string text() const;
  void insert(std::string_view text);
  void erase_before_cursor();
  /// Returns whether the event was an edit or moved the cursor.
  bool handle(const InputEvent& event);
  void draw(Canvas& canvas, Rect box, bool has_focus, std::string_view placeholder) const;

 private:
  void erase(std::size_t from, std::size_t to);

  std::u32string text_;
  std::size_t max_characters_;
  std::size_t cursor_;
  bool is_selected_;
  bool is_secret_ = false;
};

}  // namespace rowduel::gui
