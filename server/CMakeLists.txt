# Only an interface, so that the lobby does not depend on SQLite.
add_library(rowduel_records INTERFACE)
rowduel_expose(rowduel_records server/records)
target_link_libraries(rowduel_records INTERFACE rowduel_proto)

rowduel_part(rowduel_tournament
  EXPOSES server/tournament
  SOURCES tournament/*.cpp)
target_link_libraries(rowduel_tournament PUBLIC rowduel_records PRIVATE PkgConfig::sodium)

rowduel_part(rowduel_store
  EXPOSES server/store
  SOURCES store/*.cpp store/organiser/*.cpp store/players/*.cpp store/results/*.cpp store/tables/*.cpp)
set_target_properties(rowduel_store PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rowduel_store
  PUBLIC rowduel_records rowduel_system
  PRIVATE rowduel_tournament SQLiteCpp PkgConfig::sqlite PkgConfig::sodium spdlog::spdlog)

rowduel_part(rowduel_lobby
  EXPOSES server/lobby
  SOURCES lobby/*.cpp lobby/organiser/*.cpp lobby/players/*.cpp lobby/rooms/*.cpp lobby/tournaments/*.cpp)
set_target_properties(rowduel_lobby PROPERTIES UNITY_BUILD_BATCH_SIZE 17)
target_link_libraries(rowduel_lobby PUBLIC rowduel_tournament PRIVATE spdlog::spdlog PkgConfig::sodium)

add_subdirectory(web)

rowduel_part(rowduel_net
  EXPOSES server/net
  SOURCES net/*.cpp net/lan/*.cpp)
set_target_properties(rowduel_net PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rowduel_net
  PUBLIC rowduel_web rowduel_store PRIVATE asio spdlog::spdlog PkgConfig::sodium)

# All that a client can see of the server.
rowduel_part(rowduel_embedded EXPOSES server/embedded.hpp SOURCES embedded.cpp)
target_link_libraries(rowduel_embedded PUBLIC rowduel_common PRIVATE rowduel_net spdlog::spdlog)

file(GLOB sources CONFIGURE_DEPENDS service/*.cpp)
rowduel_program(rowduel-server "Rowduel's server" main.cpp ${sources})
rowduel_expose(rowduel-server server/service)
target_link_libraries(rowduel-server PRIVATE rowduel_net asio spdlog::spdlog tomlplusplus::tomlplusplus)
