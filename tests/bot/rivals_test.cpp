#include "common/bot/rivals.hpp"

#include <gtest/gtest.h>

#include "client/bot/bot_arena.hpp"
#include "client/bot/levels.hpp"
#include "client/bot/recipe.hpp"

namespace rowduel::test {
namespace {

/// Plays level 7 in that style against a plain level 6, and returns what it did.
client::BotTally play_in(bot::Style style, Preset preset) {
  std::array contenders{
      client::Contender{
          std::make_unique<client::SearchChooser>(client::skill_of_bot_level(7), 1, style)},
      client::Contender{std::make_unique<client::SearchChooser>(client::skill_of_bot_level(6), 2)}};
  for (int number = 1; number <= 10; ++number) {
    client::play_arena_round(
        {.rules = {.preset = preset}, .seed = 1, .number = number, .piece_limit = 150}, contenders);
  }
  return contenders[0].tally;
}

TEST(Rivals, EachStyleDoesMoreOfWhatItIsNamedForThanTheOtherTwo) {
  const auto rate = [](const client::BotTally& tally, int Tally::* count) {
    return static_cast<double>(tally.clears.*count) / static_cast<double>(tally.lines);
  };
  for (const Preset preset : {Preset::classic, Preset::modern}) {
    const std::array played{play_in(bot::Style::digs, preset), play_in(bot::Style::fours, preset),
                            play_in(bot::Style::combos, preset)};
    const std::array counts{&Tally::garbage_cleared, &Tally::fours, &Tally::combo_clears};
    for (std::size_t style = 0; style < played.size(); ++style) {
      for (const std::size_t step : {1, 2}) {
        EXPECT_GT(rate(played[style], counts[style]),
                  rate(played[(style + step) % 3], counts[style]))
            << "style " << style << ", preset " << static_cast<int>(preset);
      }
    }
  }
}

TEST(Rivals, EachNameEndsInItsLevelAndABareLevelHasNoStyle) {
  for (int level = 1; level <= std::ssize(bot::rivals); ++level) {
    const std::string_view name = bot::rival_of_level(level).name;
    EXPECT_TRUE(name.ends_with("-" + std::to_string(level))) << name;
    EXPECT_EQ(client::read_bot_spec(name, Preset::classic).level, level);
    EXPECT_EQ(client::read_bot_spec(std::to_string(level), Preset::classic).weights.four,
              bot::classic_weights.four);
  }
}

}  // namespace
}  // namespace rowduel::test
