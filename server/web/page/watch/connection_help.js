// What to try when nobody can connect. It stands beside the QR codes of a server on a LAN.

import { find, make, setText } from "./dom.js";
import { isOnALan } from "./link.js";
import { say } from "./words.js";

/** client/presenter/game/game_cards.cpp gives the host's card the same topics. */
const topics = ["connect.wifi", "connect.mobile_data", "connect.guests", "connect.firewall"];
const patienceMs = 120000;

const folds = () => [...document.querySelectorAll(".trouble")]
  .map((each) => /** @type {HTMLDetailsElement} */ (each));

/** @param {string} page The link in the QR codes. @param {number} gamePort */
export function showConnectionHelp(page, gamePort) {
  const isNeeded = isOnALan(page);
  const { port, protocol } = new URL(page);
  const pagePort = port || (protocol === "https:" ? 443 : 80);
  for (const line of document.querySelectorAll(".wifi")) {
    setText(line, isNeeded ? say("connect.advice") : "");
  }
  for (const fold of folds()) {
    fold.hidden = !isNeeded;
    find("ol", fold).replaceChildren(...topics.map((id) =>
      make("li", "", make("strong", "", say(id)), " ", say(`${id}.help`, pagePort, gamePort))));
  }
}

/** @type {number | undefined} */
let timer;

/** Nobody is at a TV to tap it, so the help opens when nobody has come for a while, and closes
 * again when someone does.
 * @param {boolean} isAnyoneHere */
export function noteGuests(isAnyoneHere) {
  /** @param {boolean} open */
  const setOpen = (open) => folds().forEach((fold) => Object.assign(fold, { open }));
  if (!isAnyoneHere && timer === undefined) timer = setTimeout(() => setOpen(true), patienceMs);
  if (!isAnyoneHere || timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  setOpen(false);
}
