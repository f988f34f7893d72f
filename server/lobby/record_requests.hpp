#pragma once

#include <string>

#include "server/lobby/link.hpp"
#include "server/lobby/store_queue.hpp"

namespace rowduel::server {

using RecordRequest =
    std::variant<proto::ListScores, proto::ListScoreTables, proto::ListBests, proto::ListMatches,
                 proto::ListRatings, proto::GetTonight, proto::ListTournaments, proto::ListSeasons,
                 proto::GetSeason, proto::GetReplay>;

/// Answers a request for records, on a store thread. A refusal is an answer too. `player` is the id
/// of whoever asks, and is empty for anyone who is not signed in.
proto::ServerMessage look_up(RecordStore& store, const RecordRequest& request,
                             const std::string& player);

/// Returns what to call after work on the store: it answers with the result, or with the problem.
std::function<void(const Stored<proto::ServerMessage>&)> answer_when_read(Answer answer);

/// Says why the match has no replay to give.
proto::Error no_replay(Tables& tables, const std::string& match);
/// Logs the problem too.
proto::Error records_unavailable(const std::string& problem);

}  // namespace rowduel::server
