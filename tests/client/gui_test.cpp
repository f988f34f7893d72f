#include <gtest/gtest.h>

#include <set>

#include "client/core/game_words.hpp"
#include "client/gui/draw/tile_art.hpp"
#include "client/gui/menus/menu.hpp"
#include "client/gui/platform/sfml_versions.hpp"
#include "client/gui/synth.hpp"

namespace rowduel::gui {
namespace {

using Type = InputEvent::Type;

TEST(TextField, EditsAtTheCursorByWholeCharacters) {
  TextField field("old", 4);
  field.insert("李\n雷");
  field.handle({.type = Type::press, .name = "Left"});
  field.insert("xyz");
  EXPECT_EQ(field.text(), "李xy雷");
  field.handle({.type = Type::press, .name = "Delete"});
  field.handle({.type = Type::press, .name = "Backspace"});
  EXPECT_EQ(field.text(), "李x");
}

TEST(TextField, AStrayDropKeyLeavesThePrefilledNameSelected) {
  TextField field("Ada", 16);
  for (const char* typed : {" ", " ", "Z", " ", "Q"}) {
    field.handle({.type = Type::text, .text = typed});
  }
  EXPECT_EQ(field.text(), "Z Q");
}

TEST(Menu, WrapsRoundAndStepsValues) {
  int value = 0;
  const Items items{button("ten", [&] { value = 10; }),
                    {.adjust = [&](int step) { value += step; }}};
  Menu menu;
  for (const Nav nav : {Nav::accept, Nav::up, Nav::left, Nav::left}) {
    menu.handle({.type = Type::press, .nav = nav}, items);
  }
  EXPECT_EQ(value, 8);
}

TEST(Callouts, NameEveryBonus) {
  const Clear clear{
      .rows = {0, 1}, .spin = Spin::full, .combo = 3, .back_to_back = true, .perfect = true};
  EXPECT_EQ(client::callouts_for(clear, client::Catalogue(client::Language::english)),
            (std::vector<std::string>{"T-SPIN", "DOUBLE", "BACK-TO-BACK", "COMBO 3", "ALL CLEAR"}));
  EXPECT_EQ(client::clock_text(seconds(65) + 30, true), "1:05.50");
}

TEST(RulesText, TellsAJoinerOfAHandicap) {
  const Rules rules{.level = 3, .handicap = Handicaps{{}, Handicap{{}, 200}}};
  EXPECT_EQ(client::rules_text(rules, {"Ada", "Bo"}, client::Catalogue(client::Language::english)),
            "Classic · 10 × 20 · first to 2\nLevel 3 · holes: 1\nBo: level 3, takes 200% garbage");
}

TEST(Tiles, ColourBlindPatternsDifferWithNoColourAtAll) {
  TileStyle style{.colour_blind = true};
  style.strip = sfml::blank_image({8, 1}, sf::Color(128, 128, 128));
  constexpr unsigned size = 16;
  const sf::Image strip = paint_tiles(size, style);
  for (unsigned first = 0; first < 8; ++first) {
    for (unsigned second = 0; second < first; ++second) {
      int different = 0;
      for (unsigned i = 0; i < size * size; ++i) {
        const auto shade = [&](unsigned slot) {
          return sfml::pixel_at(strip, slot * size + i % size, i / size).g;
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
