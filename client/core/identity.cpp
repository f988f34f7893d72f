#include "client/core/identity.hpp"

#include "proto/text.hpp"

namespace rowduel::client {

std::string Identity::numbered_name() const {
  if (number == 1) return name;
  const std::string suffix = ' ' + std::to_string(number);
  const std::u32string stem =
      proto::to_code_points(name).substr(0, proto::max_name_characters - suffix.size());
  return proto::trimmed(proto::to_utf8(stem)) + suffix;
}

bool Identity::try_another_name() {
  constexpr int most_tries = 200;
  return !stops_if_name_is_taken && ++number <= most_tries;
}

proto::Hello Identity::hello() const {
  return {.name = admin && name.empty() ? std::nullopt : std::optional(numbered_name()),
          .key = key,
          .password = password,
          .bot = is_bot,
          .features = proto::own_features(),
          .admin = admin,
          .signs = keyring != nullptr};
}

}  // namespace rowduel::client
