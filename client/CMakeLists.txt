rowduel_part(rowduel_client_core
  EXPOSES client/core
  SOURCES core/address.cpp core/catalogue.cpp core/controller.cpp core/cues.cpp
          core/player.cpp core/predictor.cpp core/round_clock.cpp core/server_link.cpp
          core/session.cpp core/tcp_transport.cpp)
target_link_libraries(rowduel_client_core PUBLIC rowduel_proto PRIVATE asio)
rowduel_embed_text(rowduel_client_core english "${CMAKE_CURRENT_SOURCE_DIR}/assets/lang/en.txt")
rowduel_embed_text(rowduel_client_core chinese "${CMAKE_CURRENT_SOURCE_DIR}/assets/lang/zh-CN.txt")

add_subdirectory(bot)
add_subdirectory(cli)

if(ROWDUEL_BUILDS_GUI)
  rowduel_part(rowduel_profile
    EXPOSES client/profile
    SOURCES profile/bindings.cpp profile/files.cpp profile/memory.cpp profile/seat_ticket.cpp
            profile/settings_file.cpp)
  target_link_libraries(rowduel_profile PUBLIC rowduel_client_core PRIVATE tomlplusplus::tomlplusplus)
  add_subdirectory(gui)
endif()
