add_executable(rowduel-cli
  arena_command.cpp arena_report.cpp bot_command.cpp bot_options.cpp destination.cpp
  load_command.cpp main.cpp perft_command.cpp record_commands.cpp room_commands.cpp table.cpp
  tbp_command.cpp terminal_commands.cpp admin_commands.cpp organiser_link.cpp
  tournament_commands.cpp fumen_commands.cpp)
set_target_properties(rowduel-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
rowduel_expose(rowduel-cli client/cli)
target_compile_definitions(rowduel-cli PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-cli
  PRIVATE rowduel_client_net rowduel_bot_player rowduel_tbp rowduel_load rowduel_profile rowduel_embedded
          rowduel_terminal CLI11::CLI11)
