#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rowduel::client {

/// From here up, characters are dense and are written with no spaces between words.
constexpr char32_t first_ideograph = 0x2E80;

/// Breaks at newlines, and between words where it can. Widths are in any one unit.
std::vector<std::string> wrap_lines(std::string_view text, float max_width,
                                    const std::function<float(char32_t)>& width_of);

}  // namespace rowduel::client
