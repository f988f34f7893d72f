rowduel_part(rowduel_common
  EXPOSES common
  SOURCES board.cpp dealer.cpp field.cpp finesse.cpp fingerprint.cpp garbage.cpp handicap.cpp match.cpp
          movement.cpp moves.cpp playback.cpp random.cpp replay.cpp round.cpp scoring.cpp)

add_subdirectory(bot)
add_subdirectory(system)
