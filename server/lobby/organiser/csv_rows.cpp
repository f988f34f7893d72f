#include "server/lobby/organiser/csv_rows.hpp"

#include <fmt/format.h>

#include "proto/text.hpp"

namespace rowduel::server {
namespace {

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  proto::Checked<std::vector<CsvRow>> read() && {
    std::vector<CsvRow> rows;
    while (!rest_.empty()) {
      CsvRow row{line_};
      do {
        std::string cell;
        if (!read_cell(cell))
          return problem_in_line(row.line, "has a quotation mark that is never closed");
        row.cells.push_back(cell.empty() ? cell : proto::trimmed(cell));
      } while (skip(separator_));
      skip_line_end();
      while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
      if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
  }

 private:
  bool skip(char wanted) {
    const bool is_there = rest_.starts_with(wanted);
    if (is_there) rest_.remove_prefix(1);
    return is_there;
  }

  bool skip_line_end() {
    const bool has_return = skip('\r');
    if (!skip('\n') && !has_return) return false;
    ++line_;
    return true;
  }

  void take_character(std::string& cell) {
    cell += rest_.front() == '\t' ? ' ' : rest_.front();
    rest_.remove_prefix(1);
  }

  /// Line breaks and tabs in a cell become spaces. Returns false if its quotation marks never
  /// close.
  bool read_cell(std::string& cell) {
    while (skip(' ')) {
    }
    for (bool is_quoted = skip('"'); is_quoted;) {
      if (rest_.empty()) return false;
      if (skip_line_end()) {
        cell += ' ';
      } else if (!skip('"')) {
        take_character(cell);
      } else if (skip('"')) {
        cell += '"';
      } else {
        is_quoted = false;
      }
    }
    while (!rest_.empty() && rest_.front() != separator_ && rest_.front() != '\r' &&
           rest_.front() != '\n')
      take_character(cell);
    return true;
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

}  // namespace

proto::Checked<std::vector<CsvRow>> csv_rows(std::string_view text, char separator) {
  return CsvReader(text, separator).read();
}

proto::Error problem_in_line(int line, const std::string& problem) {
  return {proto::ErrorCode::bad_message, fmt::format("Line {} {}.", line, problem)};
}

}  // namespace rowduel::server
