#pragma once

#include <functional>
#include <string>

#include "proto/discovery.hpp"
#include "server/lobby/lobby.hpp"
#include "server/web/http.hpp"
#include "server/web/whereabouts.hpp"

namespace rowduel::server {

proto::ServerInfo info_of(const Whereabouts& whereabouts, const Lobby& lobby);

/// The routes. They only read.
class Site {
 public:
  Site(Lobby& lobby, Archive& archive, const Whereabouts& whereabouts,
       std::function<std::string()> metrics)
      : lobby_(lobby), archive_(archive), whereabouts_(whereabouts), metrics_(std::move(metrics)) {}

  void handle(const Request& request, const Reply& reply, Tick now);

 private:
  std::optional<Response> open_route(const std::string& path) const;
  Refusal guarded_route(const Request& request, const Reply& reply, Tick now);
  Refusal watch(const Request& request, const Reply& reply, Tick now);
  Refusal list(const std::string& type, const Request& request, const Reply& reply);
  Refusal read_records(const Reply& reply, std::function<Response(Store&)> read);

  Lobby& lobby_;
  Archive& archive_;
  const Whereabouts& whereabouts_;
  std::function<std::string()> metrics_;
  int reads_waiting_ = 0;
};

}  // namespace rowduel::server
