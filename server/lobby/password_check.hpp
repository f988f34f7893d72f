#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/rate_limit.hpp"
#include "server/lobby/link.hpp"

namespace rowduel::server {

/// What is kept in place of a key or a password: BLAKE2b, in hexadecimal. Empty for no secret.
std::string hash_of_secret(const std::optional<std::string>& secret);
/// The same, but outer white space does not count.
std::string hash_of_password(const std::optional<std::string>& password);

/// Checks passwords, and makes an address that guesses wait between its tries.
class PasswordCheck {
 public:
  /// `place` starts a sentence. An empty `hash` lets anyone in.
  Refusal check(std::string_view place, const std::string& hash,
                const std::optional<std::string>& password, const std::string& address, Tick now);

 private:
  RateLimit<>& guesses_of(const std::string& address, Tick now);

  std::unordered_map<std::string, RateLimit<>> guesses_;
  Tick next_sweep_ = 0;
};

}  // namespace rowduel::server
