#include <gtest/gtest.h>

#include "folder.hpp"
#include "tests/fuzz/targets.hpp"

namespace rowduel::fuzz {
namespace {

TEST(Corpus, EverySeedAndEveryPastFindingKeepsThePromises) {
  for (const auto& [name, target] : targets()) {
    int files = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(ROWDUEL_FIXTURES "/../fuzz/corpus/" + name)) {
      const std::string input = test::bytes_of(file.path());
      const auto& run = target;
      EXPECT_NO_THROW(run(input)) << file.path();
      ++files;
    }
    EXPECT_GT(files, 0) << name;
  }
}

}  // namespace
}  // namespace rowduel::fuzz
