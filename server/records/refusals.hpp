#pragma once

#include <fmt/format.h>

#include "proto/messages.hpp"
#include "server/records/look_alikes.hpp"

// Both the lobby and the store give these errors about people.
namespace rowduel::server {

inline proto::Error name_taken(const std::string& name) {
  return {proto::ErrorCode::name_taken,
          fmt::format("The name \"{}\" belongs to another player on this server.", name)};
}

inline proto::Error name_misleads(const std::string& name) {
  return {proto::ErrorCode::bad_name,
          fmt::format("The name \"{}\" could be taken for someone else's.", name),
          proto::Cause::name_reserved};
}

/// Nobody may pass for the organiser, or for someone whose name has been taken away.
inline std::optional<proto::Error> check_not_reserved(const std::string& name) {
  for (const char* reserved : {proto::organiser_name, "Organizer", proto::hidden_name}) {
    if (latin_look_alike(name) == proto::name_key(reserved)) return name_misleads(name);
  }
  return std::nullopt;
}

inline proto::Error nobody_named(const std::string& name) {
  return {proto::ErrorCode::not_found, fmt::format("Nobody here is called \"{}\".", name)};
}

inline proto::Error no_such_player() {
  return {proto::ErrorCode::not_found, "There is no such player."};
}

inline proto::Error no_such_season() {
  return {proto::ErrorCode::not_found, "There is no such season."};
}

inline proto::Error try_kept_back() {
  return {
      proto::ErrorCode::not_allowed,
      "Nobody can watch a try until its time trial has ended, since everyone gets the same pieces.",
      proto::Cause::kept_back};
}

inline proto::Error challenge_kept_back() {
  return {proto::ErrorCode::not_allowed,
          "Nobody can watch a try at the challenge until its day has ended, since everyone gets "
          "the same pieces.",
          proto::Cause::day_not_over};
}

inline proto::Error awaiting_approval() {
  return {
      proto::ErrorCode::not_allowed,
      "The organiser approves each new name here, and has been asked. Say hello again in a moment.",
      proto::Cause::awaiting_approval};
}

inline proto::Error approval_needs_key() {
  return {proto::ErrorCode::not_allowed,
          "The organiser approves each new name here, so a guest cannot play: put a \"key\" in the "
          "hello.",
          proto::Cause::key_needed};
}

inline proto::Error banned() {
  return {proto::ErrorCode::removed, "The organiser has banned you from this server.",
          proto::Cause::banned};
}

inline proto::Error key_needed() {
  return {proto::ErrorCode::not_allowed, "Only a player can do that: put a \"key\" in the hello.",
          proto::Cause::key_needed};
}

/// Reports a missing key that only some actions of a request need.
inline proto::Error missing_key(const std::string& key) {
  return {proto::ErrorCode::bad_message, '"' + key + "\" is missing."};
}

}  // namespace rowduel::server
