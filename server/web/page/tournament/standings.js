// Who stands where, as a list and as a podium.
import { make } from "./dom.js";
import { say } from "./words.js";

/** @param {Tournament} tournament */
export const isElimination = ({ format }) => format === "single" || format === "double";

/** @param {string} rank @param {string} name @param {string} figure @param {boolean} [isFaded] */
export const standingLine = (rank, name, figure, isFaded) => make("li", isFaded ? "faded" : "",
  make("span", "rank", rank), make("bdi", "", name), make("b", "", figure));

/** @param {Tournament} tournament @param {Standing} standing */
export function rankOf(tournament, { place, seed, out }) {
  if (tournament.phase === "open") return String(seed);
  // Those who are still in an elimination have no place yet.
  return tournament.phase === "running" && isElimination(tournament) && !out ? "" : String(place);
}

/** @param {Tournament} tournament @param {Standing} standing */
export const recordOf = ({ phase }, { wins, draws, losses }) =>
  phase === "open" ? "" : (draws ? [wins, draws, losses] : [wins, losses]).join("–");

/** @param {Tournament} tournament @param {Standing[]} standings */
export const standingLines = (tournament, standings) => standings.map((standing) => standingLine(
  rankOf(tournament, standing), standing.name, recordOf(tournament, standing), standing.withdrawn));

/** Flows into columns, down each one first.
 * @param {Node[]} lines @param {number} mostRows */
export function inColumns(lines, mostRows) {
  const columns = Math.max(1, Math.ceil(lines.length / mostRows));
  const list = make("ol", "standings", ...lines);
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(Math.max(1, Math.ceil(lines.length / columns))));
  return list;
}

const mostOnOneStep = 4;

/** @param {Standing[]} standings */
export function podium(standings) {
  return make("div", "podium", ...[2, 1, 3].flatMap((place) => {
    const names = standings.filter((each) => each.place === place).map(({ name }) => name);
    const others = names.length - mostOnOneStep;
    return names.length === 0 ? [] : make("div", `step place-${place}`,
      ...names.slice(0, mostOnOneStep).map((name) => make("bdi", "", name)),
      others > 0 ? make("small", "", say("tv.others", others)) : "", make("b", "", String(place)));
  }));
}
