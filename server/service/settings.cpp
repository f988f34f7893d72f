#include "server/service/settings.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "common/system/files.hpp"
#include "common/system/machine.hpp"
#include "proto/address.hpp"
#include "proto/codec.hpp"
#include "proto/text.hpp"
#include "proto/typed.hpp"
#include "server/net/trusted_proxies.hpp"
#include "server/store/store.hpp"

namespace rowduel::server {
namespace {

/// Adds `--some-name`, which ROWDUEL_SOME_NAME sets too.
template <class T>
CLI::Option* add_setting(CLI::App& app, const std::string& name, T& value, const char* help) {
  std::string variable = "ROWDUEL_";
  for (const char c : name) variable += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return app.add_option("--" + name, value, help)->envname(variable)->capture_default_str();
}

CLI::Validator whole_number(int max, const std::string& alternative = {}) {
  const auto check = [=](std::string& value) -> std::string {
    if (!alternative.empty() && proto::name_key(proto::narrowed(value)) == alternative) {
      value = alternative;
    } else if (const auto number = proto::whole_number_in(value, 0, max)) {
      value = std::to_string(*number);  // CLI11 would read a leading zero as octal.
    } else {
      return proto::whole_number_problem(value, 0, max) +
             (alternative.empty() ? "" : ", or " + alternative);
    }
    return "";
  };
  return {check, ""};
}

CLI::Validator one_of(std::initializer_list<const char*> names) {
  return CLI::IsMember(
      std::vector<std::string>(names.begin(), names.end()),
      [](const std::string& typed) { return proto::name_key(proto::narrowed(typed)); });
}

/// The other programs read the same variable, so this takes the same words as they do.
std::string read_switch(std::string& value) {
  const std::optional<bool> is_on = switch_in(proto::narrowed(value));
  if (!is_on) return fmt::format("\"{}\" is not on or off", proto::printable(value, 40));
  value = *is_on ? "on" : "off";
  return "";
}

std::string read_bind_address(std::string& value) {
  value = proto::narrowed(value);
  if (value.empty()) return "";
  const std::string typed = proto::printable(value, 40);
  const std::optional<proto::Address> address = proto::parse_address(value, 0);
  if (!address) return fmt::format("\"{}\" is not an address, such as 192.168.1.20 or ::1", typed);
  if (address->port != 0 || value.find('/') != std::string::npos) {
    return fmt::format(
        "\"{}\" is more than an address. Give only {}, and any port with --port or --http-port",
        typed, address->host);
  }
  // An interface's name keeps its case.
  if (value.find('%') == std::string::npos || value.starts_with('[')) value = address->host;
  return "";
}

std::string address_problem(const std::string& value) {
  return value.empty() || proto::parse_address(value)
             ? ""
             : fmt::format("\"{}\" is not an address, such as 192.168.1.20 or https://den.example",
                           proto::printable(value, 40));
}

std::string house_rules_problem(const std::string& value) try {
  const Rules rules = value.empty() ? Rules{} : proto::rules_from(value);
  if (rules == rules.for_the_house()) return "";
  return "the house rules cannot set players, handicap, seed, setup, setup_b or challenge, since "
         "those are about one game";
} catch (const std::runtime_error& error) {
  return error.what();
}

std::string proxies_problem(const std::string& value) try {
  const TrustedProxies proxies(value);
  return "";
} catch (const std::runtime_error& error) {
  return error.what();
}

/// As a flag, an empty value is nearly always a shell variable that was never set, and here it
/// would leave the server open.
void refuse_empty_flags(const CLI::App& app) {
  for (const char* flag :
       {"--password", "--password-file", "--admin-password", "--admin-password-file"}) {
    const CLI::Option* option = app.get_option(flag);
    if (option->count() > 0 && proto::trimmed_password(option->results().back()).empty()) {
      throw std::runtime_error(fmt::format("{} is empty: give it a value, or leave it out", flag));
    }
  }
}

/// From version 2.4, CLI11 ignores a variable that fails its check.
void refuse_bad_variables(CLI::App& app) {
  for (CLI::Option* option : app.get_options()) {
    const char* value = std::getenv(option->get_envname().c_str());
    if (option->count() > 0 || value == nullptr || *value == '\0') continue;
    try {
      option->add_result(value)->run_callback();
    } catch (const CLI::Error& error) {
      throw std::runtime_error(fmt::format("{}: {}", option->get_envname(), error.what()));
    }
  }
}

/// Of the two ways to give a password, the one from the stronger source wins. Call this before
/// the config file is read.
int preference_for(const CLI::App& app, const std::string& flag) {
  const auto strength = [&](const std::string& name) {
    const CLI::Option* option = app.get_option(name);
    return std::ranges::count(app.parse_order(), option) > 0 ? 2
                                                             : std::min<int>(1, option->count());
  };
  return strength(flag) - strength(flag + "-file");
}

std::string password_in(const std::string& file, const std::string& what) try {
  std::string text = read_password(file);
  if (proto::trimmed_password(text).empty()) throw std::runtime_error("its first line is empty");
  return text;
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("{} file {}: {}", what, file, error.what()));
}

/// `what` names the password in an error.
void settle_password(std::string& password, const std::string& file, int preference,
                     const std::string& what) {
  if (preference < 0) password.clear();
  if (!file.empty() && preference <= 0) {
    if (!password.empty())
      throw std::runtime_error(fmt::format("give {0} {1} or {0} {1} file, not both",
                                           what == "password" ? "a" : "an", what));
    password = password_in(typed_path(file).string(), what);
  }
  if (!proto::is_utf8(password) || password.find('\0') != std::string::npos ||
      proto::to_code_points(password).size() > proto::max_password_characters) {
    throw std::runtime_error(fmt::format("the {} must be UTF-8, of at most {} characters", what,
                                         proto::max_password_characters));
  }
}

}  // namespace

