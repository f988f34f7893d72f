#include "proto/codec.hpp"

#include <fmt/format.h>

#include <charconv>

#include "proto/text.hpp"
#include "proto/typed.hpp"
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
  catalogue([&]<class Entry>(const Entry& entry) {
    if (entry.type != type) return;
    typename Entry::Type message;
    entry.body.read(json, message, Form::whole);
    result = std::move(message);
  });
  return result;
}

void begin_message(std::string_view type, wire::Writer& out) {
  out.open('{');
  out.key("type");
  out.text(type);
}

template <class Variant, class Catalogue>
std::string write_message(const Catalogue& catalogue, const Variant& message) {
  wire::Writer out;
  catalogue([&]<class Entry>(const Entry& entry) {
    const auto* typed = std::get_if<typename Entry::Type>(&message);
    if (typed == nullptr) return;
    begin_message(entry.type, out);
    entry.body.write_members(*typed, out);
    out.close('}');
  });
  return out.mark() == 0 ? "" : std::move(out).line();
}

/// Nearly every line that a server reads is an input in one fixed form. This reads that form
/// without the parser, and returns nothing for anything else.
std::optional<Input> read_usual_input(std::string_view rest) {
  const auto skip = [&](std::string_view text) {
    const bool is_there = rest.starts_with(text);
    if (is_there) rest.remove_prefix(text.size());
    return is_there;
  };
  const auto read_number = [&](std::int64_t& number) {
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    const std::size_t digits = end - rest.data();
    const bool is_plain = error == std::errc() && digits < 16 && (rest[0] > '0' || digits == 1);
    rest.remove_prefix(digits);
    return is_plain;
  };

  Input input;
  if (!skip(R"({"type":"input","seq":)") || !read_number(input.seq) || !skip(R"(,"action":")"))
    return {};
  const auto& names = wire::actions.names;
  const std::size_t index =
      std::ranges::find(names, rest.substr(0, rest.find('"'))) - names.begin();
  if (index == names.size() || !skip(names[index]) || !skip("\"")) return {};
  input.action = static_cast<Action>(index);
  if (skip(R"(,"tick":)") && !read_number(input.tick.emplace())) return {};
  return rest == "}" ? std::optional(input) : std::nullopt;
}

Json typed_rules(std::string_view typed) {
  const std::string text = narrowed(typed);
  if (preset_named(name_key(text))) return {{"preset", name_key(text)}};
  if (!text.empty() &&
      std::ranges::all_of(name_key(text), [](char c) { return c >= 'a' && c <= 'z'; }))
    throw BadValue("is not JSON, and not classic, modern or league");
  return parse_object(text);
}

/// Some defaults follow from the preset, so a setting counts as chosen if it differs from those.
Json chosen_settings(const Rules& rules, const Json& named = Json::object()) {
  const Json usual = parse_object(json_of({.preset = rules.preset}));
  const Json all = parse_object(json_of(rules));
  Json chosen = Json::object();
  for (auto item = all.begin(); item != all.end(); ++item) {
    const bool is_usual = item.key() == "preset" ? rules.preset == Rules{}.preset
                                                 : usual.value(item.key(), Json()) == item.value();
    if (!is_usual || named.contains(item.key())) chosen[item.key()] = item.value();
  }
  return chosen;
}

void add_house_rules(Json& request, const Rules& house_rules) {
  const std::string type = type_of(request);
  if (type != "join" && type != "set_rules" && type != "tournament_create") return;
  const Json given = request.value("rules", Json::object());
  if (!given.is_object() || house_rules == Rules{}) return;
  request["rules"] = chosen_settings(house_rules);
  request["rules"].update(given);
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

std::string encode_tournament_match(const TournamentMatch& match) {
  return wire::encode(wire::tournament_match, match);
}

Checked<ClientMessage> decode_client(std::string_view line, const Rules& house_rules) {
  if (const std::optional<Input> input = read_usual_input(line)) return *input;
  try {
    Json json = parse_object(line);
    add_house_rules(json, house_rules);
    if (auto message = read_message<ClientMessage>(wire::client_messages, json)) {
      return std::move(*message);
    }
    throw BadValue(fmt::format("has the unknown type \"{}\"", printable(type_of(json), 40)));
  } catch (const BadValue& bad) {
    return bad.to_error();
  }
}

Checked<ClientMessage> decode_query(std::string_view type,
                                    const std::map<std::string, std::string>& query) {
  Json json{{"type", type}};
  for (const auto& [name, text] : query) {
    const bool is_text = name == "id" || name == "name" || name == "player";
    if (is_text && !text.empty()) json[name] = text;
    const bool is_of_table = wire::score_table.has_key(name);
    if (text.empty() || (!is_of_table && name != "from" && name != "limit")) continue;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_number = error == std::errc() && end == text.data() + text.size();
    (is_of_table ? json["table"] : json)[name] = is_number ? Json(number) : Json(text);
  }
  try {
    return read_message<ClientMessage>(wire::client_messages, json).value();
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

Rules rules_from(std::string_view typed, std::optional<Preset> preset) {
  try {
    Rules rules;
    Json given = typed_rules(typed);
    if (preset) given["preset"] = name_of(*preset);
    wire::requested_rules.read(given, rules, Form::whole);
    return rules;
  } catch (BadValue& bad) {
    bad.nest_in("rules");
    throw std::runtime_error(bad.to_error().message);
  }
}

std::string rules_to_give(const Rules& rules, std::string_view typed) {
  return chosen_settings(rules, typed_rules(typed)).dump();
}

std::string json_of(const Rules& rules) {
  return wire::encode(wire::requested_rules, rules);
}

std::optional<std::string> encode_patch(const RoomState& before, const RoomState& after) {
  wire::Writer out;
  begin_message("patch", out);
  out.key("state");
  if (!wire::room_state.diff(before, after, out)) return std::nullopt;
  out.close('}');
  return std::move(out).line();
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

std::optional<Preset> preset_named(std::string_view name) {
  const auto& names = wire::preset_key.codec.names;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Preset>(found - names.begin());
}

template <class Enum>
  requires std::is_enum_v<Enum>
std::string_view name_of(Enum value) {
  using namespace wire;
  std::string_view name;
  static constexpr Tuple choices{
      preset_key.codec,  phases,       reasons, causes,     formats,
      tournament_phases, stages,       endings, tie_breaks, tournament_actions,
      organiser_actions, tv_choices,   doings,  doubts,     error_codes,
      season_actions,    roster_states};
  choices.for_each([&](const auto& choice) {
    if constexpr (requires { choice.name_of(value); }) name = choice.name_of(value);
  });
  return name;
}

template std::string_view name_of(Preset);
template std::string_view name_of(Phase);
template std::string_view name_of(Reason);
template std::string_view name_of(Cause);
template std::string_view name_of(Format);
template std::string_view name_of(TournamentPhase);
template std::string_view name_of(Stage);
template std::string_view name_of(Ending);
template std::string_view name_of(TieBreak);
template std::string_view name_of(TournamentChange::Action);
template std::string_view name_of(Organise::Action);
template std::string_view name_of(TvShows);
template std::string_view name_of(PersonEntry::Doing);
template std::string_view name_of(Claim::Doubt);
template std::string_view name_of(ErrorCode);
template std::string_view name_of(SeasonChange::Action);
template std::string_view name_of(RosterEntry::State);

}  // namespace rowduel::proto
