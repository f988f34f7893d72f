#include "client/sound/synth.hpp"
#include "client/sound/voice.hpp"

#include <algorithm>

namespace rowduel::sound {
namespace {

std::vector<Note> arpeggio(const std::vector<double>& pitches, double gap, double ring,
                           double edge) {
  std::vector<Note> notes;
  notes.reserve(pitches.size());
  for (const double pitch : pitches) {
    notes.push_back({gap * notes.size(), ring, pitch, pitch, 0.3, edge});
  }
  return notes;
}

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::move: return {{0, 0.03, 81, 79, 0.16, 0.2}};
    case Sound::turn: return {{0, 0.06, 74, 86, 0.2, 0.3}};
    case Sound::hold: return {{0, 0.07, 72, 67, 0.2, 0.1}, {0.05, 0.08, 67, 76, 0.2, 0.1}};
    case Sound::lock: return {{0, 0.11, 52, 34, 0.6, 0.3}, {0, 0.02, 88, 70, 0.15, 0.8}};
    case Sound::clear_1: return arpeggio({72, 79}, 0.04, 0.25, 0.25);
    case Sound::clear_2: return arpeggio({72, 76, 81}, 0.04, 0.3, 0.25);
    case Sound::clear_3: return arpeggio({72, 76, 79, 84}, 0.04, 0.35, 0.3);
    case Sound::clear_4: return arpeggio({60, 72, 76, 79, 84, 88, 91}, 0.04, 0.55, 0.4);
    case Sound::spin: return {{0, 0.25, 67, 96, 0.25, 0.5}, {0.06, 0.25, 74, 103, 0.15, 0.2}};
    case Sound::incoming: return {{0, 0.12, 58, 57, 0.35, 0.9}, {0.13, 0.16, 58, 55, 0.35, 0.9}};
    case Sound::rise: return {{0, 0.22, 31, 43, 0.6, 0.9}};
    case Sound::level_up: return arpeggio({79, 86, 91}, 0.08, 0.2, 0);
    case Sound::countdown: return {{0, 0.18, 69, 69, 0.4, 0.2}};
    case Sound::go: return {{0, 0.45, 81, 81, 0.35, 0.3}, {0, 0.45, 76, 76, 0.2, 0.2}};
    case Sound::win: return arpeggio({67, 72, 76, 79, 76, 79, 84}, 0.11, 0.6, 0.35);
    case Sound::loss: return arpeggio({64, 60, 57, 52, 45}, 0.16, 0.6, 0.5);
    case Sound::call: return arpeggio({79, 84, 88, 79, 84, 88, 91}, 0.14, 0.5, 0.15);
    case Sound::danger: return arpeggio({82, 76, 82, 76}, 0.13, 0.16, 0.8);
    case Sound::big_attack: return {{0, 0.4, 96, 50, 0.25, 0.9}, {0.36, 0.45, 50, 24, 0.8, 0.6}};
    case Sound::back_to_back: return {{0.2, 0.4, 91, 91, 0.2, 0}, {0.28, 0.5, 96, 96, 0.2, 0}};
    case Sound::combo: return {{0.06, 0.22, 79, 80, 0.3, 0.5}};
    case Sound::knockout:
      return {{0, 0.8, 55, 20, 0.8, 1}, {0, 0.3, 100, 40, 0.3, 1}, {0, 0.3, 93, 45, 0.3, 1}};
    case Sound::match_point:
      // Two drum beats, and a chord that does not resolve.
      return {{0, 0.25, 43, 31, 0.6, 0.6},
              {0.28, 0.25, 43, 31, 0.6, 0.6},
              {0.56, 1.1, 55, 55, 0.25, 0.7},
              {0.56, 1.1, 62, 62, 0.2, 0.6},
              {0.56, 1.1, 72, 72, 0.2, 0.5}};
    case Sound::champion:
      return arpeggio({60, 64, 67, 72, 67, 72, 76, 79, 76, 79, 84, 88, 91, 96}, 0.14, 0.7, 0.45);
  }
  return {};
}

void play_into(std::vector<double>& mix, const Note& note) {
  auto index = static_cast<std::size_t>(note.start * sample_rate);
  for (Voice voice(note, sample_rate); !voice.is_over(); ++index) {
    if (index >= mix.size()) mix.resize(index + 1);
    mix[index] += voice.next();
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<double> mix;
  for (const Note& note : notes_of(sound)) play_into(mix, note);
  std::vector<std::int16_t> samples(mix.size());
  std::ranges::transform(mix, samples.begin(), sample_of);
  return samples;
}

}  // namespace rowduel::sound
