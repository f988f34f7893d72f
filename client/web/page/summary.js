// The figures on a result's card, for the game's page and the watching page.

import { make } from "./dom.js";

/** How high each stack stood through the match.
 * @param {number[][]} seats Each from 0 to 1. */
function heightChart(seats) {
  const [width, height, inset] = [800, 120, 6];
  const canvas = Object.assign(make("canvas", ""), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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
  return canvas;
}

/** @param {GameSummary} summary @param {import("./draw.js").Painter} painter */
export function summaryParts({ labels, sides, chances, graphLabel }, painter) {
  const rows = labels.map((label, row) => {
    const [first, ...rest] = sides.map(({ figures }, i) =>
      make("td", `seat-${"ab"[i]}`, figures[row] || ""));
    const name = make("th", "caption", label);
    return make("tr", "", ...(rest.length > 0 ? [first, name, ...rest] : [name, first]));
  });
  const heights = sides.map((side) => side.heights);
  const graph = chances ? painter.chanceGraph(chances)
    : heights.some(({ length }) => length > 2) && heightChart(heights);
  return [make("table", "", ...rows),
    graph ? make("figure", "", graph, make("figcaption", "caption", graphLabel)) : ""];
}
