# wasm/CMakeLists.txt builds these for the browser. They are compiled here too, so that the warnings,
# the linter and the tests reach them.
rowduel_part(rowduel_browser EXPOSES client/web SOURCES changed_areas.cpp swipe.cpp)
target_link_libraries(rowduel_browser PUBLIC rowduel_art rowduel_sound)

add_library(rowduel_browser_check OBJECT
  bot_calls.cpp browser_platform.cpp browser_text.cpp browser_words.cpp game_calls.cpp host.cpp
  page_surface.cpp socket_transport.cpp view_json.cpp)
target_compile_options(rowduel_browser_check PRIVATE -O0)
target_link_libraries(rowduel_browser_check PRIVATE rowduel_browser)
