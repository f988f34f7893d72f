#pragma once

#include <bitset>
#include <vector>

#include "proto/tournament.hpp"

namespace rowduel::server {

/// Pairs people off, where only some may meet. People are numbered from 0.
class Matching {
 public:
  /// There is room for one more than the entrants, since a bye is paired like a person.
  using Group = std::bitset<proto::max_entrants + 1>;
  static constexpr int nobody = -1;

  /// `allowed` has, for each person, the others whom they may meet.
  explicit Matching(std::vector<Group> allowed)
      : allowed_(std::move(allowed)), partners_(allowed_.size(), nobody) {}

  int size() const { return static_cast<int>(partners_.size()); }
  int partner_of(int person) const { return partners_[person]; }
  bool is_single(int person) const { return partners_[person] == nobody; }
  bool may_meet(int one, int another) const { return allowed_[one][another]; }
  void pair(int one, int another) {
    partners_[one] = another;
    partners_[another] = one;
  }

  /// Finds a partner for someone who is single, by changing other pairs in the group if need be.
  /// Nobody who has a partner is left without one. It fails only if that is impossible. The group
  /// must hold both people of each pair, or neither.
  bool make_room_for(int single, const Group& group);

 private:
  std::vector<Group> allowed_;
  std::vector<int> partners_;
};

}  // namespace rowduel::server
