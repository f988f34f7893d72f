#include <gtest/gtest.h>

#include <set>

#include "client/core/catalogue.hpp"
#include "client/core/game_words.hpp"
#include "client/core/wrapping.hpp"

namespace rowduel::client {
namespace {

TEST(Outcomes, WinsDrawsForfeitsAndUnfinishedMatchesAllReadDifferently) {
  const auto text = [](std::optional<Seat> winner, Reason reason) {
    proto::MatchEntry match;
    match.players = {"Ada", "Bo"};
    match.winner = winner;
    match.reason = reason;
    return outcome_text(match, Catalogue(Language::english));
  };
  EXPECT_EQ(text({}, Reason::forfeit), "Not finished");
  const std::set texts{text(Seat::a, Reason::top_out), text(Seat::a, Reason::forfeit),
                       text({}, Reason::top_out), text({}, Reason::forfeit)};
  EXPECT_EQ(texts.size(), 4U);
}

TEST(Catalogue, EveryLanguageHasEveryTextWithTheSameBlanks) {
  const Catalogue english(Language::english);
  const Catalogue chinese(Language::chinese);
  EXPECT_EQ(english.texts().size(), chinese.texts().size());
  EXPECT_GT(english.texts().size(), 200U);
  for (const auto& [key, text] : english.texts()) {
    ASSERT_TRUE(chinese.texts().contains(key)) << key;
    for (const char* blank : {"<0>", "<1>", "<2>", "<3>"}) {
      const auto has_blank = [&, name = key](const Catalogue& say) {
        return say(name, "<0>", "<1>", "<2>", "<3>").find(blank) != std::string::npos;
      };
      EXPECT_EQ(has_blank(english), has_blank(chinese)) << key;
    }
  }
}

TEST(Catalogue, AServersWordsCannotSteerATerminal) {
  const Failure failure{Fault::refused, {proto::ErrorCode::unknown, "{0}\x1b[2J"}};
  EXPECT_EQ(Catalogue(Language::english).describe(failure, {}), "The server refused: {0}\uFFFD[2J");
}

TEST(Wrapping, BreaksBetweenWordsAndNeverBeforeClosingPunctuation) {
  const auto wrap = [](const char* text, float width) {
    return wrap_lines(text, width, [](char32_t) { return 1.F; });
  };
  using Lines = std::vector<std::string>;
  EXPECT_EQ(wrap("one two three\nfour", 7), (Lines{"one two", "three", "four"}));
  EXPECT_EQ(wrap("abcde", 2), (Lines{"ab", "cd", "e"}));
  EXPECT_EQ(wrap("你好吗，好", 3), (Lines{"你好", "吗，好"}));
  EXPECT_EQ(wrap("ab", 0), (Lines{"a", "b"}));
}

TEST(Address, ReadsWhatPeopleType) {
  const std::vector<std::pair<const char*, Address>> cases{
      {"den", {"den"}},
      {" Den-PC:99 ", {"den-pc", 99}},
      {"::1", {"::1"}},
      {"\t10.0.0.2/\r\n", {"10.0.0.2"}},
      {"HTTP://den:7415/?room=a", {"den", 7414, 7415}},
      {"http://[::1]:80", {"::1", 7414, 80}},
      {"[::1]:99", {"::1", 99}},
      {"127.0.0.1：９９", {"127.0.0.1", 99}}};
  for (const auto& [typed, address] : cases) {
    EXPECT_EQ(parse_address(typed), address) << typed;
    EXPECT_EQ(parse_address(address.text()), address);
  }
  for (const char* typed : {"", ":99", "den:", "den:0", "den:65536", "den:9x", "my den", "[::1",
                            "[::1]99", "[:]", "[den:99]"}) {
    EXPECT_FALSE(parse_address(typed)) << typed;
  }
}

}  // namespace
}  // namespace rowduel::client
