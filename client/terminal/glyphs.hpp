#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

/// Text as a terminal shows it. Widths come from the C library, as those of ncurses do.
namespace rowduel::terminal {

/// Takes the character set from the environment. Call it before any thread starts.
void adopt_locale();
bool has_unicode();
/// The locale has all of its characters.
bool can_show(std::string_view text);

struct Glyph {
  /// A character, then the marks that sit on it.
  std::array<char32_t, 3> characters{U' '};
  /// In columns. The cell under a wide glyph's right half holds one of width 0.
  int width = 1;

  bool operator==(const Glyph&) const = default;
};

/// All text comes through here, so control characters never reach the terminal. They become "?",
/// as does whatever the character set lacks.
std::vector<Glyph> glyphs_of(std::string_view text);
int width_of(std::string_view text);

/// Cut to `width` columns, with an ellipsis if anything was lost.
std::string fitted(std::string_view text, int width);
/// Broken at newlines and spaces, and between wide characters.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace rowduel::terminal
