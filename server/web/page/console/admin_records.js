// The console's recent results, which can be voided, and its log, from which actions are undone.
import { Pages } from "./admin_pages.js";
import { button, choose, row, section } from "./admin_parts.js";
import { undoChoice } from "./admin_sender.js";
import { dates, dotted, hasText, say, tableText } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

const pages = new Pages(10);

/** @param {Console} console @param {MatchEntry} entry */
function matchRow({ send }, entry) {
  const { id, players, wins, ended_at: endedAt, voided, corrected } = entry;
  const isDuel = players.length === 2;
  const title = isDuel ? `${players[0]} ${wins.join("–")} ${players[1]}` : players[0];
  const action = voided ? "unvoid" : "void";
  const ask = () => choose(title, say(`admin.${action}.help`), [[say(`admin.${action}`),
    () => send("organise", { action, match: id }), voided ? "primary" : "danger"]]);
  return row(title, dotted(dates.format(endedAt * 1000), !isDuel && tableText(entry)), ask,
    voided ? say("result.void") : corrected ? say("page.corrected") : "");
}

/** @param {Console} console @param {LoggedAction} logged */
function actionRow({ send }, logged) {
  // The log outlasts upgrades, so it may name an action that this version does not have.
  const key = `admin.${logged.action}`;
  const element = row(dotted(hasText(key) ? say(key) : logged.action, logged.subject),
    dates.format(logged.at * 1000));
  const undo = undoChoice(send, logged);
  if (undo) element.append(button(...undo));
  return element;
}

/** @type {import("./admin_parts.js").Tab} */
export async function recordsTab(console, { actions }) {
  /** @type {{matches: MatchEntry[], next?: number}} */
  const { matches, next } = await console.link.ask("matches", pages.keys);
  return [[matches, next, actions], () => [
    section(say("page.matches"), matches.length === 0 ? []
      : [...matches.map((entry) => matchRow(console, entry)), pages.buttons(next, console.refresh)],
    say("page.no_matches")),
    section(say("admin.log"), actions.map((logged) => actionRow(console, logged))),
    button(say("admin.leave"), console.signOut, "quiet"),
  ]];
}
