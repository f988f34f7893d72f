// This part of Site has the routes that read lists, tournaments, seasons, players and replays.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "proto/text.hpp"
#include "server/lobby/record_requests.hpp"
#include "server/tournament/csv.hpp"
#include "server/web/site.hpp"

namespace rowduel::server {
namespace {

/// Each of these is served at /api/ and its type, and takes its keys from the query.
constexpr std::array list_types{"rooms",       "scores",  "score_tables", "matches", "ratings",
                                "tournaments", "tonight", "seasons",      "season",  "player"};

proto::Error no_such_page() {
  return {proto::ErrorCode::not_found, "There is no such page."};
}

Response as_download(Response response, const std::string& file_name) {
  response.headers.emplace_back("Content-Disposition",
                                fmt::format("attachment; filename=\"{}\"", file_name));
  return response;
}

Response csv_download(std::string csv, const std::string& id, const std::string& part) {
  return as_download({.type = "text/csv; charset=utf-8", .body = std::move(csv)}, id + '-' + part);
}

Response replay_download(const std::string& match, RecordStore& store) {
  std::optional<proto::ReplayPart> file = store.tables().replay({match}, proto::max_replay_bytes);
  if (!file) return response_to(no_replay(store.tables(), match));
  return as_download({.body = std::move(file->data)}, match + ".replay");
}

Response season_download(const std::string& id, RecordStore& store) {
  const std::optional<proto::Season> season = store.seasons().find(id);
  if (!season) return response_to(no_such_season());
  return csv_download(season_csv(*season), season->id, "standings.csv");
}

}  // namespace

Refusal Site::show_records(const Request& request, const Reply& reply) {
  constexpr std::string_view prefix = "/api/";
  if (!request.path.starts_with(prefix)) return no_such_page();
  std::string rest = request.path.substr(prefix.size());
  const auto take_segment = [&rest] {
    std::string segment = rest.substr(0, rest.find('/'));
    rest.erase(0, segment.size() + 1);
    return segment;
  };
  const std::string list = take_segment();
  if (!rest.empty()) {
    const std::string id = proto::printable(take_segment(), 60);
    return show_item(list, id, rest, request, reply);
  }
  if (std::ranges::count(list_types, list) == 0) return no_such_page();
  const auto decoded = proto::decode_query(list, request.query);
  if (const auto* error = std::get_if<proto::Error>(&decoded)) return *error;
  return show_list(std::get<proto::ClientMessage>(decoded), reply);
}

Refusal Site::show_item(const std::string& list, const std::string& id, const std::string& part,
                        const Request& request, const Reply& reply) {
  if (list == "matches" && part == "replay")
    return read_records(reply, std::bind_front(replay_download, id));
  if (list == "seasons" && part == "standings.csv")
    return read_records(reply, std::bind_front(season_download, id));
  if (list == "players" && part.empty()) return show_player({id}, reply);

  const bool is_tournament =
      list == "tournaments" && (part.empty() || part == "standings.csv" || part == "matches.csv");
  if (!is_tournament && (list != "seasons" || !part.empty())) return no_such_page();
  std::map<std::string, std::string> query = request.query;
  query["id"] = id;
  const auto decoded = proto::decode_query(is_tournament ? "tournament" : "season", query);
  if (const auto* error = std::get_if<proto::Error>(&decoded)) return *error;
  const auto& ask = std::get<proto::ClientMessage>(decoded);
  return is_tournament ? show_tournament(std::get<proto::GetTournament>(ask), part, reply)
                       : show_list(ask, reply);
}

Refusal Site::show_list(const proto::ClientMessage& ask, const Reply& reply) {
  const auto answer = [&]<class Ask>(const Ask& typed) -> Refusal {
    if constexpr (requires(RecordStore& store) { look_up(store, typed, ""); }) {
      return read_records(reply, [typed](RecordStore& store) {
        const proto::ServerMessage found = look_up(store, typed, "");
        const auto* error = std::get_if<proto::Error>(&found);
        return error != nullptr ? response_to(*error)
                                : Response{.body = proto::encode_server(found)};
      });
    } else if constexpr (std::is_same_v<proto::GetPlayer, Ask>) {
      return show_player(typed, reply);
    } else if constexpr (std::is_same_v<proto::ListRooms, Ask>) {
      reply.respond({.body = lobby_.directory().list(typed.from)});
    }
    return std::nullopt;
  };
  return std::visit(answer, ask);
}

Refusal Site::show_tournament(const proto::GetTournament& page, const std::string& part,
                              const Reply& reply) {
  const auto read = lobby_.tournaments().viewer_for(page.id);
  return read_records(reply, [read, page, part](RecordStore& store) -> Response {
    const std::optional<TournamentView> view = read(store);
    if (!view) return response_to(no_such_tournament());
    const auto& [tournament, live] = *view;
    if (part.empty()) return {.body = report_json(tournament, live, page)};
    return csv_download(part == "matches.csv"
                            ? matches_csv(tournament)
                            : standings_csv(standings_of(tournament, live.ratings)),
                        page.id, part);
  });
}

Refusal Site::show_player(proto::GetPlayer ask, const Reply& reply) {
  ask.page = true;
  return read_records(reply, [ask](RecordStore& store) {
    const std::optional<proto::Player> player = store.tables().player(ask);
    return player ? Response{.body = proto::encode_server(*player)} : response_to(no_such_player());
  });
}

}  // namespace rowduel::server
