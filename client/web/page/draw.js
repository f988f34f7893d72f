// The drawing calls of client/web/page_surface.cpp, on a 2D canvas. All lengths are pixels.

import { Pace } from "./pace.js";

const fonts = 'Inter, system-ui, "Segoe UI", Roboto, sans-serif';
/** @type {CanvasTextAlign[]} */
const alignments = ["left", "center", "right"];

/** @param {number} colour As 0xRRGGBBAA. */
const css = (colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

export class Painter {
  /**
   * @param {import("./wasm.js").Program} game
   * @param {(width: number, height: number, density: number, isNew: boolean, isSlow: boolean)
   *   => void} draw Calls the export that draws a frame.
   */
  constructor(game, draw) {
    this.game = game;
    this.draw = draw;
    /** Over someone's video, text needs a dark edge to be read. */
    this.outlinesText = false;
    /** @type {CanvasImageSource[]} */
    this.tiles = [];
    /** Where the last frame had the fields.
     * @type {{x: number, y: number, width: number, height: number}[]} */
    this.wells = [];
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d"));
    this.font = "";
    this.pace = new Pace();
  }

  /** Has the game draw its view on a canvas that CSS has given its size.
   * @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size
   * @param {boolean} isForced The canvas may have lost its picture. */
  paint(canvas, size, isForced) {
    if (canvas !== this.pen.canvas) this.pace = new Pace();
    // More would cost a phone's battery, and look the same.
    const density = Math.min(devicePixelRatio, this.pace.isSlow ? 1.25 : 2);
    const [width, height] = [size.width, size.height].map((side) => Math.round(side * density));
    if (width === 0 || height === 0) return;
    const isNew = isForced || canvas !== this.pen.canvas || canvas.width !== width
      || canvas.height !== height;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.font = "";
    this.wells = [];
    const began = performance.now();
    this.draw(width, height, density, isNew, this.pace.isSlow);
    this.pace.noteFrame(began, performance.now());
    canvas.classList.toggle("simple", this.pace.isSlow);
    this.wells = this.wells.map((well) => ({
      x: well.x / density, y: well.y / density,
      width: well.width / density, height: well.height / density,
    }));
  }

  /** The backdrop is soft, and so needs no more pixels than the page has units.
   * @param {HTMLCanvasElement} canvas @param {{width: number, height: number}} size
   * @param {boolean} isForced The canvas may have lost its picture. */
  paintBackdrop(canvas, size, isForced) {
    const [width, height] = [size.width, size.height].map(Math.ceil);
    if (width === 0 || height === 0) return;
    const isNew = isForced || canvas.width !== width || canvas.height !== height;
    if (isNew) Object.assign(canvas, { width, height });
    const { pen } = this;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.game.exports.draw_backdrop(width, height, isNew, this.pace.isSlow);
    this.pen = pen;
  }

  /** @param {string} icon */
  icon(icon) {
    return this.picture(this.game.exports.draw_icon, icon, 288, 224);
  }

  /** @param {Chances} chances */
  chanceGraph(chances) {
    return this.picture(this.game.exports.draw_chances, JSON.stringify(chances), 800, 120);
  }

  /** Returns a new canvas, on which the game has drawn what the text describes.
   * @param {(width: number, height: number) => void} draw
   * @param {string} text @param {number} width @param {number} height */
  picture(draw, text, width, height) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.game.give(text);
    draw(width, height);
    return canvas;
  }

  /** Setting a font is slow, even if it is the same one.
   * @param {number} size @param {number} isBold */
  useFont(size, isBold) {
    const font = `${isBold ? 700 : 400} ${size}px ${fonts}`;
    if (font !== this.font) this.pen.font = this.font = font;
  }

  /** @returns {Record<string, (...values: number[]) => number | void>} */
  imports() {
    return {
      begin_area: (x, y, width, height) => {
        const { pen } = this;
        pen.save();
        pen.beginPath();
        pen.rect(x, y, width, height);
        pen.clip();
        pen.clearRect(x, y, width, height);
      },
      end_area: () => {
        this.pen.restore();
        this.font = "";
      },
      fill: (x, y, width, height, top, bottom) => {
        const { pen } = this;
        if (top === bottom) {
          pen.fillStyle = css(top);
        } else {
          const gradient = pen.createLinearGradient(0, y, 0, y + height);
          [top, bottom].forEach((colour, end) => gradient.addColorStop(end, css(colour)));
          pen.fillStyle = gradient;
        }
        pen.fillRect(x, y, width, height);
      },
      box: (x, y, width, height, radius, thickness, colour) => {
        const { pen } = this;
        const inset = thickness / 2;
        const [left, top] = [x + inset, y + inset];
        const [right, bottom] = [x + width - inset, y + height - inset];
        const corner = Math.max(0, Math.min(radius, width / 2, height / 2) - inset);
        pen.beginPath();
        pen.moveTo(left + corner, top);
        pen.arcTo(right, top, right, bottom, corner);
        pen.arcTo(right, bottom, left, bottom, corner);
        pen.arcTo(left, bottom, left, top, corner);
        pen.arcTo(left, top, right, top, corner);
        if (thickness > 0) Object.assign(pen, { lineWidth: thickness, strokeStyle: css(colour) });
        else pen.fillStyle = css(colour);
        return thickness > 0 ? pen.stroke() : pen.fill();
      },
      glow: (x, y, radius, colour) => {
        const gradient = this.pen.createRadialGradient(x, y, 0, x, y, radius);
        [0xff, 0x40, 0].forEach((opacity, stop) =>
          gradient.addColorStop(stop / 2, css((colour & ~0xff) | opacity)));
        this.pen.fillStyle = gradient;
        this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      },
      keep_tile: (number, pixels, size) => {
        const tile = Object.assign(document.createElement("canvas"), { width: size, height: size });
        const bytes = new Uint8ClampedArray(this.game.memory, pixels, 4 * size * size).slice();
        /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"))
          .putImageData(new ImageData(bytes, size), 0, 0);
        this.tiles[number] = tile;
        // A bitmap is quicker to draw than a canvas.
        createImageBitmap(tile).then((bitmap) => {
          if (this.tiles[number] === tile) this.tiles[number] = bitmap;
        });
      },
      tile: (number, x, y, opacity) => {
        if (opacity < 1) this.pen.globalAlpha = opacity;
        this.pen.drawImage(this.tiles[number], x, y);
        if (opacity < 1) this.pen.globalAlpha = 1;
      },
      text: (text, length, size, isBold, x, y, colour, align, maxWidth) => {
        this.useFont(size, isBold);
        this.pen.fillStyle = css(colour);
        this.pen.textAlign = alignments[align];
        const [words, baseline] = [this.game.read(text, length), Math.round(y + 0.365 * size)];
        if (this.outlinesText) {
          const strokeStyle = css(0x0a0c1d00 | (colour & 0xff));
          Object.assign(this.pen, { strokeStyle, lineWidth: 2 + size / 6, lineJoin: "round" });
          this.pen.strokeText(words, x, baseline, maxWidth);
        }
        this.pen.fillText(words, x, baseline, maxWidth);
      },
      text_width: (text, length, size, isBold) => {
        this.useFont(size, isBold);
        return this.pen.measureText(this.game.read(text, length)).width;
      },
      well: (x, y, width, height) => {
        this.wells.push({ x, y, width, height });
      },
    };
  }
}
