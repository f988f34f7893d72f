rowduel_part(rowduel_proto
  EXPOSES proto
  SOURCES codec.cpp line_reader.cpp schema.cpp text.cpp wire/values.cpp)
target_link_libraries(rowduel_proto
  PUBLIC rowduel_common nlohmann_json::nlohmann_json fmt::fmt
  PRIVATE PkgConfig::utf8proc)
