#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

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
  call,
  danger,
  big_attack,
  back_to_back,
  /// Its pitch rises with the count.
  combo,
  knockout,
  match_point,
  champion
};
constexpr std::size_t sound_count = 24;

struct SoundCue {
  Sound sound;
  /// This runs from 0 to 1.
  float loudness = 1;
  /// This multiplies the sound's own pitch.
  float pitch = 1;
};

/// The sounds that the program has yet to play.
class Sounds {
 public:
  void play(Sound sound, float loudness = 1, float pitch = 1) {
    cues_.push_back({sound, loudness, pitch});
  }
  std::vector<SoundCue> take() { return std::exchange(cues_, {}); }

 private:
  std::vector<SoundCue> cues_;
};

/// The night has two tunes, which take turns. Each other theme plays its own in place of both.
enum class Tune : std::uint8_t { none, menu, first_game, second_game, sea, forest, sunset };

struct MusicCue {
  Tune tune = Tune::menu;
  /// The player is clearing fast.
  bool is_lively = false;
  /// From 0 to 1, as the player's stack nears the top.
  float tension = 0;
};

}  // namespace rowduel::presenter
