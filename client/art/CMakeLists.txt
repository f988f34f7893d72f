rowduel_part(rowduel_art
  EXPOSES client/art
  SOURCES field.cpp icons.cpp match.cpp music.cpp pictures.cpp side.cpp small_match.cpp surface.cpp
          synth.cpp tile_art.cpp voice.cpp)
target_link_libraries(rowduel_art PUBLIC rowduel_presenter)
