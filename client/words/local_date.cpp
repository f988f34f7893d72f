#include <fmt/chrono.h>
#include <ctime>

#include "client/words/game_words.hpp"

namespace rowduel::client {

// In a file of its own, since a browser knows the time zone in another way.
std::string date_text(std::int64_t unix_time) {
  const std::time_t time = unix_time;
  const std::tm* local = std::localtime(&time);
  return local != nullptr ? fmt::format("{:%Y-%m-%d %H:%M}", *local) : "";
}

}  // namespace rowduel::client
