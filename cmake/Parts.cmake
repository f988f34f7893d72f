# Lets `target` and its users include the given paths. The source root is on no include path: each
# target gets a folder of links instead, so an include that runs against the layers fails to compile.
function(rowduel_expose target)
  set(links "${PROJECT_BINARY_DIR}/include/${target}")
  foreach(path IN LISTS ARGN)
    get_filename_component(parent "${links}/${path}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${path}" "${links}/${path}" SYMBOLIC)
  endforeach()
  target_include_directories(${target} PUBLIC "${links}")
endfunction()

# rowduel_part(<target> EXPOSES <paths...> SOURCES <files...>): a library, and what its users see.
function(rowduel_part target)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "EXPOSES;SOURCES")
  add_library(${target} STATIC ${part_SOURCES})
  rowduel_expose(${target} ${part_EXPOSES})
endfunction()

# Makes the text of `file` available to `target` as the string literal in "<name>.inc".
function(rowduel_embed_text target name file)
  file(READ "${file}" text)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  file(CONFIGURE OUTPUT "${folder}/${name}.inc" CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

# The same for each file in `folder`: "<name>.inc" lists {"file name", "its text"} pairs.
function(rowduel_embed_folder target name folder)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*")
  set(pairs "")
  foreach(file IN LISTS files)
    file(READ "${file}" text)
    get_filename_component(file_name "${file}" NAME)
    string(APPEND pairs "{\"${file_name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded")
  file(CONFIGURE OUTPUT "${output}/${name}.inc" CONTENT "@pairs@" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  target_include_directories(${target} PRIVATE "${output}")
endfunction()
