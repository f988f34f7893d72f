#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <nlohmann/json.hpp>

#include "client/bot/tbp/messages.hpp"
#include "client/core/cues.hpp"
#include "client/core/records_client.hpp"
#include "client/core/session.hpp"
#include "client/net/web_socket_client.hpp"
#include "client/profile/settings_file.hpp"
#include "proto/codec.hpp"
#include "proto/discovery.hpp"
#include "proto/fumen.hpp"
#include "proto/replay_file.hpp"
#include "proto/text.hpp"
#include "server/lobby/organiser/roster_text.hpp"
#include "server/web/web_socket.hpp"
#include "tests/fuzz/targets.hpp"

namespace rowduel::fuzz {
namespace {

using namespace std::chrono_literals;

/// What the server reads, in pieces of any size.
void client_lines(std::string_view bytes) {
  proto::LineReader reader(512);
  const std::size_t piece = 1 + bytes.size() % 97;
  for (; !bytes.empty(); bytes.remove_prefix(std::min(piece, bytes.size()))) {
    reader.append(bytes.substr(0, piece));
    while (const std::optional<std::string_view> line = reader.next()) {
      const auto decoded = proto::decode_client(*line);
      const auto by_the_parser = proto::decode_client(" " + std::string(*line));
      require(decoded.index() == by_the_parser.index() &&
                  (decoded.index() != 0 || proto::encode_client(std::get<0>(decoded)) ==
                                               proto::encode_client(std::get<0>(by_the_parser))),
              "the short way to read an input agrees with the parser");
      if (const auto* error = std::get_if<proto::Error>(&decoded)) {
        require(proto::decode_server(proto::encode_server(*error)).index() == 0,
                "a client can read any error");
        continue;
      }
      const std::string written = proto::encode_client(std::get<0>(decoded));
      const auto again = proto::decode_client(written);
      require(again.index() == 0 && proto::encode_client(std::get<0>(again)) == written,
              "a message survives being written");
    }
  }
}

/// Says a line at each call.
class BrokenServer final : public client::Transport {
 public:
  explicit BrokenServer(std::string_view script) : script_(script) {}

  void open() override {}
  void close() override {}
  void send(std::string_view /*bytes*/) override {}
  void wait(client::Time /*limit*/) override {}
  Received receive() override {
    if (script_.empty()) return {.end = client::Fault::not_listening};
    const std::string line(script_.substr(0, std::min(script_.find('\n'), script_.size() - 1) + 1));
    script_.remove_prefix(line.size());
    return {line};
  }

