#pragma once

#include "client/presenter/view/view.hpp"

namespace rowduel::presenter {

enum class Mood : std::uint8_t { calm, pleased, worried, hurt, beaten };

/// Returns the face of the rival of that level.
Icon face_of(int level, Mood mood = Mood::calm);
/// Returns how a rival feels about what is happening on its side.
Mood mood_of(const Side& side, Time now);

}  // namespace rowduel::presenter
