#include "server/lobby/record_requests.hpp"

#include <spdlog/spdlog.h>

#include "proto/text.hpp"

namespace rowduel::server {

proto::ServerMessage look_up(RecordStore& store, const proto::ListScores& request,
                             const std::string& /*player*/) {
  return store.tables().scores(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListScoreTables& request,
                             const std::string& /*player*/) {
  return store.tables().score_tables(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListBests& request,
                             const std::string& player) {
  return store.tables().bests(request, player);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListMatches& request,
                             const std::string& player) {
  return store.tables().matches(request, player);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListRatings& request,
                             const std::string& /*player*/) {
  return store.tables().ratings(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::GetTonight& request,
                             const std::string& /*player*/) {
  return store.tables().tonight(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::GetReplay& request,
                             const std::string& /*player*/) {
  if (auto part = store.tables().replay(request, proto::replay_part_bytes)) return std::move(*part);
  return no_replay();
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListTournaments& request,
                             const std::string& /*player*/) {
  return store.tournaments().list(request);
}

proto::Error no_replay() {
  return {proto::ErrorCode::not_found, "No replay is kept of a match with that id.",
          proto::Cause::no_replay};
}

proto::Error records_unavailable(const std::string& problem) {
  spdlog::warn("the records cannot be used: {}", problem);
  return {proto::ErrorCode::unavailable,
          fmt::format("The records cannot be used: {}.", proto::printable(problem))};
}

}  // namespace rowduel::server
