#include "client/sound/music.hpp"

#include <algorithm>

#include "client/sound/tunes.hpp"

namespace rowduel::sound {
namespace {

constexpr int steps_a_bar = 16;
constexpr double most_speed_up = 0.25;
/// While the play is lively, this part runs up and down each bar's chord, above the melody.
constexpr std::string_view sparkle = ".358.853.358.853";

/// Degrees count from 0. A rest or a held note is negative.
int degree_of(char symbol) {
  return symbol >= 'a' ? symbol - 'a' + 9 : symbol - '1';
}

}  // namespace

void MusicSynth::fill(std::span<std::int16_t> samples, presenter::MusicCue cue) {
  if (cue.tune != tune_) {
    tune_ = cue.tune;
    step_ = 0;
    tension_ = cue.tension;
  }
  is_lively_ = cue.is_lively;
  for (std::int16_t& sample : samples) {
    if (tune_ != presenter::Tune::none && --samples_to_step_ <= 0) {
      // The tension changes over about a bar, so that the beat stays steady.
      tension_ += (cue.tension - tension_) / 8;
      play_step(tunes.at(static_cast<std::size_t>(tune_) - 1));
    }
    double mix = 0;
    for (Voice& voice : voices_) mix += voice.next();
    sample = sample_of(mix);
  }
}

void MusicSynth::play_step(const TuneNotes& tune) {
  std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
  const double step_time = 15 / tune.beats_a_minute / (1 + most_speed_up * tension_);
  const int bar = step_ / steps_a_bar;
  const int beat = step_ % steps_a_bar;
  const int root = degree_of(tune.chords[bar]);

  if (beat % 2 == 0) {
    play_part(tune, tune.melody.substr(9 * bar + beat / 2), 0,
              {0, 2 * step_time, 0, 0, 0.2, 0.2 + 0.6 * tension_});
  }
  // High roots go down an octave, to keep these two parts under the melody.
  const int low_root = root > 3 ? root - 7 : root;
  play_part(tune, tune.bass.substr(beat), low_root, {0, step_time, -24, 0, 0.22, 0.6});
  play_part(tune, tune.backing.substr(beat), low_root, {0, step_time, -12, 0, 0.09, 0.2});
  if (is_lively_)
    play_part(tune, sparkle.substr(beat), low_root, {0, step_time, 12, 0, 0.045, 0.1});
  play_drum(tune.drums[beat]);
  if (tension_ > 0.3 && tune.drums[beat] == '.') play_drum('h');
  if (tension_ > 0.7 && beat % 4 == 0 && tune.drums[beat] != 'k') play_drum('k');

  samples_to_step_ += step_time * rate_;
  step_ = (step_ + 1) % (TuneNotes::bars * steps_a_bar);
}

/// Plays the first of `notes`. `tone` has the length of one character, and in `from` the semitones
/// by which the part is moved.
void MusicSynth::play_part(const TuneNotes& tune, std::string_view notes, int root, Note tone) {
  const int degree = degree_of(notes.front());
  if (degree < 0) return;
  const int from_octave_below = root + degree + 7;
  const int octave = from_octave_below / 7 - 1;
  tone.to = tone.from += tune.key + 12 * octave + tune.scale.at(from_octave_below % 7);
  const std::size_t held = std::min(notes.find_first_not_of('-', 1), notes.size());
  tone.length *= 1.5 * static_cast<double>(held);
  voices_.emplace_back(tone, rate_);
}

void MusicSynth::play_drum(char drum) {
  const auto add = [this](const Note& note) { voices_.emplace_back(note, rate_); };
  if (drum == 'k') add({0, 0.16, 50, 24, 0.36, 0});
  if (drum == 's') add({0, 0.1, 60, 48, 0.16, 0.5});
  // Two high notes that are out of tune with each other sound like metal.
  if (drum != 's' && drum != 'h') return;
  for (const double pitch : {101.0, 106.4})
    add({0, drum == 's' ? 0.09 : 0.035, pitch, pitch - 3, 0.014, 1.5});
}

}  // namespace rowduel::sound
