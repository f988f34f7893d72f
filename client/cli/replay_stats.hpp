#pragma once

#include <string>

#include "common/playback.hpp"

namespace rowduel::client::cli {

/// Returns a match's figures as one line of JSON. docs/records.md describes it.
std::string replay_stats(const Playback& playback);

}  // namespace rowduel::client::cli
