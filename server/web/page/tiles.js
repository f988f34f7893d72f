// The window's tiles (client/art/tile_art.cpp), and the small pictures made of them.

import { findCanvas, make } from "./dom.js";
import { cellsOf } from "./pieces.js";

/** By letter. X is the stone that a knocked-out stack turns to.
 * @type {Record<string, number[]>} */
const colours = {
  I: [46, 208, 240], O: [250, 206, 52], T: [182, 92, 240], L: [252, 142, 46], J: [66, 116, 250],
  S: [84, 214, 96], Z: [246, 72, 92], G: [118, 124, 148], X: [60, 63, 93],
};
const white = [255, 255, 255];
const black = [0, 0, 0];
const maxCachedTiles = 100;

/** @param {number} value */
export const clamp = (value) => Math.min(1, Math.max(0, value));

/** @param {number[]} from @param {number[]} to @param {number} share */
const mixed = (from, to, share) => from.map((part, i) => part + (to[i] - part) * clamp(share));

/** Paints one pixel; u and v are 0 at the tile's centre. Lower case is a ghost.
 * @param {string} letter @param {number} u @param {number} v @param {number} size */
function pixelOf(letter, u, v, size) {
  /** @param {number} half @param {number} radius */
  const inBox = (half, radius) => {
    const x = Math.abs(u) - half + radius;
    const y = Math.abs(v) - half + radius;
    const distance = Math.hypot(Math.max(x, 0), Math.max(y, 0)) + Math.min(Math.max(x, y), 0);
    return clamp(0.5 - (distance - radius) * size);
  };
  const base = colours[letter.toUpperCase()];
  if (!(letter in colours)) {
    const inner = inBox(0.46 - Math.max(0.07, 1 / size), 0.07);
    return [...base, 204 * (inBox(0.46, 0.13) - 0.8 * inner)];
  }
  const half = 0.5 - Math.max(0.02, 0.5 / size);
  const face = mixed(mixed(base, white, 0.16 - 0.3 * v), black, 0.24 * v);
  const light = -(0.7 * u + v) * 2.2;
  const rim = light > 0
    ? mixed(base, white, 0.5 * clamp(light))
    : mixed(base, black, 0.4 * clamp(-light));
  return [...mixed(rim, face, inBox(half - 0.11, 0.07)), 255 * inBox(half, 0.13)];
}

/** Clears a canvas at a size in device pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
export function blank(canvas, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.clearRect(0, 0, width, height);
  return pen;
}

/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();

/** @param {string} letter @param {number} size In whole device pixels. */
export function tile(letter, size) {
  const cached = cache.get(letter + size);
  if (cached) return cached;
  const image = new ImageData(size, size);
  for (let y = 0; y < size; ++y) {
    for (let x = 0; x < size; ++x) {
      const pixel = pixelOf(letter, (x + 0.5) / size - 0.5, (y + 0.5) / size - 0.5, size);
      image.data.set(pixel, 4 * (y * size + x));
    }
  }
  const canvas = document.createElement("canvas");
  blank(canvas, size, size).putImageData(image, 0, 0);
  if (cache.size >= maxCachedTiles) cache.clear();
  cache.set(letter + size, canvas);
  return canvas;
}

/** Draws pieces in `slots` places, down the canvas or across it.
 * @param {HTMLCanvasElement} canvas @param {string} kinds
 * @param {{slots: number, size: number, isAcross: boolean}} layout */
export function drawPreviews(canvas, kinds, { slots, size, isAcross }) {
  const [stepX, stepY] = isAcross ? [4.6 * size, 2.2 * size] : [4.2 * size, 2.7 * size];
  const [columns, rows] = isAcross ? [slots, 1] : [1, slots];
  const pen = blank(canvas, Math.ceil(columns * stepX), Math.ceil(rows * stepY));
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  [...kinds].slice(0, slots).forEach((kind, slot) => {
    const cells = cellsOf({ kind, x: 0, y: 0, facing: "north" });
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const middleX = (Math.min(...xs) + Math.max(...xs) + 1) / 2;
    const middleY = (Math.min(...ys) + Math.max(...ys) - 1) / 2;
    const left = Math.round((slot % columns + 0.5) * stepX - middleX * size);
    const top = Math.round((slot % rows + 0.5) * stepY + middleY * size);
    for (const [x, y] of cells) pen.drawImage(tile(kind, size), left + x * size, top - y * size);
  });
}

const logoRows = [
  "III...II..I...I.ZZZ..Z..Z.ZZZZ.Z...",
  "I..I.I..I.I...I.Z..Z.Z..Z.Z....Z...",
  "III..I..I.I.I.I.Z..Z.Z..Z.ZZZ..Z...",
  "I..I.I..I.I.I.I.Z..Z.Z..Z.Z....Z...",
  "I..I..II...I.I..ZZZ...ZZ..ZZZZ.ZZZZ",
];

/** @param {HTMLCanvasElement} canvas @param {number} maxWidth In CSS pixels. */
function drawLogo(canvas, maxWidth) {
  const size = Math.max(2, Math.floor(maxWidth * devicePixelRatio / logoRows[0].length));
  const pen = blank(canvas, logoRows[0].length * size, logoRows.length * size);
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  logoRows.forEach((row, y) => [...row].forEach((letter, x) => {
    if (letter !== ".") pen.drawImage(tile(letter, size), x * size, y * size);
  }));
}

/** Keeps each logo as wide as its place. */
export function drawLogos() {
  const places = new ResizeObserver((changes) => changes.forEach(({ target, contentRect }) =>
    drawLogo(findCanvas(".logo", target), contentRect.width)));
  for (const place of document.querySelectorAll(".home")) places.observe(place);
}

/** How high each stack stood through the match.
 * @param {number[][]} seats Each from 0 to 1. @param {string} caption */
export function heightChart(seats, caption) {
  const [width, height, inset] = [800, 120, 6];
  const canvas = make("canvas", "");
  const pen = blank(canvas, width, height);
  pen.lineWidth = 4;
  pen.lineJoin = "round";
  seats.forEach((heights, seat) => {
    pen.beginPath();
    heights.forEach((share, i) => pen.lineTo(
      inset + (width - 2 * inset) * i / (heights.length - 1),
      height - inset - (height - 2 * inset) * Math.min(1, share)));
    pen.strokeStyle = ["#48d8ff", "#ff7492"][seat];
    pen.stroke();
  });
  return make("figure", "", canvas, make("figcaption", "caption", caption));
}
