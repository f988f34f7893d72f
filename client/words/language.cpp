#include "client/words/language.hpp"

#include <algorithm>
#include <cstdlib>

namespace rowduel::client {

Language language_among(std::string_view preferred) {
  while (!preferred.empty()) {
    const std::string_view wanted = preferred.substr(0, preferred.find_first_of(":-_.@"));
    for (std::size_t i = 0; i < languages.size(); ++i) {
      if (languages[i].code.substr(0, 2) == wanted) return static_cast<Language>(i);
    }
    preferred.remove_prefix(std::min(preferred.find(':'), preferred.size() - 1) + 1);
  }
  return Language::english;
}

Language language_of_locale() {
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return language_among(value);
  }
  return Language::english;
}

}  // namespace rowduel::client
