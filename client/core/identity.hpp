#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "proto/messages.hpp"

namespace rowduel::client {

/// The name that a hello asks for.
struct NameRequest {
  std::string name;
  /// The player of this name is to be renamed.
  std::optional<std::string> was;
};

/// Who a client says it is. Most of it goes into `proto::Hello` under the same names.
struct Identity {
  /// An organiser, a reader and someone with a code need none.
  std::string name;
  /// With neither this nor a keyring, it is a guest.
  std::optional<std::string> key;
  /// The server's.
  std::optional<std::string> password;
  bool is_bot = false;
  /// Past 1, the number that follows a bot's name because the plain one is someone else's.
  int number = 1;
  /// The organiser's secret.
  std::optional<std::string> admin;

  /// With one, it answers a server's challenge by signing `proof`.
  std::shared_ptr<const Keyring> keyring;
  proto::Proof proof;

  std::optional<std::string> was;
  /// By the id in a server's challenge. Such a server is asked for this in place of `name` and
  /// `was`, at whatever address it is.
  std::map<std::string, NameRequest> names_by_server;
  std::optional<std::string> pin;
  std::optional<std::string> code;
  bool claim = false;
  bool reading = false;
  std::string device;

  /// Moves a bot on to the next number. A person is asked, and so is never numbered.
  bool try_another_name();
  proto::Hello hello() const;
};

/// Who a server says that a client is.
struct SignedIn {
  /// From the server's challenge. Empty if it sent none.
  std::string server_id;
  /// The name in the hello.
  std::string asked;
  /// The server has just granted that request. It has not if the client only reads or resumes, or
  /// if this is news of a rename.
  bool is_granted = false;
  /// Empty for a guest, and for a reader whom the server does not know.
  std::string player;
  std::string name;
  /// The name that the organiser has been asked for, if any.
  std::string claims;
};

}  // namespace rowduel::client
