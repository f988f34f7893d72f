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

/** A link to a route, with the server's password.
 * @param {string} path @param {Query} [query] */
export function linkTo(path, query = {}) {
  // Not the document's own URL: fetch refuses one that holds a login.
  const url = new URL(path || "./", location.origin + location.pathname);
  url.search = Object.entries({ ...query, password })
    .filter(([, value]) => value !== undefined && value !== "")
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
  return url.href;
}

/** A proxy routes by these bytes, so the server says how it spells a room's name.
 * @param {string} name */
export async function roomKey(name) {
  const response = name && await fetch(linkTo("api/room-key", { name })).catch(() => undefined);
  return response && response.ok ? response.text() : name;
}

/** @param {string} path @param {Query} query @param {AbortSignal} signal */
async function request(path, query, signal) {
  if (lockout) throw lockout;
  // With no credentials, the browser does not put up its own login box over ours.
  const response = await fetch(linkTo(path, query), { signal, credentials: "omit" });
  if (response.ok) return response;
  const refusal = new ReadError(response.status, await response.json().catch(() => ({})));
  if (response.status === 401) lockout = refusal;
  throw refusal;
}

const timeoutMs = 8000;

/** @param {string} name @param {Query} [query] @returns {Promise<any>} */
export async function read(name, query = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  try {
    return await (await request(`api/${name}`, query, abort.signal)).json();
  } finally {
    clearTimeout(timer);
  }
}
