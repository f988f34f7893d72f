// Checks the win chance on rounds between bots of mixed levels. With --fit, it plays other rounds
// and prints new weights for common/win_chance_weights.def.
#include <fmt/format.h>

#include <cmath>
#include <future>
#include <numeric>

#include "client/bot/bot_arena.hpp"
#include "client/bot/levels.hpp"
#include "common/win_chance.hpp"

namespace rowduel {
namespace {

using Numbers = std::vector<double>;

constexpr int rounds_for_check = 2000;
constexpr int rounds_for_fit = 3000;
constexpr std::uint64_t first_seed_for_check = 10'000;
constexpr std::uint64_t first_seed_for_fit = 1'000'000;

/// One second of one round.
struct Moment {
  Numbers figures;
  double height_lead = 0;
  double chance = 0;
  /// It is 1 if seat a won the round, and a half for a draw.
  double outcome = 0;
};

/// The two are up to two levels apart. Each has its own pace, so that speed does not give the
/// level away.
std::array<client::Contender, 2> draw_contenders(std::uint64_t seed) {
  Random random(seed, 7);
  const int middle = 2 + static_cast<int>(random.below(6));
  std::array<client::Contender, 2> pair;
  for (client::Contender& each : pair) {
    const int level = middle - 1 + static_cast<int>(random.below(3));
    each.chooser =
        std::make_unique<client::SearchChooser>(client::skill_of_bot_level(level), random.next());
    each.pieces_per_second = client::pace_of_bot_level(level) * (80 + random.below(46)) / 100;
  }
  return pair;
}

std::vector<Moment> play(Preset preset, std::uint64_t first_seed, int rounds) {
  std::vector<Moment> moments;
  for (int number = 0; number < rounds; ++number) {
    const std::size_t first = moments.size();
    WinChance chance(preset);
    const auto note = [&](const Round& round) {
      const BoardState& a = round.board(Seat::a).state();
      const BoardState& b = round.board(Seat::b).state();
      chance.note(a, b, round.tick());
      moments.push_back({{chance.lead_of_a().begin(), chance.lead_of_a().end()},
                         static_cast<double>(a.field.stack_height() - b.field.stack_height()),
                         chance.of(Seat::a)});
    };
    const std::uint64_t seed = first_seed + number;
    std::array pair = draw_contenders(seed);
    client::play_arena_round({{.preset = preset}, seed, 1 + number % 2, 1000, note}, pair);
    for (std::size_t index = first; index < moments.size(); ++index)
      moments[index].outcome = (1 + pair[0].tally.wins - pair[1].tally.wins) / 2.0;
  }
  return moments;
}

double predict(const Numbers& weights, const Numbers& figures) {
  return 1 /
         (1 + std::exp(-std::inner_product(weights.begin(), weights.end(), figures.begin(), 0.0)));
}

/// Solves equations whose last column is their right side, by Gauss-Jordan elimination.
Numbers solve(std::vector<Numbers> rows) {
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    for (Numbers& row : rows) {
      if (&row == &rows[pivot]) continue;
      const double factor = row[pivot] / rows[pivot][pivot];
      for (std::size_t column = 0; column < row.size(); ++column)
        row[column] -= factor * rows[pivot][column];
    }
  }
  Numbers solution;
  for (const Numbers& row : rows) solution.push_back(row.back() / row[solution.size()]);
  return solution;
}

/// This is logistic regression, by Newton's method.
Numbers fit(const std::vector<Moment>& moments) {
  const std::size_t size = moments.front().figures.size();
  Numbers weights(size);
  for (int step = 0; step < 10; ++step) {
    std::vector equations(size, Numbers(size + 1));
    for (const Moment& moment : moments) {
      const double chance = predict(weights, moment.figures);
      for (std::size_t row = 0; row < size; ++row) {
        equations[row][size] += (moment.outcome - chance) * moment.figures[row];
        for (std::size_t column = 0; column < size; ++column)
          equations[row][column] +=
              chance * (1 - chance) * moment.figures[row] * moment.figures[column];
      }
    }
    std::ranges::transform(weights, solve(equations), weights.begin(), std::plus());
  }
  return weights;
}

double brier_score(const std::vector<Moment>& moments) {
  double sum = 0;
  for (const Moment& moment : moments) sum += std::pow(moment.chance - moment.outcome, 2);
  return sum / static_cast<double>(moments.size());
}

/// The baseline is fitted to the very rounds that score it, which can only favour it.
double brier_score_of_height_alone(std::vector<Moment> moments) {
  for (Moment& moment : moments) moment.figures = {moment.height_lead};
  const Numbers weight = fit(moments);
  for (Moment& moment : moments) moment.chance = predict(weight, moment.figures);
  return brier_score(moments);
}

std::string check(Preset preset) {
  const std::vector<Moment> moments = play(preset, first_seed_for_check, rounds_for_check);
  struct Tenth {
    double seconds = 0;
    double said = 0;
    double won = 0;
  };
  std::array<Tenth, 10> tenths;
  for (const Moment& moment : moments) {
    Tenth& tenth = tenths.at(std::min(9, static_cast<int>(10 * moment.chance)));
    tenth = {tenth.seconds + 1, tenth.said + moment.chance, tenth.won + moment.outcome};
  }
  std::string report = "  seconds   said    won\n";
  double worst = 0;
  for (const auto& [count, said, won] : tenths) {
    report +=
        fmt::format("{:9.0f} {:5.1f}% {:5.1f}%\n", count, 100 * said / count, 100 * won / count);
    worst = std::max(worst, 100 * std::abs(said - won) / count);
  }
  return report + fmt::format(
                      "worst tenth: {:.1f} points off. Brier score: {:.4f}; by the "
                      "difference in height alone: {:.4f}\n",
                      worst, brier_score(moments), brier_score_of_height_alone(moments));
}

void print_new_weights() {
  const auto fitted = [](Preset preset) {
    return fit(play(preset, first_seed_for_fit, rounds_for_fit));
  };
  std::future<Numbers> meanwhile = std::async(std::launch::async, fitted, Preset::classic);
  const Numbers modern = fitted(Preset::modern);
  const Numbers league = fitted(Preset::league);
  const Numbers classic = meanwhile.get();
  fmt::print(
      "// `rowduel-chance-bench --fit` prints this file. Each line has a figure's weight in\n"
      "// classic, modern and league.\n");
  for (std::size_t index = 0; index < classic.size(); ++index) {
    fmt::print("{{{:.3f}, {:.3f}, {:.3f}}},  // {}\n", classic[index], modern[index], league[index],
               WinChance::figure_names.at(index));
  }
}

}  // namespace
}  // namespace rowduel

int main(int argc, char** argv) try {
  using namespace rowduel;
  if (argc > 1 && std::string_view(argv[1]) != "--fit")
    throw std::runtime_error("its only flag is --fit");
  if (argc > 1) {
    print_new_weights();
    return 0;
  }
  std::future<std::string> league = std::async(std::launch::async, check, Preset::league);
  fmt::print("classic, {} rounds:\n{}", rounds_for_check, check(Preset::classic));
  fmt::print("league, {} rounds:\n{}", rounds_for_check, league.get());
} catch (const std::exception& error) {
  std::fprintf(stderr, "rowduel-chance-bench: %s\n", error.what());
  return 1;
}
