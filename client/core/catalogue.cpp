#include "client/core/catalogue.hpp"

#include <array>
#include <cstdlib>

#include "proto/codec.hpp"
#include "proto/line_reader.hpp"
#include "proto/text.hpp"

namespace rowduel::client {

Language language_of_locale() {
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') continue;
    return std::string_view(value).starts_with("zh") ? Language::chinese : Language::english;
  }
  return Language::english;
}

Catalogue::Catalogue(Language language) {
  proto::LineReader reader(proto::max_line_bytes);
  reader.append(words_in(language));
  while (const std::optional<std::string_view> line = reader.next()) {
    const std::size_t equals = line->find('=');
    if (line->starts_with('#') || equals == std::string_view::npos) continue;
    texts_[proto::trimmed(line->substr(0, equals))] = proto::trimmed(line->substr(equals + 1));
  }
}

std::string Catalogue::describe(const Failure& failure, const Address& address) const {
  constexpr std::array keys{"fault.unknown_host", "fault.not_listening", "fault.no_answer",
                            "fault.lost",         "fault.not_rowduel",   "fault.server_stopped",
                            "fault.seat_lost",    "fault.not_encrypted", "fault.old_server"};
  if (failure.fault == Fault::refused) return describe(failure.error);
  return (*this)(keys[static_cast<std::size_t>(failure.fault)], address.text());
}

std::string Catalogue::describe(const proto::Error& error) const {
  std::string key = fmt::format(
      "error.{}", error.cause ? proto::name_of(*error.cause) : proto::name_of(error.code));
  if (!texts_.contains(key)) key = "error.unknown";
  return (*this)(key, proto::printable(error.message), error.retry_in.value_or(0));
}

}  // namespace rowduel::client
