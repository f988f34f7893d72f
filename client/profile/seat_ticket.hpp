#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "proto/address.hpp"

namespace rowduel::client {

/// A seat's token, kept on disk so that a game that crashed can take the seat back. The file is
/// locked while its owner lives, so a second window never takes it, and is removed on leaving.
class SeatTicket {
 public:
  struct Claim {
    proto::Address address;
    std::string token;
    bool paced = true;
    bool is_solo = false;
    std::string name;
    /// As the player named it; empty if they named none.
    std::string room;
  };

  /// If the file cannot be written, the game goes on without it.
  SeatTicket(const std::filesystem::path& folder, const Claim& claim);
  SeatTicket(const SeatTicket&) = delete;
  SeatTicket& operator=(const SeatTicket&) = delete;
  ~SeatTicket();

  /// Call every few seconds: a ticket that is ten minutes old is ignored.
  void refresh() const;

  /// Takes over a ticket whose owner has died.
  static std::optional<Claim> take_orphan(const std::filesystem::path& folder,
                                          const std::function<bool(const Claim&)>& is_wanted);

 private:
  std::string path_;
  int file_ = -1;
};

}  // namespace rowduel::client
