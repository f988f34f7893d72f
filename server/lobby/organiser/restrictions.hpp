#pragma once

#include <vector>

#include "server/lobby/member.hpp"
#include "server/records/restriction.hpp"

namespace rowduel::server {

/// The bans, mutes and renames in force. A ban or a mute follows both the key and the name.
class Restrictions {
 public:
  using Kind = Restriction::Kind;

  bool applies(Kind kind, const Member& member) const;
  /// The name that the member must go by, which is usually its own.
  std::string name_for(const Member& member) const;
  std::vector<std::string> names(Kind kind) const;
  std::vector<Restriction> all() const;

  /// Returns false if there are too many. Only a rename is ever dropped to make room.
  bool add(const Restriction& restriction);
  /// Returns whether there was one.
  bool lift(Kind kind, const std::string& name);

 private:
  struct Entry : Restriction {
    std::string name_key;
  };

  std::vector<Entry> entries_;
};

}  // namespace rowduel::server
