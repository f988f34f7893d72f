#pragma once

#include "proto/wire/tournament_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto grid_board = object(
    required("width", &GridBoard::field, FieldSize{&Field::width, {min_width, max_width}},
             "In cells."),
    required("height", &GridBoard::field, FieldSize{&Field::height, {min_height, max_height}},
             "Visible rows."),
    required("rows", &GridBoard::field, FieldRows{{Row{}, max_rows}}, "As in a room's `boards`."),
    optional("piece", &GridBoard::piece, piece, "The same."),
    required("incoming", &GridBoard::incoming, count, "How many garbage rows are queued."));

inline constexpr auto grid_match = object(
    required("room", &GridMatch::room, Name{}, "Where it is played."),
    required("phase", &GridMatch::phase, phases, "As in the room's state."),
    optional("tournament", &GridMatch::tournament, room_purpose, "As in `joined`."),
    required("players", &GridMatch::players, list_of(Name{}, 2), "In seat order."),
    required("wins", &GridMatch::wins, list_of(count, 2), "Rounds, in seat order."),
    required("first_to", &GridMatch::first_to, count, "As in the rules."),
    optional("winner", &GridMatch::winner, seats, "Of the round or match that has ended."),
    optional("chance", &GridMatch::chance, percent_chance, "Seat a's chance of taking the round."),
    sparse("boards", &GridMatch::boards, list_of(grid_board, 2),
           "Of the first eight matches, unless they are paused."));

inline constexpr auto grid = message<Grid>(
    "grid", "The running matches for two, whenever they change. Needs the feature `grid`.",
    required("matches", &Grid::matches, entries_of(grid_match, max_grid_matches),
             "The first eight keep their places until they end."),
    required("more", &Grid::more, count, "How many are left out."));

}  // namespace rowduel::proto::wire
