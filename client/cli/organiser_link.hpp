#pragma once

#include <nlohmann/json_fwd.hpp>

#include "client/cli/destination.hpp"

namespace rowduel::client::cli {

struct OrganiserOptions {
  Destination destination;
  std::optional<std::string> secret;
  bool as_json = false;
};

void add_organiser_options(CLI::App& command, OrganiserOptions& options);

/// A subcommand that sends one request. Its arguments become the keys of that request.
struct Shortcut {
  const char* command;
  const char* action;
  const char* help;
  std::vector<std::string> keys;
};

/// `send` gets the request's `action` and those keys.
CLI::App& add_shortcut(CLI::App& parent, const Shortcut& shortcut,
                       const std::function<void(nlohmann::json)>& send);

/// A connection for the commands that run a server.
class OrganiserLink {
 public:
  /// Without `needs_secret`, it only reads, unless a secret was given.
  OrganiserLink(const OrganiserOptions& options, bool needs_secret);

  template <class Answer>
  Answer get(const proto::ClientMessage& request) {
    return ask<Answer>(records_, request, address_);
  }

 private:
  Address address_;
  RecordsClient records_;
};

/// Throws std::runtime_error, in the protocol's own words, unless it is a sound request.
proto::ClientMessage request_from(const nlohmann::json& json);

}  // namespace rowduel::client::cli
