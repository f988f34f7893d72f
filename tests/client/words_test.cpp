#include <gtest/gtest.h>

#include <set>

#include "client/words/catalogue.hpp"
#include "client/words/game_words.hpp"
#include "client/words/wrapping.hpp"
#include "proto/text.hpp"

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

TEST(Callouts, NameEveryBonus) {
  const Clear clear{
      .rows = {0, 1}, .spin = Spin::full, .combo = 3, .back_to_back = true, .perfect = true};
  EXPECT_EQ(callouts_for(clear, Kind::t, Catalogue(Language::english)),
            (std::vector<std::string>{"T-SPIN", "DOUBLE", "ALL CLEAR"}));
  EXPECT_EQ(clock_text(seconds(65) + 30, true), "1:05.50");
}

TEST(RulesText, TellsAJoinerOfAHandicap) {
  const Rules rules{.level = 3, .handicap = Handicaps{{}, Handicap{{}, 200}}};
  EXPECT_EQ(rules_text(rules, {"Ada", "Bo"}, Catalogue(Language::english)),
            "Classic · 10 × 20 · first to 2\nLevel 3 · holes: 1\nBo takes 200% garbage");
}

class Translation : public testing::TestWithParam<int> {
 protected:
  const Catalogue english{Language::english};
  const Catalogue translated{static_cast<Language>(GetParam())};
};

TEST_P(Translation, HasOnlyKnownTextsAndTheSameBlanksInEach) {
  EXPECT_GT(translated.texts().size(), english.texts().size() * 9 / 10);
  EXPECT_EQ(translated("page.language"), languages.at(GetParam()).code);
  for (const auto& [key, text] : translated.texts()) {
    ASSERT_TRUE(english.texts().contains(key)) << key;
    // The English texts may pass on the server's own message.
    if (key.starts_with("error.") && english.texts().at(key).ends_with("{0}")) continue;
    for (const char* blank : {"<0>", "<1>", "<2>", "<3>"}) {
      const auto has_blank = [&, name = key](const Catalogue& say) {
        return say(name, "<0>", "<1>", "<2>", "<3>").find(blank) != std::string::npos;
      };
      EXPECT_EQ(has_blank(english), has_blank(translated)) << key;
    }
  }
}

/// The screens are laid out for English, with some room to spare. test_languages.py looks at the
/// real ones, but cannot reach every text.
TEST_P(Translation, HasNoTextMuchLongerThanTheEnglish) {
  for (const auto& [key, text] : translated.texts()) {
    const int usual = proto::columns_of(english.texts().at(key));
    // These are wrapped, and the English ones may be only the server's own message.
    if (key.starts_with("error.") || key.starts_with("problem.")) continue;
    EXPECT_LE(proto::columns_of(text), std::max(16, usual * 5 / 4 + 4)) << key;
  }
}

TEST_P(Translation, WordsEveryErrorWithoutTheServersEnglish) {
  std::vector<proto::Error> errors;
  for (int code = 0; code <= static_cast<int>(proto::ErrorCode::replaced); ++code) {
    errors.push_back({static_cast<proto::ErrorCode>(code), "English"});
  }
  for (int cause = 0; cause <= static_cast<int>(proto::Cause::new_address); ++cause) {
    errors.push_back({proto::ErrorCode::not_allowed, "English", static_cast<proto::Cause>(cause)});
  }
  EXPECT_GT(errors.size(), 25U);
  for (const proto::Error& error : errors) {
    EXPECT_EQ(translated.describe(error).find("English"), std::string::npos)
        << proto::name_of(error.code);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Translation, testing::Range<int>(1, languages.size()));

TEST(Catalogue, AMissingTextIsInEnglish) {
  const Catalogue partial("menu.back = Atrás\n");
  EXPECT_EQ(partial("menu.back"), "Atrás");
  EXPECT_EQ(partial("hud.round", 2), "ROUND 2");
  EXPECT_EQ(partial("no.such.text"), "no.such.text");
}

TEST(Language, IsTheFirstPreferredOneThatWeHave) {
  EXPECT_EQ(language_among("fr_FR:pt_PT.UTF-8:en"), Language::portuguese);
  EXPECT_EQ(language_among("es-419"), Language::spanish);
  EXPECT_EQ(language_among("en-gb:ja"), Language::english);
  for (const char* unknown : {"kok_IN", "C.UTF-8", "", ":"})
    EXPECT_EQ(language_among(unknown), Language::english) << unknown;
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
  EXPECT_EQ(wrap("次の 블록을", 5), (Lines{"次の", "블록을"}));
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
