// Keeps a copy of this browser's key and names in a cookie, which outlasts local storage in Safari.
// Only a cookie that the server sets does so: see server/web/remembered_browser.hpp.

import { load, store } from "./storage.js";

export const rememberedNames = ["key", "name", "players"];
/** As max_remembered_bytes on the server. */
const maxLength = 3800;
const timeoutMs = 4000;

/** A cookie belongs to a host, whatever the port. With the port in its path, two servers on one
 * computer neither get nor replace each other's. */
const route = new URL(`remember/${location.port || location.protocol.slice(0, -1)}/`,
  location.origin + location.pathname).href;

/** @param {Record<string, string>} values */
const encode = (values) =>
  btoa(Array.from(new TextEncoder().encode(JSON.stringify(values)),
    (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text @returns {Record<string, unknown>} */
function decode(text) {
  try {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch (emptyOrDamaged) {
    return {};
  }
}

/** @param {Record<string, string>} headers */
async function post(headers) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), timeoutMs);
  // Under the site's own referrer policy, some browsers would give the origin as "null".
  const response = await fetch(route, {
    method: "POST", headers, signal: abort.signal, keepalive: true, referrer: "",
    referrerPolicy: "same-origin",
  });
  if (!response.ok) throw new Error(`${route}: ${response.status}`);
  return response.text();
}

/** The people who share this browser, the latest first.
 * @returns {unknown[]} */
function storedPlayers() {
  try {
    return [...JSON.parse(load("players"))];
  } catch (emptyOrDamaged) {
    return [];
  }
}

/** If they do not all fit, those who played longest ago are left out, and type their name again. */
function textToRemember() {
  for (const players = storedPlayers(); ; players.pop()) {
    const text = encode({ key: load("key"), name: load("name"), players: JSON.stringify(players) });
    if (text.length <= maxLength || players.length === 0) return text;
  }
}

let lastSent = "";
let sending = Promise.resolve();

/** Brings the cookie up to date, one request at a time so that the latest values stay. */
export function updateCookie() {
  sending = sending.then(async () => {
    const text = textToRemember();
    // A cookie that could not be read may hold an older key, which a new one must not replace.
    if (!load("key") || load("cookie_unread") || text === lastSent) return;
    await post({ "Rowduel-Remember": text });
    lastSent = text;
  }).catch(console.warn);
}

/** Restores what local storage has lost, and renews the cookie. It never fails: if the server does
 * not answer, the game starts without, and the next visit asks again. */
export async function restoreFromCookie() {
  if (!load("key")) store("cookie_unread", "yes");
  const kept = load("cookie_unread") && await post({}).then(decode, console.warn);
  if (kept) {
    for (const name of kept.key ? rememberedNames : []) store(name, String(kept[name] || ""));
    store("cookie_unread", "");
  }
  updateCookie();
}
