#include "client/profile/player_key.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include <array>

#include "common/system/files.hpp"

namespace rowduel::client {
namespace {

void make_key(const std::filesystem::path& path) {
  if (sodium_init() < 0) throw std::runtime_error("the system has no source of random numbers");
  std::array<unsigned char, 24> secret{};
  randombytes_buf(secret.data(), secret.size());
  write_if_absent(path, fmt::format("{:02x}\n", fmt::join(secret, "")));
}

}  // namespace

std::optional<std::string> player_key(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / "key";
  try {
    if (!std::filesystem::exists(path)) make_key(path);
    // It may have been copied from another machine with an editor's marks and line endings.
    std::string key = read_file(path).value_or("");
    std::erase_if(key, [](unsigned char c) { return c <= ' ' || c > '~'; });
    if (key.size() >= 16 && key.size() <= 128) return key;
    throw std::runtime_error("a key has 16 to 128 characters");
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "rowduel: playing as a guest, since {} cannot be used: {}\n", path.string(),
               error.what());
    return std::nullopt;
  }
}

}  // namespace rowduel::client
