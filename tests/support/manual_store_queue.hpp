#pragma once

#include <deque>

#include "server/lobby/store_queue.hpp"
#include "server/store/store.hpp"

namespace rowduel::test {

/// The real store, which does its work only when the test says so.
class ManualStoreQueue final : public server::StoreQueue {
 public:
  /// With no folder, in memory.
  explicit ManualStoreQueue(const std::filesystem::path& folder = {}) : store(folder) {}

  /// Returns whether there was any work.
  bool run_one() {
    if (jobs_.empty() || is_stalled) return false;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    job(store)();
    return true;
  }

  /// As when the server is killed. The job in hand may have reached the disk, but is not answered.
  void lose_jobs(bool finishes_one) {
    if (finishes_one && !jobs_.empty()) jobs_.front()(store);
    jobs_.clear();
  }

  server::Store store;
  bool is_stalled = false;

 private:
  void submit(Lane /*lane*/, Job job) override { jobs_.push_back(std::move(job)); }

  std::deque<Job> jobs_;
};

}  // namespace rowduel::test
