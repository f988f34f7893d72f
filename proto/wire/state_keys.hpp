#pragma once

#include "proto/wire/rules_keys.hpp"

namespace rowduel::proto::wire {

inline constexpr auto seats = choice<Seat>("a", "b");
inline constexpr auto reasons = choice<Reason>("top_out", "forfeit", "goal");
inline constexpr auto forfeits = choice<Forfeit>("away", "left", "removed", "withdrawn");
inline constexpr auto phases =
    choice<Phase>("waiting", "countdown", "playing", "paused", "round_over", "match_over");

inline constexpr Integer ticks{0, max_integer / 1000};
inline constexpr Integer count{0, 1'000'000'000};
inline constexpr Integer combo{0, 1'000'000};
inline constexpr Integer column{0, max_width - 1};
inline constexpr Integer row_number{0, max_rows - 1};
inline constexpr Integer rating{-1'000'000, 1'000'000};
inline constexpr Integer unix_time{0, 100'000'000'000};
inline constexpr Text match_id{1, 64};

/// Reading a field's width or height empties it, so these keys are declared before the rows.
struct FieldSize {
  int (Field::*get)() const;
  Integer range;

  void write(const Field& field, Writer& out) const { out.number((field.*get)()); }
  bool diff(const Field& before, const Field& after, Writer& out) const {
    write(after, out);
    return (before.*get)() != (after.*get)();
  }
  void read(const Json& json, Field& field, Form /*form*/) const {
    const int size = static_cast<int>(range.checked(json));
    if (size == (field.*get)()) return;
    field = get == &Field::width ? Field(size, field.height()) : Field(field.width(), size);
  }
  Json schema(Form form, Json& definitions) const { return range.schema(form, definitions); }
};

struct FieldRows : List<Row> {
  void write(const Field& field, Writer& out) const { List::write(field.to_rows(), out); }
  void read(const Json& json, Field& field, Form form) const {
    std::vector<std::string> rows;
    List::read(json, rows, form);
    const auto has_width = [&](const std::string& row) { return std::ssize(row) == field.width(); };
    if (std::ssize(rows) > field.ceiling() || !std::ranges::all_of(rows, has_width)) {
      throw BadValue("must fit the field");
    }
    field.set_rows(rows);
  }
};

struct Holes : List<Integer> {
  void write(Columns holes, Writer& out) const {
    std::vector<int> columns;
    for (int x = 0; x < max_width; ++x) {
      if ((holes >> x & 1) != 0) columns.push_back(x);
    }
    List::write(columns, out);
  }
  void read(const Json& json, Columns& holes, Form form) const {
    std::vector<int> columns;
    List::read(json, columns, form);
    holes = 0;
    for (const int x : columns) holes |= static_cast<Columns>(1U << x);
  }
};

inline constexpr auto piece =
    object(required("kind", &Piece::kind, kinds, "Its letter."),
           required("x", &Piece::x, column, "Its centre's column, from the left."),
           required("y", &Piece::y, row_number, "Its centre's row, from the floor."),
           required("facing", &Piece::facing, choice<Facing>("north", "east", "south", "west"),
                    "North is as it appears."))
        .named("piece");

inline constexpr Holes holes{{column, max_width - 1}};

inline constexpr auto dig =
    object(required("left", &Dig::left, Integer{0, max_goal}, "Rows of garbage still to clear."),
           required("next", &Dig::next, list_of(holes, max_dig_depth),
                    "The holes of the next rows to rise."));

inline constexpr auto garbage_row =
    object(required("holes", &GarbageRow::holes, holes, "Its empty columns."),
           required("due", &GarbageRow::due, ticks, "The board's tick from which it may rise."));

inline constexpr auto lock =
    object(required("piece", &Lock::piece, piece, "Where it locked."),
           required("tick", &Lock::tick, ticks, "When it locked."),
           required("dropped", &Lock::dropped, Boolean{}, "By a hard drop."));

inline constexpr auto clear = object(
    required("piece", &Clear::piece, count, "The value of `pieces` just after it."),
    required("rows", &Clear::rows, list_of(row_number, 4), "Where the removed rows were."),
    required("spin", &Clear::spin, choice<Spin>("none", "mini", "full"), "The kind of spin."),
    required("combo", &Clear::combo, combo, "Clearing locks in a row before it."),
    required("back_to_back", &Clear::back_to_back, Boolean{}, "It earned that bonus."),
    required("perfect", &Clear::perfect, Boolean{}, "It left the field empty."));

inline constexpr auto board =
    object(
        required("ack", &AckedBoard::ack, Integer{}, "The last input applied in this match."),
        required("tick", &BoardState::tick, ticks, "The board's own tick at its last change."),
        required("width", &BoardState::field, FieldSize{&Field::width, {min_width, max_width}},
                 "In cells."),
        required("height", &BoardState::field, FieldSize{&Field::height, {min_height, max_height}},
                 "Visible rows."),
        required("rows", &BoardState::field, FieldRows{{Row{}, max_rows}},
                 "Bottom first, up to the highest filled row."),
        optional("piece", &BoardState::piece, piece, "The piece in play."),
        required("next", &BoardState::next, Pieces{preview_count}, "The previews."),
        optional(
            "later", &AckedBoard::later, Pieces{later_count},
            "Of a paced board: the pieces after the previews, for prediction. Do not show them."),
        optional("hold", &BoardState::hold, kinds, "The held piece."),
        required("hold_used", &BoardState::hold_used, Boolean{}, "Since the last lock."),
        required("incoming", &BoardState::incoming, list_of(garbage_row, max_queued_rows),
                 "Queued garbage rows, oldest first."),
        optional("dig", &BoardState::dig, dig, "With that setting."),
        optional("fall_at", &BoardState::fall_at, Integer{},
                 "When the piece next falls a row, in thousandths of a tick."),
        optional("lock_at", &BoardState::lock_at, ticks, "When the grounded piece locks."),
        optional("drop_at", &BoardState::drop_at, ticks, "When it locks whatever the inputs."),
        required("resets", &BoardState::resets, Integer{0, lock_resets}, "Lock resets left."),
        required("lowest_row", &BoardState::lowest_row, row_number, "That the piece has reached."),
        required("last_turn", &BoardState::last_turn, choice<Turn>("none", "plain", "fifth_try"),
                 "Whether the piece's last movement was a turn."),
        required("combo", &BoardState::combo, combo, "Clearing locks in a row."),
        required("back_to_back", &BoardState::back_to_back, Boolean{},
                 "The last clear was a four or a spin."),
        optional("chain", &BoardState::chain, combo,
                 "In `league`: bonuses that this run has earned."),
        optional("last_lock", &BoardState::last_lock, lock, "The piece that locked last."),
        optional("last_clear", &BoardState::last_clear, clear, "The last clear or spin."),
        required("score", &BoardState::score, Integer{}, "Points this round."),
        required("lines", &BoardState::lines, count, "Lines cleared this round."),
        required("level", &BoardState::level, Integer{1, max_level}, "Sets the falling speed."),
        required("pieces", &BoardState::pieces, count, "Pieces locked this round."),
        required("attack", &BoardState::attack, count, "Rows earned by clears this round."),
        required("sent", &BoardState::sent, count, "Rows that reached the opponent's queue."),
        required("raised", &BoardState::raised, count, "Garbage rows that rose on this board."),
        required("cancelled", &BoardState::cancelled, count, "Rows cancelled from its queue."),
        optional("ended_at", &BoardState::ended_at, ticks,
                 "When it lost, finished or ran out of time."),
        required("lost", &BoardState::lost, Boolean{}, "It has topped out."))
        .named("board");

inline constexpr auto seat =
    object(required("name", &SeatState::name, Name{}, "The player's."),
           required("bot", &SeatState::bot, Boolean{}, "The player says that it is a program."),
           required("ready", &SeatState::ready, Boolean{}, "For the next match, or in this one."),
           required("connected", &SeatState::connected, Boolean{}, "False while it is away."),
           required("pause", &SeatState::pause, Boolean{}, "It asks for a pause."),
           required("wins", &SeatState::wins, Integer{0, 99}, "Rounds won in this match."),
           optional("away_until", &SeatState::away_until, ticks,
                    "The `clock` at which an absent player forfeits."),
           optional("id", &SeatState::id, Integer{}, "The player's, as in `joined`."),
           optional("streak", &SeatState::streak, count, "Matches won in a row in this seat."),
           optional("weak_link", &SeatState::weak_link, Boolean{},
                    "The player's connection is slow, or has stalled in the last 15 seconds."))
        .named("seat");

inline constexpr auto person =
    object(required("id", &Person::id, Integer{}, "As in `joined`."),
           required("name", &Person::name, Name{}, "The spectator's."),
           sparse("away", &Person::away, Boolean{},
                  "In the queue: the place is kept, and others go first."));

inline constexpr auto tally =
    object(sparse("singles", &Tally::singles, count, "Clears of one row."),
           sparse("doubles", &Tally::doubles, count, "Clears of two rows."),
           sparse("triples", &Tally::triples, count, "Clears of three rows."),
           sparse("fours", &Tally::fours, count, "Clears of four rows."),
           sparse("spins", &Tally::spins, count, "Spins that cleared. The four above omit them."),
           sparse("all_clears", &Tally::all_clears, count, "Clears that emptied the field."),
           sparse("best_combo", &Tally::best_combo, count, "The most clears in a row, less one."),
           sparse("combo_clears", &Tally::combo_clears, count, "Clears straight after another."),
           sparse("garbage_cleared", &Tally::garbage_cleared, count, "Rows of garbage."))
        .named("clears");

inline constexpr auto seat_summary =
    object(required("name", &SeatSummary::name, Name{}, "The player's."),
           required("lines", &SeatSummary::lines, count, "Over all rounds."),
           required("attack", &SeatSummary::attack, count, "Over all rounds."),
           required("pieces", &SeatSummary::pieces, count, "Over all rounds."),
           required("heights", &SeatSummary::heights,
                    list_of(Integer{0, max_rows}, max_height_samples),
                    "Of the stack, at even steps through the match."),
           optional("rating", &SeatSummary::rating, rating, "After a rated match."),
           optional("rating_change", &SeatSummary::rating_change, rating, "From a rated match."),
           sparse("clears", &SeatSummary::clears, tally, "Over all rounds."))
        .named("seat_summary");

inline constexpr Integer percent_chance{0, 100};

inline constexpr auto turning_point =
    object(required("played", &TurningPoint::played, ticks, "Of the summary's `ticks`."),
           required("in_replay", &TurningPoint::in_replay, ticks,
                    "The same moment in the replay, which rests between rounds."));

inline constexpr auto introduction =
    object(required("rating", &Introduction::rating, rating, "Before this match."),
           required("provisional", &Introduction::provisional, Boolean{}, "As in `ratings`."),
           required("earlier_wins", &Introduction::earlier_wins, count,
                    "Rated matches won against this opponent."))
        .named("introduction");

inline constexpr auto round_summary =
    object(required("ticks", &RoundSummary::ticks, ticks, "Played."),
           optional("winner", &RoundSummary::winner, seats, "Unless it was drawn."));

inline constexpr auto summary =
    object(required("match", &Summary::match, match_id, "As in its result."),
           required("ticks", &Summary::ticks, ticks, "Played, over all rounds."),
           required("seats", &Summary::seats, per_seat<SeatSummary>(seat_summary), "By seat."),
           optional("rank", &Summary::rank, Integer{1, high_score_places}, "Of a high score."),
           optional("problem", &Summary::problem, Text{1, 1000}, "Why it could not be stored."),
           sparse("chances", &Summary::chances, list_of(percent_chance, max_height_samples),
                  "Of a duel: seat a's chance of taking the round, at each of the `heights`."),
           optional("turning_point", &Summary::turning_point, turning_point,
                    "Where the last round's winner began to pull ahead."),
           sparse("rounds", &Summary::rounds, list_of(round_summary, max_summary_rounds),
                  "Of a match for two, in the order of play."))
        .named("summary");

inline constexpr auto room_state =
    object(
        required("phase", &RoomState::phase, phases, "Where the match stands."),
        required("round", &RoomState::round, count, "From 1; 0 before a match."),
        required("tick", &RoomState::tick, ticks,
                 "Ticks played in this round, as of the last snapshot or change of phase."),
        required("clock", &RoomState::clock, ticks,
                 "Ticks since the match began, pauses included, as of the same moment."),
        optional("countdown_end", &RoomState::countdown_end, ticks,
                 "The `clock` at which play begins."),
        optional("pause_end", &RoomState::pause_end, ticks,
                 "The `clock` at which a pause is ended, since others are waiting."),
        optional("winner", &RoomState::winner, seats, "Of the last round, or of the match."),
        optional("reason", &RoomState::reason, reasons, "Why that round or match ended."),
        required("seats", &RoomState::seats, per_seat<SeatState>(seat), "The taken seats."),
        required("boards", &RoomState::boards, per_seat<AckedBoard>(board),
                 "This round's, or the last one's."),
        optional("summary", &RoomState::summary, summary, "Of the match, once it is over."),
        optional("maker", &RoomState::maker, Integer{}, "The id of whoever runs the room."),
        optional("spectators", &RoomState::spectators, count, "How many have no seat."),
        optional("watchers", &RoomState::watchers, list_of(person, max_listed_watchers),
                 "The first spectators who have a name and are not in the queue."),
        optional("queue", &RoomState::queue, list_of(person, max_queue_length),
                 "Who waits for a seat, next first."),
        optional("ready_in", &RoomState::ready_in, ticks,
                 "Ticks left to get ready, as of the last snapshot or change of seats."),
        optional("queue_held", &RoomState::queue_held, Boolean{},
                 "The organiser has stopped the line."),
        optional("pauses", &RoomState::pauses, count,
                 "How often a solo game against the clock has been paused. Three are free."),
        optional("forfeit", &RoomState::forfeit, forfeits, "Why the match was forfeited."),
        optional("introductions", &RoomState::introductions, per_seat<Introduction>(introduction),
                 "Of a watched match between two players, from soon after its start."))
        .named("state");

}  // namespace rowduel::proto::wire
