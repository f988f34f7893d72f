rowduel_part(rowduel_client_core
  EXPOSES client/core
  SOURCES core/controller.cpp core/cues.cpp core/identity.cpp core/player.cpp core/predictor.cpp
          core/records_client.cpp core/round_clock.cpp core/server_link.cpp core/session.cpp
          core/technique.cpp)
set_target_properties(rowduel_client_core PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rowduel_client_core PUBLIC rowduel_proto)

rowduel_part(rowduel_words
  EXPOSES client/words
  SOURCES words/built_in_words.cpp words/catalogue.cpp words/game_words.cpp words/language.cpp
          words/local_date.cpp words/wrapping.cpp)
target_link_libraries(rowduel_words PUBLIC rowduel_client_core)
rowduel_embed_files(rowduel_words words "${PROJECT_SOURCE_DIR}/common/words/*.txt")

rowduel_part(rowduel_client_net
  EXPOSES client/net
  SOURCES net/https_transport.cpp net/server_finder.cpp net/socket_stream.cpp net/tcp_transport.cpp
          net/web_socket_client.cpp)
target_link_libraries(rowduel_client_net
  PUBLIC rowduel_client_core rowduel_system PRIVATE asio wslay PkgConfig::openssl)

rowduel_part(rowduel_settings
  EXPOSES client/settings
  SOURCES settings/bindings.cpp settings/keyboard_layout.cpp settings/local_players.cpp)
target_link_libraries(rowduel_settings PUBLIC rowduel_words)

rowduel_part(rowduel_profile
  EXPOSES client/profile
  SOURCES profile/input_names.cpp profile/memory_file.cpp profile/pad_map.cpp profile/player_keys.cpp
          profile/replay_files.cpp profile/saved_seat.cpp profile/settings_file.cpp)
target_link_libraries(rowduel_profile
  PUBLIC rowduel_settings rowduel_system PRIVATE tomlplusplus::tomlplusplus PkgConfig::sodium)

rowduel_part(rowduel_native EXPOSES client/native SOURCES native/native_platform.cpp)
target_link_libraries(rowduel_native
  PUBLIC rowduel_presenter rowduel_profile PRIVATE rowduel_client_net rowduel_embedded)

add_subdirectory(bot)
add_subdirectory(load)
add_subdirectory(presenter)
add_subdirectory(terminal)
add_subdirectory(cli)
if(ROWDUEL_BUILDS_GUI OR ROWDUEL_BUILDS_TESTS)
  add_subdirectory(art)
  add_subdirectory(sound)
endif()
if(ROWDUEL_BUILDS_GUI)
  add_subdirectory(gui)
endif()
if(ROWDUEL_BUILDS_TESTS)
  add_subdirectory(web)
endif()
