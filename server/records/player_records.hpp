#pragma once

#include <optional>
#include <string>

#include "proto/codec.hpp"
#include "server/records/changes.hpp"

namespace rowduel::server {

/// What a hello says about who is there. Its proof has been checked, and its secrets are hashed.
struct SignIn {
  std::string name;
  /// Names the device: the hash of its key, or its public key. Empty for a guest.
  std::string credential;
  std::string device_label;

  /// Only a device that signs has these.
  struct Signature {
    /// Where it connected. Empty if that is the server's own address, which no relay can have.
    std::string address;
    bool accepts_move = false;
    /// Of a plain key whose names it takes over. Usually empty.
    std::string earlier_credential;
  };
  std::optional<Signature> signature;

  // Each of these shows that the device may be a player whom it has not been before.
  /// The id that `check_pin` returned.
  std::string pin_owner;
  std::string code_hash;
  /// The codes of version 6e03abf held the other device's own key.
  std::string credential_in_code;

  // These are as in `proto::Hello`.
  std::optional<std::string> was;
  bool claim = false;
  bool has_pin = false;
  bool is_reading = false;
  bool is_organiser = false;
};

struct SignedIn {
  /// A guest has no `id`, unless the records already know the name. A reader has no name either.
  PlayerState state;
  /// The device's number. It is 0 for a guest.
  std::int64_t device = 0;
  /// The `address` of a signer who has all their names there, and so at no other.
  std::optional<std::string> accepted_address;
};

/// A signed-in player, at one of their devices.
struct PlayerAt {
  /// As in `PlayerState`.
  std::string id;
  std::int64_t device = 0;
};

/// Who the players are, and how they prove it.
class PlayerRecords {
 public:
  virtual ~PlayerRecords() = default;

  /// It was drawn when the records were made.
  virtual std::string server_id() = 0;
  /// Finds the player, or makes one if the name is free.
  virtual proto::Checked<SignedIn> sign_in(const SignIn& request) = 0;
  /// With no revision, it gives only the present one.
  virtual Changes changes_since(std::optional<std::int64_t> revision) = 0;

  /// What anyone may know. There is nothing for a player who is banned or erased.
  virtual std::optional<proto::Player> public_player(const std::string& id) = 0;
  virtual proto::Checked<proto::Player> own_player(const PlayerAt& player) = 0;
  virtual proto::Checked<proto::Player> sign_out(const PlayerAt& player, std::int64_t device) = 0;
  /// It takes the place of the player's earlier code.
  virtual proto::Checked<proto::Player> add_code(const PlayerAt& player,
                                                 const std::string& code_hash, int seconds) = 0;

  // These two are slow on purpose.
  /// Returns the id of the player whose PIN it is.
  virtual proto::Checked<std::string> check_pin(const std::string& name,
                                                const std::string& pin) = 0;
  virtual proto::Checked<proto::Player> set_pin(const PlayerAt& player,
                                                const proto::SetPin& request) = 0;
};

}  // namespace rowduel::server
