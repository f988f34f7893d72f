#pragma once

#include <optional>
#include <string>

#include "proto/codec.hpp"
#include "server/records/changes.hpp"

namespace rowduel::server {

/// Holds what a hello says about who is there. Its proof is checked, and its secrets are hashed.
struct SignIn {
  std::string name;
  /// This is the hash of the device's key, or its public key. It is empty for a guest.
  std::string credential;
  std::string device_label;

  /// Only a device that signs has these.
  struct Signature {
    /// The device connected to this address. It is empty for the server's own, which is no relay.
    std::string address;
    bool accepts_move = false;
    /// This is the hash of a plain key whose names the device takes over. It is usually empty.
    std::string earlier_credential;
  };
  std::optional<Signature> signature;

  // Each of the next three can prove that the device is a player whom it has not been before. This
  // one is the id that `check_pin` returned.
  std::string pin_owner;
  std::string code_hash;
  /// The codes of version 6e03abf held the other device's own key.
  std::string credential_in_code;

  // These are copied from `proto::Hello`.
  std::optional<std::string> was;
  bool claim = false;
  bool has_pin = false;
  bool is_reading = false;
  bool is_organiser = false;
  bool is_bot = false;
};

struct SignedIn {
  /// A guest has no `id`, unless the records already know the name. A reader has no name either.
  PlayerState state;
  /// The device's number is 0 for a guest.
  std::int64_t device = 0;
  /// A device that signs has all its names at this address, and so at no other.
  std::optional<std::string> accepted_address;
  /// New names need approval, and this is a bot with no key. It may only sit in a player's own
  /// game.
  bool is_unapproved = false;
};

/// Names a signed-in player, and the device that they are using.
struct PlayerAt {
  /// This is the id that the device signed in as, whatever merges have followed.
  std::string id;
  std::int64_t device = 0;
};

/// Stores who the players are, and how they prove it.
class PlayerRecords {
 public:
  virtual ~PlayerRecords() = default;

  /// The id was drawn at random when the records were made.
  virtual std::string server_id() = 0;
  /// Finds the player, or makes one if the name is free.
  virtual proto::Checked<SignedIn> sign_in(const SignIn& request) = 0;
  /// With no revision, it returns the present revision and no changes.
  virtual Changes changes_since(std::optional<std::int64_t> revision) = 0;

  virtual proto::Checked<proto::Player> own_player(const PlayerAt& player) = 0;
  virtual proto::Checked<proto::Player> sign_out(const PlayerAt& player, std::int64_t device) = 0;
  /// The new code replaces the player's earlier one.
  virtual proto::Checked<proto::Player> add_code(const PlayerAt& player,
                                                 const std::string& code_hash, int seconds) = 0;

  // These two are slow on purpose. `check_pin` returns the id of the player whose PIN it is.
  virtual proto::Checked<std::string> check_pin(const std::string& name,
                                                const std::string& pin) = 0;
  virtual proto::Checked<proto::Player> set_pin(const PlayerAt& player,
                                                const proto::SetPin& request) = 0;
};

}  // namespace rowduel::server
