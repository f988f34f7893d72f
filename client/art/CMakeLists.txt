rowduel_part(rowduel_art
  EXPOSES client/art
  SOURCES field.cpp icons.cpp match.cpp pictures.cpp side.cpp small_match.cpp surface.cpp
          tile_art.cpp)
target_link_libraries(rowduel_art PUBLIC rowduel_presenter)
