#include <gtest/gtest.h>

#include <set>

#include "client/words/catalogue.hpp"
#include "client/words/game_words.hpp"
#include "client/words/wrapping.hpp"
#include "common/embedded/text_files.hpp"
#include "proto/text.hpp"
#include "proto/wire/message_keys.hpp"

namespace rowduel::client {
namespace {

TEST(Outcomes, WinsDrawsForfeitsAndUnfinishedMatchesAllReadDifferently) {
  const auto text = [](std::optional<Seat> winner, Reason reason) {
    proto::MatchEntry match;
    match.players = {"Ada", "Bo"};
    match.winner = winner;
    match.reason = reason;
    return outcome_text(match, Catalogue("en"));
  };
  EXPECT_EQ(text({}, Reason::forfeit), "Not finished");
  const std::set texts{text(Seat::a, Reason::top_out), text(Seat::a, Reason::forfeit),
                       text({}, Reason::top_out), text({}, Reason::forfeit)};
  EXPECT_EQ(texts.size(), 4U);
}

TEST(Callouts, NameEveryBonus) {
  const Clear clear{
      .rows = {0, 1}, .spin = Spin::full, .combo = 3, .back_to_back = true, .perfect = true};
  EXPECT_EQ(callouts_for(clear, Kind::t, Catalogue("en")),
            (std::vector<std::string>{"T-SPIN", "DOUBLE", "ALL CLEAR"}));
  EXPECT_EQ(clock_text(seconds(65) + 30, true), "1:05.50");
}

TEST(RulesText, TellsAJoinerOfAHandicap) {
  const Rules rules{.level = 3, .handicap = Handicaps{{}, Handicap{{}, 200}}};
  EXPECT_EQ(rules_text(rules, {"Ada", "Bo"}, Catalogue("en")),
            "Classic · 10 × 20 · first to 2\nLevel 3 · 1 hole\nBo takes 200% garbage");
}

class Translation : public testing::TestWithParam<std::string> {};

/// The screens are laid out for English, with some room to spare. test_languages.py looks at the
/// real ones, but cannot reach every text.
TEST_P(Translation, HasNoTextMuchLongerThanTheEnglish) {
  for (const auto& [id, text] : texts_in(GetParam()).by_id) {
    // These are wrapped, and the English ones may be only the server's own message.
    if (id.starts_with("error.") || id.starts_with("problem.") || id == "language.name") continue;
    const int usual = proto::columns_of(texts_in("en").by_id.at(id).forms.back());
    for (const std::string& form : text.forms)
      EXPECT_LE(proto::columns_of(form), std::max(16, usual * 5 / 4 + 4)) << id;
  }
}

TEST_P(Translation, WordsEveryCodeAndCauseOfAnError) {
  const Catalogue say(GetParam());
  const auto check = [&](const proto::Error& error, std::string_view name) {
    EXPECT_TRUE(say.has(fmt::format("error.{}", name))) << name;
    if (GetParam() == "en") return;
    EXPECT_EQ(say.describe(error).find(error.message), std::string::npos) << name;
  };
  const auto& codes = proto::wire::error_codes.names;
  for (std::size_t i = 0; i < codes.size(); ++i)
    check({static_cast<proto::ErrorCode>(i), "English"}, codes[i]);
  const auto& causes = proto::wire::causes.names;
  for (std::size_t i = 0; i < causes.size(); ++i)
    check({proto::ErrorCode::not_allowed, "English", static_cast<proto::Cause>(i)}, causes[i]);
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const Language& language : languages()) codes.push_back(language.code);
  return codes;
}

INSTANTIATE_TEST_SUITE_P(Each, Translation, testing::ValuesIn(language_codes()));

TEST(Catalogue, ChoosesThePluralFromTheBlankThatCounts) {
  const Catalogue english("en");
  EXPECT_EQ(english("tv.entrants", 0), "0 players");
  EXPECT_EQ(english("tv.entrants", 1), "1 player");
  EXPECT_EQ(english("tv.entrants", 32), "32 players");
  EXPECT_EQ(english("result.points", 5'000'000'001), "5000000001 points");
  EXPECT_EQ(english("result.lines", 1, 40), "1 of 40 lines");
  EXPECT_EQ(english("result.lines", 0, 1), "0 of 1 line");
  EXPECT_EQ(Catalogue("es")("tv.entrants", 1), "1 jugador");
  EXPECT_EQ(Catalogue("ja")("tv.entrants", 32), "参加者32人");
  EXPECT_EQ(english("no.such.text"), "no.such.text");
}

TEST(Language, IsTheFirstPreferredOneThatWeHave) {
  const Bundle files{{"tag-en", {"en"}},    {"tag-pt", {"pt-BR"}},    {"tag-ko", {"ko"}},
                     {"tag-zh", {"zh-CN"}}, {"tag-zh-tw", {"zh-TW"}}, {"tag-zh-hant", {"zh-TW"}}};
  const std::vector<std::pair<const char*, const char*>> cases{{"fr_FR:pt_PT.UTF-8:en", "pt-BR"},
                                                               {"fr, ko;q=0.8,en;q=0.5", "ko"},
                                                               {"en-gb:ko", "en"},
                                                               {"zh_TW.UTF-8", "zh-TW"},
                                                               {"zh-Hant-HK", "zh-TW"},
                                                               {"zh-Hans-TW", "zh-CN"},
                                                               {"zh_SG@x", "zh-CN"},
                                                               {"kok_IN", "en"},
                                                               {"C.UTF-8", "en"},
                                                               {"", "en"},
                                                               {":-,--", "en"}};
  for (const auto& [preferred, code] : cases)
    EXPECT_EQ(language_among(preferred, files), code) << preferred;
}

TEST(Language, EachChineseRegionGetsItsOwnScript) {
  const std::vector<std::pair<const char*, const char*>> cases{{"zh-TW,zh;q=0.9,ja;q=0.8", "zh-TW"},
                                                               {"zh_HK.UTF-8:zh:ko", "zh-TW"},
                                                               {"zh-MO", "zh-TW"},
                                                               {"zh-Hant-CN,es", "zh-TW"},
                                                               {"zh-Hans-TW,en", "zh-CN"},
                                                               {"zh,zh-TW,en", "zh-CN"}};
  for (const auto& [preferred, code] : cases)
    EXPECT_EQ(language_among(preferred), code) << preferred;
}

TEST(Language, EveryValueThatPlayersHaveStoredStillChoosesIt) {
  for (const char* stored : {"en", "zh-CN", "ja", "ko", "es", "pt-BR"}) {
    EXPECT_EQ(std::ranges::count(language_codes(), stored), 1) << stored;
    EXPECT_EQ(Catalogue(stored)("page.language"), stored);
  }
}

TEST(Catalogue, AServersWordsCannotSteerATerminal) {
  const Failure failure{Fault::refused, {proto::ErrorCode::unknown, "{0}\x1b[2J"}};
  EXPECT_EQ(Catalogue("en").describe(failure, {}), "The server refused: {0}\uFFFD[2J");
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
