#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/match.hpp"
#include "proto/limits.hpp"
#include "proto/messages.hpp"
#include "server/lobby/rooms/summary_builder.hpp"
#include "server/records/match_record.hpp"

namespace rowduel::server {

/// Takes one match through its phases: countdowns, rounds, pauses and absences.
///
/// Every call acts at the time of the last `update`.
class Referee {
 public:
  /// Each player may be away for `allowance` in all.
  Referee(Rules rules, std::string match_id, std::uint64_t seed, PerSeat<bool> paced,
          Tick allowance, Tick now);

  proto::Phase phase() const { return phase_; }
  const std::string& match_id() const { return match_id_; }
  Tick started_at() const { return started_at_; }
  /// Nobody has pressed a key for a while.
  bool is_idle(Tick now) const;
  const Round& round() const { return round_; }
  PerSeat<int> wins() const { return match_.wins(); }
  /// Returns seat a's chance of taking the round, as of the last second. Only a duel has one.
  std::optional<int> percent_chance() const { return summary_builder_.percent_chance(); }
  const std::optional<Verdict>& last_verdict() const { return last_verdict_; }
  std::optional<proto::Forfeit> forfeit_cause() const { return forfeit_cause_; }
  bool is_away(Seat seat) const { return players_[seat].away_since.has_value(); }
  /// Returns the next time at which `update` has anything to do.
  Tick next_deadline() const;

  void update(Tick now);

  /// Returns false if the input's `seq` is out of order.
  bool play(Seat seat, const proto::Input& input);
  void advance(Seat seat, Tick stamp);
  void ask_pause(Seat seat, bool on);
  /// While others wait for a seat, the players' own pauses share one time limit.
  void limit_pause(bool are_others_waiting);
  void set_away(Seat seat, bool away);
  /// An absence that begins before then costs nothing, and loses no match.
  void excuse_absences_until(Tick until) { excused_until_ = until; }
  void forfeit(Seat seat, std::optional<proto::Forfeit> cause);
  /// Ends the match with no winner.
  void abandon();

  /// Writes the match's part of the state. The two clocks are rewritten only when they must be, so
  /// that time alone sends nothing.
  void describe(proto::RoomState& state) const;
  void describe_clocks(proto::RoomState& state) const;
  std::vector<proto::Result> take_results();
  /// Call this once the match is over. The caller adds the room and who the players are.
  MatchRecord take_record();

 private:
  struct Player {
    std::optional<std::int64_t> last_seq;
    bool wants_pause = false;
    std::optional<Tick> away_since;
    /// The present absence began just after the server had stood still.
    bool is_excused = false;
    /// Both players are away, and dropped at about the same time.
    bool shares_outage = false;
    Tick absence_left = 0;
    int absences = 0;

    bool drops_often() const { return absences > proto::prompt_absences; }
    Tick pauses_at() const {
      return away_since ? *away_since + (drops_often() ? proto::late_pause_delay : 0) : never;
    }
    Tick forfeits_at() const { return away_since ? *away_since + absence_left : never; }
  };

  bool is_round_open() const;
  bool do_all_want_pause() const;
  bool must_pause() const;
  bool counts(Seat seat, std::optional<Tick> stamp) const;
  void count_time_in_pause();
  void change_phase_if_due();
  void forfeit_absent_players();
  void begin_countdown();
  void pause();
  void end_round(const Verdict& verdict);
  void describe_board(Seat seat, proto::AckedBoard& board, bool is_new_round) const;

  Rules rules_;
  Objective objective_;
  std::string match_id_;
  std::uint64_t seed_;
  PerSeat<bool> paced_;
  PerSeat<Player> players_;

  Match match_;
  int round_number_ = 1;
  Round round_;
  std::optional<Verdict> last_verdict_;
  std::optional<proto::Forfeit> forfeit_cause_;
  std::vector<proto::Result> results_;
  Recorder recorder_;
  SummaryBuilder summary_builder_;

  proto::Phase phase_ = proto::Phase::countdown;
  Tick started_at_;
  Tick now_;
  Tick last_input_at_ = started_at_;
  Tick phase_ends_at_ = never;
  /// The round's tick 0 would have been at this time, had there been no pauses.
  Tick round_origin_ = 0;
  Tick late_inputs_until_ = -1;
  Tick excused_until_ = 0;
  int pauses_ = 0;
  /// The present pause is for someone who drops often, so a short countdown follows it.
  bool is_pause_late_ = false;
  bool are_others_waiting_ = false;
  Tick pause_time_left_ = proto::pause_limit;
  Tick pause_ends_at_ = never;
  /// These hold the time in pauses and their countdowns that counts as played, and how far into the
  /// present pause it has been counted.
  Tick paused_play_ = 0;
  Tick counted_until_ = 0;
};

}  // namespace rowduel::server
