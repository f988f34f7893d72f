// The part of Lobby that answers hello: passwords, proofs, names, and coming back after a drop.
#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/lobby/lobby.hpp"
#include "server/lobby/proof_check.hpp"

namespace rowduel::server {

using proto::Error;
using proto::ErrorCode;

/// The organiser's secret serves as the server's password too.
Refusal Lobby::check_admission(const Link& link, const proto::Hello& hello) {
  if (!hello.admin) return check_password(hello.password, link.address(), directory_.now());
  if (admin_password_hash_.empty())
    return Error{ErrorCode::bad_password, "This server has no organiser.",
                 proto::Cause::password_wrong};
  return admin_passwords_.check("The organiser", admin_password_hash_, hello.admin, link.address(),
                                directory_.now());
}

Refusal Lobby::greet(Link& link, const proto::Hello& hello) {
  if (hello.resume) return resume(link, *hello.resume);
  if (!hello.name && !hello.admin) return missing_key("name");
  if (Refusal refusal = check_admission(link, hello)) return refusal;

  const bool signs = hello.signs && hello.name;
  Member guest{.name = hello.name.value_or(proto::organiser_name),
               .key_hash = hello.name && !signs ? hash_of_secret(hello.key) : "",
               .is_bot = hello.bot,
               .is_organiser = hello.admin.has_value(),
               .features = hello.features};
  if (signs && hello.proof) return check_proof(link, std::move(guest), *hello.proof);
  signs ? send_challenge(link, guest) : admit(link, std::move(guest), hello.name.has_value());
  return std::nullopt;
}

void Lobby::send_challenge(Link& link, const Member& guest) {
  store_queue_.run(
      StoreQueue::Lane::play, [](RecordStore& store) { return store.server_id(); },
      [this, guest, take_link = hold_back(link)](const Stored<std::string>& id) {
        Link* asker = take_link();
        if (asker == nullptr) return;
        // Trouble with the disk locks nobody out.
        if (!id.value) return admit(*asker, guest, true);
        asker->challenge_ = {*id.value,
                             draw_hex(directory_.entropy()) + draw_hex(directory_.entropy())};
        asker->send(*asker->challenge_);
      });
}

Refusal Lobby::check_proof(Link& link, Member guest, const proto::Proof& proof) {
  if (!link.challenge_ || !is_genuine(proof, *link.challenge_))
    return Error{ErrorCode::bad_message, "\"proof\" does not answer this connection's challenge."};

  const Signer signer{.key_hash = "signed " + proof.public_key,
                      .address = link.is_own_address(proof.address) ? "" : proof.address,
                      .accepts_move = proof.accepts_move,
                      .earlier_key_hash = hash_of_secret(proof.earlier_key)};
  const auto sign_in = [signer, name = guest.name](RecordStore& store) {
    const bool is_taken_over = signer.has_used_elsewhere(store.owner_of(name));
    return std::pair(store.sign_in(signer, name), is_taken_over);
  };
  const auto go_on = [this, signer, guest = std::move(guest),
                      take_link = hold_back(link)](const auto& stored) {
    Link* asker = take_link();
    if (asker == nullptr) return;
    if (!stored.value) return admit(*asker, guest, true);
    const auto& [key_hash, is_taken_over] = *stored.value;
    if (!key_hash) {
      return refuse(*asker,
                    {ErrorCode::not_allowed, "You have signed in here at another address before.",
                     proto::Cause::new_address});
    }
    if (is_taken_over) tournaments_.give_name(guest.name, *key_hash);
    Member player = guest;
    player.key_hash = *key_hash;
    player.signer = signer;
    admit(*asker, std::move(player), true);
  };
  store_queue_.run(StoreQueue::Lane::play, sign_in, go_on);
  return std::nullopt;
}

void Lobby::admit(Link& link, Member guest, bool is_named) {
  guest.name = organiser_.name_for(guest);
  if (const Refusal refusal = organiser_.check_ban(guest)) return refuse(link, *refusal);

  const auto claim_name = [guest, is_named](RecordStore& store) {
    return !is_named ||
           store.claim_name(guest.name, guest.key_hash, guest.signer.value_or(Signer{}).key_hash);
  };
  store_queue_.run(StoreQueue::Lane::play, claim_name,
                   [this, guest, take_link = hold_back(link)](const Stored<bool>& is_free) {
                     // Only now has every sign-in that came before this one been admitted.
                     end_other_sign_ins(guest);
                     Link* asker = take_link();
                     if (asker == nullptr) return;
                     // Trouble with the disk locks nobody out. The name's owner is checked again
                     // for a rating.
                     if (!is_free.value)
                       spdlog::warn("a name cannot be checked: {}", is_free.problem);
                     // Again, since just after the start the bans may have been read meanwhile.
                     if (const Refusal refusal = organiser_.check_ban(guest))
                       return refuse(*asker, *refusal);
                     if (is_free.value == false) return refuse(*asker, name_taken(guest.name));
                     Member& member = add_member(*asker, guest);
                     asker->send(proto::Welcome{.token = member.token,
                                                .problem = saver().problem(),
                                                .features = proto::own_features()});
                     tournaments_.tell_news(member);
                   });
}

/// A first sign-in is taken at any address. If that was a relay's, it must not stay as the player.
void Lobby::end_other_sign_ins(const Member& player) {
  const auto is_local = [](const Member& member) {
    return member.key_hash == member.signer->local_key_hash();
  };
  if (!player.signer || is_local(player)) return;
  const auto came_another_way = [&](const Member& member) {
    return member.signer && member.signer->key_hash == player.signer->key_hash &&
           !member.signer->address.empty() && member.signer->address != player.signer->address &&
           (!is_local(member) || proto::name_key(member.name) == proto::name_key(player.name));
  };
  for_each_member(members_, came_another_way, [this](Member& member) {
    directory_.send_away(member,
                         {ErrorCode::replaced, "This player has signed in at another address."});
  });
}

Refusal Lobby::resume(Link& link, const std::string& token) {
  const auto found = members_.find(token);
  if (found == members_.end() || found->second.is_leaving) {
    return late_notices_.answer_to(token);
  }
  Member& member = found->second;
  if (Refusal refusal = organiser_.check_ban(member)) return refusal;
  if (member.link != nullptr) {
    member.send(Error{ErrorCode::replaced, "This player has connected again from elsewhere."});
    member.link->close();
    member.link->member_ = nullptr;
    busy_.erase(member.link);
  }
  member.link = &link;
  member.last_heard = directory_.now();
  link.member_ = &member;
  member.address = link.address();
  link.send(proto::Welcome{.token = token, .features = proto::own_features()});
  if (member.sent_out_for) return member.sent_out_for;
  member.news_number = 0;
  tournaments_.tell_news(member);
  if (member.room != nullptr) {
    spdlog::info("room \"{}\": \"{}\" is back, from {}", member.room->name(), member.name,
                 link.address());
    member.room->update(directory_.now());
    member.room->send_snapshot_to(member);
    directory_.publish(*member.room);
  }
  return std::nullopt;
}

}  // namespace rowduel::server
