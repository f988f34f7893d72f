#include "server/lobby/member.hpp"

#include <fmt/format.h>

#include "proto/text.hpp"

namespace rowduel::server {

Member* member_named(Members& members, const std::string& name) {
  const auto standing = [](const Member& member) {
    return std::tuple(member.seat.has_value(), member.room != nullptr && member.has_taken_part,
                      !member.player.empty());
  };
  const std::string name_key = proto::name_key(name);
  Member* found = nullptr;
  for (auto& [token, member] : members) {
    if (proto::name_key(member.name) == name_key &&
        (found == nullptr || standing(member) > standing(*found)))
      found = &member;
  }
  return found;
}

void for_each_member(Members& members, const std::function<bool(const Member&)>& is_wanted,
                     const std::function<void(Member&)>& act) {
  std::vector<std::string> tokens;
  for (const auto& [token, member] : members) {
    if (is_wanted(member)) tokens.push_back(token);
  }
  for (const std::string& token : tokens) {
    if (const auto found = members.find(token); found != members.end()) act(found->second);
  }
}

}  // namespace rowduel::server
