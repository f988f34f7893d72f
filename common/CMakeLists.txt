rowduel_part(rowduel_common
  EXPOSES common
  SOURCES board.cpp dealer.cpp field.cpp finesse.cpp fingerprint.cpp garbage.cpp handicap.cpp
          match.cpp movement.cpp objective.cpp playback.cpp played_pieces.cpp random.cpp replay.cpp
          round.cpp scoring.cpp splits.cpp)

add_subdirectory(bot)
add_subdirectory(system)
