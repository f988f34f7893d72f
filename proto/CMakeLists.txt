rowduel_part(rowduel_proto
  EXPOSES proto
  SOURCES address.cpp codec.cpp fumen.cpp line_reader.cpp replay_file.cpp schema.cpp text.cpp
          unicode.cpp wire/values.cpp wire/writer.cpp)
target_link_libraries(rowduel_proto
  PUBLIC rowduel_common nlohmann_json::nlohmann_json fmt::fmt
  PRIVATE PkgConfig::utf8proc)
