#pragma once

#include <functional>
#include <string>

#include "proto/discovery.hpp"
#include "server/lobby/lobby.hpp"
#include "server/web/door.hpp"
#include "server/web/http.hpp"
#include "server/web/public_address.hpp"

namespace rowduel::server {

proto::ServerInfo info_of(const PublicAddress& public_address, const Lobby& lobby);

/// The routes. They only read.
class Site {
 public:
  /// These reach what the site itself does not know of.
  struct Services {
    std::function<std::string()> metrics;
    /// This runs on another thread, and may throw std::runtime_error.
    std::function<Response()> backup;
  };

  Site(Lobby& lobby, StoreQueue& store_queue, const PublicAddress& public_address,
       Services services)
      : lobby_(lobby),
        store_queue_(store_queue),
        public_address_(public_address),
        services_(std::move(services)),
        door_(lobby) {}

  Door& door() { return door_; }
  void handle(const Request& request, const Reply& reply, Tick now);

 private:
  Refusal check_password(const Request& request, Tick now);
  std::optional<Response> open_route(const Request& request) const;
  Refusal guarded_route(const Request& request, const Reply& reply, Tick now);
  Refusal show_qr_code(const Request& request, const Reply& reply);
  Refusal send_backup(const Request& request, const Reply& reply);
  Refusal watch(const Request& request, const Reply& reply, Tick now);
  Refusal add_viewer(const Request& request, Link& link, Tick now);
  Refusal admit(const Request& request, Link& link, Tick now);
  Refusal read_records(const Reply& reply, std::function<Response(RecordStore&)> read,
                       StoreQueue::Lane lane = StoreQueue::Lane::listings);

  // These are defined in record_routes.cpp. An item's route is /api/LIST/ID, and then any `part`.
  Refusal show_records(const Request& request, const Reply& reply);
  Refusal show_item(const std::string& list, const std::string& id, const std::string& part,
                    const Request& request, const Reply& reply);
  Refusal show_list(const proto::ClientMessage& ask, const Reply& reply);
  Refusal show_tournament(const proto::GetTournament& page, const std::string& part,
                          const Reply& reply);
  Refusal show_player(proto::GetPlayer ask, const Reply& reply);

  Lobby& lobby_;
  StoreQueue& store_queue_;
  const PublicAddress& public_address_;
  Services services_;
  Door door_;
  int reads_waiting_ = 0;
};

}  // namespace rowduel::server
