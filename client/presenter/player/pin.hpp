#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rowduel::presenter {

/// What was typed, as plain digits. Nothing, unless it is all digits and of a PIN's length.
std::optional<std::string> pin_digits(std::string_view typed);
/// Whether it is among the first that a guesser would try, such as 0000, 1234 or 1212.
bool is_obvious_pin(std::string_view digits);

}  // namespace rowduel::presenter
