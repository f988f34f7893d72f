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
  return tournament.phase === "running" && isElimination(tournament) && !out ? ""
    : String(place || "");
}

/** @param {Tournament} tournament @param {Standing} standing */
export const recordOf = ({ phase }, { wins, draws, losses }) =>
  phase === "open" ? "" : (draws ? [wins, draws, losses] : [wins, losses]).join("–");

/** @param {Standing} standing */
function tieBreakName({ tie_break: tieBreak, round_difference: rounds = 0 }) {
  const difference = rounds > 0 ? `+${rounds}` : String(rounds);
  return tieBreak ? say(`tournament.tie.${tieBreak}`, difference) : "";
}

/** @param {Standing} standing */
export const tieBreakText = (standing) =>
  standing.tie_break ? say("tv.tie_break", tieBreakName(standing)) : "";

/** @param {Tournament} tournament @param {Standing[]} standings */
export const standingLines = (tournament, standings) => standings.map((standing) => {
  const line = standingLine(rankOf(tournament, standing), standing.name,
    recordOf(tournament, standing), standing.withdrawn);
  if (standing.tie_break) line.children[1].after(make("small", "", tieBreakName(standing)));
  return line;
});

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

/** @param {Tournament} tournament */
export const hasChampion = ({ phase, standings }) =>
  phase === "finished" && standings.some(({ place }) => place === 1);

/** The podium of a finished tournament, or why it has none.
 * @param {Tournament} tournament */
export function outcome(tournament) {
  if (!hasChampion(tournament)) {
    return make("p", "note", say(tournament.cancelled ? "tournament.cancelled" : "tv.no_champion"));
  }
  return make("div", "podium", ...[2, 1, 3].flatMap((place) => {
    const sharers = tournament.standings.filter((each) => each.place === place);
    const others = sharers.length - mostOnOneStep;
    return sharers.length === 0 ? [] : make("div", `step place-${place}`,
      ...sharers.slice(0, mostOnOneStep).map(({ name }) => make("bdi", "", name)),
      others > 0 ? make("small", "", say("tv.others", others)) : "",
      sharers[0].tie_break ? make("small", "tie-break", tieBreakText(sharers[0])) : "",
      make("b", "", String(place)));
  }));
}
