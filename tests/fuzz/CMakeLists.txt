rowduel_part(rowduel_fuzz_targets
  EXPOSES tests/fuzz tests/support
  SOURCES lobby_conversation.cpp parsers.cpp)
target_link_libraries(rowduel_fuzz_targets
  PRIVATE rowduel_web rowduel_store rowduel_client_core spdlog::spdlog)

if(ROWDUEL_FUZZ)
  add_executable(rowduel-fuzz entry.cpp)
  target_link_libraries(rowduel-fuzz PRIVATE rowduel_fuzz_targets -fsanitize=fuzzer)
else()
  # So that every build compiles it, and the linter reads it.
  target_sources(rowduel_fuzz_targets PRIVATE entry.cpp)
  target_compile_options(rowduel_fuzz_targets PRIVATE -O0)
endif()
