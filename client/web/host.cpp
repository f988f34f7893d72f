#include "client/web/host.hpp"

#include <utility>

ROWDUEL_IMPORT(call)
void host_call(const char* service, std::size_t service_size, const char* first,
               std::size_t first_size, const char* second, std::size_t second_size);

namespace rowduel::web {
namespace {

std::string text_from_script;

}  // namespace

/// Where the script writes a text of this many bytes.
ROWDUEL_EXPORT(reserve) char* reserve_text(std::size_t size) {
  text_from_script.resize(size);
  return text_from_script.data();
}

std::string take_text() {
  return std::exchange(text_from_script, {});
}

std::string call_host(std::string_view service, std::string_view first, std::string_view second) {
  host_call(service.data(), service.size(), first.data(), first.size(), second.data(),
            second.size());
  return take_text();
}

}  // namespace rowduel::web
