#include "server/lobby/organiser/action_log.hpp"

#include <spdlog/spdlog.h>

#include "proto/text.hpp"

namespace rowduel::server {

void ActionLog::note(const std::string& address, std::string_view action,
                     const std::string& subject, std::function<void()> then) {
  print(address, action, subject);
  store_queue_.run(
      StoreQueue::Lane::play,
      [name = std::string(action), text = proto::printable(subject)](RecordStore& store) {
        store.organiser().log_action(name, text);
        return true;
      },
      [then = std::move(then)](const Stored<bool>& stored) {
        if (!stored.value) spdlog::warn("that action is not in the records: {}", stored.problem);
        if (then) then();
      });
}

void ActionLog::print(const std::string& address, std::string_view action,
                      const std::string& subject) {
  spdlog::info("the organiser, from {}: {} \"{}\"", address, action, proto::printable(subject));
}

}  // namespace rowduel::server
