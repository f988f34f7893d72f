# Only an interface, so that the lobby does not depend on SQLite.
add_library(rowduel_records INTERFACE)
rowduel_expose(rowduel_records server/records)
target_link_libraries(rowduel_records INTERFACE rowduel_proto)

rowduel_part(rowduel_store
  EXPOSES server/store
  SOURCES store/database.cpp store/schema.cpp store/storage.cpp store/tournaments.cpp
          store/organiser/erase.cpp store/organiser/orders.cpp store/organiser/overview.cpp
          store/players/device.cpp store/players/edit.cpp store/players/people.cpp
          store/players/pins.cpp store/players/sign_in.cpp store/players/stored_players.cpp
          store/results/matches.cpp store/results/replays.cpp
          store/tables/glicko.cpp store/tables/history.cpp store/tables/ratings.cpp
          store/tables/scores.cpp)
set_target_properties(rowduel_store PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rowduel_store
  PUBLIC rowduel_records PRIVATE SQLiteCpp PkgConfig::sqlite PkgConfig::sodium spdlog::spdlog)

rowduel_part(rowduel_tournament
  EXPOSES server/tournament
  SOURCES tournament/bracket_builder.cpp tournament/changes.cpp tournament/report.cpp
          tournament/round_robin.cpp tournament/standings.cpp tournament/tournament.cpp)
target_link_libraries(rowduel_tournament PUBLIC rowduel_records)

rowduel_part(rowduel_lobby
  EXPOSES server/lobby
  SOURCES lobby/late_notices.cpp lobby/lobby.cpp lobby/lobby_hello.cpp lobby/match_saver.cpp
          lobby/member.cpp lobby/password_check.cpp lobby/record_requests.cpp
          lobby/request_reader.cpp lobby/organiser/action_log.cpp lobby/organiser/organiser.cpp
          lobby/players/player_directory.cpp lobby/players/proof_check.cpp
          lobby/players/sign_in_code.cpp
          lobby/rooms/handicap_keeper.cpp
          lobby/rooms/quick_match.cpp lobby/rooms/referee.cpp lobby/rooms/room.cpp
          lobby/rooms/room_directory.cpp lobby/rooms/room_entry.cpp lobby/rooms/room_publisher.cpp
          lobby/rooms/room_requests.cpp lobby/rooms/seating.cpp lobby/rooms/seating_policy.cpp
          lobby/rooms/summary_builder.cpp lobby/rooms/tv_channel.cpp
          lobby/tournaments/tournament_calls.cpp lobby/tournaments/tournament_directory.cpp
          lobby/tournaments/tournament_requests.cpp lobby/tournaments/tournament_runner.cpp
          lobby/tournaments/tournament_keeper.cpp lobby/tournaments/timed_pairing.cpp)
set_target_properties(rowduel_lobby PROPERTIES UNITY_BUILD_BATCH_SIZE 17)
target_link_libraries(rowduel_lobby PUBLIC rowduel_tournament PRIVATE spdlog::spdlog PkgConfig::sodium)

rowduel_part(rowduel_web
  EXPOSES server/web
  SOURCES web/http.cpp web/metrics.cpp web/page.cpp web/public_address.cpp
          web/remembered_browser.cpp web/site.cpp web/web_socket.cpp)
target_link_libraries(rowduel_web PUBLIC rowduel_lobby PRIVATE rowduel_page_files PkgConfig::qrcodegen wslay)
rowduel_embed_files(rowduel_web page web/page/*.html web/page/*.svg
                    "${PROJECT_SOURCE_DIR}/client/web/page/*.html")

rowduel_part(rowduel_net
  EXPOSES server/net server/attendance.hpp
  SOURCES net/admin_secret.cpp net/buffered_link.cpp net/connection.cpp net/flusher.cpp
          net/health.cpp net/http_server.cpp net/listener.cpp net/server.cpp net/trusted_proxies.cpp
          net/lan/addresses.cpp net/lan/announcer.cpp net/lan/discovery_responder.cpp)
set_source_files_properties(net/http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowduel_net
  PUBLIC rowduel_web rowduel_store rowduel_system PRIVATE restinio spdlog::spdlog PkgConfig::sodium)

# All that a client can see of the server.
rowduel_part(rowduel_embedded EXPOSES server/embedded.hpp server/attendance.hpp SOURCES embedded.cpp)
target_link_libraries(rowduel_embedded PRIVATE rowduel_net spdlog::spdlog)

add_executable(rowduel-server main.cpp service/config_file.cpp service/log.cpp service/settings.cpp)
rowduel_expose(rowduel-server server/service)
target_compile_definitions(rowduel-server PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-server
  PRIVATE rowduel_net CLI11::CLI11 spdlog::spdlog tomlplusplus::tomlplusplus)
