#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/messages.hpp"

namespace rowduel::proto {

/// The value, or why it was refused.
template <class T>
using Checked = std::variant<T, Error>;

/// One line of JSON, with its newline.
std::string encode_client(const ClientMessage& message);
std::string encode_server(const ServerMessage& message);
/// One entry of a tournament's `matches`, with no newline.
std::string encode_tournament_match(const TournamentMatch& match);

Checked<ClientMessage> decode_client(std::string_view line);
Checked<ServerMessage> decode_server(std::string_view line);

/// The request for a list that an HTTP query stands for. The protocol's own checks apply to it.
Checked<ClientMessage> decode_query(std::string_view type,
                                    const std::map<std::string, std::string>& query);

/// `text` as a JSON string, with its quotes.
std::string json_string(std::string_view text);

/// Reads the `rules` object of a join by itself, as after `--rules`. Throws std::runtime_error.
/// A `preset` that is given takes the place of the text's own.
Rules rules_from(std::string_view json, std::optional<Preset> preset = {});
std::string json_of(const Rules& rules);

/// The line of the patch between them, or nothing if they are equal.
std::optional<std::string> encode_patch(const RoomState& before, const RoomState& after);
/// After an error, `state` is half changed and should be thrown away.
std::optional<Error> apply(RoomState& state, const Patch& patch);

std::optional<Preset> preset_named(std::string_view name);
std::string_view name_of(Preset preset);
std::string_view name_of(Phase phase);
std::string_view name_of(Reason reason);
std::string_view name_of(ErrorCode code);
std::string_view name_of(Cause cause);
std::string_view name_of(Format format);
std::string_view name_of(TournamentPhase phase);
std::string_view name_of(Stage stage);
std::string_view name_of(Ending ending);
std::string_view name_of(TieBreak tie_break);
std::string_view name_of(TournamentChange::Action action);
std::string_view name_of(Organise::Action action);
std::string_view name_of(TvShows shows);
std::string_view name_of(PersonEntry::Doing doing);
std::string_view name_of(Claim::Doubt doubt);

}  // namespace rowduel::proto
