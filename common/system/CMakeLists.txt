rowduel_part(rowduel_system EXPOSES common/system SOURCES files.cpp machine.cpp)
