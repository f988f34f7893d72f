// This part of Lobby answers hello: passwords, proofs, names, and coming back after a drop.
#include <sodium.h>
#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/lobby/lobby.hpp"
#include "server/lobby/players/sign_in_code.hpp"

namespace rowduel::server {

using proto::Error;
using proto::ErrorCode;

namespace {

bool read_hex(const std::string& hex, std::span<unsigned char> bytes) {
  // Only lower case is accepted, so that a key has one spelling.
  return hex.size() == 2 * bytes.size() && hex.find_first_of("ABCDEF") == std::string::npos &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr,
                        nullptr) == 0;
}

/// Returns whether the proof was signed for this challenge, by the key that it names.
bool is_genuine(const proto::Proof& proof, const proto::Challenge& challenge) {
  std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> key{};
  std::array<unsigned char, crypto_sign_BYTES> signature{};
  const std::string text = proto::signed_text(challenge, proof);
  return read_hex(proof.public_key, key) && read_hex(proof.signature, signature) &&
         crypto_sign_verify_detached(signature.data(),
                                     reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size(), key.data()) == 0;
}

/// A proof in the hello must have been checked.
SignIn sign_in_for(const proto::Hello& hello, const Link& link) {
  SignIn request{.name = hello.name.value_or(""),
                 .credential = hello.signs ? "" : hash_of_secret(hello.key),
                 .device_label = proto::printable(hello.device),
                 .was = hello.was,
                 .claim = hello.claim,
                 .has_pin = hello.pin.has_value(),
                 .is_reading = hello.reading || (!hello.name && !hello.code),
                 .is_organiser = hello.admin.has_value(),
                 .is_bot = hello.bot};
  if (hello.signs && hello.proof) {
    const proto::Proof& proof = *hello.proof;
    request.credential = "signed " + proof.public_key;
    request.signature = {link.is_own_address(proof.address) ? "" : proof.address,
                         proof.accepts_move, hash_of_secret(proof.earlier_key)};
  }
  if (hello.code) read_code(*hello.code, request);
  return request;
}

/// Returns the name that this device was refused or is waiting for, which a PIN could get it.
std::optional<std::string> name_out_of_reach(const proto::Checked<SignedIn>& found,
                                             const SignIn& request) {
  const auto* refusal = std::get_if<Error>(&found);
  if (refusal == nullptr) return std::get<SignedIn>(found).state.claims;
  return refusal->has_pin.has_value() ? std::optional(request.name) : std::nullopt;
}

}  // namespace

/// The organiser's password serves as the server's password too.
Refusal Lobby::check_admission(const Link& link, const proto::Hello& hello) {
  return hello.admin ? check_admin_password(hello.admin, link.address(), directory_.now())
                     : check_password(hello.password, link.address(), directory_.now());
}

Refusal Lobby::greet(Link& link, const proto::Hello& hello) {
  link.resume_check_.reset();
  if (hello.resume) {
    return begin_resume(link, *hello.resume,
                        proto::has_feature(hello.features, proto::feature::heartbeat));
  }
  if (!hello.name && !hello.admin && !hello.code && !hello.reading) return missing_key("name");
  if (Refusal refusal = check_admission(link, hello)) return refusal;
  if ((hello.pin || hello.code || hello.claim) && !hello.key && !hello.signs) return key_needed();

  if (hello.was && !renames_.take(link.address(), directory_.now()))
    return Error{ErrorCode::slow_down, "The name was not changed: wait a moment."};
  if (hello.signs && !hello.proof && (hello.name || hello.code)) {
    send_challenge(link, hello);
    return std::nullopt;
  }
  if (hello.proof && (!link.challenge_ || !is_genuine(*hello.proof, *link.challenge_)))
    return Error{ErrorCode::bad_message, "\"proof\" does not answer this connection's challenge."};
  sign_in(link, hello, sign_in_for(hello, link));
  return std::nullopt;
}

void Lobby::send_challenge(Link& link, const proto::Hello& hello) {
  store_queue_.run(
      StoreQueue::Lane::play, [](RecordStore& store) { return store.players().server_id(); },
      [this, hello, take_link = hold_back(link)](const Stored<std::string>& id) {
        Link* asker = take_link();
        if (asker == nullptr) return;
        // With no proof, it goes on as a guest.
        if (!id.value) return sign_in(*asker, hello, sign_in_for(hello, *asker));
        asker->challenge_ = {*id.value,
                             draw_hex(directory_.entropy()) + draw_hex(directory_.entropy())};
        asker->send(*asker->challenge_);
      });
}

