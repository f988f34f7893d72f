#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace rowduel::gui {

enum class Sound : std::uint8_t {
  move,
  turn,
  hold,
  lock,
  clear_1,
  clear_2,
  clear_3,
  clear_4,
  spin,
  incoming,
  rise,
  level_up,
  countdown,
  go,
  win,
  loss
};
constexpr std::size_t sound_count = 16;
constexpr unsigned sample_rate = 44100;

/// Mono samples. Every sound is a handful of notes, made here.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace rowduel::gui
