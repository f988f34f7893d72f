#include "server/lobby/organiser/action_log.hpp"

#include <spdlog/spdlog.h>

#include <ctime>

#include "proto/text.hpp"

namespace rowduel::server {

void ActionLog::note(const std::string& address, std::string_view action,
                     const std::string& subject, std::function<void()> then) {
  const proto::LoggedAction entry{std::time(nullptr), std::string(action),
                                  proto::printable(subject)};
  spdlog::info("the organiser, from {}: {} \"{}\"", address, entry.action, entry.subject);
  restore(std::exchange(latest_, {entry}));
  store_queue_.run(
      StoreQueue::Lane::play,
      [entry](RecordStore& store) {
        store.log_action(entry);
        return true;
      },
      [then = std::move(then)](const Stored<bool>& stored) {
        if (!stored.value) spdlog::warn("that action is not in the records: {}", stored.problem);
        if (then) then();
      });
}

void ActionLog::restore(const std::vector<proto::LoggedAction>& earlier) {
  latest_.insert(latest_.end(), earlier.begin(), earlier.end());
  latest_.resize(std::min(latest_.size(), proto::max_listed_actions));
}

}  // namespace rowduel::server
