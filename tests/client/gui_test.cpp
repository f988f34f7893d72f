#include <gtest/gtest.h>

#include <set>

#include "client/art/tile_art.hpp"
#include "client/gui/views/click_targets.hpp"
#include "client/gui/window_platform.hpp"
#include "client/presenter/presenter.hpp"
#include "client/sound/synth.hpp"
#include "folder.hpp"

namespace rowduel::gui {
namespace {

using namespace art;
using namespace sound;
using presenter::Input;

TEST(ClickTargets, TheLatestIsOnTopAndHoveringOnlyPoints) {
  ClickTargets targets;
  targets.add({0, 0, 100, 10}, {.type = Input::Type::select, .row = 3});
  targets.add({80, 0, 20, 10}, {.type = Input::Type::adjust, .row = 3, .step = 1});
  EXPECT_EQ(targets.click({85, 5}).type, Input::Type::adjust);
  EXPECT_EQ(targets.click({25, 5}).share, 0.25);
  EXPECT_EQ(targets.hover({85, 5}).type, Input::Type::hover);
  EXPECT_EQ(targets.hover({85, 5}).row, 3U);
  EXPECT_FALSE(targets.click({85, 15}).row);
}

TEST(Gamepad, IsSetUpByPressingEachButton) {
  const test::Folder home;
  setenv("XDG_CONFIG_HOME", home.path.c_str(), 1);
  setenv("XDG_DATA_HOME", home.path.c_str(), 1);
  const client::PadModel model{1, 2, 20};
  WindowPlatform platform;
  presenter::Presenter presenter(platform, {});
  platform.note_pad(model);
  platform.set_up_pad(presenter.context());
  for (int button = 19; presenter.is_running(); --button) {
    EXPECT_EQ(presenter.view().page.value().pad_button, 19U - button);
    presenter.handle({.type = Input::Type::press,
                      .name = "PadEast",
                      .input = "Button" + std::to_string(button),
                      .pad = 0});
  }
  const client::PadMap map = WindowPlatform().pad_maps().of(model);
  EXPECT_EQ(map.name_of("Button19"), "PadSouth");
  EXPECT_EQ(map.name_of("Button8"), "PadRight");
}

TEST(Tiles, ColourBlindPatternsDifferWithNoColourAtAll) {
  TileStyle style{.colour_blind = true};
  style.strip = {8, 1, std::vector<Colour>(8, {128, 128, 128})};
  constexpr unsigned size = 16;
  const Image strip = paint_tiles(size, style);
  for (unsigned first = 0; first < 8; ++first) {
    for (unsigned second = 0; second < first; ++second) {
      int different = 0;
      for (unsigned i = 0; i < size * size; ++i) {
        const auto shade = [&](unsigned slot) {
          return strip.at(slot * size + i % size, i / size).g;
        };
        different += std::abs(shade(first) - shade(second)) > 40 ? 1 : 0;
      }
      EXPECT_GE(different, 6) << first << " and " << second;
    }
  }
}

TEST(Sounds, AreAllAudibleAndDistinct) {
  std::set<std::vector<std::int16_t>> sounds;
  for (std::size_t i = 0; i < sound_count; ++i) {
    const auto samples = synthesise(static_cast<Sound>(i));
    EXPECT_GT(std::ranges::max(samples), 2000) << i;
    EXPECT_LT(std::abs(samples.back()), 50) << "it must not end in a click";
    sounds.insert(samples);
  }
  EXPECT_EQ(sounds.size(), sound_count);
}

}  // namespace
}  // namespace rowduel::gui
