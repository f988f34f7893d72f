#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/room_copy.hpp"
#include "client/presenter/match/broadcaster.hpp"
#include "client/presenter/match/champion_tracker.hpp"

namespace rowduel::presenter {

/// All that a spectator is shown of one room.
struct WatchView {
  MatchView match;
  /// The result, or why nothing is moving.
  std::optional<Card> card;
  /// Each side in words, for a screen reader.
  std::vector<std::string> descriptions;
  /// Each side's stack as it is now, even while `match` replays the knockout.
  std::vector<std::optional<Field>> stacks;
  /// With the result of a duel, this says where its replay shows the turning point.
  std::optional<std::pair<std::string, Tick>> turning_point;
  std::string room;
  std::string rules;
  std::string queue;
  /// Calls whoever plays next, where the winner stays on.
  std::string next_in_line;
  std::string audience;
  /// The oldest comes first.
  std::vector<Labelled> chat;
  /// Nobody has a seat.
  bool is_empty = false;
  /// This is no moment to show something else.
  bool is_tense = false;
  /// The match is over, and its knockout, its card or its champion has not yet had its time.
  bool is_result_new = false;
};

/// Turns the lines of a spectator's stream into views. It sends nothing and shares nothing, so a
/// program can have one for each room on show.
class Spectator {
 public:
  /// The catalogue must outlive it.
  explicit Spectator(const client::Catalogue& say) : say_(say) {}
  Spectator(const Spectator&) = delete;
  Spectator& operator=(const Spectator&) = delete;

  /// A line that it cannot read is passed over, since it may be a newer server's.
  void hear(std::string_view line, Time now);
  /// There is none until a room's snapshot has come.
  std::optional<WatchView> view(Time now);
  /// Returns how soon the view needs drawing again, if no line comes first.
  Time redraw_interval(Time now) const;
  std::vector<SoundCue> take_sounds() { return sounds_.take(); }
  /// Returns all the running matches. It is empty unless the stream has the feature `grid`.
  const proto::Grid& grid() const { return grid_; }

 private:
  void observe(Time now);
  Scene scene() const;
  PerSeat<std::string> names() const;
  std::optional<Card> card() const;
  void complete(Side& side, Seat seat) const;

  const client::Catalogue& say_;
  Time now_{};
  Sounds sounds_;
  client::RoomCopy room_;
  /// Each snapshot gets a new one, so that nothing is left over from another room.
  std::optional<MatchTracker> tracker_;
  Broadcaster broadcaster_{now_, say_, sounds_};
  ChampionTracker champion_{now_, say_, sounds_};
  proto::TournamentNews news_;
  proto::Grid grid_;
  Time changed_at_{};
  /// By then, the end of a match has been replayed and its card has been read.
  Time result_read_at_{};
  std::optional<Card> last_result_;
  Time result_shown_until_{};
};

}  // namespace rowduel::presenter
