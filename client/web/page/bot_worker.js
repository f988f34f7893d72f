// Starts and stops the worker in bot.js, for `WorkerBot` in client/web/browser_platform.cpp.

/** @type {Worker | undefined} */
let worker;
let token = "";

/** @param {() => WebAssembly.Module} gameModule @returns {import("./wasm.js").Services} */
export const botServices = (gameModule) => ({
  bot_start(level, lines) {
    token = "";
    worker = new Worker("bot.js", { type: "module" });
    worker.onmessage = ({ data }) => {
      token = data;
    };
    worker.postMessage({ module: gameModule(), level: Number(level), lines });
  },
  bot_token: () => token,
  bot_stop() {
    if (!worker) return;
    worker.onmessage = null;
    worker.postMessage(null);
  },
});
