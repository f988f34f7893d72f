#include "client/web/changed_areas.hpp"

#include <algorithm>
#include <cmath>

namespace rowduel::web {
namespace {

/// Each area costs a pass over the frame, so those that are closer than this become one.
constexpr float joining_distance = 32;

art::Rect around_both(art::Rect one, art::Rect another) {
  const float x = std::floor(std::min(one.x, another.x));
  const float y = std::floor(std::min(one.y, another.y));
  return {x, y, std::ceil(std::max(one.right(), another.right())) - x,
          std::ceil(std::max(one.bottom(), another.bottom())) - y};
}

bool overlap(art::Rect one, art::Rect another) {
  return one.x < another.right() && another.x < one.right() && one.y < another.bottom() &&
         another.y < one.bottom();
}

}  // namespace

bool Drawn::touches(art::Rect area) const {
  return overlap(bounds, area) &&
         !(hole.contains({area.x, area.y}) && hole.contains({area.right(), area.bottom()}));
}

std::vector<art::Rect> changed_areas(const std::vector<Drawn>& before,
                                     const std::vector<Drawn>& after) {
  // Both frames are drawn in much the same order, so the search is usually one step.
  std::vector<art::Rect> changes;
  auto old = before.begin();
  for (const Drawn& drawn : after) {
    const auto same =
        std::find_if(old, before.end(), [&](const Drawn& d) { return d.hash == drawn.hash; });
    if (same == before.end()) {
      changes.push_back(drawn.bounds);
    } else {
      for (; old != same; ++old) changes.push_back(old->bounds);
      ++old;
    }
  }
  for (; old != before.end(); ++old) changes.push_back(old->bounds);

  std::vector<art::Rect> areas;
  for (const art::Rect change : changes) {
    art::Rect area = around_both(change, change);
    for (auto other = areas.begin(); other != areas.end();) {
      if (overlap(other->grown(joining_distance), area)) {
        area = around_both(area, *other);
        areas.erase(other);
        other = areas.begin();
      } else {
        ++other;
      }
    }
    areas.push_back(area);
  }
  return areas;
}

}  // namespace rowduel::web
