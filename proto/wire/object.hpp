#pragma once

#include <tuple>

#include "proto/text.hpp"
#include "proto/wire/values.hpp"

/// Maps a struct to a JSON object. One declaration of each key gives its encoding, its checks, its
/// place in a merge patch and its schema.
namespace rowduel::proto::wire {

template <class Tuple, class Visit>
void for_each(const Tuple& tuple, Visit visit) {
  std::apply([&](const auto&... items) { (visit(items), ...); }, tuple);
}

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// The merge patch between two unequal values.
template <class Codec, class T>
std::optional<Json> change(const Codec& codec, const T& before, const T& after) {
  if constexpr (requires { codec.diff(before, after); }) {
    return codec.diff(before, after);
  } else {
    return codec.write(after);
  }
}

template <class Owner, class Value, class Codec>
struct Key {
  /// A std::optional member is left out of the JSON when it is empty.
  static constexpr bool is_omitted_when_empty =
      is_optional<Value> && !requires { Codec::handles_absence; };

  const char* name;
  Value Owner::* member;
  Codec codec;
  const char* help;
  bool is_required;

  void write(const Owner& owner, Json& object) const {
    if constexpr (!is_omitted_when_empty) {
      object[name] = codec.write(owner.*member);
    } else if (owner.*member) {
      object[name] = codec.write(*(owner.*member));
    }
  }

  void read(const Json& object, Owner& owner, Form form) const {
    try {
      if (const auto found = object.find(name); found != object.end()) {
        read_value(*found, owner.*member, form);
      } else if (is_required && form == Form::whole) {
        throw BadValue("is missing");
      }
    } catch (BadValue& bad) {
      bad.nest_in(name);
      throw;
    }
  }

  void read_value(const Json& json, Value& value, Form form) const {
    if constexpr (!is_omitted_when_empty) {
      codec.read(json, value, form);
    } else if (form == Form::patch && json.is_null()) {
      value.reset();
    } else if (value) {
      codec.read(json, *value, form);
    } else {
      codec.read(json, value.emplace(), Form::whole);
    }
  }

  std::optional<Json> diff(const Owner& before, const Owner& after) const {
    const Value& from = before.*member;
    const Value& to = after.*member;
    if (from == to) return std::nullopt;
    if constexpr (is_omitted_when_empty) {
      if (!to) return Json();
      return from ? change(codec, *from, *to) : codec.write(*to);
    } else {
      return change(codec, from, to);
    }
  }

  void describe(Form form, Json& object, Json& definitions) const {
    Json schema = codec.schema(form, definitions);
    if (form == Form::patch && is_omitted_when_empty) schema = or_null(std::move(schema));
    if (form == Form::whole) schema["description"] = help;
    if (form == Form::whole && is_required) object["required"].push_back(name);
    object["properties"][name] = std::move(schema);
  }
};

template <class Owner, class Value, class Codec>
constexpr auto required(const char* name, Value Owner::* member, Codec codec, const char* help) {
  return Key<Owner, Value, Codec>{name, member, codec, help, true};
}

/// When the key is left out, the member keeps its default.
template <class Owner, class Value, class Codec>
constexpr auto optional(const char* name, Value Owner::* member, Codec codec, const char* help) {
  return Key<Owner, Value, Codec>{name, member, codec, help, false};
}

enum class UnknownKeys : std::uint8_t { ignored, refused };

template <class... Keys>
struct Object {
  std::tuple<Keys...> keys;
  UnknownKeys unknown_keys = UnknownKeys::ignored;
  /// If set, the schema is given once under this name and referred to.
  const char* definition = nullptr;

  constexpr Object with(UnknownKeys policy) const { return {keys, policy, definition}; }
  constexpr Object named(const char* name) const { return {keys, unknown_keys, name}; }

  template <class T>
  Json write(const T& value) const {
    Json json = Json::object();
    for_each(keys, [&](const auto& key) { key.write(value, json); });
    return json;
  }

  template <class T>
  void read(const Json& json, T& value, Form form) const {
    if (!json.is_object()) throw BadValue("must be an object");
    if (unknown_keys == UnknownKeys::refused) refuse_unknown_keys(json);
    for_each(keys, [&](const auto& key) { key.read(json, value, form); });
  }

  void refuse_unknown_keys(const Json& json) const {
    for (auto item = json.begin(); item != json.end(); ++item) {
      bool is_known = false;
      for_each(keys, [&](const auto& key) { is_known = is_known || item.key() == key.name; });
      if (!is_known) {
        throw BadValue("is not a known key", ErrorCode::bad_message, printable(item.key(), 40));
      }
    }
  }

  template <class T>
  std::optional<Json> diff(const T& before, const T& after) const {
    Json json;
    for_each(keys, [&](const auto& key) {
      if (std::optional<Json> changed = key.diff(before, after)) {
        json[key.name] = std::move(*changed);
      }
    });
    if (json.is_null()) return std::nullopt;
    return json;
  }

  Json schema(Form form, Json& definitions) const {
    Json json{{"type", "object"}};
    if (unknown_keys == UnknownKeys::refused) json["additionalProperties"] = false;
    for_each(keys, [&](const auto& key) { key.describe(form, json, definitions); });
    if (definition == nullptr) return json;
    const std::string name = std::string(definition) + (form == Form::patch ? "_patch" : "");
    definitions[name] = std::move(json);
    return reference_to(name);
  }
};

template <class... Keys>
constexpr Object<Keys...> object(Keys... keys) {
  return {{keys...}};
}

/// An object with a key for each seat that has a value.
template <class T, class Codec>
constexpr auto per_seat(Codec codec) {
  using Seats = PerSeat<std::optional<T>>;
  return object(optional("a", &Seats::a, codec, "Seat a's."),
                optional("b", &Seats::b, codec, "Seat b's."));
}

}  // namespace rowduel::proto::wire
