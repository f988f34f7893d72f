#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "client/presenter/view/sound.hpp"
#include "client/sound/voice.hpp"

namespace rowduel::sound {

struct TuneNotes;

/// Makes the music as it is played, so that it can follow the game. With tension a tune is faster
/// and brighter, and has more drums. Notes always ring out, so neither a loop nor a change of tune
/// makes a click.
class MusicSynth {
 public:
  explicit MusicSynth(unsigned rate) : rate_(rate) {}

  /// Writes the next mono samples.
  void fill(std::span<std::int16_t> samples, presenter::MusicCue cue);

 private:
  void play_step(const TuneNotes& tune);
  void play_part(const TuneNotes& tune, std::string_view notes, int root, Note tone);
  void play_drum(char drum);

  unsigned rate_;
  presenter::Tune tune_ = presenter::Tune::none;
  double tension_ = 0;
  bool is_lively_ = false;
  /// This counts sixteenth notes from the start of the tune.
  int step_ = 0;
  double samples_to_step_ = 0;
  std::vector<Voice> voices_;
};

}  // namespace rowduel::sound
