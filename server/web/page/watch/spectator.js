// Runs the spectator in game.wasm, which follows the stream's lines and draws the boards.
// client/web/watch_calls.cpp is the other half.

import { Painter } from "./draw.js";
import { textFile } from "./language.js";
import { linkOption } from "./link.js";
import { Speaker } from "./sound.js";
import { load } from "./storage.js";
import { DownloadError, Program, loadModule } from "./wasm.js";

const retryMs = 3000;
/** About three minutes of a fast match. */
const maxWaitingLines = 20000;
/** The values of `overlay` in a link, in the order of `Overlay` in watch_calls.cpp. */
export const overlays = ["", "1", "scoreboard", "boards"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Nobody is there to reload a TV, so a download that breaks off is tried again.
 * @param {(share: number) => void} onProgress */
async function download(onProgress) {
  for (;;) {
    try {
      return await loadModule(onProgress);
    } catch (error) {
      if (!(error instanceof DownloadError) || error.isMissing) throw error;
      await new Promise((resume) => setTimeout(resume, retryMs));
    }
  }
}

export class Spectator {
  /** @param {(view: WatchView) => void} show Called when more than the canvas has changed.
   * @param {() => boolean} isAudible */
  constructor(show, isAudible) {
    this.game = new Program({
      // The page has chosen the language already.
      choose_language: () => {},
      texts: () => JSON.stringify(textFile),
      load,
      show: (json) => show(JSON.parse(json)),
    });
    this.painter = new Painter(this.game, (width, height, density, isNew, isSlow) =>
      this.game.exports.draw_watching(width, height, density, isNew, isSlow || stillness.matches));
    this.overlay = Math.max(0, overlays.indexOf(linkOption("overlay")));
    this.painter.outlinesText = this.overlay > 0;
    this.speaker = new Speaker(this.game);
    this.isAudible = isAudible;
    this.isRunning = false;
    /** The lines that come during the download.
     * @type {string[] | undefined} */
    this.waiting = undefined;
  }

  /** Throws if the browser or the server has no WebAssembly.
   * @param {(share: number) => void} onProgress */
  async start(onProgress) {
    this.waiting = [];
    const sounds = this.speaker.imports();
    await this.game.start(await download(onProgress), {
      ...this.painter.imports(), ...sounds,
      play: (...values) => this.isAudible() ? sounds.play(...values) : undefined,
    });
    this.game.exports.start_watching(linkOption("colour_blind") === "1", this.overlay);
    // Some lines were dropped. The download is in the cache now, so a second start will be quick.
    if (this.waiting.length === maxWaitingLines) return location.reload();
    this.isRunning = true;
    for (const line of this.waiting.splice(0)) this.hear(line);
  }

  /** @param {string} line */
  hear(line) {
    if (this.isRunning) {
      this.game.give(line);
      this.game.exports.hear_line(performance.now());
    } else if (this.waiting && this.waiting.length < maxWaitingLines) {
      this.waiting.push(line);
    }
  }

  /** @param {boolean} isShown */
  showGrid(isShown) {
    if (this.isRunning) this.game.exports.show_grid(isShown);
  }

  /** Returns whether it can be shown.
   * @param {string} file With none, the live match comes back. */
  showReplay(file) {
    this.game.give(file);
    return Boolean(this.game.exports.show_replay(performance.now()));
  }

  /** Returns whether there is a new picture to paint.
   * @param {boolean} isForced */
  refresh(isForced) {
    return this.isRunning
      && Boolean(this.game.exports.refresh_watching(performance.now(), isForced));
  }
}
