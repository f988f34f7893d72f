#include "client/cli/bot_options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <stdexcept>

#include "client/bot/levels.hpp"
#include "proto/codec.hpp"

namespace rowduel::client::cli {
namespace {

/// CLI::Range lets "nan" through.
CLI::Validator number_between(double least, double most) {
  const std::string range = fmt::format("from {:g} to {:g}", least, most);
  return {[=](const std::string& text) -> std::string {
            const double value = std::strtod(text.c_str(), nullptr);
            return value >= least && value <= most ? "" : "must be a number " + range;
          },
          range};
}

}  // namespace

void add_level_option(CLI::App& command, int& level) {
  command.add_option("--level", level, "How well it plays")
      ->check(CLI::Range(1, max_bot_level))
      ->capture_default_str();
}

void add_pace_option(CLI::App& command, std::optional<double>& pieces_per_second,
                     const char* help) {
  command.add_option("--pps", pieces_per_second, help)->check(number_between(0.05, 20));
}

void add_preset_option(CLI::App& command, std::optional<Preset>& preset, const char* help) {
  const auto read = [&preset](const std::string& name) { preset = proto::preset_named(name); };
  command.add_option_function<std::string>("--preset", read, help)
      ->check(CLI::IsMember({"classic", "modern", "league"}));
}

void add_tbp_timeout_option(CLI::App& command, Time& timeout) {
  const auto read = [&timeout](double count) {
    timeout = Time(static_cast<Time::rep>(count * 1e6));
  };
  const std::string help =
      fmt::format("Seconds that a TBP bot may take to answer (default: {})", timeout / 1s);
  command.add_option_function<double>("--tbp-timeout", read, help)->check(number_between(0.1, 600));
}

}  // namespace rowduel::client::cli
