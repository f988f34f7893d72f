#pragma once

#include "client/presenter/view/sound.hpp"

namespace rowduel::web {

/// Has sound.js play it. `gain` runs from 0 to 1.
void play_sound(const presenter::SoundCue& cue, float gain);

}  // namespace rowduel::web
