#include "client/presenter/network/keyring_sign_in.hpp"

#include <utility>

#include "client/presenter/forms/dialogs.hpp"

namespace rowduel::presenter {

client::Identity KeyringSignIn::identity_at(const Context& context, const proto::Address& server,
                                            bool is_own, std::string name) const {
  if (is_own && !keyring_) return {std::move(name), shared_key_};
  const auto found = answers_.find(server.text());
  Answers answers = found == answers_.end() ? Answers{} : found->second;
  if (!keyring_ || answers.is_guest) return {std::move(name)};

  if (is_own) answers = {.earlier_key = shared_key_, .accepts_move = true};
  const bool may_hold_name = !is_own && !keys_to_offer(context, server, answers, name).empty();
  return {.name = std::move(name),
          .key = answers.earlier_key.value_or(keyring_->key_for(server)),
          .keyring = keyring_,
          .proof = {server.text(), answers.accepts_move, answers.earlier_key},
          .stops_if_name_is_taken = may_hold_name};
}

void KeyringSignIn::note_visit(Context& context, const proto::Address& server,
                               const proto::Features& features) {
  std::optional<std::string>& earlier_key = answers_[server.text()].earlier_key;
  // Such a server remembers what the key opened, so it need not be sent again.
  if (proto::has_feature(features, "signatures")) return earlier_key.reset();
  if (earlier_key) return;
  context.change_memory([&](client::Memory& memory) {
    client::Memory::note(memory.older_servers, server.text(), client::Memory::older_servers_kept);
  });
}

std::vector<KeyringSignIn::EarlierKey> KeyringSignIn::keys_to_offer(const Context& context,
                                                                    const proto::Address& server,
                                                                    const Answers& answers,
                                                                    const std::string& name) const {
  std::vector<EarlierKey> keys;
  const auto add = [&](const std::string& key, const std::string& address) {
    if (!answers.offered.contains({name, key})) keys.push_back({key, address});
  };
  if (shared_key_) add(*shared_key_, "");
  // The latest few, in case this is one of them at a new address; and this one, however long ago.
  for (std::size_t place = 0; const std::string& text : context.memory().older_servers) {
    const std::optional<proto::Address> address = proto::parse_address(text);
    if (address && (place++ < client::Memory::servers_kept || text == server.text()))
      add(keyring_->key_for(*address), text);
  }
  return keys;
}

void KeyringSignIn::ask_about(Context& context, const client::Failure& failure,
                              const proto::Address& server, const std::string& name,
                              const std::function<void()>& try_again) {
  if (!keyring_) return;
  Answers& answers = answers_[server.text()];
  Items choices;
  const auto add = [&](const std::string& key, const std::string& detail, const auto& answer) {
    const auto choose = [answer, try_again] {
      answer();
      try_again();
    };
    choices.push_back(button(context.say(key, detail), choose, context.say(key + ".help")));
  };

  std::string question;
  if (failure.error.cause == proto::Cause::new_address) {
    question = "sign_in.moved";
    add("sign_in.as_guest", "", [&answers] { answers.is_guest = true; });
    add("sign_in.as_player", name, [&answers] { answers.accepts_move = true; });
  } else if (const std::vector<EarlierKey> keys = keys_to_offer(context, server, answers, name);
             failure.error.code == proto::ErrorCode::name_taken && !keys.empty()) {
    question = "sign_in.taken";
    add("sign_in.not_mine", "", [&answers, keys, name] {
      for (const EarlierKey& each : keys) answers.offered.emplace(name, each.key);
    });
    for (const EarlierKey& each : keys) {
      add(each.address.empty() ? "sign_in.mine" : "sign_in.mine_at", each.address,
          [&answers, each, name] {
            answers.offered.emplace(name, each.key);
            answers.earlier_key = each.key;
          });
    }
  } else {
    return;
  }
  ask(context, context.say(question), context.say(question + ".detail", name), std::move(choices));
}

}  // namespace rowduel::presenter
