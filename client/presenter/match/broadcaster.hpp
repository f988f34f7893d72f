#pragma once

#include "client/presenter/match/commentary.hpp"
#include "client/presenter/match/knockout_replay.hpp"
#include "common/win_chance.hpp"
#include "proto/messages.hpp"

namespace rowduel::presenter {

/// Follows a match for two beside a `MatchTracker`, and adds what spectators are told: the score,
/// who is winning and why, and the knockout again. It adds nothing for someone who has a seat.
class Broadcaster {
 public:
  /// The arguments must outlive it.
  Broadcaster(const Time& now, const client::Catalogue& say, Sounds& sounds)
      : now_(now), say_(say), sounds_(sounds) {}

  void observe(const Scene& scene, const proto::Joined& room, const PerSeat<std::string>& names);
  void add_to(MatchView& match, const Scene& scene, const proto::Joined& room) const;

  bool is_replaying_knockout() const { return replay_ && replay_->is_due(); }
  /// The round is at a match point, or someone has been in danger, or it has just ended.
  bool is_tense() const { return is_tense_; }

 private:
  void begin_round(const Scene& scene, const proto::Joined& room);
  void follow_chance(const Scene& scene);
  void add_story(MatchView& match, const Scene& scene) const;

  const Time& now_;
  const client::Catalogue& say_;
  Sounds& sounds_;
  /// These say which round is being followed. Nothing is while `replay_` is empty.
  int snapshots_ = 0;
  int round_ = 0;
  bool has_round_ended_ = false;
  std::optional<KnockoutReplay> replay_;
  /// Only a duel has these two.
  std::optional<WinChance> chance_;
  std::optional<Commentary> commentary_;
  /// It trails seat a's chance, so that the bar glides.
  double shown_chance_ = 0.5;
  Time observed_at_{};
  bool is_tense_ = false;
  /// This says how the last round ended.
  Story outcome_;
};

}  // namespace rowduel::presenter
