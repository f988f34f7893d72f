// The console's recent results, which can be voided, and its log.
import { button, buttons, choose, row, section } from "./admin_parts.js";
import { dates, dotted, say } from "./words.js";

const pageSize = 10;
/** The `from` of each page after the first, up to the one shown.
 * @type {number[]} */
const trail = [];

/** @param {import("./admin_parts.js").Console} console @param {MatchEntry} entry */
function matchRow({ send }, { id, players, wins, lines, ended_at: endedAt, voided }) {
  const title = players.length === 2 ? `${players[0]} ${wins.join("–")} ${players[1]}`
    : dotted(players[0], say("scores.solo_lines", lines[0]));
  const ask = () => choose(title, say("admin.void.help"),
    [[say("admin.void"), () => send("organise", { action: "void", match: id }), "danger"]]);
  return row(title, dates.format(endedAt * 1000), voided ? undefined : ask,
    voided ? say("result.void") : "");
}

/** @type {import("./admin_parts.js").Tab} */
export async function recordsTab(console) {
  /** @type {[{matches: MatchEntry[], next?: number}, OrganiserStatus]} */
  const [{ matches, next }, { actions }] = await Promise.all([
    console.link.ask("matches", { limit: pageSize, from: trail[trail.length - 1] }),
    console.link.ask("organise", { action: "status" })]);
  const turn = (/** @type {() => unknown} */ step) => () => {
    step();
    console.refresh();
  };
  const pages = () => buttons(
    trail.length > 0 && [say("page.previous_page"), turn(() => trail.pop())],
    next !== undefined && [say("page.next_page"), turn(() => trail.push(next))]);

  return [[matches, actions], () => [
    section(say("page.matches"), matches.length === 0 ? []
      : [...matches.map((entry) => matchRow(console, entry)), pages()], say("page.no_matches")),
    section(say("admin.log"), actions.map(({ at, action, subject }) =>
      row(dotted(say(`admin.${action}`), subject), dates.format(at * 1000)))),
    button(say("admin.sign_out"), console.signOut, "quiet"),
  ]];
}
