#include "client/words/wrapping.hpp"

#include "proto/text.hpp"

namespace rowduel::client {
namespace {

/// Chinese and Japanese have no spaces. Korean has.
bool is_unspaced(char32_t character) {
  return character >= first_ideograph && (character < U'가' || character > U'힣');
}

/// Never before closing punctuation or a small kana, or after an opening bracket.
bool may_break_before(char32_t previous, char32_t character) {
  constexpr std::u32string_view closing =
      U"，。、；：！？）”」』ー…ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
  if (std::u32string_view(U"（“「『").find(previous) != std::u32string_view::npos) return false;
  if (closing.find(character) != std::u32string_view::npos) return false;
  return previous == U' ' || is_unspaced(previous) || is_unspaced(character);
}

}  // namespace

std::vector<std::string> wrap_lines(std::string_view text, float max_width,
                                    const std::function<float(char32_t)>& width_of) {
  const std::u32string all = proto::to_code_points(proto::composed(text));
  std::vector<std::string> lines;
  for (std::u32string_view rest = all; !rest.empty();) {
    std::size_t length = 0;
    std::size_t last_break = 0;
    for (float width = 0; length < rest.size() && rest[length] != U'\n'; ++length) {
      if (length > 0 && may_break_before(rest[length - 1], rest[length])) last_break = length;
      width += width_of(rest[length]);
      if (length > 0 && rest[length] != U' ' && width > max_width) {
        if (last_break > 0) length = last_break;
        break;
      }
    }
    lines.push_back(proto::trimmed(proto::to_utf8(rest.substr(0, length))));
    rest.remove_prefix(length);
    if (rest.starts_with(U'\n')) rest.remove_prefix(1);
  }
  return lines;
}

}  // namespace rowduel::client
