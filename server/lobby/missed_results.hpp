#pragma once

#include <deque>
#include <string>

#include "proto/messages.hpp"

namespace rowduel::server {

/// The results of matches whose players were cut off, for when they come back.
class MissedResults {
 public:
  static constexpr std::size_t max_kept = 1000;

  void keep(const std::string& token, proto::MissedResult result);
  /// The answer to a token that has no seat any more, with its last result if that is kept.
  proto::Error refusal_of(const std::string& token) const;

 private:
  /// Oldest first.
  std::deque<std::pair<std::string, proto::MissedResult>> results_;
};

}  // namespace rowduel::server
