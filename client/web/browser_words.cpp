#include "client/core/language.hpp"
#include "client/web/host.hpp"

namespace rowduel::client {

std::string words_in(Language language) {
  return web::call_host("words", name_of(language).code);
}

}  // namespace rowduel::client
