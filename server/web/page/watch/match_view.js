// The sides together: how large they are, and the attacks that fly between them.

import { find, hasMotion, make } from "./dom.js";
import { margins } from "./field.js";
import { Side } from "./side.js";

/** The rem that match_view.css puts around a well, with the previews beside it or above it. */
const trimmings = { wide: { x: 14, y: 3.7 }, compact: { x: 0.7, y: 9.4 } };
const wideMinHeight = 24;
const largestCell = 3;
const maxComets = 8;

export class MatchView {
  /** @param {import("./room.js").Room} room */
  constructor(room) {
    this.room = room;
    this.element = find("#arena");
    this.sides = room.seats.map((seat) => new Side(room, seat));
    find("#sides").replaceChildren(...this.sides.map((side) => side.element));
    this.fittedTo = "";
  }

  /** Takes whichever arrangement gives the larger cells. */
  fit() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const space = `${width} ${height} ${devicePixelRatio}`;
    if (space === this.fittedTo) return;
    this.fittedTo = space;

    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const columns = this.room.rules.width + margins.left + margins.right;
    const rows = this.room.rules.height + margins.top + margins.bottom;
    const share = width / this.sides.length;
    const [wide, compact] = [trimmings.wide, trimmings.compact].map(({ x, y }) =>
      Math.min((share - x * rem) / columns, (height - y * rem) / rows, largestCell * rem));
    const isCompact = compact > wide;
    const cell = Math.max(2, Math.floor(Math.max(wide, compact) * devicePixelRatio));
    const cssCell = cell / devicePixelRatio;
    const isShort = !isCompact && cssCell * rows < wideMinHeight * rem;

    this.element.classList.toggle("compact", isCompact);
    this.element.classList.toggle("short", isShort);
    this.element.style.setProperty("--cell", `${cssCell}px`);
    this.element.style.setProperty("--well", `${cssCell * columns}px`);
    const size = Math.round((isCompact ? 0.5 : 1) * rem * devicePixelRatio);
    const slots = isShort || (isCompact && cssCell * columns < 16 * rem) ? 3 : 5;
    for (const side of this.sides) side.resize(cell, { size, slots, isAcross: isCompact });
  }

  /** @param {RoomState} before The state that the last patch changed. */
  observe(before) {
    this.sides.forEach((side, i) => {
      const [old, board] = [before.boards[side.seat], this.room.state.boards[side.seat]];
      if (!old || !board) return;
      side.observe(old, board);
      const target = this.sides[1 - i];
      if (target && board.sent > old.sent) this.launchComet(side, target, board.sent - old.sent);
    });
  }

  /** @param {Side} from @param {Side} to @param {number} rows */
  launchComet(from, to, rows) {
    if (!hasMotion() || this.element.querySelectorAll(".comet").length >= maxComets) return;
    const origin = this.element.getBoundingClientRect();
    const [start, end] = [from, to].map((side) => side.field.canvas.getBoundingClientRect());
    const [x0, y0] = [start.left + start.width / 2, start.bottom - start.height / 4];
    const steps = 12;
    const arc = Array.from({ length: steps + 1 }, (_, step) => {
      const t = step / steps;
      const x = x0 + (end.left - x0) * t - origin.left;
      const y = y0 + (end.bottom - y0) * t - 0.8 * start.height * t * (1 - t) - origin.top;
      return { transform: `translate(${x}px, ${y}px) scale(${0.6 + 0.15 * Math.min(rows, 6)})` };
    });
    const comet = make("i", `comet seat-${from.seat}`);
    this.element.append(comet);
    const flightMs = 420;
    comet.animate(arc, { duration: flightMs, fill: "forwards" });
    setTimeout(() => comet.remove(), flightMs);
  }

  /** Returns whether it wants another frame. */
  draw() {
    return this.sides.map((side) => side.draw()).includes(true);
  }
}
