// The card over the boards: the result with its summary, or why nothing is moving.

import { fill, find, make, setText } from "./dom.js";
import { heightChart } from "./tiles.js";
import { clockText, dotted, rates, say } from "./words.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
function headlineOf(room) {
  const { phase, winner, reason } = room.state;
  if (!room.isDecided) return "";
  if (reason === "forfeit" && !winner) return say("result.unfinished");
  if (room.mode.isSolo) {
    return say(reason === "goal" ? "result.finished" : "result.game_over");
  }
  if (!winner) return say("result.draw");
  return say(phase === "match_over" ? "result.match" : "result.round", room.nameOf(winner));
}

/** @param {Room} room */
function holdupOf({ state, seats }) {
  if (state.phase === "paused") return say("page.paused");
  if (state.phase !== "waiting") return "";
  const isFull = seats.every((seat) => state.seats[seat]);
  return say(isFull ? "card.players_get_ready" : "page.awaiting_player");
}

/** @param {Room} room */
function detailOf(room) {
  const { phase, seats, boards, winner, reason, summary } = room.state;
  if (phase === "paused") {
    return Object.values(seats).filter((player) => !player.connected)
      .map((player) => say("page.is_away", player.name, room.secondsUntil(player.away_until || 0)))
      .join("\n");
  }
  const final = phase === "match_over" && summary;
  return dotted(
    room.isDecided && reason === "forfeit" && winner && say("page.forfeit"),
    room.isDecided && room.mode.isSolo && boards.a && say("result.points", boards.a.score),
    final && clockText(final.ticks, reason === "goal"),
    final && final.problem && say("page.unsaved"),
    final && final.rank && say(`card.high_score.${final.rank}`),
    !room.isRunning && room.secondsToGetReady
      && say("card.ready_in.watching", room.secondsToGetReady));
}

/** @param {SeatSummary} seat */
function ratingText({ rating, rating_change: change = 0 }) {
  return rating === undefined ? "" : `${rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
}

/** @param {Summary} summary @param {Room} room */
function summaryParts(summary, room) {
  const seats = room.seats.flatMap((seat) => summary.seats[seat] || []);
  /** @type {[string, (seat: SeatSummary) => string][]} */
  const figures = [
    ["hud.lines", (seat) => String(seat.lines)],
    ["hud.pace", (seat) => rates(seat, summary.ticks).pace],
    ["hud.attack", (seat) => rates(seat, summary.ticks).attack],
    ["column.rating", ratingText],
  ];
  const rows = figures.filter(([, textOf]) => seats.some(textOf)).map(([name, textOf]) => {
    const [first, ...rest] = seats.map((seat, i) =>
      make("td", `seat-${room.seats[i]}`, textOf(seat)));
    const label = make("th", "caption", say(name));
    return make("tr", "", ...(rest.length > 0 ? [first, label, ...rest] : [label, first]));
  });
  const hasHistory = seats.some(({ heights }) => heights.length > 2);
  const shares = seats.map(({ heights }) => heights.map((stack) => stack / room.rules.height));
  return [make("table", "", ...rows), hasHistory ? heightChart(shares, say("page.heights")) : ""];
}

/** So that a result can be read, though the players begin their rematch at once. */
const resultMs = 3000;
let resultShownUntil = 0;

/** @param {Room} room @param {boolean} isNewRoom */
export function drawCard(room, isNewRoom) {
  if (isNewRoom) resultShownUntil = 0;
  if (room.state.phase !== "match_over" && performance.now() < resultShownUntil) return;
  const [headline, holdup] = [headlineOf(room), holdupOf(room)];
  const summary = room.state.phase === "match_over" && room.state.summary;
  if (summary && find("#headline").textContent !== headline) {
    resultShownUntil = performance.now() + resultMs;
  }
  find("#card").hidden = !headline && !holdup;
  find("#arena").classList.toggle("has-card", Boolean(headline || holdup));
  setText(find("#headline"), headline);
  setText(find("#holdup"), holdup);
  setText(find("#detail"), detailOf(room));
  fill(find("#summary"), summary, () => summary ? summaryParts(summary, room) : []);
}
