#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("ROWDUEL_FUZZ_TARGET");
  static const auto& target = rowduel::fuzz::targets().at(name != nullptr ? name : "lobby");
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
