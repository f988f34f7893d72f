#include "proto/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

#include "proto/text.hpp"

namespace rowduel::proto {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* raw = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(text), std::ssize(text), &raw, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(raw, &std::free);
  return size < 0 ? std::string(text) : std::string(raw, raw + size);
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    result += size > 0 ? static_cast<char32_t>(character) : U'\uFFFD';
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

int columns_of(std::string_view text) {
  int columns = 0;
  for (const char32_t character : to_code_points(text)) {
    columns += utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
  }
  return columns;
}

Category category_of(char32_t character) {
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_ZS: return Category::space;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return Category::control;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_CF: return Category::mark_or_format;
    default: return Category::other;
  }
}

std::string normalised(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                          UTF8PROC_IGNORE);
}

}  // namespace rowduel::proto
