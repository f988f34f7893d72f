# The library rowduel_page_files holds the pages' scripts, styles and texts, gzipped, and with
# Emscripten game.wasm too.

set(ROWDUEL_WASM_DIR "${PROJECT_BINARY_DIR}/wasm" CACHE PATH "Where the WebAssembly is built")
set(page_files_source "${PROJECT_BINARY_DIR}/page_files.cpp")
# They are served by file name alone, whichever folder they are in.
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS client/web/page/*.js client/web/page/*.css
     server/web/page/*.js server/web/page/*.css common/words/*.txt)

if(ROWDUEL_BUILDS_BROWSER)
  include(ExternalProject)
  find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
  find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
  # Zopfli's gzip is 5% smaller, on the one file that is most of the download.
  add_custom_command(OUTPUT "${ROWDUEL_WASM_DIR}/game.wasm.gz"
    COMMAND "${ZOPFLI}" "${ROWDUEL_WASM_DIR}/game.wasm"
    DEPENDS "${ROWDUEL_WASM_DIR}/game.wasm"
    VERBATIM)
  list(APPEND page_files "${ROWDUEL_WASM_DIR}/game.wasm.gz")
  # The native compiler's flags are not for it. A Node.js that is not Debian's own does not look where
  # Debian keeps Emscripten's modules.
  set(clean "${CMAKE_COMMAND}" -E env --unset=CXX --unset=CXXFLAGS --unset=LDFLAGS
            NODE_PATH=/usr/share/nodejs)
  ExternalProject_Add(browser_game
    SOURCE_DIR "${PROJECT_SOURCE_DIR}/client/web/wasm"
    BINARY_DIR "${ROWDUEL_WASM_DIR}"
    CONFIGURE_COMMAND ${clean} "${EMCMAKE}" "${CMAKE_COMMAND}" -S <SOURCE_DIR> -G "${CMAKE_GENERATOR}"
                      --log-level=WARNING "-DFMT_HEADERS=${FMT_INCLUDE_DIR}/fmt"
                      "-DJSON_HEADERS=${JSON_INCLUDE_DIR}/nlohmann"
    BUILD_COMMAND ${clean} "${CMAKE_COMMAND}" --build . --parallel 2
    BUILD_ALWAYS ON
    BUILD_BYPRODUCTS "${ROWDUEL_WASM_DIR}/game.wasm"
    INSTALL_COMMAND "")
endif()

add_custom_command(OUTPUT "${page_files_source}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${page_files}" "-DOUTPUT=${page_files_source}"
          -P "${PROJECT_SOURCE_DIR}/cmake/EmbedGzipped.cmake"
  DEPENDS ${page_files} "${PROJECT_SOURCE_DIR}/cmake/EmbedGzipped.cmake"
  VERBATIM)
add_library(rowduel_page_files STATIC "${page_files_source}")
set_target_properties(rowduel_page_files PROPERTIES UNITY_BUILD OFF)
if(ROWDUEL_BUILDS_BROWSER)
  add_dependencies(rowduel_page_files browser_game)
endif()
