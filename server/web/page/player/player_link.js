// Every name on the site leads to its player's page.

import { linkTo } from "./api.js";
import { make } from "./dom.js";

const hiddenName = "—";

/** @param {string} name @param {import("./api.js").Query} query */
const linked = (name, query) =>
  make("bdi", "", Object.assign(make("a", "player", name), { href: linkTo("player", query) }));

/** A guest has no id, and no page to link to.
 * @param {{name: string, player?: string | null}} entry */
export const playerLink = ({ name, player }) =>
  player ? linked(name, { id: player }) : make("bdi", "", name);

/** This is for a room or a bracket, which gives only the name.
 * @param {string | null} name */
export const nameLink = (name) =>
  name && name !== hiddenName ? linked(name, { name }) : make("bdi", "", name || "");
