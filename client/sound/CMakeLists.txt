rowduel_part(rowduel_sound EXPOSES client/sound SOURCES music.cpp synth.cpp voice.cpp)
target_link_libraries(rowduel_sound PUBLIC rowduel_presenter)
