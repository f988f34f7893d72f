#pragma once

#include <algorithm>

#include "common/tick.hpp"

namespace rowduel::server {

/// Allows a burst of something, and then one more each interval.
class Allowance {
 public:
  constexpr Allowance(int burst, Tick interval)
      : credit_((burst - 1) * interval), interval_(interval) {}

  /// How long until one is allowed; 0 if it is now.
  Tick wait(Tick now) const { return std::max<Tick>(0, paid_until_ - credit_ - now); }
  bool is_whole(Tick now) const { return paid_until_ <= now; }

  bool take(Tick now) {
    if (wait(now) > 0) return false;
    paid_until_ = std::max(paid_until_, now) + interval_;
    return true;
  }

 private:
  Tick credit_;
  Tick interval_;
  Tick paid_until_ = 0;
};

}  // namespace rowduel::server
