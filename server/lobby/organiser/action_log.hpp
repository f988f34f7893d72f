#pragma once

#include <string>
#include <vector>

#include "server/lobby/store_queue.hpp"

namespace rowduel::server {

/// Notes what the organiser does, in the server's log and in the records.
class ActionLog {
 public:
  explicit ActionLog(StoreQueue& store_queue) : store_queue_(store_queue) {}

  /// `then` is called once the store has been tried.
  void note(const std::string& address, std::string_view action, const std::string& subject,
            std::function<void()> then = {});
  /// For an action that the records have already.
  static void print(const std::string& address, std::string_view action,
                    const std::string& subject);

 private:
  StoreQueue& store_queue_;
};

}  // namespace rowduel::server
