// A room's state as the stream has told it, and the clocks that run on between messages.

import { modeOf } from "./modes.js";
import { roomTitle, ticksPerSecond } from "./words.js";

/** RFC 7386. What a patch leaves alone keeps its identity.
 * @param {any} target @param {any} patch @returns {any} */
function merged(target, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = merged(result[key], value);
  }
  return result;
}

/** @param {number} time */
const ticksSince = (time) => (performance.now() - time) * ticksPerSecond / 1000;

export class Room {
  /** @param {Joined} joined @param {RoomState} state */
  constructor(joined, state) {
    this.name = roomTitle(joined);
    this.tournament = joined.tournament;
    this.rules = joined.rules;
    this.mode = modeOf(joined.rules);
    this.winnerStays = Boolean(joined.winner_stays);
    /** @type {Seat[]} */
    this.seats = this.mode.isSolo ? ["a"] : ["a", "b"];
    this.state = state;
    /** Who played each board: a board stays after its player has left.
     * @type {PerSeat<Player>} */
    this.lastSeated = state.seats;
    this.clocksSetAt = performance.now();
    this.seatsChangedAt = this.clocksSetAt;
  }

  /** @param {Partial<RoomState>} patch */
  apply(patch) {
    const before = this.state;
    this.state = merged(before, patch);
    this.lastSeated = { ...this.lastSeated, ...this.state.seats };
    if ("phase" in patch || "clock" in patch) this.clocksSetAt = performance.now();
    const ids = (/** @type {RoomState} */ { seats }) => Object.values(seats).map(({ id }) => id);
    if ("ready_in" in patch || ids(before).join() !== ids(this.state).join()) {
      this.seatsChangedAt = performance.now();
    }
  }

  get isRunning() {
    return this.state.phase !== "waiting" && this.state.phase !== "match_over";
  }

  get isDecided() {
    return this.state.phase === "round_over" || this.state.phase === "match_over";
  }

  /** Ticks played in this round. */
  get tick() {
    return this.state.tick + (this.state.phase === "playing" ? ticksSince(this.clocksSetAt) : 0);
  }

  get secondsToGetReady() {
    const left = (this.state.ready_in || 0) - ticksSince(this.seatsChangedAt);
    return Math.max(0, Math.ceil(left / ticksPerSecond));
  }

  /** @param {number} clock */
  secondsUntil(clock) {
    const left = clock - this.state.clock - ticksSince(this.clocksSetAt);
    return Math.max(0, Math.ceil(left / ticksPerSecond));
  }

  /** @param {Seat} seat */
  player(seat) {
    return (this.state.boards[seat] ? this.lastSeated : this.state.seats)[seat];
  }

  /** Whoever played, even if the seat has since gone to the next in line.
   * @param {Seat} seat */
  nameOf(seat) {
    const { summary, phase } = this.state;
    const played = phase === "match_over" && summary && summary.seats[seat];
    return (played || this.player(seat) || { name: "" }).name;
  }

  /** A pause hides the fields, as it does from the players.
   * @param {Seat} seat */
  visibleBoard(seat) {
    return this.state.phase === "paused" ? undefined : this.state.boards[seat];
  }
}
