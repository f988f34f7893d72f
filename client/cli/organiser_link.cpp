#include "client/cli/organiser_link.hpp"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "common/system/files.hpp"
#include "proto/codec.hpp"
#include "proto/typed.hpp"

namespace rowduel::client::cli {
namespace {

/// Reads the password where the local server keeps it. It is never sent to another machine.
std::string secret_of_this_machine(const Address& address) {
  if (address.host != "localhost" && address.host != "::1" && address.host != "127.0.0.1")
    throw std::runtime_error(
        "Give the organiser's password, with --admin-password or ROWDUEL_ADMIN_PASSWORD.");

  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return typed_path(value != nullptr ? value : "");
  };
  std::filesystem::path file = variable("ROWDUEL_ADMIN_PASSWORD_FILE");
  const std::filesystem::path folder = variable("ROWDUEL_DATA_DIR");
  if (file.empty()) file = (folder.empty() ? data_folder() : folder) / proto::admin_secret_file;
  try {
    return read_password(file);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format(
        "The organiser's password cannot be read from {}: {}. Give it with --admin-password.",
        file.string(), error.what()));
  }
}

}  // namespace

void add_organiser_options(CLI::App& command, OrganiserOptions& options) {
  add_destination(command, options.destination, nullptr);
  command
      .add_option(
          "--admin-password", options.secret,
          "The organiser's (default, for a server on this machine: the one in its data folder)")
      ->envname("ROWDUEL_ADMIN_PASSWORD");
  command.add_flag("--json", options.as_json, "Print the server's answer as it is");
  command.require_subcommand(1)->fallthrough();
}

void add_number_flag(CLI::App& command, const std::shared_ptr<nlohmann::json>& request,
                     const std::string& key, const char* help) {
  std::string flag = "--" + key;
  std::ranges::replace(flag, '_', '-');
  command
      .add_option_function<std::string>(
          flag, [request, key](const std::string& typed) { (*request)[key] = number_in(typed); },
          help)
      ->type_name("INT");
}

void add_text_flag(CLI::App& command, const std::shared_ptr<nlohmann::json>& request,
                   const std::string& key, const char* help) {
  command.add_option_function<std::string>(
      "--" + key, [request, key](const std::string& typed) { (*request)[key] = typed; }, help);
}

CLI::App& add_shortcut(CLI::App& parent, const Shortcut& shortcut,
                       const std::function<void(nlohmann::json)>& send) {
  CLI::App& command = *parent.add_subcommand(shortcut.command, shortcut.help);
  const auto values = std::make_shared<std::map<std::string, std::string>>();
  for (const std::string& key : shortcut.keys) command.add_option(key, (*values)[key])->required();
  command.callback([values, send, action = shortcut.action] {
    nlohmann::json request{{"action", action}};
    for (const auto& [key, value] : *values)
      request[key] =
          key == "position" || key == "number" ? number_in(value) : nlohmann::json(value);
    send(std::move(request));
  });
  return command;
}

Connection organiser_link(const OrganiserOptions& options, bool needs_password) {
  const Address address = address_of(options.destination);
  if (options.secret) return {address, {.admin = options.secret}};
  if (needs_password) return {address, {.admin = secret_of_this_machine(address)}};
  return {address, reader_of(options.destination)};
}

nlohmann::json number_in(const std::string& typed) {
  const auto number = proto::whole_number_in(typed, -proto::max_integer, proto::max_integer);
  return number ? nlohmann::json(*number) : nlohmann::json(typed);
}

proto::ClientMessage request_from(const nlohmann::json& json) {
  auto decoded =
      proto::decode_client(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  if (const auto* error = std::get_if<proto::Error>(&decoded))
    throw std::runtime_error(error->message);
  auto& request = std::get<proto::ClientMessage>(decoded);
  if (auto* create = std::get_if<proto::TournamentCreate>(&request))
    create->given_rules = json.value("rules", nlohmann::json::object()).dump();
  return std::move(request);
}

}  // namespace rowduel::client::cli
