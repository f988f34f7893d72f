#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/web/http.hpp"

namespace rowduel::server {

/// One of the files in page/, which are built into the program.
std::optional<Response> page_file(std::string_view name);

/// A QR code, as SVG.
Response qr_picture(const std::string& link);

}  // namespace rowduel::server
