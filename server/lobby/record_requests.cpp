#include "server/lobby/record_requests.hpp"

#include <spdlog/spdlog.h>

#include "proto/text.hpp"

namespace rowduel::server {

proto::ServerMessage look_up(RecordStore& store, const proto::ListScores& request,
                             const Reader& reader) {
  return store.scores(request, reader);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListBests& request,
                             const Reader& reader) {
  return store.bests(request, reader);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListMatches& request,
                             const Reader& reader) {
  return store.matches(request, reader);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListRatings& request,
                             const Reader& /*reader*/) {
  return store.ratings(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::GetReplay& request,
                             const Reader& /*reader*/) {
  if (auto part = store.replay(request, proto::replay_part_bytes)) return std::move(*part);
  return no_replay();
}

proto::ServerMessage look_up(RecordStore& store, const proto::NameScore& request,
                             const Reader& reader) {
  if (auto table = store.name_score(request, reader)) return std::move(*table);
  return name_taken(request.name);
}

proto::ServerMessage look_up(RecordStore& store, const proto::ListTournaments& request,
                             const Reader& /*reader*/) {
  return store.tournaments(request);
}

proto::ServerMessage look_up(RecordStore& store, const proto::GetTonight& request,
                             const Reader& /*reader*/) {
  return store.tonight(request);
}

proto::Error name_taken(const std::string& name) {
  return {proto::ErrorCode::name_taken,
          fmt::format("The name \"{}\" belongs to another player on this server.", name)};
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
