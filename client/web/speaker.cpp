#include "client/web/speaker.hpp"

#include "client/sound/synth.hpp"
#include "client/web/host.hpp"

namespace rowduel::web {

ROWDUEL_IMPORT(play) void host_play(int sound, float volume, float pitch, bool is_call);
ROWDUEL_IMPORT(keep_sound)
void host_keep_sound(int sound, const std::int16_t* samples, std::size_t count, unsigned rate);

void play_sound(const presenter::SoundCue& cue, float gain) {
  host_play(static_cast<int>(cue.sound), gain * cue.loudness, cue.pitch,
            cue.sound == presenter::Sound::call);
}

/// Returns false if there is no such sound.
ROWDUEL_EXPORT(make_sound) bool make_sound(int sound) {
  if (static_cast<std::size_t>(sound) >= presenter::sound_count) return false;
  const std::vector<std::int16_t> samples = sound::synthesise(static_cast<presenter::Sound>(sound));
  host_keep_sound(sound, samples.data(), samples.size(), sound::sample_rate);
  return true;
}

}  // namespace rowduel::web
