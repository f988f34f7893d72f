#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "proto/limits.hpp"
#include "server/net/addresses.hpp"
#include "server/net/health.hpp"
#include "server/net/server.hpp"

namespace rowduel::server {
namespace {

struct Settings {
  ServerOptions server{.port = proto::default_port};
  std::string advertise;
  std::string log_level = "info";
  std::string http_port = "off";
  std::string discovery = "off";
  std::string data_dir;
};

/// Adds `--some-name`, which ROWDUEL_SOME_NAME sets too.
template <class T>
CLI::Option* add_setting(CLI::App& app, const std::string& name, T& value, const char* help) {
  std::string variable = "ROWDUEL_";
  for (const char c : name) variable += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return app.add_option("--" + name, value, help)->envname(variable)->capture_default_str();
}

void declare(CLI::App& app, Settings& settings) {
  ServerOptions& server = settings.server;
  const CLI::Range count(0, 1'000'000);
  add_setting(app, "bind", server.bind, "The address to listen on (default: all of them)");
  add_setting(app, "port", server.port, "The TCP port for games; 0 takes a free one")
      ->check(CLI::Range(0, 65535));
  add_setting(app, "max-connections", server.max_connections, "0 is no limit")->check(count);
  add_setting(app, "max-connections-per-address", server.max_connections_per_address,
              "0 is no limit")
      ->check(count);
  add_setting(app, "advertise", settings.advertise,
              "The address to show people (default: this machine's)");
  add_setting(app, "log-level", settings.log_level, "How much to log")
      ->check(CLI::IsMember({"debug", "info", "warn", "error", "off"}));

  const std::string reserved = "Reserved (accepted, with no effect in this version)";
  add_setting(app, "http-port", settings.http_port, "")->group(reserved);
  add_setting(app, "discovery", settings.discovery, "")->group(reserved);
  add_setting(app, "data-dir", settings.data_dir, "")->group(reserved);
}

void serve(const Settings& settings) {
  Server server(settings.server);
  server.stop_on_signals();

  const std::string& bind = settings.server.bind;
  spdlog::info("Rowduel {} is listening on {} port {}", ROWDUEL_VERSION,
               bind.empty() ? "all addresses," : bind, server.port());
  std::vector<std::string> addresses;
  if (bind.empty()) addresses = lan_addresses(server.port());
  if (!settings.advertise.empty()) addresses = {settings.advertise};
  for (const std::string& address : addresses) {
    spdlog::info("players can join with: rowduel --connect {}", address);
  }
  if (settings.http_port != "off" || settings.discovery != "off") {
    spdlog::warn("this version has no HTTP and no discovery");
  }

  server.run();
  spdlog::info("stopped");
}

int run(int argc, char** argv) {
  CLI::App app("The Rowduel match server.", "rowduel-server");
  app.set_version_flag("--version", "rowduel-server " ROWDUEL_VERSION);
  Settings settings;
  declare(app, settings);
  const CLI::App* health =
      app.add_subcommand("health", "Exit with 0 if the server with these settings answers")
          ->fallthrough();
  CLI11_PARSE(app, argc, argv);

  if (health->parsed()) {
    if (const auto problem = check_health(settings.server)) throw std::runtime_error(*problem);
    std::puts("ok");
    return 0;
  }
  // A log that nobody reads any more must not end the matches.
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_default_logger(spdlog::stderr_color_st("server"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  spdlog::set_level(spdlog::level::from_str(settings.log_level));
  serve(settings);
  return 0;
}

}  // namespace
}  // namespace rowduel::server

int main(int argc, char** argv) {
  try {
    return rowduel::server::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "rowduel-server: %s\n", error.what());
    return 1;
  }
}
