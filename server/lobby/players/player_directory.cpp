#include "server/lobby/players/player_directory.hpp"

#include <algorithm>

#include "proto/text.hpp"
#include "server/lobby/players/sign_in_code.hpp"

namespace rowduel::server {
namespace {

using CheckedPlayer = proto::Checked<proto::Player>;

PlayerAt player_at(const Member& member) {
  return {member.signed_in_as, member.device};
}

auto answer_when_stored(const Answer& answer) {
  return [answer](const Stored<CheckedPlayer>& stored) {
    if (!stored.value) return answer(records_unavailable(stored.problem));
    std::visit([&](const auto& message) { answer(message); }, *stored.value);
  };
}

}  // namespace

void PlayerDirectory::update() {
  if (rooms_.now() < next_check_) return;
  next_check_ = never;
  store_queue_.run(
      StoreQueue::Lane::play,
      [known = revision_](RecordStore& store) { return store.players().changes_since(known); },
      [this](const Stored<Changes>& stored) {
        next_check_ = rooms_.now() + check_interval;
        if (stored.value) follow(*stored.value);
      });
}

Presence PlayerDirectory::presence() const {
  Presence present;
  for (const auto& [token, member] : members_) {
    if (!member.player.empty()) {
      if (member.link != nullptr && !member.shut_out_for) present.players.insert(member.player);
    } else if (member.is_participant() && !member.shut_out_for) {
      present.guests.emplace(proto::name_key(member.name), member.name);
    }
  }
  return present;
}

void PlayerDirectory::follow(const Changes& changes) {
  revision_ = changes.revision;
  needs_approval_ = changes.needs_approval;
  is_chat_hidden_ = changes.is_chat_hidden;
  rooms_.set_challenge(changes.challenge);
  if (changes.players.empty() && changes.matches.empty()) return;
  // Tournaments hear first, so that a ban in a match gives a walkover, which an unban can undo.
  tournaments_.follow(changes);
  std::unordered_map<std::string, const PlayerState*> states;
  for (const PlayerState& state : changes.players) states.emplace(state.id, &state);
  for_each_member(
      members_, [&](const Member& member) { return states.contains(member.signed_in_as); },
      [&](Member& member) { follow(member, *states.at(member.signed_in_as)); });
  for (const PlayerState& state : changes.players) rooms_.follow(state);
}

void PlayerDirectory::follow(Member& member, const PlayerState& state) {
  if (member.shut_out_for) return;
  const proto::Error signed_out{proto::ErrorCode::replaced, "This device has been signed out.",
                                proto::Cause::signed_out};
  if (state.is_hidden() && !member.is_organiser) {
    forget_chat_of(member);
    show_name(member, proto::hidden_name);
    return send_off(member, member.shut_out_for.emplace(state.is_erased ? signed_out : banned()));
  }
  const bool is_waiting_again = !state.is_let_in && !member.is_organiser;
  if (member.device != 0 &&
      (is_waiting_again || std::ranges::count(state.devices, member.device) == 0)) {
    return send_off(member, member.shut_out_for.emplace(signed_out));
  }

  if (state.is_muted && !member.is_muted) forget_chat_of(member);
  member.is_muted = state.is_muted;
  const bool is_guest = member.player.empty();
  const bool is_merged = !is_guest && std::exchange(member.player, state.player) != state.player;
  const bool has_new_claim = std::exchange(member.claims, state.claims) != state.claims;
  // A guest keeps their own spelling of the name.
  const bool is_renamed = is_guest ? proto::name_key(member.name) != proto::name_key(state.name)
                                   : member.name != state.name;
  if (is_renamed && is_guest && state.is_held) {
    // A player has taken the guest's name, and has now moved on to another.
    member.signed_in_as.clear();
    return;
  }
  if (is_renamed) {
    forget_chat_of(member);
    show_name(member, state.name);
  }
  if ((is_renamed || is_merged || has_new_claim) && member.takes_notices()) {
    member.send(proto::Notice{proto::Notice::Kind::renamed, member.name,
                              is_guest ? std::nullopt : std::optional(member.player),
                              member.claims});
  }
}

void PlayerDirectory::show_name(Member& member, const std::string& name) {
  member.name = name;
  if (member.room == nullptr) return;
  member.room->note_new_name();
  // The room publishes later, since publishing now could release this member.
  member.room->wake();
}

void PlayerDirectory::forget_chat_of(const Member& member) const {
  const std::string line = proto::encode_server(proto::ForgetChat{member.name});
  for (const auto& [token, reader] : members_) reader.write(line);
}

void PlayerDirectory::send_off(Member& member, const proto::Error& why) {
  Link* link = member.link;
  rooms_.send_away(member, why);
  if (link != nullptr) link->close();
}

void PlayerDirectory::check_pin(
    const std::string& name, const std::string& pin, const std::string& address,
    const std::function<void(const proto::Checked<std::string>&)>& then) {
  if (const Refusal refusal = hashes_.check(address, rooms_.now())) return then(*refusal);
  store_queue_.run(
      StoreQueue::Lane::pins,
      [name, pin](RecordStore& store) { return store.players().check_pin(name, pin); },
      [this, address, then](const Stored<proto::Checked<std::string>>& stored) {
        if (!stored.value) return then(records_unavailable(stored.problem));
        const auto* error = std::get_if<proto::Error>(&*stored.value);
        if (error == nullptr || error->cause == proto::Cause::pin_wrong)
          hashes_.take(address, rooms_.now());
        then(*stored.value);
      });
}

void PlayerDirectory::handle(const Member& member, const proto::GetPlayer& request,
                             const Answer& answer) {
  if (!request.id && !request.name && member.player.empty()) return answer(key_needed());
  proto::GetPlayer wanted = request;
  if (!wanted.id && !wanted.name) wanted.id = member.player;
  const auto read = [is_own = wanted.id == member.player && !wanted.page, wanted,
                     own = player_at(member)](RecordStore& store) -> CheckedPlayer {
    if (is_own) return store.players().own_player(own);
    if (auto player = store.tables().player(wanted)) return std::move(*player);
    return no_such_player();
  };
  store_queue_.run(StoreQueue::Lane::listings, read, answer_when_stored(answer));
}

void PlayerDirectory::handle(const Member& member, const proto::SetPin& request,
                             const Answer& answer) {
  if (!hashes_.take(member.address, rooms_.now()))
    return answer(proto::Error{proto::ErrorCode::slow_down, "The PIN was not set: wait a moment."});
  store_queue_.run(
      StoreQueue::Lane::pins,
      [request, own = player_at(member)](RecordStore& store) {
        return store.players().set_pin(own, request);
      },
      answer_when_stored(answer));
}

void PlayerDirectory::handle(const Member& member, const proto::MakeCode& /*request*/,
                             const Answer& answer) {
  const auto make = [code = draw_code(rooms_.entropy(), own_code_seconds),
                     own = player_at(member)](RecordStore& store) {
    CheckedPlayer player = store.players().add_code(own, hash_of_code(code.text), code.seconds);
    if (auto* made = std::get_if<proto::Player>(&player)) made->code = code;
    return player;
  };
  store_queue_.run(StoreQueue::Lane::play, make, answer_when_stored(answer));
}

void PlayerDirectory::handle(const Member& member, const proto::SignOut& request,
                             const Answer& answer) {
  // The answer goes first, since the device that asked may be the one that is signed out.
  change<proto::Player>(
      [request, own = player_at(member)](RecordStore& store) {
        return store.players().sign_out(own, request.device);
      },
      [answer](const CheckedPlayer& result) {
        if (const auto* refusal = std::get_if<proto::Error>(&result)) answer(*refusal);
      },
      answer);
}

}  // namespace rowduel::server
