#pragma once

#include <string>

namespace rowduel::server {

/// Sends the log to standard error. `format` is "text" or "json".
void start_log(const std::string& level, const std::string& format);

}  // namespace rowduel::server
