#include "client/presenter/match/grid_view.hpp"

#include <fmt/ranges.h>

#include "client/presenter/match/match_point.hpp"
#include "client/words/game_words.hpp"

namespace rowduel::presenter {
namespace {

std::string score_of(const proto::GridMatch& match) {
  return fmt::format("{}", fmt::join(match.wins, " – "));
}

GridView::Tile tile_for(const proto::GridMatch& match, const client::Catalogue& say) {
  GridView::Tile tile{.caption = match.tournament ? client::round_text(match.tournament->round, say)
                                                  : client::room_title(match.room, say),
                      .score = score_of(match)};
  if (match.players.size() != 2 || match.wins.size() != 2) return tile;
  if (match.boards.size() == 2) tile.boards = match.boards;
  if (match.chance) tile.chance = std::clamp(*match.chance, 1, 99) / 100.F;
  if (match.phase == proto::Phase::paused) tile.caption = say("card.paused");
  for (const Seat seat : both_seats) {
    const auto place = static_cast<std::size_t>(seat);
    tile.names.at(place) = match.players[place];
    if (match.winner == seat) tile.banners.at(place) = say("banner.winner");
    const std::string point =
        match_point_text(seat, match.wins[place], match.first_to, match.tournament, say);
    if (point.empty() || !match.chance) continue;
    tile.caption = point;
    tile.is_match_point = true;
  }
  return tile;
}

}  // namespace

std::string score_line(const proto::GridMatch& match) {
  return fmt::format("{}", fmt::join(match.players, ' ' + score_of(match) + ' '));
}

GridView view_of_grid(const proto::Grid& grid, const client::Catalogue& say) {
  GridView view{.if_empty = say("grid.empty")};
  for (const proto::GridMatch& match : grid.matches) {
    if (view.tiles.size() < proto::max_grid_tiles) {
      view.tiles.push_back(tile_for(match, say));
    } else {
      view.ticker.push_back(score_line(match));
    }
  }
  if (grid.more > 0) view.ticker.push_back(fmt::format("+{}", grid.more));
  return view;
}

}  // namespace rowduel::presenter
