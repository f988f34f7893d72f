#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "client/presenter/sound.hpp"

namespace rowduel::sound {

using presenter::Sound;
using presenter::sound_count;

constexpr unsigned sample_rate = 44100;

/// Mono samples. Every sound is a handful of notes, made here.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace rowduel::sound
