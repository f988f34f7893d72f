#include <memory>

#include "client/bot/local_bot.hpp"
#include "client/web/host.hpp"
#include "client/web/socket_transport.hpp"
#include "proto/codec.hpp"

namespace rowduel::web {
namespace {

std::unique_ptr<client::LocalBot> running_bot;
std::string reported_token;

template <class Message>
Message message_in(std::string_view line) {
  return std::get<Message>(std::get<proto::ClientMessage>(proto::decode_client(line)));
}

}  // namespace

/// The text is the bot's `hello` and `join`, as two lines of the protocol.
ROWDUEL_EXPORT(start_bot) void start_bot(int level, double now) {
  const std::string lines = take_text();
  const std::size_t end = lines.find('\n');
  const auto hello = message_in<proto::Hello>(lines.substr(0, end));
  const client::SessionOptions options{
      {.name = hello.name.value_or(""), .password = hello.password, .is_bot = true},
      message_in<proto::Join>(lines.substr(end + 1)),
      hello.resume};
  running_bot =
      std::make_unique<client::LocalBot>(std::make_unique<SocketTransport>(), options, level,
                                         client::Thinking::at_once, time_from(now));
}

ROWDUEL_EXPORT(update_bot) void update_bot(double now) {
  running_bot->update(time_from(now), true);
  const std::string token = running_bot->session().token().value_or("");
  if (std::exchange(reported_token, token) != token) call_host("report_token", token);
}

ROWDUEL_EXPORT(stop_bot) void stop_bot() {
  running_bot.reset();
}

}  // namespace rowduel::web
