#pragma once

#include <string_view>

#include "proto/codec.hpp"

namespace rowduel::server {

/// Reads a list of names and teams, as a spreadsheet saves it or as someone pastes it. If a row has
/// headings, they say which columns to read. Otherwise each row is a name, and perhaps a team. An
/// error names the line.
proto::Checked<proto::Roster> read_roster(std::string_view text);

}  // namespace rowduel::server
