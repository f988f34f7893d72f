#include "server/lobby/password_check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <array>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

constexpr RateLimit<> fresh_guesses{5, seconds(3)};
constexpr std::size_t max_guessers = 10'000;

}  // namespace

std::string hash_of_secret(const std::optional<std::string>& secret) {
  if (!secret || secret->empty()) return {};
  // An accent is the same password however the keyboard sends it.
  const std::string text = proto::composed(*secret);
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

std::string hash_of_password(const std::optional<std::string>& password) {
  const std::string inner = proto::trimmed_password(password.value_or(""));
  // A password of nothing but spaces still locks.
  return hash_of_secret(inner.empty() ? password : inner);
}

Refusal PasswordCheck::check(std::string_view place, const std::string& hash,
                             const std::optional<std::string>& password, const std::string& address,
                             Tick now) {
  const auto refuse = [](std::string message, proto::Cause cause,
                         std::optional<int> retry_in = {}) {
    return proto::Error{proto::ErrorCode::bad_password, std::move(message), cause, retry_in};
  };
  if (hash.empty()) return std::nullopt;
  if (!password || password->empty())
    return refuse(fmt::format("{} needs a password.", place), proto::Cause::password_needed);

  // The right password waits too, or the answer would still tell a guesser all.
  RateLimit<>& guesses = guesses_of(address, now);
  if (const Tick wait = guesses.wait(now); wait > 0) {
    const auto delay = static_cast<int>((wait + ticks_per_second - 1) / ticks_per_second);
    return refuse(fmt::format("Too many wrong passwords. Try again in {} s.", delay),
                  proto::Cause::too_many_tries, delay);
  }
  const std::string guess = hash_of_password(password);
  if (sodium_memcmp(guess.data(), hash.data(), hash.size()) == 0) return std::nullopt;
  guesses.take(now);
  return refuse("Wrong password.", proto::Cause::password_wrong);
}

RateLimit<>& PasswordCheck::guesses_of(const std::string& address, Tick now) {
  if (now >= next_sweep_) {
    next_sweep_ = now + seconds(10);
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_unused(now); });
  }
  // Past the limit, new addresses share one limit.
  const bool has_room = guesses_.size() < max_guessers || guesses_.contains(address);
  return guesses_.try_emplace(has_room ? address : "", fresh_guesses).first->second;
}

}  // namespace rowduel::server
