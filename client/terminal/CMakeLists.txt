rowduel_part(rowduel_terminal
  EXPOSES client/terminal
  SOURCES app.cpp card.cpp display.cpp game.cpp game_cards.cpp game_screen.cpp glyphs.cpp menu.cpp
          menus.cpp pages.cpp picture.cpp prompt.cpp side_view.cpp status_lines.cpp)
set_target_properties(rowduel_terminal PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# ncurses takes names such as `move` and `erase`, so its one user is compiled alone.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowduel_terminal
  PUBLIC rowduel_client_core
  PRIVATE rowduel_bot_player rowduel_embedded rowduel_profile PkgConfig::ncursesw)
