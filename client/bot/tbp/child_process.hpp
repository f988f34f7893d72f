#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "client/core/time.hpp"
#include "proto/line_reader.hpp"

namespace rowduel::client::tbp {

/// Both ends of a pipe. Neither is passed on to a new program unless that is asked for.
class Pipe {
 public:
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  int reader() const { return reader_; }
  int writer() const { return writer_; }
  void close_reader();
  void close_writer();

 private:
  int reader_ = -1;
  int writer_ = -1;
};

/// A shell command that is spoken to in lines, and trusted with nothing: no call waits past its
/// deadline, and all that the command started ends with this object, or with this process.
class ChildProcess {
 public:
  enum class Trouble : std::uint8_t { too_slow, ended, line_too_long };

  /// Throws std::system_error if not even a shell can be started.
  ChildProcess(const std::string& command, std::size_t line_limit);
  ~ChildProcess();

  /// Deadlines are in `steady_now`'s time. After a failure, `trouble` says why.
  bool write_line(std::string_view line, Time deadline);
  std::optional<std::string> read_line(Time deadline);
  /// Lets it run, and keeps its standard error from filling up.
  void idle_until(Time deadline);
  /// Closes its input, and waits for it to end by itself.
  void finish(Time deadline);
  /// Any thread may call this.
  void kill() const;

  Trouble trouble() const { return trouble_; }
  /// Once it has `ended`: "exited with status 1", for example.
  std::string how_it_ended();
  /// The last that it wrote to its standard error, raw.
  const std::string& last_words() const { return last_words_; }

 private:
  bool await(int descriptor, short events, Time deadline);
  void read_errors();
  bool has_exited();

  Pipe lifeline_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  /// Leads the process group.
  pid_t warden_ = -1;
  pid_t child_ = -1;
  std::optional<int> exit_status_;

  proto::LineReader lines_;
  std::string last_words_;
  Trouble trouble_ = Trouble::too_slow;
};

}  // namespace rowduel::client::tbp
