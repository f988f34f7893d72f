#pragma once

#include <deque>
#include <string>
#include <utility>

#include "proto/messages.hpp"

namespace rowduel::server {

/// What happened to members while they were cut off, for when they come back.
class LateNotices {
 public:
  static constexpr std::size_t max_kept = 1000;

  void keep(const std::string& token, proto::Error notice);
  void keep(const std::string& token, proto::MissedResult result);
  /// The answer to a token that has no place any more.
  proto::Error answer_to(const std::string& token) const;

 private:
  /// Oldest first.
  std::deque<std::pair<std::string, proto::Error>> notices_;
};

}  // namespace rowduel::server
