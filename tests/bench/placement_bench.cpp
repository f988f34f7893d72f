// Checks the placement generator against published counts and a plain search, and times the two.

#include <fmt/format.h>

#include <cstdio>
#include <ctime>

#include "common/bot/perft.hpp"
#include "tests/bot/plain_search.hpp"

namespace rowduel::test {
namespace {

struct Published {
  std::string_view letters;
  std::uint64_t count;
  /// The plain search would take minutes over the deepest.
  bool is_raced = false;
};

constexpr auto published_counts = std::to_array<Published>({{"I", 17},
                                                            {"IO", 153},
                                                            {"IOL", 5'266},
                                                            {"IOLJ", 188'374, true},
                                                            {"IOLJS", 3'497'187, true},
                                                            {"IOLJSZ", 67'002'200},
                                                            {"TIOLJ", 7'451'934, true}});

struct Timing {
  std::uint64_t count = 0;
  double millions_a_second = 0;
};

/// In CPU time, over as many runs as fill a third of a second.
Timing time_perft(auto perft, std::span<const Kind> pieces) {
  const std::clock_t began = std::clock();
  for (int runs = 1;; ++runs) {
    const std::uint64_t count = perft(Field(), pieces);
    const double elapsed = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    if (elapsed > 0.33) return {count, static_cast<double>(count) * runs / elapsed / 1e6};
  }
}

bool check_counts() {
  bool agrees = true;
  fmt::print("| Pieces | Count | Published | Million a second | Plain search | Ratio |\n");
  for (const auto& [letters, expected, is_raced] : published_counts) {
    std::vector<Kind> pieces;
    for (const char letter : letters) pieces.push_back(kind_from(letter).value());
    const Timing fast = time_perft(bot::perft, pieces);
    agrees = agrees && fast.count == expected;
    fmt::print("| {} | {} | {} |", letters, fast.count,
               fast.count == expected ? "same" : "DIFFERS");
    if (letters.size() >= 4) fmt::print(" {:.1f} |", fast.millions_a_second);
    if (is_raced) {
      const Timing plain = time_perft(plain_perft, pieces);
      agrees = agrees && plain.count == expected;
      fmt::print(" {:.2f} | {:.0f} |", plain.millions_a_second,
                 fast.millions_a_second / plain.millions_a_second);
    }
    fmt::print("\n");
  }
  return agrees;
}

bool check_random_fields() {
  constexpr int fields = 10'000;
  const Comparison total = compare_on_random_fields(fields, 2);
  if (!total.difference.empty()) {
    fmt::print("The searches differ on {}\n", total.difference);
    return false;
  }
  fmt::print("The searches agree on {} random fields: {} placements, {} under an overhang, ",
             fields, total.placements, total.tucked);
  fmt::print("{} T-spins, {} minis\n", total.full_spins, total.minis);
  return true;
}

}  // namespace
}  // namespace rowduel::test

int main() try {
  return rowduel::test::check_counts() && rowduel::test::check_random_fields() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
