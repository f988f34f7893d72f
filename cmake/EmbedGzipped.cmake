# A script. It writes to OUTPUT the source of gzipped_file(), which gives each of FILES by its name.
set(cases "")
foreach(file IN LISTS FILES)
  get_filename_component(name "${file}" NAME)
  if(name MATCHES "^(.*)\\.gz$")
    set(name "${CMAKE_MATCH_1}")
  else()
    file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${file}" FORMAT raw
         COMPRESSION GZip COMPRESSION_LEVEL 9)
    set(file "${OUTPUT}.gz")
  endif()
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${hex}")
  string(APPEND cases "  if (name == \"${name}\") {
    static const unsigned char bytes[]{${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
  }\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <string_view>
namespace rowduel::server {
std::string_view gzipped_file([[maybe_unused]] std::string_view name) {
${cases}  return {};
}
}
")
