#pragma once

#include <string>

namespace CLI {
class App;
}

namespace rowduel::server {

/// Gives the file's values to the options that no flag or variable has set. Throws
/// std::runtime_error, naming the line and the key, at the first mistake.
void apply_config_file(CLI::App& app, const std::string& path);

}  // namespace rowduel::server
