#pragma once

#include <optional>
#include <string>

#include "proto/messages.hpp"
#include "proto/players.hpp"
#include "proto/records.hpp"
#include "proto/room_state.hpp"

namespace rowduel::server {

/// Reads the lists that follow from the stored results.
class Tables {
 public:
  virtual ~Tables() = default;

  virtual proto::Ratings ratings(const proto::ListRatings& request) = 0;
  virtual proto::Tonight tonight(const proto::GetTonight& request) = 0;
  virtual proto::Scores scores(const proto::ListScores& request) = 0;
  virtual proto::ScoreTables score_tables(const proto::ListScoreTables& request) = 0;
  /// `player` is the id of whoever asks, and is empty for a guest.
  virtual proto::Bests bests(const proto::ListBests& request, const std::string& player) = 0;
  /// The list includes that player's own matches from locked rooms.
  virtual proto::Matches matches(const proto::ListMatches& request, const std::string& player) = 0;
  /// The file has the names that the players go by now.
  virtual std::optional<proto::ReplayPart> replay(const proto::GetReplay& request,
                                                  std::size_t max_bytes) = 0;
  /// Returns why `replay` gives nothing, if that is only until a time trial or a day has ended.
  virtual std::optional<proto::Error> why_kept_back(const std::string& match) = 0;
  /// Returns whether anyone can find that match in the history.
  virtual bool is_listed(const std::string& match) = 0;
  /// Returns the ratings of the players with those ids, and their record against each other.
  virtual PerSeat<std::optional<proto::Introduction>> introduce(
      const PerSeat<std::string>& players) = 0;
  /// Returns what anyone may know of the player with that id or name. A guest has no page, and nor
  /// has someone who is banned, erased or not yet let in.
  virtual std::optional<proto::Player> player(const proto::GetPlayer& request) = 0;
};

}  // namespace rowduel::server
