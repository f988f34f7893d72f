rowduel_part(rowduel_gui
  EXPOSES client/gui
  SOURCES app.cpp context.cpp synth.cpp
          draw/art.cpp draw/canvas.cpp draw/canvas_text.cpp draw/fonts.cpp draw/qr_code.cpp
          draw/skin.cpp draw/table.cpp draw/tile_art.cpp
          platform/event_translator.cpp platform/keyboard.cpp platform/speaker.cpp
          platform/window.cpp platform/window_events.cpp
          game/arena.cpp game/board_effects.cpp game/card.cpp game/field_view.cpp game/game.cpp
          game/game_cards.cpp game/game_screen.cpp game/high_score.cpp game/room_screen.cpp
          game/side_view.cpp game/status_line.cpp game/summary_view.cpp records/record_tables.cpp
          records/replay_screen.cpp
          menus/controls_screen.cpp menus/pad_setup_screen.cpp menus/stop_hosting_screen.cpp
          menus/form_screen.cpp menus/join_screen.cpp menus/menu.cpp
          menus/name_screen.cpp menus/new_game_screen.cpp menus/password_screen.cpp
          menus/rooms_screen.cpp menus/rules_screen.cpp menus/settings_screen.cpp
          menus/text_field.cpp menus/title_screen.cpp menus/typing_screen.cpp
          records/scores_screen.cpp)
set_target_properties(rowduel_gui PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
# X11's macros and its type `Window` clash with other names.
set_source_files_properties(platform/keyboard.cpp platform/window.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowduel_gui
  PUBLIC rowduel_profile rowduel_bot_player rowduel_embedded SFML::Graphics
  PRIVATE SFML::Audio Fontconfig::Fontconfig X11::X11 PkgConfig::xkbcommon PkgConfig::qrcodegen)

add_executable(rowduel main.cpp)
target_compile_definitions(rowduel PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel PRIVATE rowduel_gui CLI11::CLI11)
