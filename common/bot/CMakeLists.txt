rowduel_part(rowduel_bot
  EXPOSES common/bot
  SOURCES coach.cpp evaluation.cpp perft.cpp placements.cpp reach.cpp route.cpp search.cpp stack.cpp)
target_link_libraries(rowduel_bot PUBLIC rowduel_common)
