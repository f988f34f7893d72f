#pragma once

#include "proto/messages.hpp"
#include "server/lobby/store_queue.hpp"

/// Answers requests for records, on the store_queue's thread. A refusal is an answer too.
namespace rowduel::server {

proto::ServerMessage look_up(RecordStore& store, const proto::ListScores& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::ListBests& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::ListMatches& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::ListRatings& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::GetReplay& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::NameScore& request,
                             const Reader& reader);

proto::ServerMessage look_up(RecordStore& store, const proto::ListTournaments& request,
                             const Reader& reader);
proto::ServerMessage look_up(RecordStore& store, const proto::GetTonight& request,
                             const Reader& reader);

proto::Error name_taken(const std::string& name);
proto::Error no_replay();
/// Logs the problem too.
proto::Error records_unavailable(const std::string& problem);

}  // namespace rowduel::server
