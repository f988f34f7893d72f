#pragma once

#include <optional>
#include <string>

#include "proto/messages.hpp"
#include "server/lobby/store_queue.hpp"

namespace rowduel::server {

// These answer requests for records, on a store thread. A refusal is an answer too. `player` is the
// id of whoever asks, and is empty for anyone who is not signed in.

proto::ServerMessage look_up(RecordStore& store, const proto::ListScores& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::ListScoreTables& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::ListBests& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::ListMatches& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::ListRatings& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::GetTonight& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::GetReplay& request,
                             const std::string& player);
proto::ServerMessage look_up(RecordStore& store, const proto::ListTournaments& request,
                             const std::string& player);

proto::Error no_replay();
/// Logs the problem too.
proto::Error records_unavailable(const std::string& problem);

}  // namespace rowduel::server
