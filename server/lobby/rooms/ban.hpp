#pragma once

#include <string>

#include "proto/text.hpp"
#include "server/lobby/member.hpp"

namespace rowduel::server {

/// Holds what is needed to recognise a removed person.
struct Ban {
  std::string credential;
  std::string name_key;
  /// The address is empty if anyone else was using it.
  std::string address;

  bool has_key_or_name_of(const Member& member) const {
    return (!credential.empty() && credential == member.credential) ||
           (!name_key.empty() && name_key == proto::name_key(member.name));
  }
};

/// Says whether a ban keeps a member out. It knows who else is using an address.
class BanCheck {
 public:
  explicit BanCheck(const Members& members) : members_(members) {}

  Ban ban_for(const Member& member) const {
    Ban ban{member.credential, proto::name_key(member.name), member.address};
    // A proxy on this machine makes everyone seem to come from a loopback address.
    if (ban.address.starts_with("127.") || ban.address == "::1" || is_address_shared(ban, member))
      ban.address.clear();
    return ban;
  }

  bool applies(const Ban& ban, const Member& member) const {
    return ban.has_key_or_name_of(member) ||
           (!ban.address.empty() && ban.address == member.address &&
            !is_address_shared(ban, member));
  }

 private:
  bool is_address_shared(const Ban& ban, const Member& suspect) const {
    return std::ranges::any_of(members_, [&](const auto& entry) {
      const Member& other = entry.second;
      return &other != &suspect && other.address == ban.address && !other.name.empty() &&
             !ban.has_key_or_name_of(other);
    });
  }

  const Members& members_;
};

}  // namespace rowduel::server