void Lobby::sign_in(Link& link, const proto::Hello& hello, const SignIn& request) {
  const auto go_on = [this, hello, request,
                      take_link = hold_back(link)](const proto::Checked<SignedIn>& found) {
    Link* asker = take_link();
    if (asker == nullptr) return;
    // A PIN is tried only if it is needed, so that strangers' guesses lock no known device out.
    const std::optional<std::string> wanted = name_out_of_reach(found, request);
    if (hello.pin && wanted && request.pin_owner.empty())
      return sign_in_by_pin(*asker, hello, request, *wanted);

    const auto* refusal = std::get_if<Error>(&found);
    if (refusal == nullptr) return welcome(*asker, hello, request, std::get<SignedIn>(found));
    const bool needs_approval =
        players_.needs_approval() && !request.is_organiser && !request.is_reading;
    if (refusal->code != ErrorCode::unavailable || hello.pin || hello.code || hello.claim ||
        needs_approval)
      return refuse(*asker, *refusal);
    // Otherwise a disk fault keeps nobody from playing. The key is checked again when a result is
    // stored.
    welcome(*asker, hello, {.credential = request.signature ? "" : request.credential},
            {{.name = request.is_reading ? "" : request.name}});
  };
  players_.change<SignedIn>(
      [request](RecordStore& store) { return store.players().sign_in(request); }, go_on);
}

void Lobby::sign_in_by_pin(Link& link, const proto::Hello& hello, SignIn request,
                           const std::string& name) {
  players_.check_pin(name, *hello.pin, link.address(),
                     [this, hello, request = std::move(request),
                      take_link = hold_back(link)](const proto::Checked<std::string>& owner) {
                       Link* asker = take_link();
                       if (asker == nullptr) return;
                       if (const auto* refusal = std::get_if<Error>(&owner))
                         return refuse(*asker, *refusal);
                       SignIn proven = request;
                       proven.pin_owner = std::get<std::string>(owner);
                       sign_in(*asker, hello, proven);
                     });
}

proto::Welcome Lobby::welcome_for(const Member& member) const {
  const auto unless_empty = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  return {.token = member.token,
          .features = proto::own_features(),
          .player = unless_empty(member.player),
          .name = unless_empty(member.name),
          .claims = member.claims,
          .house_rules = directory_.house_rules()};
}

void Lobby::welcome(Link& link, const proto::Hello& hello, const SignIn& request,
                    const SignedIn& found) {
  const PlayerState& state = found.state;
  const bool is_player = found.device != 0;
  const bool is_nameless_organiser = hello.admin && state.name.empty();
  Member& member =
      add_member(link, {.name = is_nameless_organiser ? proto::organiser_name : state.name,
                        .player = is_player ? state.player : "",
                        .signed_in_as = state.id,
                        .credential = state.name.empty() ? "" : request.credential,
                        .device = found.device,
                        .accepted_address = found.accepted_address.value_or(""),
                        .claims = state.claims,
                        .is_muted = state.is_muted,
                        .is_bot = hello.bot,
                        .is_organiser = hello.admin.has_value(),
                        .is_unapproved = found.is_unapproved,
                        .features = hello.features});
  if (found.accepted_address) end_other_sign_ins(member);
  proto::Welcome answer = welcome_for(member);
  answer.problem = saver().problem();
  link.send(answer);
  tournaments_.tell_news(member);
}

/// A signing device's first sign-in is accepted at any address, which may be a relay's. So when the
/// player comes by another address, the connections from the earlier one are closed.
void Lobby::end_other_sign_ins(const Member& player) {
  const auto came_another_way = [&](const Member& member) {
    return member.credential == player.credential && !member.accepted_address.empty() &&
           member.accepted_address != player.accepted_address;
  };
  for_each_member(members_, came_another_way, [this](Member& member) {
    players_.send_off(
        member, member.shut_out_for.emplace(
                    Error{ErrorCode::replaced, "This player has signed in at another address."}));
  });
}

Refusal Lobby::check_token(const std::string& token) const {
  // A token is made of three parts of the same length.
  if (token.size() == 3 * token_prefix_.size() && !token.starts_with(token_prefix_)) {
    return Error{ErrorCode::bad_token,
                 "The server has restarted, so any unfinished match does not count. Join again.",
                 proto::Cause::server_restarted};
  }
  const auto found = members_.find(token);
  if (found == members_.end() || found->second.is_leaving) return late_notices_.answer_to(token);
  return found->second.shut_out_for;
}

/// A network that stalls can deliver a client's earlier tries after the one that it is using. The
/// client has closed those, so a ping tells them from a second window: only a live one answers.
Refusal Lobby::begin_resume(Link& link, const std::string& token, bool must_answer) {
  if (Refusal refusal = check_token(token)) return refusal;
  const std::int64_t number = ++last_resume_number_;
  if (!must_answer) return resume(link, members_.at(token), number);
  link.resume_check_ = {token, number};
  link.send(proto::Ping{number});
  return std::nullopt;
}

Refusal Lobby::finish_resume(Link& link, const proto::Pong& pong) {
  if (pong.id != link.resume_check_->ping) return std::nullopt;
  const Link::ResumeCheck check = *std::exchange(link.resume_check_, std::nullopt);
  if (Refusal refusal = check_token(check.token)) return refusal;
  Member& member = members_.at(check.token);
  // The answer may itself have been held up, while a later try got through.
  if (check.ping < member.resume_number) return begin_resume(link, check.token, true);
  return resume(link, member, check.ping);
}

Refusal Lobby::resume(Link& link, Member& member, std::int64_t number) {
  member.resume_number = number;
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
  proto::Welcome answer = welcome_for(member);
  // A player who still has the seat finds the result in the snapshot, unless it has been cleared.
  if (member.room != nullptr && !member.room->result_for(member))
    answer.result = member.last_result;
  link.send(answer);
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
