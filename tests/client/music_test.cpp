#include "client/sound/music.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "client/sound/tunes.hpp"

namespace rowduel::sound {
namespace {

using presenter::Tune;
using Samples = std::vector<std::int16_t>;

constexpr unsigned music_rate = 44100;

/// The greatest bend in the wave. A click is a jump, and so bends it by the jump's whole height.
int sharpest_bend(std::span<const std::int16_t> samples) {
  int sharpest = 0;
  for (std::size_t i = 2; i < samples.size(); ++i)
    sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
  return sharpest;
}

class Music : public testing::TestWithParam<std::tuple<Tune, float>> {
 protected:
  static std::size_t loop_length() {
    const auto [tune, tension] = GetParam();
    const double beats_a_minute = tunes.at(static_cast<std::size_t>(tune) - 1).beats_a_minute;
    return std::lround(4 * TuneNotes::bars * 60 / beats_a_minute / (1 + 0.25 * tension) *
                       music_rate);
  }

  Samples play(std::size_t count) {
    const auto [tune, tension] = GetParam();
    Samples samples(count);
    synth.fill(samples, {tune, tension > 0, tension});
    return samples;
  }

  MusicSynth synth{music_rate};
};

TEST_P(Music, NeitherClipsNorClicksAtItsLoop) {
  const std::size_t loop = loop_length();
  const Samples samples = play(loop + music_rate);
  const auto [lowest, highest] = std::ranges::minmax(samples);
  const int peak = std::max<int>(-lowest, highest);
  EXPECT_GT(peak, 8000);
  EXPECT_LT(peak, 23000) << "3 dB are left for the sounds";

  // The drums that follow bend the wave too, so only the seam itself is measured.
  const int at_loop = sharpest_bend(std::span(samples).subspan(loop - 8, 16));
  EXPECT_LT(at_loop, 100);
  // It does begin again there.
  const std::size_t later = music_rate * 9 / 10;
  double alike = 0;
  double power = 0;
  for (std::size_t i = later; i < later + 2000; ++i) {
    alike += 1.0 * samples[i] * samples[loop + i];
    power += 1.0 * samples[i] * samples[i];
  }
  EXPECT_GT(alike / power, 0.8);
  std::printf("peak %.1f dB, bend at the loop %d\n", 20 * std::log10(peak / 32768.0), at_loop);
}

TEST_P(Music, RingsOutWhenItIsStopped) {
  Samples samples = play(5000);
  samples.resize(5000 + 3 * music_rate);
  synth.fill(std::span(samples).subspan(5000), {Tune::none});
  EXPECT_GT(std::ranges::max(std::span(samples).subspan(5000, 500)), 500);
  EXPECT_EQ(std::ranges::max(std::span(samples).last(music_rate)), 0);
}

INSTANTIATE_TEST_SUITE_P(Tunes, Music,
                         testing::Combine(testing::Values(Tune::menu, Tune::first_game,
                                                          Tune::second_game, Tune::sea,
                                                          Tune::forest, Tune::sunset),
                                          testing::Values(0.F, 1.F)));

TEST(Tunes, GainAPartWhileThePlayIsLively) {
  const auto power_of = [](bool is_lively) {
    Samples samples(2 * music_rate);
    MusicSynth(music_rate).fill(samples, {Tune::sea, is_lively});
    double power = 0;
    for (const std::int16_t sample : samples) power += 1.0 * sample * sample;
    return power;
  };
  EXPECT_GT(power_of(true), power_of(false));
}

TEST(Tunes, HaveWholeBars) {
  for (const TuneNotes& tune : tunes) {
    EXPECT_EQ(tune.chords.size(), 1U * TuneNotes::bars);
    EXPECT_EQ(tune.melody.size(), 9U * TuneNotes::bars);
    for (const std::string_view part : {tune.bass, tune.backing, tune.drums})
      EXPECT_EQ(part.size(), 16U);
  }
}

}  // namespace
}  // namespace rowduel::sound
