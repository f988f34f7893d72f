#include "proto/codec.hpp"

#include <gtest/gtest.h>

#include "proto/line_reader.hpp"
#include "proto/text.hpp"

namespace rowduel::proto {
namespace {

using namespace std::string_literals;

void expect_refusal(const std::string& line, ErrorCode code, const std::string& cause) {
  const auto decoded = decode_client(line);
  const auto* error = std::get_if<Error>(&decoded);
  ASSERT_NE(error, nullptr) << line;
  EXPECT_EQ(name_of(error->code), name_of(code)) << line;
  EXPECT_NE(error->message.find(cause), std::string::npos) << error->message;
  EXPECT_EQ(printable(error->message), error->message);
}

TEST(Codec, RefusesBadMessagesAndNamesTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"hello", "not JSON"},
      {"[1]", "object"},
      {"{}", "type"},
      {R"({"type":7})", "type"},
      {R"({"type":"dance\u001b"})", "dance"},
      {"{\"type\":\"ready\"}\0junk"s, "not JSON"},
      {"{\"type\":\"\xff\"}", "UTF-8"},
      {R"({"type":"ping","id":1e999})", "not JSON"},
      {R"({"type":"ping","x":[[[[[[[[]]]]]]]]})", "nested"},
      {R"({"type":"input","seq":1})", "action"},
      {R"({"type":"input","seq":1,"action":"jump"})", "far_left"},
      {R"({"type":"input","seq":true,"action":"left"})", "seq"},
      {R"({"type":"input","seq":1.5,"action":"left"})", "seq"},
      {R"({"type":"input","seq":-1,"action":"left"})", "seq"},
      {R"({"type":"ping","id":18446744073709551615})", "id"},
      {R"({"type":"hello","protocol":1,"name":5})", "name"},
      {R"({"type":"hello","protocol":1,"name":"A","key":"short"})", "key"},
      {R"({"type":"join","as":"judge"})", "as"},
      {R"({"type":"pause","on":1})", "on"}};
  for (const auto& [line, cause] : cases) expect_refusal(line, ErrorCode::bad_message, cause);
  expect_refusal(R"({"type":"hello","protocol":2,"name":[]})", ErrorCode::unsupported_protocol,
                 "1");
}

TEST(Codec, RefusesBadRulesAndNamesTheKey) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[]", "rules"},
      {R"({"widht":10})", "widht"},
      {R"({"width":3})", "width"},
      {R"({"height":31})", "height"},
      {R"({"level":"1"})", "level"},
      {R"({"width":4,"holes":4})", "holes"},
      {R"({"seed":9007199254740992})", "seed"},
      {R"({"seed":null})", "seed"},
      {R"({"handicap":{"c":{}}})", "handicap.c"},
      {R"({"handicap":{"a":{"garbage":201}}})", "handicap.a.garbage"},
      {R"({"setup":{"rows":["GGGGGGGGGG"]}})", "full"},
      {R"({"setup":{"rows":["G."]}})", "wide"},
      {R"({"setup":{"rows":["?........."]}})", "setup.rows"},
      {R"({"setup":{"pieces":"TX"}})", "setup.pieces"}};
  for (const auto& [rules, cause] : cases) {
    expect_refusal(R"({"type":"join","rules":)" + rules + "}", ErrorCode::bad_rules, cause);
  }
}

TEST(Codec, RefusesBadNames) {
  for (const std::string& name :
       {""s, "  "s, "a\\nb"s, "a\\u202eb"s, "\\u200b"s, std::string(25, 'x')}) {
    expect_refusal(R"({"type":"hello","protocol":1,"name":")" + name + "\"}", ErrorCode::bad_name,
                   "name");
    expect_refusal(R"({"type":"join","room":")" + name + "\"}", ErrorCode::bad_name, "room");
  }
  EXPECT_FALSE(name_problem(to_utf8(std::u32string(24, U'界'))));
}

TEST(Codec, IgnoresWhatANewerPeerAdds) {
  const auto ping = decode_client(R"({"type":"ping","id":7,"x":[[[[[[["[[[\"[["]]]]]]]})");
  EXPECT_EQ(std::get<Ping>(std::get<ClientMessage>(ping)).id, 7);
  const auto from_server = [](const char* line) {
    return std::get<ServerMessage>(decode_server(line));
  };
  EXPECT_TRUE(std::holds_alternative<Unknown>(from_server(R"({"type":"weather"})")));
  EXPECT_EQ(std::get<Error>(from_server(R"({"type":"error","code":"new","message":"m"})")).message,
            "m");
  EXPECT_EQ(
      std::get<Joined>(from_server(R"({"type":"joined","room":"r","seat":null,"rules":{"new":1}})"))
          .rules,
      Rules{});
}

TEST(Codec, WritesOneLineWithTheTypeFirst) {
  EXPECT_EQ(encode_client(Ready{}), "{\"type\":\"ready\"}\n");
  EXPECT_EQ(encode_server(Result{}),
            R"({"type":"result","scope":"round","winner":null,"reason":"top_out"})"
            "\n");
}

TEST(Text, NamesMatchAcrossCaseFormAndOuterSpaces) {
  EXPECT_EQ(name_key(" CAFÉ\u3000"), name_key("cafe\u0301"));
  EXPECT_NE(name_key("cafe"), name_key("café"));
  EXPECT_EQ(printable("世界\x1b[2J", 3), "世界\uFFFD…");
}

TEST(LineReader, GivesTheSameLinesHoweverTheBytesAreCut) {
  const std::string bytes = "one\r\n\n  two \nthree";
  for (std::size_t size = 1; size <= bytes.size(); ++size) {
    LineReader reader(10);
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size(); at += size) {
      reader.append(bytes.substr(at, size));
      while (const auto line = reader.next()) lines.emplace_back(*line);
    }
    EXPECT_EQ(lines, (std::vector<std::string>{"one", "", "two"}));
  }
}

TEST(LineReader, StopsAtALineOverTheLimitEndedOrNot) {
  for (const char* bytes : {"1234\r\n12345", "1234\n12345\nok\n"}) {
    LineReader reader(4);
    reader.append(bytes);
    EXPECT_EQ(reader.next(), "1234");
    EXPECT_FALSE(reader.next());
    EXPECT_TRUE(reader.overflowed());
  }
}

}  // namespace
}  // namespace rowduel::proto
