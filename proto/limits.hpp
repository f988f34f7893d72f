#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/tick.hpp"

namespace rowduel::proto {

constexpr int version = 1;
constexpr std::uint16_t default_port = 7414;
constexpr std::uint16_t default_http_port = 7415;
/// With a number, the name of a room that was opened for a quick match.
constexpr std::string_view quick_match_prefix = "match-";

/// The largest integer that every JSON reader holds exactly.
constexpr std::int64_t max_integer = (std::int64_t{1} << 53) - 1;

constexpr std::size_t max_line_bytes = std::size_t{8} * 1024;
/// What may wait for one reader, and so also the longest line that a client has to accept.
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
/// How many places of each score table are high scores.
constexpr int high_score_places = 5;
/// The tables in which one key's best replay is kept, and the improvements listed for each.
constexpr int max_best_tables = 50;
constexpr int max_best_history = 40;
/// The `time` setting's, in seconds.
constexpr int max_time = 3600;
/// Of `goal` and `dig`.
constexpr int max_goal = 999;
constexpr std::size_t max_height_samples = 128;
constexpr std::size_t max_replay_bytes = std::size_t{1} << 20;
constexpr std::size_t replay_part_bytes = std::size_t{32} * 1024;

constexpr int messages_per_second = 300;
constexpr int message_burst = 600;

constexpr Tick hello_timeout = seconds(30);
constexpr Tick silence_timeout = seconds(15);
/// A paced player who is silent for this long in a match counts as away.
constexpr Tick paced_silence = seconds(3);
constexpr Tick absence_limit = seconds(60);
constexpr Tick min_absence_cost = seconds(10);
/// After the server has stood still, its clients' dead connections take this long to clear.
constexpr Tick stall_grace = seconds(20);
/// Two players who drop this close together have lost the same network.
constexpr Tick shared_outage = seconds(20);
/// How long two players may pause in one match, in all, while others wait for a seat.
constexpr Tick pause_limit = seconds(60);
/// In a solo game against the clock, so that it cannot be thought out between pauses. A sprint's or
/// dig's clock runs on through any more, and a score attack sets no score.
constexpr int free_pauses = 3;
/// Between matches, how long a dropped player keeps a seat that others are waiting for.
constexpr Tick seat_kept_time = seconds(10);
constexpr Tick queue_place_kept_time = seconds(30);
/// How long a player has to get ready while others are waiting to play.
constexpr Tick ready_time = seconds(20);
/// How long a game alone goes on once its player is called to a tournament's match.
constexpr Tick solo_warning_time = seconds(5);

}  // namespace rowduel::proto
