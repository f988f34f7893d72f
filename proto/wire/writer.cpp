#include "proto/wire/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "proto/codec.hpp"

namespace rowduel::proto::wire {

void Writer::raw(std::string_view json) {
  line_ += json;
  line_ += ',';
}

void Writer::number(std::int64_t value) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void Writer::text(std::string_view value) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::ranges::all_of(value, is_plain)) return raw(json_string(value));
  line_ += '"';
  line_ += value;
  line_ += '"';
  line_ += ',';
}

void Writer::key(std::string_view name) {
  line_ += '"';
  line_ += name;
  line_ += '"';
  line_ += ':';
}

void Writer::close(char bracket) {
  if (line_.back() == ',') line_.pop_back();
  line_ += bracket;
  line_ += ',';
}

std::string Writer::line() && {
  line_.back() = '\n';
  return std::move(line_);
}

}  // namespace rowduel::proto::wire
