#pragma once

#include "client/core/records_client.hpp"
#include "client/presenter/context/context.hpp"

namespace rowduel::presenter {

/// Follows the player's tournament from whatever screen they are on, and takes them to each match.
/// While they are an entrant, it keeps a connection of its own to that server.
class TournamentFollower {
 public:
  explicit TournamentFollower(Context& context) : context_(context) {}

  /// Takes what another connection, made for `login`, was told unasked.
  void hear(const std::vector<proto::ServerMessage>& messages, const Login& login);
  /// A screen with no connection of its own calls this on every update, to get the news.
  void listen_to(const Login& login);
  void update();

  const proto::TournamentNews& news() const { return news_; }
  bool is_taking_part() const { return news_.entered && !news_.place; }
  /// In a time trial, this counts down from the last news.
  Tick time_left() const;
  /// Null unless that login's server is known to have a tournament.
  const proto::TournamentNews* news_at(const Login& login) const;
  /// The standings are fetched only while a screen keeps calling this.
  const std::optional<proto::Tournament>& standings();
  const std::optional<client::Failure>& failure() const { return failure_; }
  /// Empty unless the player is called, and is somewhere else.
  std::string banner() const;

  /// Its connection takes no name, so the player must have signed in to that server before.
  void enter();
  void withdraw();
  void go_to_called_match();
  /// Looks for a quick match of one round, which holds the tournament up as little as it can.
  void go_to_duel();
  /// The way to the match has failed, so try it again in a moment.
  void call_again();

 private:
  /// The followed server, which may be the hosted one.
  Login login() const;
  /// Returns false if another server's tournament still needs the player.
  bool follow(const Login& login);
  bool is_in_called_room() const;
  void take(const proto::ServerMessage& message, bool may_take_news);
  void keep_connected();
  void follow_call();

  Context& context_;
  proto::Address address_;
  /// This login leaves out the hosted server, since holding that would keep it running.
  Login login_;
  std::optional<client::RecordsClient> link_;
  /// When this changes, the connection is made again.
  std::array<std::string, 3> connected_as_;
  /// The request waits here, since signing in may be about to replace the connection.
  std::optional<std::string> to_enter_;
  std::optional<client::Failure> failure_;
  Time listen_until_{};
  Time retry_at_{};
  proto::TournamentNews news_;
  Time news_heard_at_{};
  /// The news came over the present connection.
  bool is_news_fresh_ = false;
  std::optional<proto::Tournament> standings_;
  std::int64_t revision_asked_ = -1;
  std::string called_to_;
  /// When the player is taken to that room; nothing once they have been.
  std::optional<Time> go_at_;
};

}  // namespace rowduel::presenter
