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

/// Describes a subcommand that sends one request. Its arguments become the request's keys.
struct Shortcut {
  const char* command;
  const char* action;
  const char* help;
  std::vector<std::string> keys;
};

/// `send` gets the request's `action` and those keys.
CLI::App& add_shortcut(CLI::App& parent, const Shortcut& shortcut,
                       const std::function<void(nlohmann::json)>& send);

// Each of these adds --some-key, which sets some_key in the request.
void add_number_flag(CLI::App& command, const std::shared_ptr<nlohmann::json>& request,
                     const std::string& key, const char* help);
void add_text_flag(CLI::App& command, const std::shared_ptr<nlohmann::json>& request,
                   const std::string& key, const char* help);

/// If `needs_password` is false and no password was given, the connection can only read.
Connection organiser_link(const OrganiserOptions& options, bool needs_password);

/// Throws std::runtime_error, with the protocol's own message, if the request is not valid.
proto::ClientMessage request_from(const nlohmann::json& json);

/// Text that is no whole number stays text, so that `request_from` refuses it with its key's range.
nlohmann::json number_in(const std::string& typed);

}  // namespace rowduel::client::cli
