#include "common/embedded/text_files.hpp"

#include <algorithm>
#include <optional>

extern const char packed_text_files[] asm("rowduel_text_files");

namespace rowduel {
namespace {

/// "pt_PT.UTF-8" becomes "pt-pt".
std::string tag_of(std::string_view locale) {
  constexpr std::size_t max_length = 35;
  std::string tag;
  for (const char c : locale.substr(0, std::min(locale.find_first_of(".@;"), max_length))) {
    if (c == ' ') continue;
    tag += c == '_' ? '-' : static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
  }
  return tag;
}

/// Tries "zh-hant-hk", then "zh-hant", then "zh".
std::optional<std::string_view> closest_code(const std::string& tag, const Bundle& files) {
  for (std::string name = "tag-" + tag; name != "tag"; name.resize(name.rfind('-'))) {
    if (const auto found = files.find(name); found != files.end()) return found->second.bytes;
  }
  return std::nullopt;
}

}  // namespace

const Bundle& text_files() {
  static const Bundle files = read_bundle(packed_text_files);
  return files;
}

std::string language_among(std::string_view preferred, const Bundle& files) {
  while (!preferred.empty()) {
    const std::size_t end = std::min(preferred.find_first_of(":,"), preferred.size());
    if (const auto code = closest_code(tag_of(preferred.substr(0, end)), files))
      return std::string(*code);
    preferred.remove_prefix(std::min(end + 1, preferred.size()));
  }
  return "en";
}

}  // namespace rowduel
