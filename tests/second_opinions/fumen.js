// Writes random fumens with tetris-fumen, or reads ours. One JSON line goes in and out for each.

const { Field, decoder, encoder } = require("tetris-fumen");

const [command, count] = process.argv.slice(2);

/** As in the protocol: bottom first, up to the highest filled row. */
function rowsOf(field) {
  const rows = Array.from({ length: 23 }, (_, y) => Array.from({ length: 10 }, (_, x) =>
    field.at(x, y).replace("_", ".").replace("X", "G")).join(""));
  while (rows.length > 0 && rows[rows.length - 1] === "..........") rows.pop();
  return rows;
}

const read = (text) => decoder.decode(text).map((page) => ({ rows: rowsOf(page.field) }));

let state = 1;
const below = (bound) => (state = state * 48271 % 2147483647) % bound;
const pick = (choices) => choices[below(choices.length)];

function randomField() {
  const gaps = pick([0, 1, 4, 20]);
  const cells = (rows) => Array.from({ length: 10 * rows }, () =>
    below(8 + gaps) < gaps ? "_" : pick("IOTLJSZX")).join("");
  return Field.create(cells(below(24)) || undefined, cells(1));
}

function randomPage(index) {
  const operation = {
    type: pick("IOTLJSZ"), rotation: pick(["spawn", "right", "reverse", "left"]),
    x: 2 + below(6), y: 2 + below(below(2) === 0 ? 3 : 19),
  };
  return {
    field: index === 0 || below(8) === 0 ? randomField() : undefined,
    operation: below(5) > 0 ? operation : undefined,
    comment: pick([undefined, undefined, "", "Hello, world!", "テト譜 🙂", "#Q=[L](T)IO"]),
    flags: { lock: below(6) > 0, mirror: below(8) === 0, rise: below(8) === 0 },
  };
}

if (command === "write") {
  for (let i = 0; i < Number(count); i++) {
    const length = i % 50 === 0 ? 150 : 1 + below(8);
    const text = encoder.encode(Array.from({ length }, (_, index) => randomPage(index)));
    const pages = read(text);
    const plain = encoder.encode(decoder.decode(text).map((page) =>
      ({ field: Field.create(page.field.str({ garbage: false, separator: "" }) || undefined) })));
    console.log(JSON.stringify({ text, pages, plain }));
  }
} else {
  for (const text of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
    console.log(JSON.stringify(read(text)));
  }
}
