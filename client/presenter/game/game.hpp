#pragma once

#include <deque>
#include <map>

#include "client/core/pause_request.hpp"
#include "client/core/player.hpp"
#include "client/presenter/player/player_screens.hpp"
#include "client/presenter/tournament/tournament_follower.hpp"

namespace rowduel::presenter {

/// The connections behind one game screen. Every mode is a set of ordinary clients: one or two
/// people, perhaps a bot, and perhaps the server that they all talk to.
class Game {
 public:
  /// Throws std::runtime_error if its own server cannot start.
  Game(Context& context, TournamentFollower& follower, GamePlan plan);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  void update(Time now);

  /// What a key or button does for anyone here.
  std::optional<client::Control> control_of(const Input& event) const;
  /// Passes a press or release to the player whom it belongs to.
  void steer(const Input& event);
  void release_all(Time now);
  void ready();
  /// Only a solo or bot game, or a try in a time trial, can be restarted, and only while it is
  /// connected.
  bool can_restart() const;
  void restart();
  void ask_pause(bool on);
  void mark_chat_read() { chat_read_at_ = context_.now; }
  /// Says how many lines others have written since then. It is empty if there are none.
  std::string unread_chat_text() const;
  void queue(bool on) { people_.front().session.queue(on); }
  void request(const proto::ClientMessage& message) { people_.front().session.request(message); }
  std::optional<proto::Bests> take_bests() { return people_.front().session.take_bests(); }
  std::optional<proto::Player> take_player() { return people_.front().session.take_player(); }

  const GamePlan& plan() const { return plan_; }
  TournamentFollower& tournament() const { return follower_; }
  const proto::Address& address() const { return address_; }
  /// What others can type to join a hosted game.
  std::vector<std::string> lan_addresses() const { return plan_.login.server->lan_addresses(); }
  /// A link that brings others here in a browser, if there is one.
  std::optional<Labelled> invitation() const;
  /// Returns the first player's session, or the spectator's.
  const client::Session& session() const { return people_.front().session; }
  /// The best view of a seat's board: its own player's, if that is someone here.
  const BoardState* board(Seat seat) const;
  /// The keys or buttons of the person at that seat, if someone here has it.
  std::optional<client::Layout> layout_at(Seat seat) const;
  /// Returns null if nobody here has that seat, or if their presses cannot be counted.
  const client::Technique* technique_at(Seat seat) const;
  /// Someone here has a seat in a running match.
  bool is_in_match() const {
    return session().seat() && session().status() != client::Session::Status::failed &&
           proto::is_running(session().state().phase);
  }
  bool is_in_line() const {
    return session().status() != client::Session::Status::failed && session().place_in_queue();
  }
  /// Leaving would cost a place in line, or a seat that someone else then takes.
  bool has_place_to_lose() const {
    return is_in_line() || (session().status() != client::Session::Status::failed &&
                            session().seat() && proto::next_in_line(session().state()) != nullptr);
  }
  /// The player was called to this room, or has come back to their seat in it.
  bool is_tournament_match() const {
    return plan_.room.is_called || (session().joined().tournament && session().seat());
  }
  bool is_time_trial() const {
    return session().joined().tournament &&
           session().joined().tournament->round.stage == proto::Stage::time_trial;
  }
  bool is_hosting() const {
    return plan_.login.server && plan_.login.server == context_.hosted.server();
  }
  bool wants_pause() const { return pause_.is_on(); }
  /// The name of someone here that the server has refused as taken or not yet approved, with their
  /// login.
  std::optional<std::pair<Login, TakenName>> taken_name() const;

 private:
  struct Person {
    Person(std::unique_ptr<client::Transport> transport, client::SessionOptions options,
           client::Handling handling, client::Layout keys, Time now);

    client::Session session;
    client::Player player;
    client::Layout layout;
    bool uses_pad = false;
  };

  client::SessionOptions options_for(client::Identity identity) const;
  /// The login of whoever has those keys.
  Login login_for(client::Layout layout) const;
  void add_bot(int level, Time now);
  void seat_second_player(Time now);
  void show_refusals();
  bool is_ready_and_waiting() const;
  void store_claim(Time now);
  const Person* person_at(Seat seat) const;
  Person& owner_of_pad(unsigned pad);

  Context& context_;
  TournamentFollower& follower_;
  GamePlan plan_;

  proto::Address address_;
  /// These are the names of the two at one keyboard, as they were when the game began.
  PerSeat<std::string> local_names_;
  std::deque<Person> people_;
  std::vector<std::unique_ptr<client::RunningBot>> bots_;
  std::map<unsigned, Person*> pad_owners_;

  bool has_joined_ = false;
  bool owes_ready_;
  /// While a restart is unanswered, this is how many snapshots had come before it.
  std::optional<int> restart_after_;
  client::PauseRequest pause_;
  std::unique_ptr<StoredClaim> claim_;
  /// The token in that claim, and whether it says that the player is ready.
  std::pair<std::string, bool> claimed_;
  Time claim_refreshed_at_{};
  Time last_played_at_{};
  Time chat_read_at_{};
};

}  // namespace rowduel::presenter
