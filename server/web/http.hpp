#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/lobby/link.hpp"

/// HTTP in the site's own terms, so that it does not depend on a library's.
namespace rowduel::server {

struct Request {
  std::string method;
  std::string path;
  std::string host;
  std::string address;
  /// Decoded. Basic authentication counts as `password`.
  std::map<std::string, std::string> query;

  std::optional<std::string> parameter(const std::string& name) const;
};

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body;
  Headers headers;
};

/// The two ways to answer. Exactly one must succeed.
struct Reply {
  /// May be kept, and called later.
  std::function<void(const Response&)> respond;
  /// Offers a link whose lines become events. If that is refused, nothing has been sent.
  std::function<Refusal(const std::function<Refusal(Link&)>& admit)> stream;
};

Response response_to(const proto::Error& error);
/// Its own, and those that every response has.
Headers headers_of(const Response& response);

}  // namespace rowduel::server
