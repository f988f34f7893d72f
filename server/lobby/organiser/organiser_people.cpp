// The part of Organiser that acts on one person.
#include "proto/text.hpp"
#include "server/lobby/organiser/organiser.hpp"

namespace rowduel::server {
namespace {

/// Tells the connections of one person from all others.
auto is_connection_of(const Restriction& person) {
  return [person, name_key = proto::name_key(person.name)](const Member& member) {
    const bool has_key = !person.key_hash.empty() && member.key_hash == person.key_hash;
    // A rename is about one name, and a key can have several.
    return proto::name_key(member.name) == name_key ||
           (has_key && person.kind != Restriction::Kind::rename);
  };
}

}  // namespace

/// Someone who has gone is still known to the records, if they had a key.
void Organiser::find_person(const proto::Organise& request, const Done& done) {
  if (!request.name) return done(missing_key("name"));
  if (const Member* member = member_named(members_, *request.name))
    return act_on({.name = member->name, .key_hash = member->key_hash}, request, done);
  with_store([name = *request.name](RecordStore& store) { return store.owner_of(name); }, done,
             [this, request, done](const std::optional<std::string>& owner) {
               owner ? act_on({.name = *request.name, .key_hash = *owner}, request, done)
                     : done(nobody_named(*request.name));
             });
}

void Organiser::act_on(const Restriction& person, const proto::Organise& request,
                       const Done& done) {
  using Action = proto::Organise::Action;
  if (request.action == Action::rename || request.action == Action::give_name) {
    if (!request.to) return done(missing_key("to"));
    if (request.action == Action::give_name) return give_name(person, *request.to, done);
    return rename({Restriction::Kind::rename, person.name, person.key_hash, *request.to}, done);
  }

  const Restriction restriction{
      request.action == Action::mute ? Restriction::Kind::mute : Restriction::Kind::ban,
      person.name, person.key_hash};
  if (request.action != Action::remove && !restrictions_.add(restriction)) {
    return done(proto::Error{proto::ErrorCode::not_allowed,
                             fmt::format("There are {} bans and mutes already. Lift one first.",
                                         proto::max_restrictions)});
  }
  for_each_member(members_, is_connection_of(restriction), [&](Member& member) {
    const std::string line = proto::encode_server(proto::ForgetChat{member.name});
    for (const auto& [token, reader] : members_) reader.write(line);
    if (request.action == Action::mute || member.is_organiser) return;
    Link* link = member.link;
    rooms_.send_away(member, check_ban(member).value_or(proto::Error{
                                 proto::ErrorCode::removed, "The organiser has removed you.",
                                 proto::Cause::sent_away}));
    if (link != nullptr) link->close();
  });
  if (request.action == Action::ban) tournaments_.withdraw_everywhere(person.name);
  request.action == Action::remove ? done({}) : save_restrictions(done);
}

void Organiser::rename(const Restriction& person, const Done& done) {
  const Member* holder = member_named(members_, person.new_name);
  if (holder != nullptr && !is_connection_of(person)(*holder))
    return done(name_taken(person.new_name));
  const auto in_records = [person](RecordStore& store) {
    return store.rename(person.name, person.new_name);
  };
  with_store(in_records, done, [this, person, done](bool is_renamed) {
    if (!is_renamed) return done(name_taken(person.new_name));
    // A guest's mute goes by the name alone.
    if (restrictions_.lift(Restriction::Kind::mute, person.name))
      restrictions_.add({Restriction::Kind::mute, person.new_name, person.key_hash});
    tournaments_.rename(person.name, person.new_name);
    apply_rename(person, done);
  });
}

void Organiser::give_name(const Restriction& person, const std::string& receiver,
                          const Done& done) {
  const Member* member = member_named(members_, receiver);
  if (member == nullptr) return done(nobody_named(receiver));
  if (member->key_hash.empty() || person.key_hash.empty())
    return done(
        proto::Error{proto::ErrorCode::not_allowed,
                     "A guest has no key, and so can neither hold a name nor be given one."});

  const Restriction renamed{Restriction::Kind::rename, member->name, member->key_hash, person.name};
  const auto in_records = [renamed](RecordStore& store) {
    store.give_name(renamed.new_name, renamed.key_hash);
    return true;
  };
  with_store(in_records, done, [this, renamed, done](bool) {
    tournaments_.give_name(renamed.new_name, renamed.key_hash);
    apply_rename(renamed, done);
  });
}

/// It is kept, since the person's client goes on asking for the old name.
void Organiser::apply_rename(const Restriction& renamed, const Done& done) {
  restrictions_.add(renamed);
  for_each_member(members_, is_connection_of(renamed), [&](Member& member) {
    if (member.room != nullptr) member.room->withdraw_chat_of(member);
    member.name = renamed.new_name;
    if (member.takes_notices())
      member.send(proto::Notice{proto::Notice::Kind::renamed, member.name});
    if (member.room == nullptr) return;
    member.room->update(rooms_.now());
    member.room->note_new_name();
    rooms_.publish(*member.room);
  });
  save_restrictions(done);
}

void Organiser::save_restrictions(const Done& done) {
  const auto save = [all = restrictions_.all(), may_replace = has_restored_](RecordStore& store) {
    if (!may_replace) throw std::runtime_error("the earlier bans have not been read yet");
    store.set_restrictions(all);
    return true;
  };
  const Done explained = [done](Refusal refusal) {
    if (refusal) refusal->message += " The change holds until the server stops.";
    done(refusal);
  };
  with_store(save, explained, [done](bool) { done({}); });
}

}  // namespace rowduel::server
