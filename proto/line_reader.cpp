#include "proto/line_reader.hpp"

namespace rowduel::proto {

void LineReader::append(std::string_view bytes) {
  if (overflowed_) return;
  buffer_.erase(0, start_);
  start_ = 0;
  buffer_ += bytes;
}

std::optional<std::string_view> LineReader::next() {
  const std::string_view rest = std::string_view(buffer_).substr(start_);
  const std::size_t end = rest.find('\n');
  std::string_view line = rest.substr(0, end);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() > limit_) overflowed_ = true;
  if (overflowed_ || end == std::string_view::npos) return std::nullopt;

  start_ += end + 1;
  constexpr std::string_view blanks = " \t\r";
  const std::size_t first = line.find_first_not_of(blanks);
  if (first == std::string_view::npos) return std::string_view();
  return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}

}  // namespace rowduel::proto
