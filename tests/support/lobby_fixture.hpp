#pragma once

#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <deque>

#include "boards.hpp"
#include "manual_store_queue.hpp"
#include "server/lobby/request_reader.hpp"

namespace rowduel::test {

/// A client with no delay, which keeps all that it is told.
class Guest final : public server::Link {
 public:
  /// `settle` is called after whatever it does.
  Guest(server::Lobby& lobby, const Tick& now, std::function<void()> settle)
      : requests(lobby, *this, now), now_(now), settle_(std::move(settle)) {}

  void write(std::string_view line, Tick max_delay) override {
    last_max_delay = max_delay;
    const auto message = std::get<proto::ServerMessage>(proto::decode_server(line));
    heard.push_back(message);
    if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) state = snapshot->state;
    if (const auto* patch = std::get_if<proto::Patch>(&message)) {
      EXPECT_FALSE(proto::apply(state, *patch));
    }
  }
  void close() override { is_closed_ = true; }
  bool is_closing() const override { return is_closed_; }
  const std::string& address() const override { return from; }
  bool is_own_address(std::string_view typed) const override { return typed == "10.0.0.1"; }

  void say(const proto::ClientMessage& message) {
    requests.receive(proto::encode_client(message), now_);
    settle_();
  }
  void play(const std::vector<Action>& actions, std::optional<Tick> stamp = {}) {
    for (const Action action : actions) say(proto::Input{++seq, action, stamp});
  }
  void hang_up() {
    close();
    requests.disconnect(now_);
    settle_();
  }

  template <class T>
  std::vector<T> all() const {
    std::vector<T> found;
    for (const proto::ServerMessage& message : heard) {
      if (const T* typed = std::get_if<T>(&message)) found.push_back(*typed);
    }
    return found;
  }
  /// The code of the last message, if that was an error.
  std::string_view refusal() const {
    const auto* error = std::get_if<proto::Error>(&heard.at(heard.size() - 1));
    return error != nullptr ? proto::name_of(error->code) : "none";
  }
  const proto::AckedBoard& board(Seat seat) const { return state.boards[seat].value(); }

  server::RequestReader requests;
  std::vector<proto::ServerMessage> heard;
  proto::RoomState state;
  std::int64_t seq = 0;
  Tick last_max_delay = 0;
  bool is_silent = false;
  std::string from = "test";

 private:
  const Tick& now_;
  std::function<void()> settle_;
  bool is_closed_ = false;
};

class LobbyFixture : public testing::Test {
 protected:
  explicit LobbyFixture(const server::LobbyOptions& options = {},
                        const std::filesystem::path& folder = {})
      : store_queue(folder), lobby([this] { return random.next(); }, store_queue, options) {
    spdlog::set_level(spdlog::level::off);
  }

  /// Lets the store do all that has been asked of it.
  void settle() {
    while (store_queue.run_one()) {
      for (Guest& guest : guests) guest.requests.receive("", now);
    }
  }

  Guest& connect() {
    return guests.emplace_back(lobby, now, [this] { settle(); });
  }
  Guest& greet(const char* name = "Guest") {
    Guest& guest = connect();
    guest.say(proto::Hello{.name = name});
    return guest;
  }
  Guest& come_back(const Guest& old) {
    Guest& guest = connect();
    guest.say(proto::Hello{.resume = old.all<proto::Welcome>().at(0).token});
    return guest;
  }

  Guest& join(const proto::Join& request, const char* name = "Guest") {
    Guest& guest = greet(name);
    guest.say(request);
    return guest;
  }
  Guest& watch(std::optional<std::string> room) {
    return join({std::move(room), proto::Role::spectator});
  }

  std::pair<Guest&, Guest&> start(Rules rules = {}, bool paced = false, const char* room = "den",
                                  int countdown = 0) {
    rules.countdown = countdown;
    Guest& ada = join({.room = room, .paced = paced, .rules = rules}, "Ada");
    Guest& bo = join({.room = room, .paced = paced}, "Bo");
    ada.say(proto::Ready{});
    bo.say(proto::Ready{});
    return {ada, bo};
  }

  void wait(Tick ticks) {
    for (const Tick end = now + ticks; now < end;) {
      lobby.update(++now);
      for (Guest& guest : guests) {
        if (now % 60 == 0 && !guest.is_silent) guest.requests.receive("\n", now);
        guest.requests.check_silence(now);
      }
      settle();
    }
  }

  Tick now = 0;
  Random random{1, 1};
  ManualStoreQueue store_queue;
  server::Lobby lobby;
  std::deque<Guest> guests;
};

/// The first drop loses.
inline Rules sudden_death(int first_to = 1) {
  return set_up(left_well(19), "OO", {.first_to = first_to, .gravity = false});
}

class Party : public LobbyFixture {
 protected:
  Guest& line_up(const char* name) {
    Rules rules = sudden_death();
    rules.countdown = 0;
    return join({.room = "den", .rules = rules, .winner_stays = true, .queue = true}, name);
  }
  /// The seats, and then the queue.
  static std::string order_seen_by(const Guest& guest) {
    std::string order;
    for (const Seat seat : both_seats)
      order += guest.state.seats[seat] ? guest.state.seats[seat]->name : "-";
    order += '|';
    for (const proto::Person& person : guest.state.queue) order += person.name;
    return order;
  }
  void beat(Guest& winner, Guest& loser) {
    winner.say(proto::Ready{});
    loser.say(proto::Ready{});
    loser.play({Action::drop});
    wait(2);
  }
};

}  // namespace rowduel::test
