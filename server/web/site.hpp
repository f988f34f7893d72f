#pragma once

#include <functional>
#include <string>

#include "proto/discovery.hpp"
#include "server/lobby/lobby.hpp"
#include "server/web/http.hpp"
#include "server/web/public_address.hpp"

namespace rowduel::server {

proto::ServerInfo info_of(const PublicAddress& public_address, const Lobby& lobby);

/// The routes. They only read.
class Site {
 public:
  Site(Lobby& lobby, StoreQueue& store_queue, const PublicAddress& public_address,
       std::function<std::string()> metrics)
      : lobby_(lobby),
        store_queue_(store_queue),
        public_address_(public_address),
        metrics_(std::move(metrics)) {}

  void handle(const Request& request, const Reply& reply, Tick now);

 private:
  std::optional<Response> open_route(const Request& request) const;
  Refusal guarded_route(const Request& request, const Reply& reply, Tick now);
  Refusal show_qr_code(const Reply& reply, const std::string& link);
  Refusal watch(const Request& request, const Reply& reply, Tick now);
  Refusal add_viewer(const Request& request, Link& link, Tick now);
  Refusal admit(const Request& request, Link& link, Tick now);
  Refusal list(const std::string& type, const Request& request, const Reply& reply);
  Refusal show_tournament(const Request& request, const Reply& reply);
  Refusal read_records(const Reply& reply, std::function<Response(RecordStore&)> read);

  Lobby& lobby_;
  StoreQueue& store_queue_;
  const PublicAddress& public_address_;
  std::function<std::string()> metrics_;
  int reads_waiting_ = 0;
};

}  // namespace rowduel::server
