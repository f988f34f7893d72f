#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// The rules for text that comes from people. Lengths count Unicode code points.
namespace rowduel::proto {

bool is_utf8(std::string_view text);

/// Invalid bytes become U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// Control characters, line separators, and the marks that reorder the text around them.
bool is_control(char32_t character);

/// Without its outer spaces, of any script.
std::string trimmed(std::string_view text);

/// Without its outer spaces, tabs and line ends.
std::string trimmed_password(std::string_view password);

/// Why `name`, once trimmed, cannot name a player or a room.
std::optional<std::string> name_problem(std::string_view name);

/// The same for a name that may have been stored before blank names were refused.
std::optional<std::string> stored_name_problem(std::string_view name);
/// Equal for names that differ only by case, Unicode form, spacing or invisible characters.
std::string name_key(std::string_view name);
/// The key of database version 1, under which a name with blank characters may still be stored.
std::string old_name_key(std::string_view name);

/// With accents joined to their letters (NFC), as fonts expect.
std::string composed(std::string_view text);

/// How many cells of a terminal it takes.
int columns_of(std::string_view text);

/// Safe to log or print: valid, free of control characters, and cut between characters.
std::string printable(std::string_view text, std::size_t max_characters = 300);

}  // namespace rowduel::proto
