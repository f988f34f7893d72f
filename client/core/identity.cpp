#include "client/core/identity.hpp"

#include "proto/text.hpp"

namespace rowduel::client {
namespace {

std::string numbered(const std::string& name, int number) {
  if (number == 1) return name;
  const std::string suffix = ' ' + std::to_string(number);
  const std::u32string stem =
      proto::to_code_points(name).substr(0, proto::max_name_characters - suffix.size());
  return proto::trimmed(proto::to_utf8(stem)) + suffix;
}

}  // namespace

bool Identity::try_another_name() {
  constexpr int most_tries = 200;
  return is_bot && ++number <= most_tries;
}

proto::Hello Identity::hello() const {
  return {.name = name.empty() ? std::nullopt : std::optional(numbered(name, number)),
          .key = key,
          .password = password,
          .bot = is_bot,
          .features = proto::own_features(),
          .admin = admin,
          .signs = keyring != nullptr,
          .pin = pin,
          .code = code,
          .claim = claim,
          .was = was,
          .device = device,
          .reading = reading};
}

}  // namespace rowduel::client
