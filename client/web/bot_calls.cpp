#include <memory>
#include <nlohmann/json.hpp>

#include "client/bot/local_bot.hpp"
#include "client/web/host.hpp"
#include "client/web/socket_transport.hpp"
#include "proto/codec.hpp"

namespace rowduel::web {
namespace {

std::unique_ptr<client::LocalBot> running_bot;
std::string reported_token;

}  // namespace

/// The text is what `WorkerBot` wrote.
ROWDUEL_EXPORT(start_bot) void start_bot(int level, double now) {
  const auto json = nlohmann::json::parse(take_text());
  const auto text = [&](const char* key) -> std::optional<std::string> {
    const std::string value = json.at(key);
    return value.empty() ? std::nullopt : std::optional(value);
  };
  const client::SessionOptions options{
      {.name = json.at("name"), .password = text("password"), .is_bot = true},
      {.room = text("room"),
       .paced = true,
       .rules = proto::rules_from(text("rules").value_or("{}")),
       .password = text("roomPassword"),
       .seat_pass = text("seatPass")},
      text("resume")};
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
