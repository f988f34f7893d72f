#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/core/identity.hpp"
#include "client/core/transport.hpp"
#include "proto/line_reader.hpp"
#include "proto/messages.hpp"

namespace rowduel::client {

/// Messages over a transport. It pings, so that it knows the round trip and notices a pulled cable.
class ServerLink {
 public:
  struct Received {
    std::vector<proto::ServerMessage> messages;
    /// The link closed after those messages.
    std::optional<Fault> end;
  };

  explicit ServerLink(std::unique_ptr<Transport> transport) : transport_(std::move(transport)) {}

  void set_room_hint(const std::string& room) { transport_->set_room_hint(room); }
  void open(Time now);
  void close();
  bool is_open() const { return is_open_; }
  /// It is open, and the server has answered its hello.
  bool is_welcome() const { return is_open_ && is_welcome_; }

  /// Sends the hello, and sends it again with the identity's proof if the server asks for one.
  void greet(const Identity& identity, proto::Hello hello);
  void send(const proto::ClientMessage& message);
  Received receive(Time now);
  void wait(Time limit) { transport_->wait(limit); }
  /// The latest of those received that any connection can get unasked: notices, and news of a
  /// tournament.
  std::vector<proto::ServerMessage> take_news() { return std::exchange(news_, {}); }

  /// As in the latest hello.
  NameRequest name_request() const { return {hello_.name.value_or(""), hello_.was}; }
  /// Empty until the first welcome.
  const SignedIn& signed_in() const { return signed_in_; }
  /// The same, once after each welcome or rename.
  std::optional<SignedIn> take_sign_in();

  /// The best of the last few, so that one stall does not count.
  std::optional<Time> round_trip() const;
  bool is_stalled(Time now) const;

 private:
  void note(const proto::ServerMessage& message, Time now);
  void answer(const proto::Challenge& challenge);
  void note_welcome(const proto::Welcome& welcome);
  void note_rename(const proto::Notice& notice);

  std::unique_ptr<Transport> transport_;
  proto::LineReader reader_{proto::max_queued_bytes};
  proto::Hello hello_;
  Identity identity_;
  SignedIn signed_in_;
  bool has_new_sign_in_ = false;
  /// It holds for the whole connection, whichever name is tried.
  std::optional<proto::Proof> proof_;
  bool is_open_ = false;
  bool is_welcome_ = false;
  Time last_polled_{};
  Time last_heard_{};
  Time next_ping_{};
  std::deque<Time> round_trips_;
  std::vector<proto::ServerMessage> news_;
};

}  // namespace rowduel::client
