#include "client/core/catalogue.hpp"
#include "client/web/host.hpp"

namespace rowduel::client {

std::string words_in(Language language) {
  return web::call_host("words", language == Language::chinese ? "zh-CN" : "en");
}

}  // namespace rowduel::client
