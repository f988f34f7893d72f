#include "client/web/host.hpp"
#include "client/words/language.hpp"

namespace rowduel::client {

std::string words_in(Language language) {
  return web::call_host("words", name_of(language).code);
}

}  // namespace rowduel::client
