#pragma once

#include <string>

namespace rowduel::server {

/// Sends the log to standard error, from another thread: if that is not read, old lines are
/// dropped. `format` is "text" or "json".
void start_log(const std::string& level, const std::string& format);

/// Writes out what is left. If nobody is reading, the process exits with 0 after a second.
void finish_log();

}  // namespace rowduel::server
