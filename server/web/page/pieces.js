// The pieces' shapes, as in common/piece.hpp. x runs right and y runs up.

/** @type {Record<string, number[][]>} */
const northCells = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
const facings = ["north", "east", "south", "west"];

/** @param {Piece} piece */
export function cellsOf(piece) {
  return northCells[piece.kind].map(([x, y]) => {
    for (let turns = facings.indexOf(piece.facing); turns > 0; --turns) [x, y] = [y, -x];
    return [piece.x + x, piece.y + y];
  });
}

/** Where a hard drop would put it.
 * @param {Piece} piece @param {string[]} rows */
export function landingCells(piece, rows) {
  const isFree = (/** @type {number[]} */ [x, y]) => y >= 0 && (!rows[y] || rows[y][x] === ".");
  let y = piece.y;
  while (cellsOf({ ...piece, y: y - 1 }).every(isFree)) --y;
  return cellsOf({ ...piece, y });
}
