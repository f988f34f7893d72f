#pragma once

#include <cstdint>
#include <vector>

#include "client/art/geometry.hpp"

namespace rowduel::web {

/// Something that a frame draws. Two that look the same have the same hash.
struct Drawn {
  std::uint64_t hash = 0;
  art::Rect bounds;
  /// A part of the bounds that it leaves alone, as an outline does.
  art::Rect hole;

  bool touches(art::Rect area) const;
};

/// What must be drawn again to turn one frame into the next: a few areas of whole pixels, none of
/// which overlap.
std::vector<art::Rect> changed_areas(const std::vector<Drawn>& before,
                                     const std::vector<Drawn>& after);

}  // namespace rowduel::web
