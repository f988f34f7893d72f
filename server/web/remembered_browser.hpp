#pragma once

#include <string_view>

#include "server/web/http.hpp"

// Safari deletes what a site's scripts have stored once the site has gone unused for some weeks,
// but spares the cookies that its server has set. So the game's page has the server put a copy of
// its key and names in a cookie. The server keeps nothing, and does not know what the text means.
namespace rowduel::server {

/// The page adds its own port and a slash. See client/web/page/remembered.js.
constexpr std::string_view remember_route = "/remember/";
constexpr const char* remember_header = "Rowduel-Remember";
/// A browser drops a cookie of over 4,096 bytes.
constexpr std::size_t max_remembered_bytes = 3800;

/// Sets the cookie to the request's `to_remember`. Without that, answers with the cookie's text.
Response remember_browser(const Request& request);

}  // namespace rowduel::server
