#include "common/random.hpp"

#include <bit>

namespace rowduel {

Random::Random(std::uint64_t seed, std::uint64_t stream) : increment_(stream << 1 | 1) {
  next();
  state_ += seed;
  next();
}

std::uint32_t Random::next() {
  const std::uint64_t old = state_;
  state_ = old * 6364136223846793005ULL + increment_;
  return std::rotr(static_cast<std::uint32_t>((old >> 18 ^ old) >> 27),
                   static_cast<int>(old >> 59));
}

std::uint32_t Random::below(std::uint32_t bound) {
  // Draws under 2^32 mod bound would favour the small results.
  const std::uint32_t threshold = (0U - bound) % bound;
  std::uint32_t draw = next();
  while (draw < threshold) draw = next();
  return draw % bound;
}

}  // namespace rowduel
