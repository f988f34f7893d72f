rowduel_part(rowduel_load EXPOSES client/load SOURCES load.cpp puppet.cpp)
target_link_libraries(rowduel_load PUBLIC rowduel_client_core PRIVATE asio)
