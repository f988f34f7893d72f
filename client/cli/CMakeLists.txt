add_executable(rowduel-cli bot_commands.cpp destination.cpp main.cpp room_commands.cpp)
rowduel_expose(rowduel-cli client/cli)
target_compile_definitions(rowduel-cli PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel-cli PRIVATE rowduel_bot_player CLI11::CLI11)

target_sources(rowduel-cli PRIVATE arena_command.cpp arena_report.cpp bot_options.cpp tbp_command.cpp)
target_link_libraries(rowduel-cli PRIVATE rowduel_tbp)
