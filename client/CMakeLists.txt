rowduel_part(rowduel_client_core
  EXPOSES client/core
  SOURCES core/catalogue.cpp core/controller.cpp core/cues.cpp core/game_words.cpp
          core/identity.cpp core/inquiry.cpp core/player.cpp core/predictor.cpp core/round_clock.cpp
          core/server_finder.cpp core/server_link.cpp core/session.cpp core/tcp_transport.cpp
          core/wrapping.cpp)
set_target_properties(rowduel_client_core PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(rowduel_client_core PUBLIC rowduel_proto rowduel_system PRIVATE asio)
rowduel_embed_text(rowduel_client_core english "${CMAKE_CURRENT_SOURCE_DIR}/assets/lang/en.txt")
rowduel_embed_text(rowduel_client_core chinese "${CMAKE_CURRENT_SOURCE_DIR}/assets/lang/zh-CN.txt")

rowduel_part(rowduel_profile
  EXPOSES client/profile
  SOURCES profile/bindings.cpp profile/keyboard_layout.cpp profile/memory.cpp profile/pad_map.cpp
          profile/player_key.cpp profile/replay_files.cpp profile/seat_ticket.cpp
          profile/settings_file.cpp)
target_link_libraries(rowduel_profile
  PUBLIC rowduel_client_core PRIVATE tomlplusplus::tomlplusplus PkgConfig::sodium)

add_subdirectory(bot)
add_subdirectory(load)
add_subdirectory(terminal)
add_subdirectory(cli)
if(ROWDUEL_BUILDS_GUI)
  add_subdirectory(gui)
endif()
