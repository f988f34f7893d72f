#include "server/lobby/organiser/restrictions.hpp"

#include <algorithm>

#include "proto/text.hpp"

namespace rowduel::server {

bool Restrictions::applies(Kind kind, const Member& member) const {
  const std::string name_key = entries_.empty() ? "" : proto::name_key(member.name);
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    const bool has_key = (!entry.key_hash.empty() && entry.key_hash == member.key_hash) ||
                         (member.signer && entry.key_hash.starts_with(member.signer->key_hash));
    return entry.kind == kind && (entry.name_key == name_key || has_key);
  });
}

std::string Restrictions::name_for(const Member& member) const {
  std::string name = member.name;
  std::string name_key = entries_.empty() ? "" : proto::name_key(name);
  // In order, since someone can be renamed twice.
  for (const Entry& entry : entries_) {
    if (entry.kind != Kind::rename || entry.name_key != name_key ||
        entry.key_hash != member.key_hash)
      continue;
    name = entry.new_name;
    name_key = proto::name_key(name);
  }
  return name;
}

std::vector<std::string> Restrictions::names(Kind kind) const {
  std::vector<std::string> found;
  for (const Entry& entry : entries_) {
    if (entry.kind == kind) found.push_back(entry.name);
  }
  return found;
}

std::vector<Restriction> Restrictions::all() const {
  return {entries_.begin(), entries_.end()};
}

bool Restrictions::add(const Restriction& restriction) {
  if (restriction.kind != Kind::rename) lift(restriction.kind, restriction.name);
  if (entries_.size() == proto::max_restrictions) {
    const auto oldest_rename = std::ranges::find(entries_, Kind::rename, &Entry::kind);
    if (oldest_rename == entries_.end()) return false;
    entries_.erase(oldest_rename);
  }
  entries_.push_back({restriction, proto::name_key(restriction.name)});
  return true;
}

bool Restrictions::lift(Kind kind, const std::string& name) {
  const std::string name_key = proto::name_key(name);
  return std::erase_if(entries_, [&](const Entry& entry) {
           return entry.kind == kind && entry.name_key == name_key;
         }) > 0;
}

}  // namespace rowduel::server
