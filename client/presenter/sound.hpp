#pragma once

#include <cstddef>
#include <cstdint>

namespace rowduel::presenter {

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
  loss,
  /// It is the player's turn, and they may be looking elsewhere.
  call
};
constexpr std::size_t sound_count = 17;

struct SoundCue {
  Sound sound;
  /// From 0 to 1.
  float loudness = 1;
};

}  // namespace rowduel::presenter
