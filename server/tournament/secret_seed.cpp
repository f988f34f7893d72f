#include "server/tournament/secret_seed.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

#include "proto/limits.hpp"

namespace rowduel::server {

std::uint64_t seed_from_secret(std::string_view secret, std::string_view occasion) {
  const std::string text = fmt::format("{} {}", secret, occasion);
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  std::uint64_t seed = 0;
  for (std::size_t at = 0; at < sizeof seed; ++at) seed = seed << 8 | hash.at(at);
  return seed & proto::max_integer;
}

}  // namespace rowduel::server
