// One player's half of the arena: the well, and everything written around it.

import { fill, find, findCanvas, make, setText } from "./dom.js";
import { Field } from "./field.js";
import { drawPreviews } from "./tiles.js";
import { rates, say, translate } from "./words.js";

/** @typedef {import("./room.js").Room} Room */

const mostPips = 5;
const figureNames = /** @type {const} */ (["score", "lines", "level", "pace", "attack"]);

/** @param {Clear} clear @param {string} kind */
function calloutsFor(clear, kind) {
  const tSpin = clear.spin === "mini" ? "call.mini" : "call.spin";
  return [
    clear.spin === "none" ? "" : say(kind === "T" ? tSpin : "call.other_spin", kind),
    clear.rows.length > 0 ? say(`call.${clear.rows.length}`) : "",
    clear.back_to_back ? say("call.back_to_back") : "",
    clear.combo > 0 ? say("call.combo", clear.combo) : "",
    clear.perfect ? say("call.perfect") : "",
  ].filter(Boolean);
}

/** The big word over a well, and its style.
 * @param {Room} room @param {Seat} seat */
function bannerOf(room, seat) {
  const { phase, winner, seats, boards, countdown_end: countdownEnd } = room.state;
  const [player, board] = [seats[seat], boards[seat]];
  if (phase === "waiting") return player && player.ready ? [say("banner.ready"), "ready"] : [];
  if (phase === "paused") return player && !player.connected ? [say("page.away"), "away"] : [];
  if (phase === "countdown") {
    return [String(Math.max(1, room.secondsUntil(countdownEnd || 0))), "count"];
  }
  if (room.isDecided && winner === seat) return [say("banner.winner"), "winner"];
  return board && board.lost ? [say("banner.knockout"), "knockout"] : [];
}

export class Side {
  /** @param {Room} room @param {Seat} seat */
  constructor(room, seat) {
    this.room = room;
    this.seat = seat;
    const template = /** @type {HTMLTemplateElement} */ (find("#side"));
    this.element = find(".side", document.importNode(template.content, true));
    this.element.classList.add(`seat-${seat}`);
    this.element.classList.toggle("no-hold", !room.rules.hold);
    translate(this.element);
    this.field = new Field(findCanvas(".well canvas", this.element), room.rules, seat);
    this.field.canvas.id = `board-${seat}`;
    this.figures = figureNames.map((name) => {
      const value = make("dd", "");
      const key = name === "lines" && room.mode.target.dig ? "hud.rows" : `hud.${name}`;
      const label = make("dt", "caption", say(key));
      this.part(".figures").append(make("div", name, label, value));
      return value;
    });
    this.previews = { size: 1, slots: 1, isAcross: false };
    this.previewsDrawn = "";
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.element);
  }

  /** @param {number} cell @param {{size: number, slots: number, isAcross: boolean}} previews */
  resize(cell, previews) {
    this.field.resize(cell);
    this.previews = previews;
    this.previewsDrawn = "";
  }

  /** Starts the effects of what has happened between two states.
   * @param {Board} before @param {Board} board */
  observe(before, board) {
    if (board.lost && !before.lost) this.field.start("lost");
    if (board.pieces <= before.pieces) return;
    const clear = board.last_clear;
    if (clear && clear.piece > before.pieces) {
      this.field.start("cleared");
      const kind = board.last_lock ? board.last_lock.piece.kind : "T";
      const callouts = calloutsFor(clear, kind).map((text) => make("b", "", text));
      this.part(".callouts").replaceChildren(...callouts);
    } else if (board.raised === before.raised) {
      this.field.start("locked");
    }
  }

  /** Returns whether it wants another frame. */
  draw() {
    const board = this.room.visibleBoard(this.seat);
    this.drawPlate();
    this.drawFigures(this.room.state.boards[this.seat]);
    this.drawPieces(board);
    this.describe(board);
    const [text, style] = bannerOf(this.room, this.seat);
    fill(this.part(".banner"), text, () => text ? [make("span", style, text)] : []);
    return this.field.draw(board, this.room.tick);
  }

  drawPlate() {
    const { rules } = this.room;
    const name = this.room.nameOf(this.seat);
    setText(this.part(".name"), name || say("page.free_seat"));
    this.part(".name").classList.toggle("free", !name);

    const player = this.room.player(this.seat);
    const { wins = 0, bot = false, streak = 0 } = player && player.name === name ? player : {};
    fill(this.part(".badges"), [bot, streak], () => [
      bot ? make("span", "badge", say("page.bot")) : "",
      streak > 0 ? make("span", "badge streak", say("hud.streak", streak)) : "",
    ]);
    const pips = this.part(".wins");
    pips.hidden = this.room.mode.isSolo;
    fill(pips, wins, () => {
      pips.setAttribute("aria-label", say("page.wins", wins, rules.first_to));
      if (rules.first_to > mostPips) return [`${wins} / ${rules.first_to}`];
      return Array.from({ length: rules.first_to }, (_, i) => make("i", i < wins ? "won" : ""));
    });
  }

  /** @param {Board | undefined} board */
  drawFigures(board) {
    if (!board) return this.figures.forEach((figure) => setText(figure, "–"));
    const { goal, dig } = this.room.mode.target;
    const lines = goal > 0 ? `${board.lines}/${goal}` : board.lines;
    const values = {
      score: board.score,
      lines: board.dig ? `${dig - board.dig.left}/${dig}` : lines,
      level: board.level,
      ...rates(board, board.ended_at || Math.max(board.tick, this.room.tick)),
    };
    figureNames.forEach((name, i) => setText(this.figures[i], String(values[name])));
    this.part(".score").classList.toggle("long", board.score >= 1e6);
  }

  /** @param {Board | undefined} board */
  drawPieces(board) {
    const { hold = "", next = "", hold_used: isUsed = false } = board || {};
    this.part(".hold").classList.toggle("used", isUsed);
    if (this.previewsDrawn === `${hold}/${next}`) return;
    this.previewsDrawn = `${hold}/${next}`;
    drawPreviews(findCanvas(".hold canvas", this.element), hold, { ...this.previews, slots: 1 });
    drawPreviews(findCanvas(".next canvas", this.element), next, this.previews);
  }

  /** For screen readers and programs.
   * @param {Board | undefined} board */
  describe(board) {
    const { canvas } = this.field;
    const name = this.room.nameOf(this.seat);
    const label = board ? say("page.board", name, board.rows.length, board.incoming.length) : name;
    canvas.setAttribute("aria-label", label || say("page.free_seat"));
    if (board) canvas.dataset.rows = JSON.stringify(board.rows);
    else delete canvas.dataset.rows;
  }
}
