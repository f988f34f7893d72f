#pragma once

#include <cstddef>
#include <string_view>

namespace rowduel::proto {

/// Looks at JSON text before it is parsed. A parser spends dozens of bytes on each level, and
/// copying or printing its result recurses.
inline bool is_nested_deeper(std::string_view json, int limit) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < json.size() && depth <= limit; ++i) {
    const char c = json[i];
    if (c == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if (c == '}' || c == ']') {
      --depth;
    }
  }
  return depth > limit;
}

}  // namespace rowduel::proto
