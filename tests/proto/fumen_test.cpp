#include "proto/fumen.hpp"

#include <gtest/gtest.h>

#include "boards.hpp"

namespace rowduel::proto::fumen {
namespace {

using Cause = Error::Cause;

TEST(Fumen, IsFoundInLinksAndMessagesAsPeopleShareThem) {
  const std::vector<Page> pages{
      {{"GG.GGGGGGG", "IOTLJSZ..."}, Piece{Kind::t, 4, 3, Facing::west}, "a+b/c 你好 🙂"},
      {{"..Z..Z..Z."}}};
  const std::string plain = encode(pages);
  std::string escaped;
  for (const char each : plain)
    escaped += each == '@'   ? "%40"
               : each == '+' ? "%2B"
               : each == '?' ? "%3f"
                             : std::string(1, each);
  for (const std::string& text :
       {plain, "  " + plain + "\r\n", "https://fumen.zui.jp/?" + plain + "#english.js",
        "https://knewjade.github.io/fumen-for-mobile/#?d=" + escaped + "&lng=en",
        "[see](https://harddrop.com/fumen/?m" + plain.substr(1) + ")",
        plain.substr(0, 20) + "\n" + plain.substr(20)}) {
    EXPECT_EQ(decode(text), pages) << text;
  }
}

TEST(Fumen, ADamagedOneSaysWhatIsWrong) {
  const std::vector<std::pair<std::string, Cause>> cases{
      {"", Cause::not_fumen},
      {"hello", Cause::not_fumen},
      {"v110@7eAA4G", Cause::old_version},
      {"v115@vh!AAgH", Cause::bad_character},
      {"v115@", Cause::cut_short},
      {"v115@vhAAg", Cause::cut_short},
      {"v115@vhAAgHvh", Cause::cut_short},
      {"v115@////", Cause::damaged},
      {"v115@AAuhAgH", Cause::damaged},
      {"v115@vhABAA", Cause::damaged},
      {"v115@" + std::string(max_characters, 'A'), Cause::too_long}};
  for (const auto& [text, cause] : cases) {
    try {
      decode(text);
      ADD_FAILURE() << text << " was read";
    } catch (const Error& error) {
      EXPECT_EQ(error.cause(), cause) << text.substr(0, 20) << ": " << error.what();
    }
  }
  EXPECT_THROW(encode(std::vector<Page>{{{"GG."}}}), Error);
}

TEST(Fumen, CarriesAPositionsQueueAndHoldAsAQuiz) {
  const rowduel::Setup position{{"GG.GGGGGGG"}, test::kinds_of("TIO"), Kind::l};
  const Page page = decode(encode(std::array{page_of(position)})).at(0);
  EXPECT_EQ(page.comment, "#Q=[L](T)IO");
  EXPECT_EQ(position_of(page), position);
  EXPECT_TRUE(position_of({.comment = "Just a [S]etup"}).pieces.empty());
}

}  // namespace
}  // namespace rowduel::proto::fumen
