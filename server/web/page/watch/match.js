// The screen of a room, a replay or the grid: the canvas, and the texts around it.

import { linkTo, readText } from "./api.js";
import { fill, find, findCanvas, make, setText } from "./dom.js";
import { linkOption } from "./link.js";
import { Pace } from "./pace.js";
import { nameLink } from "./player_link.js";
import { Spectator } from "./spectator.js";
import { isFinal } from "./standings.js";
import { summaryParts } from "./summary.js";
import { dotted, say } from "./words.js";

/** What the page needs in order to choose a screen, even before game.wasm has arrived.
 * @typedef {{isRunning: boolean, isInTournament: boolean, isFinal: boolean}} Room */

export class MatchScreen {
  constructor() {
    this.element = find("#match");
    this.canvas = findCanvas("#boards");
    this.boards = [find("#board-a"), find("#board-b")];
    this.spectator = new Spectator((view) => this.show(view),
      () => this.hasSound && !this.element.hidden);
    this.hasSound = false;
    /** This is the id of the match whose replay is shown, or is on its way.
     * @type {string | undefined} */
    this.replay = "";
    /** @type {Room | undefined} */
    this.room = undefined;
    /** @type {WatchView | undefined} */
    this.view = undefined;
    this.size = { width: 0, height: 0 };
    this.mustRedraw = true;
    /** While the stream is down, the clocks stand still. */
    this.isFrozen = false;
  }

  /** Throws if there is no WebAssembly. */
  async start() {
    const progress = find("#download");
    await this.spectator.start((value) => Object.assign(progress, { value }));
    progress.hidden = true;
    new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      this.mustRedraw = true;
    }).observe(this.canvas);
    // A phone may take a canvas's memory back while the page is out of sight.
    this.canvas.addEventListener("contextrestored", () => { this.mustRedraw = true; });
    document.addEventListener("visibilitychange", () => { this.mustRedraw = true; });
    find("#sound").addEventListener("click", () => this.setSound(!this.hasSound));
    // A streaming program allows sound with no click.
    this.setSound(linkOption("sound") === "1");
    addEventListener("click", () => this.hasSound && this.spectator.speaker.wake());
    this.runFrame();
  }

  /** @param {boolean} isOn */
  setSound(isOn) {
    this.hasSound = isOn;
    if (isOn) this.spectator.speaker.wake();
    find("#sound").hidden = false;
    find("#sound").classList.toggle("is-on", isOn);
    setText(find("#sound"), say(isOn ? "tv.sound_off" : "tv.sound_on"));
  }

  /** @param {boolean} isShown */
  showGrid(isShown) {
    this.spectator.showGrid(isShown);
    if (this.element.classList.contains("is-grid") === isShown) return;
    this.element.classList.toggle("is-grid", isShown);
    this.mustRedraw = true;
  }

  /** The next `showReplay` then starts afresh, even with the same match. */
  forgetReplay() {
    this.replay = undefined;
  }

  /** Throws if the replay cannot be fetched or played.
   * @param {string} id With none, the live match comes back. */
  async showReplay(id) {
    if (!this.spectator.isRunning || id === this.replay) return;
    this.replay = id;
    const file = id && await readText(`matches/${encodeURIComponent(id)}/replay`);
    if (id !== this.replay) return;
    if (!this.spectator.showReplay(file) && id) throw new Error(`Replay ${id} is not sound.`);
    this.mustRedraw = true;
  }

  /** @param {Message} message @param {string} line The same, as it was sent. */
  hear(message, line) {
    this.spectator.hear(line);
    if (message.type === "grid") this.describeGrid(message.matches);
    if (message.type === "joined") {
      const { tournament } = message;
      this.room = { isRunning: false, isInTournament: Boolean(tournament),
        isFinal: Boolean(tournament && isFinal(tournament)) };
    }
    const phase = (message.type === "snapshot" || message.type === "patch") && message.state.phase;
    if (!phase || !this.room) return;
    this.room.isRunning = phase !== "waiting" && phase !== "match_over";
    this.element.classList.toggle("in-tournament", this.room.isInTournament);
    // A TV runs all evening, and one slow moment must not cost it the effects for good.
    if (phase === "countdown" || message.type === "snapshot")
      this.spectator.painter.pace = new Pace();
    // A hidden tab gets no frames, and a program may be reading the result from it.
    this.spectator.refresh(true);
    this.mustRedraw = true;
  }

  /** Tells screen readers and programs what the canvas shows.
   * @param {GridMatch[]} matches */
  describeGrid(matches) {
    const lines = matches.map(({ players, wins }) => players.join(` ${wins.join(" – ")} `));
    fill(find("#grid"), lines, () => lines.map((line) => make("li", "", line)));
  }

  runFrame() {
    requestAnimationFrame(() => this.runFrame());
    if (this.element.hidden) return;
    const isNew = !this.isFrozen && this.spectator.refresh(this.mustRedraw);
    if (!isNew && !this.mustRedraw) return;
    const { painter } = this.spectator;
    painter.paint(this.canvas, this.size, this.mustRedraw);
    this.mustRedraw = false;
    painter.wells.forEach(({ x, y, width, height }, i) => Object.assign(this.boards[i].style,
      { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }));
    if (this.view) setText(find("title"), dotted(this.view.room, "Rowduel"));
  }

  /** @param {WatchView} view */
  show(view) {
    this.view = view;
    const { room, rules, queue, audience, chat, sides, card } = view;
    const { heading = "", detail = "", highlight = "", deadline = "", summary } = card || {};
    const texts = {
      room, rules, queue, audience, detail, highlight, deadline,
      headline: view.isResult ? heading : "", holdup: view.isResult ? "" : heading,
    };
    for (const [id, text] of Object.entries(texts)) setText(find(`#${id}`), text);
    find("#card").hidden = !card;
    this.element.classList.toggle("is-empty", view.isEmpty);
    this.element.classList.toggle("is-broadcast", view.isBroadcast);
    // The canvas says all that the card would, and the card would hide the slow replay.
    this.element.classList.toggle("needs-no-card",
      view.hasChampion || (view.isBroadcast && view.isResult && view.isTense));
    setText(find("#story"), view.story);
    fill(find("#summary"), summary, () =>
      summary ? summaryParts(summary, this.spectator.painter) : []);
    find("#turning-point").hidden = !view.turningPoint;
    find("#turning-point").setAttribute("href", linkTo("play", view.turningPoint));
    fill(find("#chat"), chat, () => chat.map(({ label, text }) =>
      make("li", "", nameLink(label), make("span", "", text))).reverse());
    const names = sides.map(({ name }) => name).filter((name) => name !== say("page.free_seat"));
    fill(find("#players"), names, () => names.map(nameLink));
    this.boards.forEach((board, i) => {
      const { name = "", description = "", rows } = sides[i] || {};
      board.hidden = !sides[i];
      setText(find(".name", board), name);
      setText(find("p", board), description);
      if (rows) board.dataset.rows = JSON.stringify(rows);
      else delete board.dataset.rows;
    });
  }
}
