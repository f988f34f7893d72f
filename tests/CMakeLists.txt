include(GoogleTest)

if(WIN32)
  # Five files of unoptimised tests can have more names than one of its object files holds.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 2)
endif()

rowduel_part(rowduel_simulator
  EXPOSES tests/sim tests/support
  SOURCES sim/caller.cpp sim/club_simulation.cpp sim/evening_simulation.cpp sim/plain_tables.cpp
          sim/plain_tournaments.cpp sim/latency_trial.cpp sim/lobby_simulation.cpp sim/simulation.cpp
          sim/tournament_simulation.cpp sim/world.cpp)
target_link_libraries(rowduel_simulator PUBLIC rowduel_lobby rowduel_store rowduel_bot_player
                      PRIVATE rowduel_profile SQLiteCpp spdlog::spdlog)
add_executable(rowduel-sim sim/main.cpp)
target_link_libraries(rowduel-sim PRIVATE rowduel_simulator CLI11::CLI11)

rowduel_part(rowduel_plain_search EXPOSES tests/bot SOURCES bot/plain_search.cpp)
target_link_libraries(rowduel_plain_search PUBLIC rowduel_bot fmt::fmt)
add_executable(rowduel-placement-bench bench/placement_bench.cpp)
target_link_libraries(rowduel-placement-bench PRIVATE rowduel_plain_search)

add_executable(rowduel-practice-bench EXCLUDE_FROM_ALL bench/practice_bench.cpp)
rowduel_expose(rowduel-practice-bench tests/support)
target_link_libraries(rowduel-practice-bench PRIVATE rowduel_native)

add_executable(rowduel-tournament-bench EXCLUDE_FROM_ALL bench/tournament_bench.cpp)
rowduel_expose(rowduel-tournament-bench tests/support)
target_link_libraries(rowduel-tournament-bench PRIVATE rowduel_lobby rowduel_store spdlog::spdlog)

add_executable(rowduel-chance-bench EXCLUDE_FROM_ALL bench/chance_bench.cpp)
target_link_libraries(rowduel-chance-bench PRIVATE rowduel_bot_player)

add_subdirectory(fuzz)

add_executable(rowduel-floor EXCLUDE_FROM_ALL bench/floor_server.cpp)
target_link_libraries(rowduel-floor PRIVATE asio rowduel_system)
add_executable(rowduel-fill-store EXCLUDE_FROM_ALL bench/fill_store.cpp)
rowduel_expose(rowduel-fill-store tests/support)
target_link_libraries(rowduel-fill-store PRIVATE rowduel_store rowduel_tournament SQLiteCpp)

add_library(rowduel_test_support INTERFACE)
target_compile_definitions(rowduel_test_support
  INTERFACE ROWDUEL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_include_directories(rowduel_test_support INTERFACE support)
# The tests' own code is not worth the time that optimising it takes.
target_compile_options(rowduel_test_support INTERFACE -O0)
target_link_libraries(rowduel_test_support INTERFACE GTest::gtest_main)

# tests/needed-targets reads this, so that `./run test -R NAME` builds no more than it needs.
set(needs "${CMAKE_CURRENT_BINARY_DIR}/needs.txt")
file(WRITE "${needs}" "")

# Makes the program `group`_tests. To ctest, its tests are `group`.Suite.Name.
function(rowduel_test group)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  set(program ${group}_tests)
  add_executable(${program} ${test_SOURCES})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${program} PRIVATE rowduel_test_support ${test_LIBRARIES})
  gtest_discover_tests(${program} TEST_PREFIX ${group}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 300)
  foreach(source IN LISTS test_SOURCES)
    file(READ "${source}" text)
    string(REGEX MATCHALL "\nTEST(_F|_P)?\\([^)]*" tests "${text}")
    list(TRANSFORM tests REPLACE "^.*\\([ \n]*(.*),[ \n]*(.*)$" "${group}.\\1.\\2 ${program}\n")
    file(APPEND "${needs}" ${tests})
  endforeach()
  list(REMOVE_ITEM unclaimed ${test_SOURCES})
  set(unclaimed ${unclaimed} PARENT_SCOPE)
endfunction()

# Each call of rowduel_test takes its sources from these. Any that are left would never run.
file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)

