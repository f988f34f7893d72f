#include "client/core/catalogue.hpp"

namespace rowduel::client {

std::string words_in(Language language) {
  constexpr const char* english =
#include "english.inc"
      ;
  constexpr const char* chinese =
#include "chinese.inc"
      ;
  return language == Language::chinese ? chinese : english;
}

}  // namespace rowduel::client
