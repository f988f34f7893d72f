// Follows /api/watch. EventSource would hide why a request failed, and never notice silence.

import { Refusal, request } from "./api.js";

/** The server pings every 3 s. */
const silenceMs = 7000;
const firstRetryMs = 400;
const longestRetryMs = 3000;
const maxLineLength = 1 << 20;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: Message) => void} heard
 * @property {(refusal?: Refusal) => void} lost It will try again.
 */

/** @param {import("./api.js").Query} query @param {Listener} listener */
async function listenOnce(query, listener) {
  const abort = new AbortController();
  const watchForSilence = () => setTimeout(() => abort.abort(), silenceMs);
  let watchdog = watchForSilence();
  try {
    const { body } = await request("api/watch", query, abort.signal);
    if (!body) return;
    listener.opened();
    const reader = body.getReader();
    const decoder = new TextDecoder();
    for (let unfinished = ""; unfinished.length < maxLineLength;) {
      const { done, value } = await reader.read();
      if (done) return;
      clearTimeout(watchdog);
      watchdog = watchForSilence();
      const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
      unfinished = lines.pop() || "";
      for (const line of lines) {
        if (!line.startsWith("data:")) continue;
        const message = JSON.parse(line.slice("data:".length));
        // Apart from this loop, so that a fault in the listener is not taken for a broken stream.
        queueMicrotask(() => listener.heard(message));
      }
    }
  } finally {
    clearTimeout(watchdog);
    abort.abort();
  }
}

/** Listens and reconnects until a refusal that asking again cannot mend, and returns that.
 * @param {import("./api.js").Query} query @param {Listener} listener @returns {Promise<Refusal>} */
export async function follow(query, listener) {
  for (let wait = firstRetryMs; ; wait = Math.min(2 * wait, longestRetryMs)) {
    const began = performance.now();
    const failure = await listenOnce(query, listener).catch((error) => error);
    const refusal = failure instanceof Refusal ? failure : undefined;
    if (refusal && [400, 401, 403].includes(refusal.status)) return refusal;
    listener.lost(refusal);
    if (performance.now() - began > longestRetryMs) wait = firstRetryMs;
    // Spread out, so that a room full of phones does not come back in one instant.
    await new Promise((resume) => setTimeout(resume, wait * (0.5 + Math.random() / 2)));
  }
}
