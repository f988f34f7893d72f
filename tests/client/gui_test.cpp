#include <gtest/gtest.h>

#include <set>

#include "client/core/game_words.hpp"
#include "client/gui/draw/tile_art.hpp"
#include "client/gui/menus/menu.hpp"
#include "client/gui/platform/event_translator.hpp"
#include "client/gui/synth.hpp"
#include "client/profile/bindings.hpp"

namespace rowduel::gui {
namespace {

using Type = InputEvent::Type;

sf::Event event_of(sf::Event::EventType type) {
  sf::Event event{};
  event.type = type;
  return event;
}

sf::Event key(sf::Keyboard::Key code, sf::Event::EventType type = sf::Event::KeyPressed) {
  sf::Event event = event_of(type);
  event.key = {};
  event.key.code = code;
  return event;
}

sf::Event stick(unsigned pad, float position) {
  sf::Event event = event_of(sf::Event::JoystickMoved);
  event.joystickMove = {pad, sf::Joystick::X, position};
  return event;
}

TEST(Events, KeysHaveTheirNames) {
  EXPECT_EQ(client::key_names().size(), std::size_t{sf::Keyboard::KeyCount});
  for (const auto& [code, name] : {std::pair{sf::Keyboard::Z, "Z"},
                                   {sf::Keyboard::Escape, "Esc"},
                                   {sf::Keyboard::Slash, "Slash"},
                                   {sf::Keyboard::Down, "Down"},
                                   {sf::Keyboard::F11, "F11"}}) {
    EXPECT_EQ(EventTranslator().translate(key(code), {}).at(0).name, name);
  }
  EXPECT_TRUE(EventTranslator().translate(key(sf::Keyboard::Unknown), {}).empty());
}

TEST(Events, TheSystemsKeyRepeatIsMarkedAndNeverConfirms) {
  EventTranslator translator;
  EXPECT_EQ(translator.translate(key(sf::Keyboard::Enter), {}).at(0).nav, Nav::accept);
  const InputEvent again = translator.translate(key(sf::Keyboard::Enter), {}).at(0);
  EXPECT_TRUE(again.is_repeat);
  EXPECT_EQ(again.nav, Nav::none);
  translator.translate(key(sf::Keyboard::Enter, sf::Event::KeyReleased), {});
  EXPECT_FALSE(translator.translate(key(sf::Keyboard::Enter), {}).at(0).is_repeat);
}

TEST(Events, AStickPressesOnceAndIsReleasedWhenUnplugged) {
  EventTranslator translator;
  EXPECT_EQ(translator.translate(stick(3, -90), {}).at(0).nav, Nav::left);
  for (const float tremble : {-55.F, -70.F}) {
    EXPECT_TRUE(translator.translate(stick(3, tremble), {}).empty());
  }
  sf::Event unplugged = event_of(sf::Event::JoystickDisconnected);
  unplugged.joystickConnect.joystickId = 3;
  const InputEvent released = translator.translate(unplugged, {}).at(0);
  EXPECT_EQ(released.type, Type::release);
  EXPECT_EQ(released.name, "StickLeft");
}

TEST(Events, AnUnfocusedWindowIgnoresGamepads) {
  EventTranslator translator;
  EXPECT_EQ(translator.translate(event_of(sf::Event::LostFocus), {}).at(0).type, Type::focus_lost);
  EXPECT_TRUE(translator.translate(stick(0, 100), {}).empty());
  translator.translate(event_of(sf::Event::GainedFocus), {});
  EXPECT_FALSE(translator.translate(stick(0, 100), {}).empty());
}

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
  style.strip.emplace().create(8, 1, sf::Color(128, 128, 128));
  constexpr unsigned size = 16;
  const sf::Image strip = paint_tiles(size, style);
  for (unsigned first = 0; first < 8; ++first) {
    for (unsigned second = 0; second < first; ++second) {
      int different = 0;
      for (unsigned i = 0; i < size * size; ++i) {
        const auto shade = [&](unsigned slot) {
          return strip.getPixel(slot * size + i % size, i / size).g;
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
