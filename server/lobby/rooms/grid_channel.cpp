#include "server/lobby/rooms/grid_channel.hpp"

#include <algorithm>

#include "proto/text.hpp"
#include "server/lobby/rooms/interest.hpp"

namespace rowduel::server {
namespace {

constexpr Tick update_interval = ticks_per_second / 10;
constexpr Tick result_shown_time = seconds(4);

/// Both of the room's seats must be taken.
proto::GridMatch grid_match_in(const Room& room, bool has_boards) {
  const proto::RoomState& state = room.published();
  proto::GridMatch match{.room = room.name(),
                         .phase = state.phase,
                         .tournament = room.options().tournament,
                         .first_to = room.rules().first_to};
  if (proto::has_ended(state.phase)) match.winner = state.winner;
  if (state.phase == proto::Phase::playing) match.chance = room.referee()->percent_chance();
  for (const Seat seat : both_seats) {
    match.players.push_back(state.seats[seat]->name);
    match.wins.push_back(state.seats[seat]->wins);
    const std::optional<proto::AckedBoard>& board = state.boards[seat];
    if (has_boards && board && state.phase != proto::Phase::paused)
      match.boards.push_back(
          {board->field, board->piece, static_cast<int>(board->incoming.size())});
  }
  return match;
}

bool has_two_players(const Room& room) {
  return room.published().seats.a && room.published().seats.b;
}

}  // namespace

void GridChannel::update(Tick now) {
  if (followers_.empty() || now < next_update_) return;
  next_update_ = now + update_interval;
  std::erase_if(followers_,
                [this](const Follower& each) { return !members_.contains(each.token); });

  renew_tiles(now);
  const std::vector<const Room*> others = fill_tiles(now);
  proto::Grid grid;
  for (const Tile& tile : tiles_) grid.matches.push_back(tile.match);
  for (const Room* room : others) {
    if (grid.matches.size() < proto::max_grid_matches) {
      grid.matches.push_back(grid_match_in(*room, false));
    } else {
      ++grid.more;
    }
  }
  std::string line = proto::encode_server(grid);
  for (Follower& follower : followers_) {
    const bool is_new = std::exchange(follower.is_new, false);
    // A line that may wait is sent after the players' own.
    if (is_new || line != last_line_) members_.at(follower.token).write(line, 1);
  }
  last_line_ = std::move(line);
}

/// A result stays for a while as it was, even if its players have left the room.
void GridChannel::renew_tiles(Tick now) {
  for (Tile& tile : tiles_) {
    const auto found = rooms_.find(tile.room);
    if (found == rooms_.end() || !has_two_players(found->second) || found->second.is_locked())
      continue;
    const Room& room = found->second;
    if (room.phase() != proto::Phase::waiting) tile.match = grid_match_in(room, true);
    if (room.is_running()) tile.shown_until = now + result_shown_time;
  }
}

std::vector<const Room*> GridChannel::fill_tiles(Tick now) {
  std::vector<const Room*> others;
  for (const auto& [key, room] : rooms_) {
    if (is_on_air(room) && has_two_players(room) &&
        std::ranges::count(tiles_, key, &Tile::room) == 0)
      others.push_back(&room);
  }
  std::ranges::stable_partition(
      others, [](const Room* room) { return room->options().tournament.has_value(); });

  while (!others.empty()) {
    const Room& room = *others.front();
    auto place = std::ranges::find_if(tiles_, [&](const Tile& tile) {
      const bool gives_way = tiles_.size() == proto::max_grid_tiles && room.options().tournament &&
                             !tile.match.tournament;
      return now >= tile.shown_until || gives_way;
    });
    if (place == tiles_.end() && tiles_.size() == proto::max_grid_tiles) break;
    if (place == tiles_.end()) place = tiles_.emplace(place);
    *place = {proto::name_key(room.name()), grid_match_in(room, true), now + result_shown_time};
    others.erase(others.begin());
  }
  std::erase_if(tiles_, [now](const Tile& tile) { return now >= tile.shown_until; });
  return others;
}

}  // namespace rowduel::server
