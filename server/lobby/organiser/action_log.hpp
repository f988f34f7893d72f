#pragma once

#include <string>
#include <vector>

#include "server/lobby/store_queue.hpp"

namespace rowduel::server {

/// Notes what the organiser does: in the server's log, in the records, and for the console.
class ActionLog {
 public:
  explicit ActionLog(StoreQueue& store_queue) : store_queue_(store_queue) {}

  /// `then` is called once the store has been tried.
  void note(const std::string& address, std::string_view action, const std::string& subject,
            std::function<void()> then = {});
  void restore(const std::vector<proto::LoggedAction>& earlier);
  /// Newest first.
  const std::vector<proto::LoggedAction>& latest() const { return latest_; }

 private:
  StoreQueue& store_queue_;
  std::vector<proto::LoggedAction> latest_;
};

}  // namespace rowduel::server
