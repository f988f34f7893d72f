#include "client/words/catalogue.hpp"

#include <array>

#include "proto/codec.hpp"
#include "proto/line_reader.hpp"
#include "proto/text.hpp"

namespace rowduel::client {

Catalogue::Catalogue(std::string_view words) {
  proto::LineReader reader(proto::max_line_bytes);
  reader.append(words);
  while (const std::optional<std::string_view> line = reader.next()) {
    const std::size_t equals = line->find('=');
    if (line->starts_with('#') || equals == std::string_view::npos) continue;
    texts_[proto::trimmed(line->substr(0, equals))] = proto::trimmed(line->substr(equals + 1));
  }
}

const std::string* Catalogue::find(std::string_view key) const {
  if (const auto found = texts_.find(key); found != texts_.end()) return &found->second;
  if (!english_) english_ = std::make_shared<const Catalogue>(Language::english);
  const auto found = english_->texts_.find(key);
  return found == english_->texts_.end() ? nullptr : &found->second;
}

std::string Catalogue::describe(const Failure& failure, const Address& address) const {
  constexpr std::array keys{
      "fault.unknown_host",       "fault.not_listening",    "fault.no_answer",       "fault.lost",
      "fault.not_rowduel",        "fault.server_stopped",   "fault.seat_lost",       "fault.no_tls",
      "fault.certificate_issuer", "fault.certificate_name", "fault.certificate_date"};
  if (failure.fault == Fault::refused) return describe(failure.error);
  return (*this)(keys[static_cast<std::size_t>(failure.fault)], address.text());
}

std::string Catalogue::describe(const proto::Error& error) const {
  std::string key = fmt::format(
      "error.{}", error.cause ? proto::name_of(*error.cause) : proto::name_of(error.code));
  if (find(key) == nullptr) key = "error.unknown";
  return (*this)(key, proto::printable(error.message), error.retry_in.value_or(0));
}

}  // namespace rowduel::client
