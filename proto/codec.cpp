#include "proto/codec.hpp"

#include <fmt/core.h>

#include "proto/text.hpp"
#include "proto/wire/message_keys.hpp"

namespace rowduel::proto {
namespace {

using wire::BadValue;
using wire::Form;
using wire::Json;
using wire::parse_object;

std::string type_of(const Json& json) {
  const auto type = json.find("type");
  if (type == json.end() || !type->is_string()) throw BadValue("needs a \"type\" that is a string");
  return type->get<std::string>();
}

template <class Variant, class Catalogue>
std::optional<Variant> read_message(const Catalogue& catalogue, const Json& json) {
  const std::string type = type_of(json);
  std::optional<Variant> result;
  wire::for_each(catalogue, [&]<class Entry>(const Entry& entry) {
    if (entry.type != type) return;
    typename Entry::Type message;
    entry.body.read(json, message, Form::whole);
    result = std::move(message);
  });
  return result;
}

template <class Variant, class Catalogue>
std::string write_message(const Catalogue& catalogue, const Variant& message) {
  std::string line;
  wire::for_each(catalogue, [&]<class Entry>(const Entry& entry) {
    const auto* typed = std::get_if<typename Entry::Type>(&message);
    if (typed == nullptr) return;
    // The library sorts keys, and a person reading the stream wants the type first.
    const std::string body =
        entry.body.write(*typed).dump(-1, ' ', false, Json::error_handler_t::replace);
    line = fmt::format("{{\"type\":\"{}\"{}{}\n", entry.type, body == "{}" ? "" : ",",
                       std::string_view(body).substr(1));
  });
  return line;
}

using Datagram = std::variant<Discover, ServerInfo>;

template <class T>
std::optional<T> read_datagram(std::string_view text) {
  try {
    const auto datagram = read_message<Datagram>(wire::datagrams, parse_object(text));
    if (!datagram || !std::holds_alternative<T>(*datagram)) return std::nullopt;
    return std::get<T>(*datagram);
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace

std::string encode_client(const ClientMessage& message) {
  return write_message(wire::client_messages, message);
}

std::string encode_server(const ServerMessage& message) {
  return write_message(wire::server_messages, message);
}

Checked<ClientMessage> decode_client(std::string_view line) {
  try {
    const Json json = parse_object(line);
    if (auto message = read_message<ClientMessage>(wire::client_messages, json)) {
      return std::move(*message);
    }
    throw BadValue(fmt::format("has the unknown type \"{}\"", printable(type_of(json), 40)));
  } catch (const BadValue& bad) {
    return bad.to_error();
  }
}

Checked<ServerMessage> decode_server(std::string_view line) {
  try {
    auto message = read_message<ServerMessage>(wire::server_messages, parse_object(line));
    return std::move(message).value_or(Unknown{});
  } catch (const BadValue& bad) {
    return bad.to_error();
  }
}

Checked<Rules> decode_rules(std::string_view json) {
  try {
    Rules rules;
    wire::requested_rules.read(parse_object(json), rules, Form::whole);
    return rules;
  } catch (BadValue& bad) {
    bad.nest_in("rules");
    return bad.to_error();
  }
}

std::optional<Patch> diff(const RoomState& before, const RoomState& after) {
  std::optional<Json> changes = wire::room_state.diff(before, after);
  if (!changes) return std::nullopt;
  return Patch{std::make_shared<const Json>(std::move(*changes))};
}

std::optional<Error> apply(RoomState& state, const Patch& patch) {
  try {
    wire::room_state.read(*patch.state, state, Form::patch);
    return std::nullopt;
  } catch (const BadValue& bad) {
    return bad.to_error();
  }
}

std::string encode_discover() {
  std::string datagram = write_message(wire::datagrams, Datagram(Discover{}));
  datagram.resize(min_discover_bytes, ' ');
  return datagram;
}

bool is_discover(std::string_view datagram) {
  return datagram.size() >= min_discover_bytes && read_datagram<Discover>(datagram);
}

std::string encode_server_info(const ServerInfo& info) {
  return write_message(wire::datagrams, Datagram(info));
}

std::optional<ServerInfo> decode_server_info(std::string_view datagram) {
  return read_datagram<ServerInfo>(datagram);
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string_view name_of(Preset preset) {
  return wire::presets.name_of(preset);
}

std::string_view name_of(Phase phase) {
  return wire::phases.name_of(phase);
}

std::string_view name_of(Reason reason) {
  return wire::reasons.name_of(reason);
}

std::string_view name_of(ErrorCode code) {
  return wire::error_codes.name_of(code);
}

}  // namespace rowduel::proto
