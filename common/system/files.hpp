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

/// The same, for a file that goes to the TOML parser. It also throws for more than 10,000 dots,
/// since the parser recurses for each dot in a key and has no limit of its own.
std::optional<std::string> read_toml_file(const std::filesystem::path& path);

/// A crash leaves the old file or the new one, never a part. A link is followed, not replaced.
/// Throws std::runtime_error.
void write_atomically(const std::filesystem::path& path, std::string_view text);

/// The same, but an existing file stays. Of two programs that write at once, one wins for both.
void write_if_absent(const std::filesystem::path& path, std::string_view text);

/// The first line, without a byte order mark. Throws std::runtime_error if that is empty.
std::string read_password(const std::filesystem::path& path);

/// Says which of several processes does a job. It is let go when its process ends, however that is.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool is_held_by_another() const { return is_held_by_another_; }

 private:
  int file_ = -1;
  bool is_held_by_another_ = false;
};

}  // namespace rowduel
