#include "server/lobby/record_requests.hpp"

#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/tournament/season.hpp"

namespace rowduel::server {

proto::ServerMessage look_up(RecordStore& store, const RecordRequest& request,
                             const std::string& player) {
  Tables& tables = store.tables();
  if (const auto* ask = std::get_if<proto::ListScores>(&request)) return tables.scores(*ask);
  if (const auto* ask = std::get_if<proto::ListScoreTables>(&request))
    return tables.score_tables(*ask);
  if (const auto* ask = std::get_if<proto::ListBests>(&request)) return tables.bests(*ask, player);
  if (const auto* ask = std::get_if<proto::ListMatches>(&request))
    return tables.matches(*ask, player);
  if (const auto* ask = std::get_if<proto::ListRatings>(&request)) return tables.ratings(*ask);
  if (const auto* ask = std::get_if<proto::GetTonight>(&request)) return tables.tonight(*ask);
  if (const auto* ask = std::get_if<proto::ListTournaments>(&request))
    return store.tournaments().list(*ask);
  if (const auto* ask = std::get_if<proto::ListSeasons>(&request))
    return store.seasons().list(*ask);
  if (const auto* ask = std::get_if<proto::GetSeason>(&request)) {
    if (auto season = store.seasons().find(ask->id)) return page_of(std::move(*season), *ask);
    return no_such_season();
  }
  const auto& ask = std::get<proto::GetReplay>(request);
  if (auto part = tables.replay(ask, proto::replay_part_bytes)) return std::move(*part);
  return no_replay(tables, ask.match);
}

std::function<void(const Stored<proto::ServerMessage>&)> answer_when_read(Answer answer) {
  return [answer = std::move(answer)](const Stored<proto::ServerMessage>& stored) {
    answer(stored.value ? *stored.value : records_unavailable(stored.problem));
  };
}

proto::Error no_replay(Tables& tables, const std::string& match) {
  if (const std::optional<proto::Error> why = tables.why_kept_back(match))
    return {proto::ErrorCode::not_found, why->message, why->cause};
  return {proto::ErrorCode::not_found, "No replay is kept of a match with that id.",
          proto::Cause::no_replay};
}

proto::Error records_unavailable(const std::string& problem) {
  spdlog::warn("the records cannot be used: {}", problem);
  return {proto::ErrorCode::unavailable,
          fmt::format("The records cannot be used: {}.", proto::printable(problem))};
}

}  // namespace rowduel::server
