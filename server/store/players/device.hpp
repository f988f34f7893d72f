#pragma once

#include "server/records/player_records.hpp"
#include "server/store/players/edit.hpp"

namespace rowduel::server {

/// A row of `devices`: one device is signed in as one player.
struct DeviceRow {
  Person person;
  std::int64_t number = 0;
  std::int64_t seen_at = 0;
  /// The `proto::name_key` that the device asks for. After a rename it is not the player's.
  std::string asked_name;
  /// If not empty, the row counts only at this address.
  std::string only_at;
  /// It was made for an earlier key, or for one address, and the device now takes it over.
  bool is_inherited = false;
};

/// The device that a hello comes from, and the players that it is signed in as.
///
/// Another server could pass a signature on. So at an address that a signer has not accepted, it
/// counts as a separate device, which has none of the signer's other players.
class Device {
 public:
  Device(SQLite::Database& database, const SignIn& request, std::int64_t now);

  /// The player who has this name, or else the one who had it when the device last asked for it.
  std::optional<DeviceRow> player_called(const std::string& name) const;
  /// It would have a player of this name, if it accepted the address.
  bool has_elsewhere(const std::string& name) const;
  bool has_player_who(bool Person::* is_so) const;
  int name_count() const;
  /// The players that it was given while it waited to be this one.
  std::vector<Person> stand_ins_for(const Person& person) const;
  bool is_at_accepted_address() const { return request_.signature && only_at_.empty(); }

  /// It has accepted another address, or has shown an earlier key that still has names.
  bool has_news() const { return has_new_address_ || has_earlier_rows_; }
  void store_news(Edit& edit);
  /// Makes `name` lead to this player from now on, in place of `old_row`. Returns the row's number.
  std::int64_t link(Edit& edit, const Person& person, const std::string& name,
                    const std::optional<DeviceRow>& old_row);
  /// Notes the time, unless it was noted within the hour or cannot be written.
  void note_visit(const DeviceRow& row);

 private:
  void read_signer(const SignIn::Signature& signature);
  void read_rows(const std::string& credential);
  bool counts_here(const DeviceRow& row) const {
    return only_at_.empty() || row.only_at == only_at_;
  }

  SQLite::Database& database_;
  const SignIn& request_;
  std::int64_t now_;
  /// The address of a signer who has not accepted it. Otherwise it is empty.
  std::string only_at_;
  std::string earlier_credential_;
  bool has_new_address_ = false;
  bool has_earlier_rows_ = false;
  std::vector<DeviceRow> rows_;
};

}  // namespace rowduel::server
