#pragma once

#include "proto/messages.hpp"
#include "server/lobby/store_queue.hpp"

/// Answers requests for records, on the store_queue's thread. A refusal is an answer too.
namespace rowduel::server {

proto::ServerMessage look_up(RecordStore& store, const proto::ListScores& request,
                             const std::string& key_hash);
proto::ServerMessage look_up(RecordStore& store, const proto::ListMatches& request,
                             const std::string& key_hash);
proto::ServerMessage look_up(RecordStore& store, const proto::ListRatings& request,
                             const std::string& key_hash);
proto::ServerMessage look_up(RecordStore& store, const proto::GetReplay& request,
                             const std::string& key_hash);
proto::ServerMessage look_up(RecordStore& store, const proto::NameScore& request,
                             const std::string& key_hash);

proto::ServerMessage look_up(RecordStore& store, const proto::ListTournaments& request,
                             const std::string& key_hash);
proto::ServerMessage look_up(RecordStore& store, const proto::GetTonight& request,
                             const std::string& key_hash);

proto::Error name_taken(const std::string& name);
proto::Error no_replay();
/// Logs the problem too.
proto::Error records_unavailable(const std::string& problem);

}  // namespace rowduel::server
