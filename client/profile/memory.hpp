#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/core/catalogue.hpp"

namespace rowduel::client {

/// What the game remembers between runs. Losing it costs only some typing, so it raises no errors.
struct Memory {
  std::string name;
  /// The latest first.
  std::vector<std::string> servers;

  static Memory load(const std::filesystem::path& folder);
  void save(const std::filesystem::path& folder) const;
  void note_server(const std::string& address);
  /// The remembered name, or else the login name, or else a plain one.
  std::string usual_name(const Catalogue& say) const;
};

}  // namespace rowduel::client
