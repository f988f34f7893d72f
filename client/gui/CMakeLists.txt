rowduel_part(rowduel_gui
  EXPOSES client/gui
  SOURCES app.cpp pad_setup_screen.cpp window_platform.cpp
          draw/art.cpp draw/canvas.cpp draw/canvas_text.cpp draw/fonts.cpp draw/qr_code.cpp
          draw/skin.cpp
          platform/event_translator.cpp platform/keyboard.cpp platform/speaker.cpp
          platform/window.cpp platform/window_events.cpp
          views/card.cpp views/choices.cpp
          views/click_targets.cpp views/menu.cpp
          views/page.cpp views/renderer.cpp views/status.cpp views/summary.cpp
          views/table.cpp)
set_target_properties(rowduel_gui PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
# X11's macros and its type `Window` clash with other names.
set_source_files_properties(platform/keyboard.cpp platform/window.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(rowduel_gui
  PUBLIC rowduel_art rowduel_sound rowduel_native SFML::Graphics
  PRIVATE SFML::Audio Fontconfig::Fontconfig X11::X11 PkgConfig::xkbcommon PkgConfig::qrcodegen)

add_executable(rowduel main.cpp)
target_compile_definitions(rowduel PRIVATE ROWDUEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(rowduel PRIVATE rowduel_gui CLI11::CLI11)
