#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/codec.hpp"

namespace rowduel::server {

struct CsvRow {
  /// The row begins on this line, counted from 1.
  int line = 1;
  /// These have no outer spaces, and the last is not empty.
  std::vector<std::string> cells;
};

/// Splits text as RFC 4180 does, but with any kind of line end, and leaves out the empty rows.
proto::Checked<std::vector<CsvRow>> csv_rows(std::string_view text, char separator);

proto::Error problem_in_line(int line, const std::string& problem);

}  // namespace rowduel::server
