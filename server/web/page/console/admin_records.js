// The Records tab shows recent results, which can be voided, and actions, which can be undone.
import { Pages } from "./admin_pages.js";
import { button, choose, row, section, tell } from "./admin_parts.js";
import { undoChoice } from "./admin_sender.js";
import { ReadError, download, linkTo } from "./api.js";
import { make } from "./dom.js";
import { dates, dotted, hasText, say, tableText } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

const pages = new Pages(10);

/** @param {MatchEntry} entry */
const matchTitle = ({ players, wins }) => players.join(` ${wins.join("–")} `);

/** @param {Console} console @param {MatchEntry} entry */
function matchRow({ send }, entry) {
  const { id, players, ended_at: endedAt, voided, corrected } = entry;
  const title = matchTitle(entry);
  const action = voided ? "unvoid" : "void";
  const ask = () => choose(title, say(`admin.${action}.help`), [
    [say(`admin.${action}`), () => send("organise", { action, match: id }),
      voided ? "primary" : "danger"],
    entry.replay && [say("admin.show_on_tv"), () => send("organise", { action: "tv", match: id })],
  ]);
  const note = dotted(dates.format(endedAt * 1000), players.length === 1 && tableText(entry));
  return row(title, note, ask,
    voided ? say("result.void") : corrected ? say("page.corrected") : "");
}

/** @param {string} action @param {string} subject @param {MatchEntry[]} matches
 * @returns {string} */
function actionText(action, subject, matches) {
  // The subject of an undo is "action: subject", and that of a void is a match's id.
  const undone = action === "undo" && /^(\w+): (.*)$/.exec(subject);
  const match = matches.find(({ id }) => id === subject);
  // The log outlasts upgrades, so it may name an action that this version does not have.
  const id = `admin.${action}`;
  return dotted(hasText(id) ? say(id) : action,
    undone ? actionText(undone[1], undone[2], matches) : match ? matchTitle(match) : subject);
}

/** @param {Console} console @param {LoggedAction} logged @param {MatchEntry[]} matches */
function actionRow({ send }, logged, matches) {
  const element =
    row(actionText(logged.action, logged.subject, matches), dates.format(logged.at * 1000));
  const undo = undoChoice(send, logged);
  if (undo) element.append(button(...undo));
  return element;
}

/** @param {Console} console */
function backupSection({ link }) {
  const save = () => download(linkTo("api/backup"), { password: link.secret }).catch((error) =>
    tell(error instanceof ReadError ? error.refusal.message : say("page.download_failed"), true));
  return section(say("admin.backup.title"),
    [make("p", "", say("admin.backup.help")), button(say("admin.backup"), save)]);
}

/** @type {import("./admin_parts.js").Tab} */
export async function recordsTab(console, { actions }) {
  /** @type {{matches: MatchEntry[], next?: number}} */
  const { matches, next } = await console.link.ask("matches", pages.keys);
  return [[matches, next, actions], () => [
    section(say("page.matches"), matches.length === 0 ? []
      : [...matches.map((entry) => matchRow(console, entry)), pages.buttons(next, console.refresh)],
    say("page.no_matches")),
    section(say("admin.log"), actions.map((logged) => actionRow(console, logged, matches))),
    backupSection(console),
    button(say("admin.leave"), console.signOut, "quiet"),
  ]];
}
