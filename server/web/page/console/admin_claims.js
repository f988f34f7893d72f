// People who wait for a name, or to be let in, are shown above every tab until they get an answer.
import { button, buttons, inform, row } from "./admin_parts.js";
import { undoChoice } from "./admin_sender.js";
import { make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

/** @param {Claim} claim */
const claimText = ({ name, wants, new: isNew }) =>
  isNew ? say("admin.claim.new", name) : say("admin.claim", name, wants);

/** @param {Claim} claim */
const doubtText = ({ doubt, wants }) => doubt ? say(`admin.doubt.${doubt}`, wants) : "";

/** @param {Console} console @param {Claim} claim */
function claimRow({ send }, claim) {
  const answer = (/** @type {string} */ action) => () =>
    send("organise", { action, player: claim.player, to: claim.wants });
  return make("div", "claim", make("b", "", claimText(claim)),
    make("p", "problem", doubtText(claim)),
    buttons([say("admin.approve"), answer("approve"), claim.doubt ? "" : "primary"],
      [say("admin.decline"), answer("decline")]));
}

/** @param {Console} console */
async function approveAll({ send }) {
  /** @type {OrganiserStatus | undefined} */
  const status = await send("organise", { action: "approve_all" });
  if (!status || status.claims.length === 0) return;
  inform(say("admin.passed_over"), say("admin.passed_over.help"),
    status.claims.map((claim) => row(claimText(claim), doubtText(claim))),
    undoChoice(send, status.actions[0]));
}

/** @param {Console} console @param {Claim[]} claims Newest first.
 * @param {(() => void) | undefined} showEach Given where there is room for only one claim. */
export function claimParts(console, claims, showEach) {
  if (claims.length <= 1) return claims.map((claim) => claimRow(console, claim));
  const canApproveAll = claims.some(({ doubt }) => !doubt);
  return [
    make("h2", "", say("admin.claims", claims.length)),
    make("div", "buttons",
      canApproveAll ? button(say("admin.approve_all"), () => approveAll(console), "primary") : "",
      showEach ? button(say("admin.claims.show"), showEach) : ""),
    // The newest goes last, so that it moves no button from under a finger.
    ...(showEach ? [] : [...claims].reverse().map((claim) => claimRow(console, claim)))];
}
