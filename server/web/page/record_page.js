// What the pages of a player and of a season share: reading one record, again and again.

import { ReadError } from "./api.js";
import { find, setText } from "./dom.js";
import { say } from "./words.js";

const refreshMs = 4000;

/** It goes on reading, so that a correction, a new name or a ban shows without a reload.
 * @template Record
 * @param {() => Promise<Record>} read
 * @param {(record: Record | undefined) => unknown} show
 * @param {string} ifMissing */
export async function keepShowing(read, show, ifMissing) {
  for (;;) {
    try {
      if (!document.hidden) await show(await read());
      setText(find("#notice"), "");
    } catch (error) {
      const status = error instanceof ReadError ? error.status : 0;
      // An id that is not well formed is a bad request, and means as much as an unknown one.
      const isMissing = status === 404 || status === 400;
      if (isMissing) show(undefined);
      setText(find("#notice"), isMissing ? ifMissing : say("card.reconnecting"));
    }
    await new Promise((resume) => setTimeout(resume, refreshMs));
  }
}
