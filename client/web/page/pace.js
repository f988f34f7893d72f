// Notices a device that cannot draw every frame in time.

/** The browser needs about twice as long again to put a frame on the screen. */
const slowDrawingMs = 2.5;
const lateMs = 25;
const tooManyLate = 0.12;
const framesRemembered = 25;

export class Pace {
  constructor() {
    /** It stays set, so that the look does not flicker. */
    this.isSlow = false;
    this.drawingMs = 0;
    this.lateShare = 0;
    this.lastBegan = Infinity;
  }

  /** @param {number} began @param {number} ended */
  noteFrame(began, ended) {
    // One long frame, as when the tiles are first made, must not count for much.
    const took = Math.min(ended - began, 2 * slowDrawingMs);
    const isLate = began - this.lastBegan > lateMs;
    this.lastBegan = began;
    this.drawingMs += (took - this.drawingMs) / framesRemembered;
    this.lateShare += (Number(isLate) - this.lateShare) / framesRemembered;
    // Late frames alone may be a phone that saves power by showing 30 a second.
    if (this.drawingMs > slowDrawingMs && this.lateShare > tooManyLate) this.isSlow = true;
  }
}
