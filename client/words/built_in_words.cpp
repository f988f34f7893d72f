#include <map>

#include "client/words/language.hpp"

namespace rowduel::client {

std::string words_in(Language language) {
  static const std::map<std::string_view, std::string_view> files{
#include "words.inc"
  };
  return std::string(files.at(std::string(name_of(language).code) + ".txt"));
}

}  // namespace rowduel::client
