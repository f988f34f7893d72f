#pragma once

#include <deque>
#include <map>

#include "client/core/pause_request.hpp"
#include "client/core/player.hpp"
#include "client/presenter/game/game_plan.hpp"
#include "client/presenter/player/player_screens.hpp"

namespace rowduel::presenter {

/// The connections behind one game screen. Every mode is a set of ordinary clients: one or two
/// people, perhaps a bot, and perhaps the server that they all talk to.
class Game {
 public:
  /// Throws std::runtime_error if its own server cannot start.
  Game(Context& context, GamePlan plan, Time now);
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
  /// With nobody else to mind, and a server that can.
  bool can_restart() const;
  void restart();
  void ask_pause(bool on);
  void queue(bool on) { people_.front().session.queue(on); }
  void request(const proto::ClientMessage& message) { people_.front().session.request(message); }
  std::optional<proto::Scores> take_scores() { return people_.front().session.take_scores(); }
  std::optional<proto::Bests> take_bests() { return people_.front().session.take_bests(); }
  std::optional<proto::Player> take_player() { return people_.front().session.take_player(); }

  const GamePlan& plan() const { return plan_; }
  const proto::Address& address() const { return address_; }
  /// What others can type to join a hosted game.
  const std::vector<std::string>& lan_addresses() const { return lan_addresses_; }
  /// A link that brings others here in a browser, if there is one.
  std::optional<Labelled> invitation() const;
  /// The first player's, or the spectator's.
  const client::Session& session() const { return people_.front().session; }
  /// The best view of a seat's board: its own player's, if that is someone here.
  const BoardState* board(Seat seat) const;
  /// The keys or buttons of the person at that seat, or null if nobody here has it.
  const client::Bindings* bindings_at(Seat seat) const;
  /// Of the person at that seat. Null if nobody here has it, or their board is not predicted.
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
                            session().seat() && !session().state().queue.empty());
  }
  /// The player was called to this room, or has come back to their seat in it.
  bool is_tournament_match() const {
    return plan_.is_for_tournament || (session().joined().tournament && session().seat());
  }
  bool is_hosting() const { return plan_.server && plan_.server == context_.hosted_server(); }
  bool wants_pause() const { return pause_.is_on(); }
  /// The name of someone here that the server has refused as taken, with the plan that is theirs.
  std::optional<std::pair<GamePlan, TakenName>> taken_name() const;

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
  /// The plan, as that of whoever has those keys.
  GamePlan plan_for(client::Layout layout) const;
  void add_bot(int level, Time now);
  void seat_second_player(Time now);
  void show_refusals();
  bool is_ready_and_waiting() const;
  void store_claim(Time now);
  const Person* person_at(Seat seat) const;
  Person& owner_of_pad(unsigned pad);

  Context& context_;
  GamePlan plan_;

  proto::Address address_;
  /// Of the two at one keyboard, as they were when the game began.
  PerSeat<std::string> local_names_;
  std::vector<std::string> lan_addresses_;
  std::string page_;
  std::deque<Person> people_;
  std::vector<std::unique_ptr<client::RunningBot>> bots_;
  std::map<unsigned, Person*> pad_owners_;

  bool has_joined_ = false;
  bool owes_ready_;
  /// While a restart is unanswered: how many snapshots had come before it.
  std::optional<int> restart_after_;
  client::PauseRequest pause_;
  std::unique_ptr<StoredClaim> claim_;
  /// The token in that claim, and whether it says that the player is ready.
  std::pair<std::string, bool> claimed_;
  Time claim_refreshed_at_{};
  Time last_played_at_{};
};

}  // namespace rowduel::presenter