rowduel_test(common
  SOURCES common/board_test.cpp common/handicap_test.cpp common/modern_test.cpp common/movement_test.cpp
          common/property_test.cpp common/round_test.cpp common/finesse_test.cpp
          common/league_test.cpp common/modes_test.cpp common/objective_test.cpp
          common/win_chance_test.cpp common/tally_test.cpp
  LIBRARIES rowduel_bot rapidcheck)
rowduel_test(proto
  SOURCES proto/codec_test.cpp proto/growth_test.cpp proto/patch_test.cpp proto/replay_test.cpp
          proto/fumen_test.cpp proto/rules_test.cpp proto/typed_test.cpp
  LIBRARIES rowduel_proto)
rowduel_test(server
  SOURCES server/lobby_test.cpp server/net_test.cpp server/pacing_test.cpp server/party_test.cpp
          server/absence_test.cpp server/outage_test.cpp server/seating_test.cpp server/store_test.cpp
          server/bracket_test.cpp server/organiser_test.cpp server/tournament_test.cpp
          server/handicap_seats_test.cpp server/own_game_test.cpp server/waiting_room_test.cpp
          server/easy_play_test.cpp server/practice_test.cpp server/sign_in_test.cpp
          server/migration_test.cpp server/players_test.cpp server/claims_test.cpp
          server/player_orders_test.cpp server/tournament_changes_test.cpp
          server/backup_test.cpp server/house_rules_test.cpp server/http_test.cpp
          server/swiss_test.cpp server/time_trial_test.cpp server/season_test.cpp
          server/player_page_test.cpp server/roster_test.cpp server/broadcast_test.cpp
          server/challenge_test.cpp
  LIBRARIES rowduel_net rowduel_profile asio SQLiteCpp spdlog::spdlog)
rowduel_test(client
  SOURCES client/controller_test.cpp client/session_test.cpp client/words_test.cpp
          fuzz/corpus_test.cpp sim/party_test.cpp sim/simulation_test.cpp
  LIBRARIES rowduel_simulator rowduel_fuzz_targets rowduel_words)

rowduel_test(bot
  SOURCES bot/bot_player_test.cpp bot/placements_test.cpp bot/search_test.cpp bot/coach_test.cpp
          bot/rivals_test.cpp
  LIBRARIES rowduel_plain_search rowduel_simulator)

set(window_tests client/gui_test.cpp client/input_test.cpp client/profile_test.cpp)
list(REMOVE_ITEM unclaimed ${window_tests})
if(ROWDUEL_BUILDS_GUI)
  rowduel_test(gui SOURCES ${window_tests} LIBRARIES rowduel_gui)
endif()
if(ROWDUEL_BUILDS_GUI AND benchmark_FOUND)
  add_executable(rowduel-frame-bench bench/frame_bench.cpp)
  target_link_libraries(rowduel-frame-bench PRIVATE rowduel_gui benchmark::benchmark)
endif()

set(other_client_tests ${unclaimed})
list(FILTER other_client_tests INCLUDE REGEX "^client/")
rowduel_test(presenter
  SOURCES ${other_client_tests}
  LIBRARIES rowduel_presenter rowduel_browser rowduel_profile rowduel_simulator SQLiteCpp)

if(unclaimed)
  message(FATAL_ERROR "No test program in tests/CMakeLists.txt has these sources: ${unclaimed}")
endif()

file(GLOB suites CONFIGURE_DEPENDS e2e/test_*.py)
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "^.*/test_(.*)[.]py$" "EndToEnd.\\1" name "${suite}")
  # A suite needs the window, or the simulator, if it starts one.
  set(programs "rowduel-server rowduel-cli")
  file(READ "${suite}" text)
  if(text MATCHES "open_window|Window\\(|[[(]\"rowduel\",")
    if(NOT ROWDUEL_BUILDS_GUI)
      continue()
    endif()
    string(APPEND programs " rowduel")
  endif()
  if(text MATCHES "\"rowduel-sim\"")
    string(APPEND programs " rowduel-sim")
  endif()
  file(APPEND "${needs}" "${name} ${programs}\n")
  add_test(NAME ${name}
           COMMAND "${ROWDUEL_PYTHON}" -B -m pytest -p no:cacheprovider -q -rs --tb=short "${suite}")
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "ROWDUEL_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" TIMEOUT 900
    SKIP_REGULAR_EXPRESSION "ONLY SKIPS KEPT THIS FROM PASSING")
endforeach()
# The walk takes longest by far, so it starts first.
set_tests_properties(EndToEnd.small_screens PROPERTIES COST 1000 TIMEOUT 1800)
