rowduel_part(rowduel_fuzz_targets
  EXPOSES tests/fuzz tests/support
  SOURCES entry.cpp lobby_conversation.cpp parsers.cpp)
target_link_libraries(rowduel_fuzz_targets PRIVATE rowduel_lobby rowduel_client_core spdlog::spdlog)

if(ROWDUEL_FUZZ)
  add_executable(rowduel-fuzz entry.cpp)
  target_link_libraries(rowduel-fuzz PRIVATE rowduel_fuzz_targets -fsanitize=fuzzer)
else()
  target_compile_options(rowduel_fuzz_targets PRIVATE -O0)
endif()
