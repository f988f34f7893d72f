rowduel_part(rowduel_store
  EXPOSES server/store
  SOURCES store/add_match.cpp store/database.cpp store/glicko.cpp store/listings.cpp
          store/schema.cpp store/store.cpp)
target_link_libraries(rowduel_store
  PUBLIC rowduel_proto PRIVATE SQLiteCpp PkgConfig::sqlite spdlog::spdlog)

rowduel_part(rowduel_lobby
  EXPOSES server/lobby
  SOURCES lobby/audience.cpp lobby/doorman.cpp lobby/hall.cpp lobby/lobby.cpp
          lobby/match_saver.cpp lobby/missed_results.cpp
          lobby/records_desk.cpp lobby/referee.cpp lobby/room.cpp lobby/room_news.cpp
          lobby/room_requests.cpp lobby/scorecard.cpp lobby/seating.cpp lobby/visitor.cpp)
set_target_properties(rowduel_lobby PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
target_link_libraries(rowduel_lobby PUBLIC rowduel_store PRIVATE spdlog::spdlog PkgConfig::sodium)

rowduel_part(rowduel_web
  EXPOSES server/web
  SOURCES web/http.cpp web/metrics.cpp web/page.cpp web/site.cpp web/whereabouts.cpp)
target_link_libraries(rowduel_web PUBLIC rowduel_lobby PRIVATE PkgConfig::qrcodegen)
rowduel_embed_folder(rowduel_web page "${CMAKE_CURRENT_SOURCE_DIR}/web/page")

rowduel_part(rowduel_net
  EXPOSES server/net server/attendance.hpp
  SOURCES net/addresses.cpp net/announcer.cpp net/beacon.cpp
          net/connection.cpp net/flusher.cpp net/health.cpp
          net/http_server.cpp net/listener.cpp net/server.cpp)
set_source_files_properties(net/http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowduel_net
  PUBLIC rowduel_web rowduel_system PRIVATE restinio spdlog::spdlog PkgConfig::sodium)

# All that a client can see of the server.
rowduel_part(rowduel_embedded EXPOSES server/embedded.hpp server/attendance.hpp SOURCES embedded.cpp)
target_link_libraries(rowduel_embedded PRIVATE rowduel_net spdlog::spdlog)

add_executable(rowduel-server main.cpp service/config_file.cpp service/log.cpp service/settings.cpp)
rowduel_expose(rowduel-server server/service)
target_compile_definitions(rowduel-server PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-server
  PRIVATE rowduel_net CLI11::CLI11 spdlog::spdlog tomlplusplus::tomlplusplus)
