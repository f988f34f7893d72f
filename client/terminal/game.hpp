#pragma once

#include <optional>
#include <string>

#include "client/bot/bot_player.hpp"
#include "client/core/catalogue.hpp"
#include "client/core/pause_wish.hpp"
#include "client/core/player.hpp"
#include "client/terminal/game_plan.hpp"
#include "server/embedded.hpp"

namespace rowduel::terminal {

/// One stay in a room, with the server and the bot that a private game needs.
class Game {
 public:
  /// Throws std::runtime_error if its own server cannot start.
  Game(GamePlan plan, const client::Catalogue& say, client::Time now);
  ~Game() { session_.leave(); }

  void update(client::Time now);
  /// False for the part of a paste that would break the server's rate limit.
  bool admit_key(client::Time now);
  /// A terminal reports no releases, so each key is a press and a release at once.
  void tap(client::Control control, client::Time now);
  void ready() { session_.ready(); }
  void ask_pause(bool on);
  void toggle_queue() { session_.queue(!session_.seat() && !session_.place_in_queue()); }

  const GamePlan& plan() const { return plan_; }
  const proto::Address& address() const { return address_; }
  const client::Session& session() const { return session_; }
  const proto::RoomState& state() const { return session_.state(); }
  /// They outlast a player who leaves, for as long as that board is shown.
  const PerSeat<std::string>& names() const { return names_; }
  /// The seat whose board is on the left.
  Seat near_seat() const { return session_.seat().value_or(Seat::a); }
  bool is_joined() const { return session_.status() == client::Session::Status::joined; }
  bool is_in_match() const;
  bool wants_pause() const { return pause_.is_on(); }
  /// Joining or leaving the queue makes sense now.
  bool offers_queue() const;
  /// A refusal, or the name that the server gave this player. Empty once it is old.
  std::string notice(client::Time now) const;

 private:
  void settle_in(client::Time now);
  void note_names();
  void notify(std::string text, client::Time now);

  GamePlan plan_;
  const client::Catalogue& say_;
  std::unique_ptr<server::EmbeddedServer> server_;
  proto::Address address_;
  client::Session session_;
  client::Player player_;
  std::optional<client::Session> bot_session_;
  std::optional<client::BotPlayer> bot_;

  bool has_settled_ = false;
  client::PauseWish pause_;
  PerSeat<std::string> names_;
  client::Time keys_paid_until_{};
  std::string notice_;
  client::Time notice_until_{};
};

}  // namespace rowduel::terminal
