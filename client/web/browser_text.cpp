// In place of proto/unicode.cpp and client/words/local_date.cpp: a browser has these tables
// already.

#include "client/web/host.hpp"
#include "client/words/game_words.hpp"
#include "proto/text.hpp"
#include "proto/unicode.hpp"

/// Returns how many it wrote. There is room for one for each byte.
ROWDUEL_IMPORT(decode)
std::size_t host_decode(const char* text, std::size_t size, char32_t* code_points);
ROWDUEL_IMPORT(encode) void host_encode(const char32_t* code_points, std::size_t count);
ROWDUEL_IMPORT(category) int host_category(char32_t character);

namespace rowduel::proto {

std::u32string to_code_points(std::string_view text) {
  std::u32string result(text.size(), 0);
  result.resize(host_decode(text.data(), text.size(), result.data()));
  return result;
}

std::string to_utf8(std::u32string_view text) {
  host_encode(text.data(), text.size());
  return web::take_text();
}

Category category_of(char32_t character) {
  return static_cast<Category>(host_category(character));
}

std::string normalised(std::string_view text) {
  return web::call_host("normalise", text);
}

std::string folded(std::string_view text) {
  return web::call_host("fold", text);
}

}  // namespace rowduel::proto

std::string rowduel::client::date_text(std::int64_t unix_time) {
  return web::call_host("date", std::to_string(unix_time));
}
