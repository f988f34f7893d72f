rowduel_part(rowduel_lobby
  EXPOSES server/lobby
  SOURCES lobby/audience.cpp lobby/lobby.cpp lobby/referee.cpp lobby/room.cpp lobby/visitor.cpp)
target_link_libraries(rowduel_lobby PUBLIC rowduel_proto PRIVATE spdlog::spdlog)

rowduel_part(rowduel_net
  EXPOSES server/net
  SOURCES net/addresses.cpp net/connection.cpp net/health.cpp net/server.cpp)
target_link_libraries(rowduel_net PRIVATE rowduel_lobby asio spdlog::spdlog PkgConfig::sodium)

# All that a client can see of the server.
rowduel_part(rowduel_embedded EXPOSES server/embedded.hpp SOURCES embedded.cpp)
target_link_libraries(rowduel_embedded PRIVATE rowduel_net rowduel_proto spdlog::spdlog)

add_executable(rowduel-server main.cpp)
target_compile_definitions(rowduel-server PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-server PRIVATE rowduel_net rowduel_proto CLI11::CLI11 spdlog::spdlog)