void declare_settings(CLI::App& app, Settings& settings) {
  ServerOptions& server = settings.server;
  const CLI::Validator count = whole_number(1'000'000);
  add_setting(app, "config", settings.config, "A TOML file of settings")->configurable(false);
  add_setting(app, "bind", server.bind, "The address to listen on (default: all of them)")
      ->transform(CLI::Validator(read_bind_address, ""));
  add_setting(app, "port", server.port, "TCP for games, and UDP for discovery; 0 takes a free one")
      ->transform(whole_number(65535));
  add_setting(app, "http-port", settings.http_port, "For the spectator page and the API, or off")
      ->transform(whole_number(65535, "off"));
  add_setting(app, "discovery", settings.discovery, "Whether to answer those who look for servers")
      ->transform(CLI::Validator(read_switch, "{on,off}"));
  add_setting(app, "data-dir", settings.data_dir,
              "For the records (default: the user's data folder, which the log names)");
  add_setting(app, "replay-megabytes", settings.replay_megabytes,
              "Past this, the oldest replays go; 0 is no limit (default: as last given, or 500)")
      ->transform(count);
  add_setting(app, "name", server.name, "What lists of servers show (default: the machine's name)");
  add_setting(app, "password", server.password, "Needed to play and to watch");
  add_setting(app, "password-file", settings.password_file, "Its first line is the password");
  add_setting(app, "admin-password", server.admin_password,
              "The organiser's (default: one is made, and `admin-link` shows it)");
  add_setting(app, "admin-password-file", settings.admin_password_file,
              "Its first line is the organiser's password");
  add_setting(app, "rules", settings.rules,
              "The house rules, which rooms get unless they ask: classic, modern, league or JSON")
      ->check(house_rules_problem);
  add_setting(app, "advertise", server.advertise,
              "The address to show people (default: this machine's)")
      ->check(address_problem);
  add_setting(app, "trusted-proxies", server.trusted_proxies,
              "Addresses or networks whose X-Forwarded-For is believed, with commas between")
      ->check(proxies_problem);
  add_setting(app, "address-file", settings.address_file,
              "Where `announce` keeps the host's addresses, for a server in a container");
  add_setting(app, "max-connections", server.max_connections, "0 is no limit")->transform(count);
  add_setting(app, "max-connections-per-address", server.max_connections_per_address,
              "0 is no limit")
      ->transform(count);
  add_setting(app, "max-rooms", server.max_rooms, "0 is no limit")->transform(count);
  add_setting(app, "away-seconds", server.away_seconds,
              "How long a player may be away in each match, in all")
      ->transform(whole_number(proto::place_kept_time / ticks_per_second));
  add_setting(app, "drain-seconds", server.drain_seconds,
              "How long running matches get after SIGTERM")
      ->transform(count);
  add_setting(app, "log-level", settings.log_level, "How much to log")
      ->transform(one_of({"debug", "info", "warn", "error", "off"}));
  add_setting(app, "log-format", settings.log_format, "Lines for people, or JSON objects")
      ->transform(one_of({"text", "json"}));
}

void complete_settings(CLI::App& app, Settings& settings) {
  ServerOptions& server = settings.server;
  refuse_bad_variables(app);
  refuse_empty_flags(app);
  const int preference = preference_for(app, "--password");
  const int admin_preference = preference_for(app, "--admin-password");
  if (!settings.config.empty()) apply_config_file(app, typed_path(settings.config).string());
  settle_password(server.password, settings.password_file, preference, "password");
  settle_password(server.admin_password, settings.admin_password_file, admin_preference,
                  "admin password");

  if (settings.http_port != "off") server.http_port = std::stoi(settings.http_port);
  if (!settings.rules.empty()) server.house_rules = proto::rules_from(settings.rules);
  if (settings.discovery == "on") server.discovery_port = 0;
  // The database decides whether a folder named ~ is meant.
  const std::filesystem::path database =
      std::filesystem::path(settings.data_dir) / Store::file_name;
  server.data_dir = settings.data_dir.empty() ? data_folder() : typed_path(database).parent_path();
  server.address_file = typed_path(settings.address_file);
  if (settings.replay_megabytes)
    server.replay_bytes = *settings.replay_megabytes * std::int64_t{1'000'000};
  if (server.name.empty()) server.name = machine_name();
}

}  // namespace rowduel::server
