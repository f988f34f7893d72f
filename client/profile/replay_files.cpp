#include "client/profile/replay_files.hpp"

#include <fmt/format.h>

#include "common/system/files.hpp"
#include "proto/replay_file.hpp"
#include "proto/text.hpp"

namespace rowduel::client {

Playback load_replay(const std::filesystem::path& path) {
  const std::string name = proto::printable(path.string());
  std::optional<std::string> text;
  try {
    text = read_file(typed_path(path));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{} cannot be read: {}.", name, error.what()));
  }
  if (!text) throw std::runtime_error(fmt::format("{} does not exist.", name));
  try {
    return proto::read_replay(*text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{} {}.", name, error.what()));
  }
}

}  // namespace rowduel::client
