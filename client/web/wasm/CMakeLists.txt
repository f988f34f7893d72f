# The game and its bot as WebAssembly. cmake/PageFiles.cmake runs this with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(RowduelInBrowser LANGUAGES CXX)
get_filename_component(root "${PROJECT_SOURCE_DIR}/../../.." ABSOLUTE)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Of the system's headers, only these two libraries' may be seen.
set(links "${PROJECT_BINARY_DIR}/libraries")
file(MAKE_DIRECTORY "${links}")
file(CREATE_LINK "${FMT_HEADERS}" "${links}/fmt" SYMBOLIC)
file(CREATE_LINK "${JSON_HEADERS}" "${links}/nlohmann" SYMBOLIC)
include_directories("${root}")
include_directories(SYSTEM "${links}")
# The last three leave out streams and locales, which are large.
add_compile_definitions(NDEBUG FMT_HEADER_ONLY JSON_NO_IO FMT_USE_LOCALE=0
                        FMT_STATIC_THOUSANDS_SEPARATOR=',')
# Numbers that the game never prints, and a std::function that takes less code for each lambda.
add_compile_definitions(FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0 FMT_USE_FLOAT128=0
                        _LIBCPP_ABI_OPTIMIZED_FUNCTION)
# The names of types, one for each lambda, would be a tenth of the data.
add_compile_options(-flto -fwasm-exceptions -fno-rtti -include "${PROJECT_SOURCE_DIR}/ranges.hpp")
# With no generated script: page/wasm.js loads them.
add_link_options(-Oz -flto -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                 -sMALLOC=emmalloc -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# One batch of the sources that match the patterns, less those that a browser replaces.
function(add_batch name options)
  list(TRANSFORM ARGN PREPEND "${root}/")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(unicode|local_date|built_in_words|schema|perft).cpp$")
  add_library(${name} STATIC)
  target_compile_options(${name} PRIVATE ${options})
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" catches REGEX "catch \\(")
    if(catches AND "-fignore-exceptions" IN_LIST options)
      target_sources(catching PRIVATE "${source}")
    else()
      target_sources(${name} PRIVATE "${source}")
    endif()
  endforeach()
endfunction()

# Cleaning up as an exception passes would be a fifth of the code. Most batches leave it out, which
# also turns `catch` off, so their sources that catch are compiled apart.
add_library(catching STATIC)
target_compile_options(catching PRIVATE -Oz)
set(small -Oz -fignore-exceptions)

add_batch(engine -Os common/*.cpp)
add_batch(search -O2 common/bot/*.cpp)
add_batch(protocol -Oz proto/*.cpp proto/wire/*.cpp)
add_batch(core -Oz client/core/*.cpp client/words/*.cpp)
add_batch(settings "${small}" client/settings/*.cpp)
add_batch(menus "${small}" client/presenter/*.cpp client/presenter/forms/*.cpp
          client/presenter/menus/*.cpp client/presenter/network/*.cpp client/presenter/player/*.cpp)
add_batch(screens "${small}" client/presenter/game/*.cpp client/presenter/records/*.cpp
          client/presenter/practice/*.cpp client/presenter/tournament/*.cpp)
add_batch(art "-Os;-fignore-exceptions" client/art/*.cpp client/sound/*.cpp
          client/web/changed_areas.cpp client/web/page_surface.cpp)
add_batch(bot_player "${small}" client/bot/bot_player.cpp client/bot/levels.cpp client/bot/move_chooser.cpp)
add_batch(host -Oz client/web/host.cpp client/web/browser_platform.cpp client/web/browser_text.cpp
          client/web/browser_words.cpp client/web/socket_transport.cpp)

add_executable(game ../bot_calls.cpp ../game_calls.cpp
                    ../swipe.cpp ../view_json.cpp)
target_link_libraries(game art menus screens catching settings bot_player search core host protocol engine)
target_compile_options(game PRIVATE ${small})
set_target_properties(game PROPERTIES SUFFIX .wasm)
