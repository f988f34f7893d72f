// A worker that runs one bot on a connection of its own. It is sent the game's module with its
// settings, and null to stop.

import { socketServices } from "./sockets.js";
import { Program } from "./wasm.js";

const stepMs = 8;
const bot = new Program({
  ...socketServices(() => {}),
  report_token: (token) => self.postMessage(token),
});
let started = Promise.resolve();

/** @param {{module: WebAssembly.Module, level: number, lines: string}} settings */
async function start({ module, level, lines }) {
  await bot.start(module);
  bot.give(lines);
  bot.exports.start_bot(level, performance.now());
  setInterval(() => bot.exports.update_bot(performance.now()), stepMs);
}

async function stop() {
  await started;
  bot.exports.stop_bot();
  self.close();
}

self.onmessage = ({ data }) => {
  started = data === null ? stop() : start(data);
};
