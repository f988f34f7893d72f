rowduel_part(rowduel_common
  EXPOSES common
  SOURCES board.cpp dealer.cpp field.cpp garbage.cpp match.cpp movement.cpp random.cpp round.cpp
          scoring.cpp)

add_subdirectory(bot)