 private:
  std::string_view script_;
};

/// What a client reads, and all that it then does with it.
void server_lines(std::string_view script) {
  client::Time now = 1s;
  client::Session session(std::make_unique<BrokenServer>(script), {{"Ada"}, {.paced = true}}, now);
  client::RecordsClient records(std::make_unique<BrokenServer>(script), {"Ada"}, now);
  records.ask(proto::GetReplay{"1"});
  BoardState last;
  for (int step = 0; step < std::ranges::count(script, '\n') + 3; ++step) {
    session.update(now += 300ms);
    records.update(now);
    session.play(static_cast<Action>(step % 11), now);
    for (const Seat seat : both_seats) {
      const BoardState* board = session.board(seat);
      if (board == nullptr) continue;
      client::cues_between(last, *board);
      if (board->piece) landing(board->field, *board->piece);
      last = *board;
    }
  }
}

/// With its checksum mended, or nothing would get past that.
void replay_file(std::string_view text) {
  std::string file(text);
  if (auto json = nlohmann::json::parse(text, nullptr, false); json.is_object()) {
    const int version = json["version"] == 2 ? 2 : 1;
    for (const char* key : {"format", "version", "checksum"}) json.erase(key);
    Fingerprint checksum;
    checksum.add_bytes(json.dump(-1, ' ', true));
    json.update({{"format", "rowduel-replay"},
                 {"version", version},
                 {"checksum", fmt::format("{:016x}", checksum.value())}});
    if (text.size() % 8 != 0) file = json.dump();
  }
  try {
    Playback playback = proto::read_replay(file);
    playback.seek(playback.length() / 2);
    playback.wins(Seat::a);
  } catch (const std::runtime_error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

/// A server's answer to the handshake that the client has sent.
std::string upgrade_for(const std::string& handshake) {
  const std::string text =
      handshake.substr(handshake.find("Key: ") + 5, 24) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  std::array<unsigned char, 29> answer{};
  EVP_EncodeBlock(answer.data(), digest.data(), digest.size());
  return fmt::format("HTTP/1.1 101\r\nSec-WebSocket-Accept: {}\r\n\r\n",
                     reinterpret_cast<const char*>(answer.data()));
}

/// As frames after a handshake, and as the answer to that handshake.
void web_socket_to_client(std::string_view bytes) {
  const auto read_in_pieces = [bytes](std::size_t piece, bool is_upgraded) {
    client::WebSocketClient client({"den"}, "");
    const std::string handshake = client.take_output();
    if (is_upgraded) client.read(upgrade_for(handshake));
    require(!client.end(), "the handshake is accepted");
    std::string heard;
    for (std::size_t at = 0; at < bytes.size(); at += piece)
      heard += client.read(bytes.substr(at, piece));
    client.take_output();
    return std::pair(heard, client.end());
  };
  for (const bool is_upgraded : {true, false}) {
    require(read_in_pieces(bytes.size(), is_upgraded) ==
                read_in_pieces(1 + bytes.size() % 13, is_upgraded),
            "a server's frames may arrive in any pieces");
  }
}

/// Both ends read each input. How the bytes are split must change nothing.
void web_socket(std::string_view bytes) {
  web_socket_to_client(bytes);
  const auto read_in_pieces = [bytes](std::size_t piece) {
    server::WebSocketFraming framing;
    std::string heard;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
      const auto received = framing.read(bytes.substr(at, piece));
      heard += received.lines + (received.is_closed ? "closed" : "");
      if (received.refusal) heard += received.refusal->message;
    }
    framing.close();
    require(framing.output().size() < proto::max_line_bytes + 200, "unsent pongs are limited");
    return std::pair(heard, framing.output());
  };
  const auto whole = read_in_pieces(bytes.size());
  require(whole == read_in_pieces(1 + bytes.size() % 13), "frames may arrive in any pieces");
  client_lines(whole.first);
}

void discovery(std::string_view datagram) {
  require(datagram.size() >= proto::min_discover_bytes || !proto::is_discover(datagram),
          "a short datagram gets nothing");
  proto::is_discover(std::string(datagram) + std::string(proto::min_discover_bytes, ' '));
  if (const auto info = proto::decode_server_info(datagram)) {
    require(proto::decode_server_info(proto::encode_server_info(*info)).has_value(),
            "an answer survives being written");
  }
  if (const auto address = proto::parse_address(datagram)) {
    require(proto::parse_address(address->text()) == address,
            "an address survives being remembered");
  }
}

void fumen(std::string_view text) {
  try {
    const std::vector<proto::fumen::Page> pages = proto::fumen::decode(text).pages;
    for (const proto::fumen::Page& page : pages) {
      require(proto::is_utf8(page.comment), "a comment is text");
      proto::fumen::position_of(page);
    }
    const std::string again = proto::fumen::encode(pages);
    if (again.size() > proto::fumen::max_characters) return;
    const auto is_same = [](const auto& a, const auto& b) {
      return a.rows == b.rows && a.piece == b.piece;
    };
    require(std::ranges::equal(pages, proto::fumen::decode(again).pages, is_same),
            "a fumen survives being written");
  } catch (const proto::fumen::Error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

void bot_protocol(std::string_view line) try {
  const std::string written = client::tbp::encode(client::tbp::decode(line));
  require(client::tbp::encode(client::tbp::decode(written)) == written,
          "a bot's message survives being written");
} catch (const client::tbp::BadMessage& refusal) {
  require(proto::is_utf8(refusal.what()), "a refusal can be printed");
}

void settings_file(std::string_view text) {
  const client::Settings before = client::parse_settings(text).settings;
  client::Settings after = before;
  after.mute = !before.mute;
  after.volume = (before.volume + 1) % 100;
  try {
    const client::Settings saved =
        client::parse_settings(client::edit_settings(text, before, after)).settings;
    require(saved == after, "saving a setting changes that setting and no other");
  } catch (const std::runtime_error& refusal) {
    require(*refusal.what() != '\0', "a refusal says why");
  }
}

void roster(std::string_view bytes) {
  const auto read = server::read_roster(proto::to_utf8(proto::to_code_points(bytes)));
  if (const auto* refusal = std::get_if<proto::Error>(&read))
    return require(proto::printable(refusal->message, 1000) == refusal->message,
                   "a refusal can be printed");
  const std::string line = proto::encode_server(std::get<proto::Roster>(read));
  require(proto::encode_server(std::get<proto::ServerMessage>(proto::decode_server(line))) == line,
          "every name and team that is read is one that the protocol takes");
}

}  // namespace

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

const std::map<std::string, std::function<void(std::string_view)>>& targets() {
  static const std::map<std::string, std::function<void(std::string_view)>> all{
      {"client_lines", client_lines},
      {"server_lines", server_lines},
      {"lobby", lobby_conversation},
      {"replay", replay_file},
      {"web_socket", web_socket},
      {"discovery", discovery},
      {"http", http_request},
      {"bot_protocol", bot_protocol},
      {"settings", settings_file},
      {"fumen", fumen},
      {"roster", roster}};
  return all;
}

}  // namespace rowduel::fuzz
