#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rowduel {

/// $XDG_CONFIG_HOME/rowduel: what a person may edit.
std::filesystem::path config_folder();
/// $XDG_DATA_HOME/rowduel: what the game merely remembers, and a server's records.
std::filesystem::path data_folder();

/// A path as a person typed it, where no shell has expanded a leading ~ or ~user. If something is
/// already at the path as written, in a folder named ~, that is meant.
std::filesystem::path typed_path(const std::filesystem::path& path);

/// Nothing if there is no such file. Throws std::runtime_error if it is unreadable or over 1 MiB.
std::optional<std::string> read_file(const std::filesystem::path& path);

/// A crash leaves the old file or the new one, never a part. A link is followed, not replaced.
/// Throws std::runtime_error.
void write_atomically(const std::filesystem::path& path, std::string_view text);

}  // namespace rowduel
