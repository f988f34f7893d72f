#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/tick.hpp"

namespace rowduel::proto {

constexpr int version = 1;
constexpr std::uint16_t default_port = 7414;
constexpr std::uint16_t default_http_port = 7415;
/// A room that is opened for a quick match is named with this and a number.
constexpr std::string_view quick_match_prefix = "match-";

/// This is the largest integer that every JSON reader holds exactly.
constexpr std::int64_t max_integer = (std::int64_t{1} << 53) - 1;

constexpr std::size_t max_line_bytes = std::size_t{8} * 1024;
/// This much may wait for one reader, so it is also the longest line that a client must accept.
constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;
constexpr int max_nesting = 8;
constexpr std::size_t max_name_characters = 24;
constexpr std::size_t max_chat_characters = 300;
constexpr std::size_t max_password_characters = 256;
constexpr std::size_t max_listed_rooms = 200;
constexpr std::size_t max_listed_watchers = 24;
constexpr std::size_t max_queue_length = 64;
constexpr std::size_t max_features = 64;
constexpr std::size_t max_room_hint_characters = 256;
constexpr int max_page_size = 100;
/// This many places of each score table are high scores.
constexpr int high_score_places = 5;
/// A player's best replay is kept in this many tables, and this many improvements are listed.
constexpr int max_best_tables = 50;
constexpr int max_best_history = 40;
/// A request can count this many days back to an earlier challenge. Any day can be named by its
/// date.
constexpr int max_days_back = 3650;
constexpr std::size_t max_height_samples = 128;
/// Only drawn rounds can make a match longer than this.
constexpr std::size_t max_summary_rounds = 200;
/// The end of a round stays on show for this long.
constexpr Tick round_over_time = seconds(3);
/// On the TV, a replay has a countdown of this length before each round.
constexpr Tick replay_countdown = seconds(3);
constexpr std::size_t max_replay_bytes = std::size_t{1} << 20;
constexpr std::size_t replay_part_bytes = std::size_t{32} * 1024;

constexpr int messages_per_second = 300;
constexpr int message_burst = 600;

constexpr Tick hello_timeout = seconds(30);
constexpr Tick silence_timeout = seconds(15);
/// A paced player who is silent for this long in a match counts as away.
constexpr Tick paced_silence = seconds(3);
/// A player may be away for this long in each match, unless the host has set another allowance.
constexpr Tick absence_limit = seconds(60);
/// Each return costs the opponent a countdown, so only this many of a player's absences pause a
/// match at once. Later ones pause it after `late_pause_delay`, and their countdown is no longer.
constexpr int prompt_absences = 20;
constexpr Tick late_pause_delay = seconds(3);
/// After the server has stood still, its clients' dead connections take this long to clear.
constexpr Tick stall_grace = seconds(20);
/// Two players who drop this close together have lost the same network.
constexpr Tick shared_outage = seconds(20);
/// While others wait for a seat, two players may pause one match for this long in all.
constexpr Tick pause_limit = seconds(60);
/// Pauses in a solo game against the clock are limited, so that it cannot be planned in them. After
/// these, a sprint's or dig's clock keeps running, and a score attack sets no score.
constexpr int free_pauses = 3;
/// Between matches, a dropped player keeps their seat for this long if others are waiting.
constexpr Tick seat_kept_time = seconds(10);
/// A dropped player keeps a place in line, or a seat that nobody wants, for this long.
constexpr Tick place_kept_time = seconds(600);
/// A room waits this long for someone who has dropped, or from a restart of the server.
constexpr Tick room_kept_time = place_kept_time;
/// When someone opens a room, at most this many rooms are theirs: that one, and deserted ones that
/// wait for them.
constexpr int max_waiting_rooms_each = 3;
/// A player has this long to get ready while others are waiting to play.
constexpr Tick ready_time = seconds(20);
/// A solo game goes on for this long after its player is called to a tournament's match.
constexpr Tick solo_warning_time = seconds(5);

}  // namespace rowduel::proto
