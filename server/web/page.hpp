#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/web/http.hpp"

namespace rowduel::server {

/// One of the site's files, which are built into the program.
std::optional<Response> page_file(std::string_view name);

/// False if the program was built without Emscripten.
bool has_browser_game();
/// Made by cmake/PageFiles.cmake. Empty if there is no such file.
std::string_view gzipped_file(std::string_view name);

/// A QR code, as SVG.
Response qr_picture(const std::string& link);

}  // namespace rowduel::server
