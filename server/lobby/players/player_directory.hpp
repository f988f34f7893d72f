#pragma once

#include "server/lobby/record_requests.hpp"
#include "server/lobby/tournaments/tournament_directory.hpp"

namespace rowduel::server {

/// Keeps everyone who is here in step with the players in the records, and takes a player's
/// requests about themselves.
class PlayerDirectory {
 public:
  /// The server looks this often for changes that another program has made to the same records.
  static constexpr Tick check_interval = seconds(2);

  PlayerDirectory(RoomDirectory& rooms, Members& members, StoreQueue& store_queue,
                  TournamentDirectory& tournaments)
      : rooms_(rooms), members_(members), store_queue_(store_queue), tournaments_(tournaments) {}

  void update();
  Presence presence() const;
  /// Returns the organiser's switch, as it stood when the records could last be read.
  bool needs_approval() const { return needs_approval_; }
  bool is_chat_hidden() const { return is_chat_hidden_; }

  /// Runs work that may change players. By the time `then` gets its result or its refusal, rooms
  /// and tournaments have followed the change. `before` hears of the result just ahead of that.
  template <class T>
  void change(std::function<proto::Checked<T>(RecordStore&)> work,
              std::function<void(const proto::Checked<T>&)> then,
              std::function<void(const T&)> before = {});

  /// Checks a PIN, or gives the refusal. `then` gets what `SignIn::pin_owner` needs.
  void check_pin(const std::string& name, const std::string& pin, const std::string& address,
                 const std::function<void(const proto::Checked<std::string>&)>& then);

  /// Hides what they have said, on every screen.
  void forget_chat_of(const Member& member) const;
  /// Tells them why, and closes their connection.
  void send_off(Member& member, const proto::Error& why);

  void handle(const Member& member, const proto::GetPlayer& request, const Answer& answer);
  void handle(const Member& member, const proto::SetPin& request, const Answer& answer);
  void handle(const Member& member, const proto::MakeCode& request, const Answer& answer);
  void handle(const Member& member, const proto::SignOut& request, const Answer& answer);

 private:
  void follow(const Changes& changes);
  void follow(Member& member, const PlayerState& state);
  void show_name(Member& member, const std::string& name);

  RoomDirectory& rooms_;
  Members& members_;
  StoreQueue& store_queue_;
  TournamentDirectory& tournaments_;
  /// The records had this revision when they were last followed.
  std::optional<std::int64_t> revision_;
  bool needs_approval_ = false;
  bool is_chat_hidden_ = false;
  Tick next_check_ = 0;
  /// Hashing a PIN is slow, so one address must not be able to keep the server busy with it.
  AddressLimit hashes_{{60, ticks_per_second / 4}};
};

template <class T>
void PlayerDirectory::change(std::function<proto::Checked<T>(RecordStore&)> work,
                             std::function<void(const proto::Checked<T>&)> then,
                             std::function<void(const T&)> before) {
  const auto work_and_read = [work = std::move(work), known = revision_](RecordStore& store) {
    const std::int64_t since = known ? *known : store.players().changes_since({}).revision;
    proto::Checked<T> result = work(store);
    return std::pair(std::move(result), store.players().changes_since(since));
  };
  store_queue_.run(StoreQueue::Lane::play, work_and_read,
                   [this, then = std::move(then), before = std::move(before)](const auto& stored) {
                     if (!stored.value) return then(records_unavailable(stored.problem));
                     const auto& [result, changes] = *stored.value;
                     if (const T* value = std::get_if<T>(&result); value && before) before(*value);
                     this->follow(changes);
                     then(result);
                   });
}

}  // namespace rowduel::server
