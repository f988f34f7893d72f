#pragma once

#include <optional>
#include <string>

#include "proto/codec.hpp"

namespace rowduel::server {

/// Stores the seasons, and adds up their tournaments. A season is named by its id or its name, and
/// with neither it is the newest.
class SeasonRecords {
 public:
  virtual ~SeasonRecords() = default;

  virtual proto::Seasons list(const proto::ListSeasons& request) = 0;
  /// The answer has every player and every team, which may be more than one message can hold.
  virtual std::optional<proto::Season> find(const std::optional<std::string>& season) = 0;

  // These two log the action with the change, and return the season as `find` does.
  virtual proto::Checked<proto::Season> create(const proto::SeasonCreate& request) = 0;
  virtual proto::Checked<proto::Season> change(const proto::SeasonChange& request) = 0;
};

}  // namespace rowduel::server
