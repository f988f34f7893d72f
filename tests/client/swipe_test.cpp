#include "client/web/swipe.hpp"

#include <gtest/gtest.h>

namespace rowduel::web {
namespace {

using namespace std::chrono_literals;
using enum client::Control;
using Controls = Swipe::Controls;

/// The finger comes down at (0, 0), and takes `step` to reach each of the points.
Controls controls_for(const std::vector<art::Vec>& points, client::Time step,
                      bool is_on_right = true) {
  Swipe swipe;
  Controls all;
  client::Time now = 1s;
  swipe.begin({0, 0}, is_on_right, now);
  for (const art::Vec point : points)
    std::ranges::copy(swipe.move(point, now += step), std::back_inserter(all));
  std::ranges::copy(swipe.end(points.back(), now), std::back_inserter(all));
  return all;
}

TEST(Swipe, ATapTurnsByItsSideAndALongPressDoesNothing) {
  EXPECT_EQ(controls_for({{0.2F, 0.1F}}, 80ms), Controls{cw});
  EXPECT_EQ(controls_for({{0, 0}}, 80ms, false), Controls{ccw});
  EXPECT_EQ(controls_for({{0, 0}}, 600ms), Controls{});
}

TEST(Swipe, ThePieceFollowsTheFingerThereAndBack) {
  EXPECT_EQ(controls_for({{2.5F, 0.4F}, {0.9F, 0.4F}}, 50ms), (Controls{right, right, left}));
}

TEST(Swipe, ASlowDragLowersThePieceAndAFlickDropsIt) {
  EXPECT_EQ(controls_for({{0, 1}, {0, 2}, {0, 3}}, 200ms), Controls(3, soft_drop));
  EXPECT_EQ(controls_for({{0, 1}, {0, 2}, {0, 3}}, 30ms).back(), hard_drop);
  EXPECT_EQ(controls_for({{0, -3}}, 60ms), Controls{hold});
}

TEST(Swipe, AFlickThatDriftsKeepsItsColumn) {
  EXPECT_EQ(controls_for({{-1, 0}, {-0.3F, 1}, {0.4F, 2}, {1.1F, 3}}, 30ms),
            (Controls{left, soft_drop, soft_drop, soft_drop, hard_drop}));
}

}  // namespace
}  // namespace rowduel::web
