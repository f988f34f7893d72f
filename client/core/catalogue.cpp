#include "client/core/catalogue.hpp"

#include <array>
#include <cstdlib>

#include "proto/codec.hpp"
#include "proto/line_reader.hpp"
#include "proto/text.hpp"

namespace rowduel::client {
namespace {

constexpr std::string_view english =
#include "english.inc"
    ;
constexpr std::string_view chinese =
#include "chinese.inc"
    ;

}  // namespace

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
  reader.append(language == Language::chinese ? chinese : english);
  while (const std::optional<std::string_view> line = reader.next()) {
    const std::size_t equals = line->find('=');
    if (line->starts_with('#') || equals == std::string_view::npos) continue;
    texts_[proto::trimmed(line->substr(0, equals))] = proto::trimmed(line->substr(equals + 1));
  }
}

std::string Catalogue::describe(const Failure& failure, const Address& address) const {
  constexpr std::array keys{"fault.unknown_host", "fault.not_listening", "fault.no_answer",
                            "fault.lost",         "fault.not_rowduel",   "fault.server_stopped",
                            "fault.seat_lost",    "fault.refused"};
  const std::string own_words = fmt::format("error.{}", proto::name_of(failure.error.code));
  if (failure.fault == Fault::refused && texts_.contains(own_words)) return (*this)(own_words);
  return (*this)(keys[static_cast<std::size_t>(failure.fault)], address.text(),
                 proto::printable(failure.error.message));
}

}  // namespace rowduel::client
