// Requests to the server that served the page.

import { linkOption } from "./link.js";
import { load, store } from "./storage.js";

/** @typedef {Record<string, string | number | undefined>} Query */

/** The server has answered, with an error. */
export class ReadError extends Error {
  /** @param {number} status @param {Refusal} refusal */
  constructor(status, refusal) {
    super(`${status}: ${refusal.message}`);
    this.status = status;
    this.refusal = refusal;
  }
}

const inLink = linkOption("password");
/** The one that last worked comes first, since a link may be old. A link's plus may be a space. */
const untried = [...new Set([load("password"), inLink, inLink.replace(/\+/g, " ")])]
  .filter(Boolean);
let password = untried.shift() || "";

/** Wrong guesses slow down everyone at this address, so a refused password is not sent again.
 * @type {Error | undefined} */
let lockout;

/** @param {string} text */
export function setServerPassword(text) {
  password = text;
  lockout = undefined;
}

export const serverPassword = () => password;

/** Call once the server has accepted it. */
export function keepServerPassword() {
  untried.length = 0;
  if (password) store("password", password);
}

/** Returns whether there was another to try. */
export function tryNextPassword() {
  const next = untried.shift();
  if (next) setServerPassword(next);
  return Boolean(next);
}

/** A link to a route. No password ever goes in one.
 * @param {string} path @param {Query} [query] */
export function linkTo(path, query = {}) {
  // Not the document's own URL: fetch refuses one that holds a login.
  const url = new URL(path || "./", location.origin + location.pathname);
  url.search = pairsOf(query, "=").join("&");
  return url.href;
}

/** Each pair is encoded so that it can also be a WebSocket's subprotocol.
 * @param {Query} query @param {string} sign */
function pairsOf(query, sign) {
  return Object.entries(query).filter(([, value]) => value !== undefined && value !== "")
    .map(([name, value]) => name + sign
      + encodeURIComponent(String(value)).replace(/\(/g, "%28").replace(/\)/g, "%29"));
}

/** What a request shows to be let in. With the pass from an earlier answer, it need not wait when
 * others at this address mistype the password.
 * @param {Query} [more] */
export const secrets = (more = {}) => pairsOf({ password, pass: load("pass"), ...more }, ".");

/** A proxy routes by these bytes, so the server says how it spells a room's name.
 * @param {string} name */
export async function roomKey(name) {
  const response = name && await fetch(linkTo("api/room-key", { name })).catch(() => undefined);
  return response && response.ok ? response.text() : name;
}

/** @param {string} link @param {Query} more Other secrets. @param {AbortSignal} [signal] */
async function request(link, more, signal) {
  if (lockout) throw lockout;
  // With no credentials, the browser does not put up its own login box over ours.
  const response = await fetch(link,
    { signal, credentials: "omit", headers: { "Rowduel-Secrets": secrets(more).join() } });
  const pass = response.headers.get("Rowduel-Pass");
  if (pass && password) store("pass", pass);
  if (response.ok) return response;
  const refusal = new ReadError(response.status, await response.json().catch(() => ({})));
  // A 429 only asks for a wait, and whoever reads will ask again.
  if (response.status === 401) lockout = refusal;
  throw refusal;
}

/** Saves a file that needs a password, which a plain link cannot carry.
 * @param {string} link @param {Query} [more] Other secrets. */
export async function download(link, more = {}) {
  const response = await request(link, more);
  const [, name] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") || "")
    || ["", `${link.split("/").pop()}.json`];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser goes on reading it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

const timeoutMs = 8000;

/** @param {string} name @param {Query} [query] @returns {Promise<any>} */
export const read = async (name, query = {}) => JSON.parse(await readText(name, query));

/** @param {string} name @param {Query} [query] */
export async function readText(name, query = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    return await (await request(linkTo(`api/${name}`, query), {}, abort.signal)).text();
  } finally {
    clearTimeout(timer);
  }
}
