#include "proto/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "proto/limits.hpp"

namespace rowduel::proto {
namespace {

constexpr char32_t replacement = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_space(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_ZS;
}

/// Spaces, and the few characters that Unicode does not call spaces but that draw as nothing.
bool is_blank(char32_t character) {
  constexpr std::u32string_view blanks =
      U"\u2800\uFFF9\uFFFA\uFFFB\uFFFC\U00013441\U00013442\U0001D159";
  return is_space(character) || blanks.find(character) != std::u32string_view::npos;
}

bool is_invisible_alone(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return is_space(character) || category == UTF8PROC_CATEGORY_MN ||
         category == UTF8PROC_CATEGORY_CF;
}

std::string without_outer(std::string_view text, bool (*is_dropped)(char32_t)) {
  const std::u32string all = to_code_points(text);
  std::u32string_view rest = all;
  while (!rest.empty() && is_dropped(rest.front())) rest.remove_prefix(1);
  while (!rest.empty() && is_dropped(rest.back())) rest.remove_suffix(1);
  return to_utf8(rest);
}

std::string mapped(std::string_view text, int options) {
  // Sorting combining marks takes quadratic time, and no name, address or password is this long.
  if (text.size() > 4 * max_password_characters) return std::string(text);
  utf8proc_uint8_t* raw = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(text), std::ssize(text), &raw, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(raw, &std::free);
  return size < 0 ? std::string(text) : std::string(raw, raw + size);
}

}  // namespace

bool is_utf8(std::string_view text) {
  return to_utf8(to_code_points(text)) == text;
}

std::u32string to_code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    result += size > 0 ? static_cast<char32_t>(character) : replacement;
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
  return result;
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t character : text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    result.append(bytes.begin(), bytes.begin() + size);
  }
  return result;
}

bool is_control(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  const bool reorders =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return reorders || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

std::string trimmed(std::string_view text) {
  return without_outer(text, is_space);
}

std::string trimmed_password(std::string_view password) {
  return without_outer(password,
                       [](char32_t c) { return is_space(c) || (c >= U'\t' && c <= U'\r'); });
}

std::optional<std::string> name_problem(std::string_view name) {
  if (auto problem = stored_name_problem(name)) return problem;
  if (std::ranges::all_of(to_code_points(name_key(name)), is_invisible_alone))
    return "must have a visible character";
  return std::nullopt;
}

std::optional<std::string> stored_name_problem(std::string_view name) {
  if (!is_utf8(name)) return "must be UTF-8";
  const std::u32string characters = to_code_points(trimmed(name));
  if (std::ranges::any_of(characters, is_control)) return "must not hold control characters";
  if (characters.size() > max_name_characters || old_name_key(name).empty()) {
    return fmt::format("must have 1 to {} characters", max_name_characters);
  }
  return std::nullopt;
}

std::string name_key(std::string_view name) {
  std::u32string key;
  for (const char32_t character : to_code_points(old_name_key(name))) {
    if (!is_blank(character)) {
      key += character;
    } else if (!key.ends_with(U' ')) {
      key += U' ';
    }
  }
  return trimmed(to_utf8(key));
}

std::string old_name_key(std::string_view name) {
  return trimmed(mapped(name, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                  UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
}

std::string composed(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

int columns_of(std::string_view text) {
  int columns = 0;
  for (const char32_t character : to_code_points(text)) {
    columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
  }
  return columns;
}

std::string printable(std::string_view text, std::size_t max_characters) {
  std::u32string characters = to_code_points(text);
  if (characters.size() > max_characters) {
    characters.resize(max_characters);
    characters += U'…';
  }
  std::ranges::replace_if(characters, is_control, replacement);
  return to_utf8(characters);
}

}  // namespace rowduel::proto
