#include "server/net/flusher.hpp"

#include <algorithm>

namespace rowduel::server {

void Flusher::request(Outlet& outlet, Tick patience) {
  const Tick due = patience == 0 ? 0 : now_ + patience;
  if (due >= outlet.flush_at_) return;
  outlet.flush_at_ = due;
  (patience == 0 ? urgent_ : patient_[due % patient_.size()]).push_back(outlet.shared_from_this());
}

void Flusher::flush_if_due(Outlet& outlet) const {
  if (outlet.flush_at_ > now_) return;
  outlet.flush_at_ = never;
  outlet.flush();
}

void Flusher::flush_urgent() {
  // Flushing can drop a player, which gives the others something more to read.
  while (!urgent_.empty()) {
    flushing_.swap(urgent_);
    for (const auto& outlet : flushing_) flush_if_due(*outlet);
    flushing_.clear();
  }
}

void Flusher::advance_to(Tick now) {
  now_ = std::max(now_, now - std::ssize(patient_));
  while (now_ < now) {
    Outlets& outlets = patient_[++now_ % patient_.size()];
    // Most have gone out since, with something more urgent.
    std::ranges::copy_if(outlets, std::back_inserter(due_),
                         [now](const auto& outlet) { return outlet->flush_at_ <= now; });
    outlets.clear();
  }
}

bool Flusher::flush_slice() {
  constexpr int slice = 16;
  for (int count = 0; count < slice && !due_.empty(); ++count) {
    flush_if_due(*due_.front());
    due_.pop_front();
  }
  flush_urgent();
  return !due_.empty();
}

}  // namespace rowduel::server
