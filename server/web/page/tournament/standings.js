// Who stands where, as a list and as a podium.
import { make } from "./dom.js";
import { playerLink } from "./player_link.js";
import { clockText, dotted, language, say } from "./words.js";

/** @param {Tournament} tournament */
export const isElimination = ({ format }) => format === "single" || format === "double";

/** @param {{round: TournamentMatch["round"]}} match */
export const isFinal = ({ round }) =>
  ["final", "grand_final", "second_final"].includes(round.stage);

/** @param {string} rank @param {{name: string, player?: string}} entry @param {string} figure
 * @param {string} [note] @param {boolean} [isFaded] */
export const standingLine = (rank, entry, figure, note, isFaded) =>
  make("li", isFaded ? "faded" : "", make("span", "rank", rank), playerLink(entry),
    note ? make("small", "", note) : "", make("b", "", figure));

/** @param {Tournament} tournament @param {Standing} standing */
export function rankOf(tournament, { place, seed, out }) {
  if (tournament.phase === "open") return String(seed);
  // Those who are still in an elimination have no place yet.
  return tournament.phase === "running" && isElimination(tournament) && !out ? ""
    : String(place || "");
}

/** @param {Tournament} tournament @param {Standing} standing */
export function recordOf({ phase, format, by_time: isByTime }, { wins, draws, losses, best }) {
  if (phase === "open") return "";
  if (format !== "time_trial") return (draws ? [wins, draws, losses] : [wins, losses]).join("–");
  return !best ? "–" : isByTime ? clockText(best.ticks, true) : best.score.toLocaleString(language);
}

/** @param {Standing} standing */
function tieBreakName(standing) {
  const { tie_break: tieBreak, round_difference: rounds = 0, buchholz = 0 } = standing;
  // The protocol counts two points for a win, and people count wins.
  const figure = tieBreak === "buchholz" ? buchholz / 2
    : tieBreak === "sonneborn_berger" ? (standing.sonneborn_berger || 0) / 4
      : rounds > 0 ? `+${rounds}` : rounds;
  return tieBreak ? say(`tournament.tie.${tieBreak}`, figure) : "";
}

/** @param {Tournament} tournament @param {Standing} standing
 * @param {boolean} [isBrief] On the TV, the heading says what the figure is. */
export function noteOn({ phase, round }, standing, isBrief) {
  if (standing.tries) return say("trial.tries", standing.tries);
  const hasBye = phase === "running" && standing.bye !== undefined && standing.bye === round;
  if (hasBye) return say("tv.bye");
  if (standing.buchholz === undefined || phase === "open") return tieBreakName(standing);
  if (isBrief) return `(${standing.buchholz / 2})`;
  // Every Swiss row has the first tie-break, so that it can be compared down the table.
  return dotted(tieBreakName({ ...standing, tie_break: "buchholz" }),
    standing.tie_break !== "buchholz" && tieBreakName(standing));
}

/** @param {Standing} standing */
const tieBreakText = (standing) =>
  standing.tie_break ? say("tv.tie_break", tieBreakName(standing)) : "";

/** @param {Tournament} tournament @param {Standing[]} standings @param {boolean} [isBrief] */
export const standingLines = (tournament, standings, isBrief) => standings.map((standing) =>
  standingLine(rankOf(tournament, standing), standing, recordOf(tournament, standing),
    noteOn(tournament, standing, isBrief), standing.withdrawn));

/** @param {Tournament} tournament */
export const earlyEndText = ({ early_end: cause }) => cause ? say(`tournament.early.${cause}`) : "";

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
      ...sharers.slice(0, mostOnOneStep).map(playerLink),
      sharers[0].best ? make("small", "", recordOf(tournament, sharers[0])) : "",
      others > 0 ? make("small", "", say("tv.others", others)) : "",
      sharers[0].tie_break ? make("small", "tie-break", tieBreakText(sharers[0])) : "",
      make("b", "", String(place)));
  }));
}
