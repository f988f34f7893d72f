#pragma once

#include "server/records/player_records.hpp"
#include "server/store/players/people.hpp"
#include "server/store/storage.hpp"

namespace rowduel::server {

class StoredPlayers final : public PlayerRecords {
 public:
  explicit StoredPlayers(Storage& storage) : storage_(storage) {}

  std::string server_id() override;
  Changes changes_since(std::optional<std::int64_t> revision) override;
  proto::Checked<proto::Player> own_player(const PlayerAt& player) override;
  proto::Checked<proto::Player> sign_out(const PlayerAt& player, std::int64_t device) override;
  proto::Checked<proto::Player> add_code(const PlayerAt& player, const std::string& code_hash,
                                         int seconds) override;

  // This is defined in sign_in.cpp.
  proto::Checked<SignedIn> sign_in(const SignIn& request) override;

  // These are defined in pins.cpp.
  proto::Checked<std::string> check_pin(const std::string& name, const std::string& pin) override;
  proto::Checked<proto::Player> set_pin(const PlayerAt& player,
                                        const proto::SetPin& request) override;

 private:
  Storage& storage_;
};

/// Call it inside a transaction.
void store_code(SQLite::Database& database, const Person& person, const std::string& code_hash,
                std::int64_t expires_at);

}  // namespace rowduel::server
