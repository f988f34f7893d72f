// One well on a canvas: the frame, the incoming meter, the stack and the falling piece.

import { hasMotion } from "./dom.js";
import { cellsOf, landingCells } from "./pieces.js";
import { blank, clamp, tile } from "./tiles.js";

/** In cells. Two hidden rows are drawn, so that a new piece is seen whole. */
export const margins = { left: 0.7, right: 0.2, top: 2, bottom: 0.2 };

const accents = { a: "#48d8ff", b: "#ff7492" };
const alarm = "#ff4254";
const durations = { locked: 170, cleared: 260, lost: 600 };

/** From 0 to 1, as the stack and the garbage that will lift it near the top.
 * @param {Board | undefined} board @param {number} height */
function dangerOf(board, height) {
  if (!board || board.ended_at !== undefined) return 0;
  return clamp(((board.rows.length + board.incoming.length) / height - 0.65) / 0.2);
}

export class Field {
  /** @param {HTMLCanvasElement} canvas @param {Rules} rules @param {Seat} seat */
  constructor(canvas, rules, seat) {
    this.canvas = canvas;
    this.pen = blank(canvas, 1, 1);
    this.columns = rules.width;
    this.rows = rules.height;
    this.accent = accents[seat];
    /** In device pixels, so that tiles stay sharp. */
    this.cell = 1;
    this.began = { locked: -Infinity, cleared: -Infinity, lost: -Infinity };
    this.animatesUntil = 0;
    /** What the canvas shows.
     * @type {{board?: Board, due: number} | undefined} */
    this.drawn = undefined;
  }

  /** @param {number} cell */
  resize(cell) {
    this.cell = cell;
    this.drawn = undefined;
    const width = Math.round((this.columns + margins.left + margins.right) * cell);
    const height = Math.round((this.rows + margins.top + margins.bottom) * cell);
    blank(this.canvas, width, height);
    this.canvas.style.width = `${width / devicePixelRatio}px`;
  }

  /** @param {keyof typeof durations} effect */
  start(effect) {
    if (!hasMotion()) return;
    this.began[effect] = performance.now();
    this.animatesUntil = Math.max(this.animatesUntil, this.began[effect] + durations[effect]);
  }

  /** @param {keyof typeof durations} effect */
  progress(effect) {
    return clamp((performance.now() - this.began[effect]) / durations[effect]);
  }

  /** Returns whether it wants another frame.
   * @param {Board | undefined} board @param {number} tick */
  draw(board, tick) {
    const due = board ? board.incoming.filter((row) => row.due <= tick).length : 0;
    if (this.drawn && this.drawn.board === board && this.drawn.due === due) return false;
    const isAnimating = performance.now() < this.animatesUntil;
    this.drawn = isAnimating ? undefined : { board, due };

    const { pen, cell, canvas } = this;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.save();
    // From here the origin is the floor's left end.
    pen.translate(Math.round(margins.left * cell), (this.rows + margins.top) * cell);
    this.drawFrame(dangerOf(board, this.rows));
    if (board) {
      this.drawMeter(board.incoming.length, due);
      this.drawTiles(board);
      this.drawFlashes(board);
    }
    pen.restore();
    return isAnimating;
  }

  /** @param {number} danger */
  drawFrame(danger) {
    const { pen, cell } = this;
    const [width, height] = [this.columns * cell, this.rows * cell];
    const [left, right, top, bottom] = [-0.64 * cell, width + 0.14 * cell, -height - 0.14 * cell,
      0.14 * cell];
    const corners = [[right, top], [right, bottom], [left, bottom], [left, top]];
    pen.beginPath();
    pen.moveTo(0, top);
    corners.forEach(([x, y], i) => {
      const [nextX, nextY] = corners[(i + 1) % corners.length];
      pen.arcTo(x, y, nextX, nextY, 0.3 * cell);
    });
    pen.closePath();
    pen.fillStyle = "#080918";
    pen.fill();
    pen.lineWidth = Math.max(1, 0.075 * cell);
    pen.strokeStyle = danger > 0.3 ? alarm : this.accent;
    pen.stroke();

    if (danger > 0) {
      const glow = pen.createLinearGradient(0, -height, 0, -0.6 * height);
      glow.addColorStop(0, `rgba(255, 66, 84, ${0.4 * danger})`);
      glow.addColorStop(1, "rgba(255, 66, 84, 0)");
      pen.fillStyle = glow;
      pen.fillRect(0, -height, width, height);
    }
    const hair = Math.ceil(cell / 48);
    pen.fillStyle = "rgba(70, 78, 140, 0.2)";
    for (let x = 1; x < this.columns; ++x) pen.fillRect(x * cell, -height, hair, height);
    for (let y = 1; y < this.rows; ++y) pen.fillRect(0, -y * cell, width, hair);
    pen.fillStyle = "rgba(70, 78, 140, 0.7)";
    pen.fillRect(-Math.round(0.1 * cell), -height, hair, height);
  }

  /** One segment a queued row: amber while it waits, red once it is due.
   * @param {number} queued @param {number} due */
  drawMeter(queued, due) {
    const { pen, cell } = this;
    for (let y = 0; y < Math.min(queued, this.rows); ++y) {
      pen.fillStyle = y < due ? alarm : "#ffd05c";
      pen.fillRect(-0.5 * cell, -(y + 0.95) * cell, 0.3 * cell, 0.9 * cell);
    }
  }

  /** @param {Board} board */
  drawTiles({ rows, piece, lost }) {
    const { pen, cell } = this;
    /** @param {string} letter @param {number[]} place */
    const put = (letter, [x, y]) => pen.drawImage(tile(letter, cell), x * cell, -(y + 1) * cell);
    // A knockout turns the stack to stone, from the floor up.
    const stone = lost ? this.progress("lost") * rows.length : 0;
    rows.forEach((row, y) => [...row].forEach((letter, x) => {
      if (letter !== ".") put(y < stone ? "X" : letter, [x, y]);
    }));
    if (!piece) return;
    for (const place of landingCells(piece, rows)) put(piece.kind.toLowerCase(), place);
    for (const place of cellsOf(piece)) put(piece.kind, place);
  }

  /** @param {Board} board */
  drawFlashes({ last_lock: lock, last_clear: clear }) {
    const { pen, cell } = this;
    const flash = this.progress("cleared");
    if (clear && flash < 1) {
      const height = cell * (1 - flash * flash);
      pen.fillStyle = `rgba(255, 255, 255, ${clamp(1.1 - flash)})`;
      for (const y of clear.rows) {
        pen.fillRect(0, -(y + 0.5) * cell - height / 2, this.columns * cell, height);
      }
    } else if (lock) {
      pen.fillStyle = `rgba(255, 255, 255, ${0.55 * (1 - this.progress("locked"))})`;
      for (const [x, y] of cellsOf(lock.piece)) pen.fillRect(x * cell, -(y + 1) * cell, cell, cell);
    }
  }
}
