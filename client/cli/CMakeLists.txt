add_executable(rowduel-cli
  arena_command.cpp arena_report.cpp bot_commands.cpp bot_options.cpp destination.cpp main.cpp
  record_commands.cpp room_commands.cpp table.cpp tbp_command.cpp)
set_target_properties(rowduel-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
rowduel_expose(rowduel-cli client/cli)
target_compile_definitions(rowduel-cli PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-cli
  PRIVATE rowduel_bot_player rowduel_tbp rowduel_profile rowduel_embedded CLI11::CLI11)
