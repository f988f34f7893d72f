#include "server/web/remembered_browser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rowduel::server {
namespace {

constexpr std::string_view cookie_prefix = "rowduel=";
/// Chrome allows no more than 400 days. Each visit starts them again.
constexpr int cookie_seconds = 400 * 24 * 60 * 60;

/// Only base64 is let through, so that a text cannot add an attribute or a header of its own.
bool fits_in_cookie(std::string_view text) {
  constexpr std::string_view base64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
  return text.size() <= max_remembered_bytes &&
         text.find_first_not_of(base64) == std::string_view::npos;
}

/// Empty if there is no such cookie, or if it is not one that a server could have set.
std::string_view remembered_in(std::string_view cookies) {
  while (!cookies.empty()) {
    const std::string_view cookie = cookies.substr(0, cookies.find(';'));
    if (cookie.starts_with(cookie_prefix)) {
      const std::string_view text = cookie.substr(cookie_prefix.size());
      return fits_in_cookie(text) ? text : "";
    }
    cookies.remove_prefix(std::min(cookies.find_first_not_of("; ", cookie.size()), cookies.size()));
  }
  return "";
}

}  // namespace

Response remember_browser(const Request& request) {
  // A browser names the origin of every POST, and no page can make it name another.
  if (request.method != "POST" || request.origin.empty() || request.is_from_another_site()) {
    Response refusal = response_to(
        {proto::ErrorCode::not_allowed, "This takes only a POST from the game's own page."});
    refusal.status = 403;
    return refusal;
  }
  if (!fits_in_cookie(request.to_remember)) {
    return response_to(
        {proto::ErrorCode::bad_message, fmt::format("{} must be base64, of at most {} characters.",
                                                    remember_header, max_remembered_bytes)});
  }
  Response response{.type = "text/plain; charset=utf-8"};
  if (request.to_remember.empty()) {
    response.body = remembered_in(request.cookies);
    return response;
  }
  // With no Path, a browser uses the request's own folder, even behind a proxy that adds a prefix.
  response.headers = {
      {"Set-Cookie", fmt::format("{}{}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_prefix,
                                 request.to_remember, cookie_seconds,
                                 request.origin.starts_with("https://") ? "; Secure" : "")}};
  return response;
}

}  // namespace rowduel::server
