// Keeps the browser's history in step with the game: one entry for each open screen. So Back closes
// a screen, Forward opens it again, and a reload opens them all. addresses.hpp is the other half.

import { serverPassword } from "./api.js";
import { linkOption } from "./link.js";

/** @typedef {Record<string, string>} Address */
/** @typedef {{ index: number, trail: Address[], isReplayOnly: boolean, hasPageBefore: boolean }}
 * Entry */

const linkKeys = ["screen", "room", "replay", "tournament", "at"];
/** The browser ignores a move to an entry that it has dropped, and says nothing. */
const longestMoveMs = 1000;

/** @param {Address} address */
const queryOf = (address) => String(new URLSearchParams(
  linkKeys.filter((key) => address[key]).map((key) => [key, address[key]])));

/** The link by which this tab first came. It is kept until the guest has given a name, so that
 * neither a reload nor the Play tab loses an invitation or its passwords. */
function firstLink() {
  const own = {
    ...Object.fromEntries(linkKeys.map((key) => [key, linkOption(key)])),
    password: serverPassword(), roomPassword: linkOption("room_password"),
  };
  try {
    const kept = JSON.parse(sessionStorage.getItem("rowduel.invitation") || "{}");
    const isSame = !queryOf(own) || queryOf(own) === queryOf(kept);
    for (const [key, value] of Object.entries(own)) if (value || !isSame) kept[key] = value;
    return { ...own, ...kept };
  } catch (refused) {
    return own;
  }
}

/** @type {Record<string, string>} */
export const link = firstLink();

/** @param {boolean} isPending */
function keepInvitation(isPending) {
  try {
    sessionStorage.setItem("rowduel.invitation", isPending ? JSON.stringify(link) : "");
  } catch (refused) {
    // The address bar still holds the room.
  }
}

/** @type {Entry} */
const entry = history.state && history.state.trail ? history.state : {
  index: 0,
  trail: [{}, Object.fromEntries(linkKeys.map((key) => [key, link[key]]))],
  isReplayOnly: link.replay !== "",
  hasPageBefore: history.length > 1,
};
export const firstTrail = entry.trail;
/** The title under a linked replay gets no entry, so Back leaves the page. */
export const { isReplayOnly } = entry;
const screensInFirstEntry = isReplayOnly ? 2 : 1;

/** Chrome's Back button skips all of a page's entries if one was added with no tap since the page
 * loaded, or since the last Back. So a screen that opens by itself gets one at the next tap. */
let mayAddEntries = false;
/** Set while the page itself moves through the history, which takes a moment. */
let moveTimer = 0;
/** Entries up to this index are ahead, for screens that refused to close. */
let lastIndexAhead = 0;
let written = "";

/** @param {"pushState" | "replaceState"} method @param {Address[]} trail */
function write(method, trail) {
  const state = JSON.stringify({ ...entry, trail });
  if (method === "replaceState" && state === written) return;
  written = state;
  // A dialog has no link, so the address bar shows that of the screen under it.
  const query = trail.map(queryOf).filter(Boolean).pop();
  history[method](JSON.parse(state), "", location.pathname + (query ? `?${query}` : ""));
}

/** @param {number} index */
function moveTo(index) {
  history.go(index - entry.index);
  entry.index = index;
  moveTimer = window.setTimeout(arrive, longestMoveMs);
}

function arrive() {
  clearTimeout(moveTimer);
  moveTimer = 0;
  written = "";
  follow();
}

function follow() {
  if (moveTimer) return;
  const wanted = entry.trail.length - screensInFirstEntry;
  const reachable = Math.min(wanted, Math.max(entry.index, lastIndexAhead));
  lastIndexAhead = 0;
  if (wanted < 0) return leaveReplay();
  if (reachable !== entry.index) return moveTo(reachable);
  while (entry.index < wanted && mayAddEntries) {
    write("replaceState", entry.trail.slice(0, entry.index + screensInFirstEntry));
    entry.index += 1;
    write("pushState", entry.trail);
  }
  write("replaceState", entry.trail);
}

function leaveReplay() {
  // Forward may bring this very page back, with its replay closed.
  addEventListener("pageshow", () => location.reload());
  moveTimer = -1;
  if (entry.hasPageBefore) history.go(-1 - entry.index);
  else location.replace("play");
}

/** @param {Address[]} trail The open screens. */
export function showInHistory(trail) {
  entry.trail = trail;
  keepInvitation(queryOf(trail[0]) !== "");
  follow();
}

/** Each callback must call `showInHistory` before it returns.
 * @param {(depth: number) => void} goBack @param {(trail: Address[]) => void} goForward */
export function listenToHistory(goBack, goForward) {
  // A link that differs from this one only by its code does not load the page by itself.
  addEventListener("hashchange", () => location.reload());
  addEventListener("popstate", ({ state }) => {
    if (!state) return;
    const from = entry.index;
    entry.index = state.index;
    if (moveTimer) return arrive();
    [mayAddEntries, lastIndexAhead, written] = [false, from, ""];
    if (state.index > from) goForward(state.trail);
    else goBack(Math.max(screensInFirstEntry, entry.trail.length - from + state.index));
  });
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted || (event instanceof KeyboardEvent && event.key === "Escape")) return;
      mayAddEntries = true;
      follow();
    }, { capture: true });
  }
}
