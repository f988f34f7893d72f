#include "client/sound/voice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace rowduel::sound {
namespace {

double sine_of(std::uint32_t phase) {
  constexpr int bits = 12;
  static const auto table = [] {
    std::array<float, 1 << bits> wave{};
    for (int i = 0; i < 1 << bits; ++i)
      wave[i] = std::sin(2 * std::numbers::pi_v<float> * i / (1 << bits));
    return wave;
  }();
  return table[phase >> (32 - bits)];
}

}  // namespace

Voice::Voice(const Note& note, unsigned rate)
    : note_(note),
      length_(note.length * rate),
      attack_(0.003 * rate),
      phase_step_(440 * std::exp2((note.from - 69) / 12 + 32) / rate),
      slide_(std::exp2((note.to - note.from) / 12 / length_)) {}

double Voice::next() {
  const double left = std::max(0.0, 1 - played_ / length_);
  const double envelope = std::min(1.0, played_ / attack_) * left * left;
  ++played_;
  phase_ += static_cast<std::uint64_t>(phase_step_);
  phase_step_ *= slide_;
  const double overtones =
      sine_of(2 * phase_) / 2 + sine_of(3 * phase_) / 2 + sine_of(5 * phase_) / 4;
  return note_.loudness * envelope * (sine_of(phase_) + note_.edge * overtones);
}

std::int16_t sample_of(double mix) {
  return static_cast<std::int16_t>(28000 * mix / std::sqrt(1 + mix * mix));
}

}  // namespace rowduel::sound
