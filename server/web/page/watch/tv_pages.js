// Cuts a tournament into pages that can be read from across a room. The TV shows them in turn.
import { bracketsOf, matchBox, tree } from "./bracket.js";
import { make } from "./dom.js";
import {
  earlyEndText, hasChampion, inColumns, isElimination, outcome, standingLine, standingLines,
} from "./standings.js";
import { say } from "./words.js";

const mostMatchRows = 8;
const mostNameRows = 16;

/** @template T @param {T[]} list @param {number} size */
const chunks = (list, size) => Array.from(
  { length: Math.ceil(list.length / size) }, (_, i) => list.slice(i * size, (i + 1) * size));

/** The first round that is still being played, and as many around it as there is room for.
 * @param {import("./bracket.js").Rounds} rounds @param {number} columns @param {number} rows */
function roundsInPlay(rounds, columns, rows) {
  const unfinished = rounds.findIndex((matches) => matches.some(({ ending }) => !ending));
  let first = unfinished < 0 ? rounds.length - 1 : unfinished;
  while (first > 0 && rounds.length - first < columns && rounds[first - 1][0].slots <= rows) {
    --first;
  }
  return rounds.slice(first, first + columns);
}

/** @param {Tournament} tournament */
function bracketPages({ matches }) {
  const brackets = bracketsOf(matches);
  const box = (/** @type {TournamentMatch} */ match) => matchBox(match);
  const stacked =
    brackets.map((rounds) => roundsInPlay(rounds, 4, mostMatchRows / brackets.length));
  const rows = stacked.reduce((sum, rounds) => sum + rounds[0][0].slots, 0);
  if (rows <= mostMatchRows) {
    const page = make("div", "stacked", ...stacked.map((rounds) => tree(rounds, box)));
    page.style.setProperty("--lines", String(rows + stacked.length - 1));
    return [page];
  }

  const parts = brackets.flatMap((all) => {
    const rounds = roundsInPlay(all, 2, 0);
    const count = Math.ceil(rounds[0][0].slots / mostMatchRows);
    return Array.from({ length: count }, (_, part) => tree(rounds, box, part, count));
  });
  return chunks(parts, 2).map((pair) => make("div", "abreast", ...pair));
}

/** @param {Node[]} lines @param {number} columns */
const listPages = (lines, columns) => chunks(lines, columns * mostNameRows)
  .map((page) => inColumns(page, page.length > 8 * columns ? mostNameRows : 8));

/** @param {Tournament} tournament @returns {Node[]} */
export function tournamentPages(tournament) {
  const { phase, standings } = tournament;
  if (standings.length === 0) return [make("p", "note", say("tournament.nobody"))];
  if (phase === "finished") {
    const rest = hasChampion(tournament) ? standings.filter(({ place }) => !place || place > 3)
      : standings;
    return [make("div", "ending", outcome(tournament),
      tournament.early_end ? make("p", "cause", earlyEndText(tournament)) : "",
      inColumns(standingLines(tournament, rest.slice(0, 12), true), 4))];
  }
  if (phase === "running" && isElimination(tournament)) return bracketPages(tournament);
  return listPages(standingLines(tournament, standings, true), phase === "open" ? 3 : 2);
}

/** @param {TonightEntry[]} entries @returns {Node[]} */
export function tonightPages(entries) {
  if (entries.length === 0) return [make("p", "note", say("page.no_matches"))];
  return listPages(entries.map((entry, i) => {
    const { wins, games, streak } = entry;
    const line = standingLine(String(i + 1), entry, `${wins}–${games - wins}`);
    if (streak > 1) line.children[1].after(make("span", "badge streak", say("hud.streak", streak)));
    return line;
  }), 2);
}

/** @param {Season | undefined} season @returns {Node[]} */
export function seasonPages(season) {
  if (!season || season.standings.length === 0)
    return [make("p", "note", say(season ? "page.no_season" : "season.none"))];
  return [
    ...listPages(season.standings.map((each) =>
      standingLine(String(each.place), each, String(each.points), each.team)), 2),
    ...listPages(season.teams.map((each) => standingLine(
      String(each.place), each, String(each.points), say("tv.entrants", each.players))), 2)];
}
