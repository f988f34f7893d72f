// Requests to the server that served the page.

/** @typedef {Record<string, string | number | undefined>} Query */

/** The server's answer to a request that it turned down. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, message?: string, cause?: string, retry_in?: number}} error
   */
  constructor(status, error) {
    super(error.message);
    this.status = status;
    this.code = error.code;
    this.cause = error.cause;
    this.retryIn = error.retry_in;
  }
}

export const options = new URLSearchParams(location.search);
let password = options.get("password") || "";

/** Wrong guesses slow down everyone at this address, so a refused password is not sent again.
 * @type {Refusal | undefined} */
let lockout;

/** @param {string} text */
export function setServerPassword(text) {
  password = text;
  lockout = undefined;
}

/** A link to a route, with the server's password.
 * @param {string} path @param {Query} [query] */
export function linkTo(path, query = {}) {
  // Not the document's own URL: fetch refuses one that holds a login.
  const url = new URL(path, location.origin + location.pathname);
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
export async function request(path, query, signal) {
  if (lockout) throw lockout;
  // With no credentials, the browser does not put up its own login box over ours.
  const credentials = password ? "omit" : "same-origin";
  const response = await fetch(linkTo(path, query), { signal, credentials });
  if (response.ok) return response;
  const refusal = new Refusal(response.status, await response.json().catch(() => ({})));
  if (refusal.status === 401) lockout = refusal;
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
