// The lasting page of one tournament: its podium, matches, replays and standings.
import { ReadError, linkTo } from "./api.js";
import { bracketsOf, matchBox, tree } from "./bracket.js";
import { fill, find, make } from "./dom.js";
import { linkOption } from "./link.js";
import { asDownload, readOrAsk } from "./password_form.js";
import { earlyEndText, isElimination, outcome, standingLines } from "./standings.js";
import {
  dates, dotted, phaseText, roundText, rulesText, say, tournamentText, translate,
} from "./words.js";

const refreshMs = 4000;
/** A round robin of 64. The files have them all. */
const mostMatches = 2016;
const path = `tournaments/${encodeURIComponent(linkOption("id") || "none")}`;

/** @param {string} text @param {string} href */
const link = (text, href) => Object.assign(make("a", "", text), { href });

/** @param {TournamentMatch} match */
const linkedBox = (match) => matchBox(match, match.match ? linkTo("play", { replay: match.match })
  : match.room && linkTo("", { room: match.room }));

/** @param {Tournament} tournament */
function matchParts(tournament) {
  if (isElimination(tournament)) {
    return bracketsOf(tournament.matches).map((rounds) =>
      make("div", "scrolls", tree(rounds, linkedBox)));
  }
  return [make("div", "pairs", ...tournament.matches.map((match) =>
    make("div", "", make("small", "caption", roundText(match.round)), linkedBox(match))))];
}

/** Once a time trial has ended, each line leads to the replay of that best try.
 * @param {Tournament} tournament */
function standingParts(tournament) {
  const lines = standingLines(tournament, tournament.standings);
  tournament.standings.forEach(({ best }, i) => {
    if (!best || tournament.phase !== "finished") return;
    lines[i].append(Object.assign(
      link(say("replay.title"), linkTo("play", { replay: best.match })), { className: "replay" }));
  });
  return lines;
}

/** @param {Tournament} tournament */
function partsOf(tournament) {
  const { name, phase, rules, matches, season, after } = tournament;
  const file = (/** @type {string} */ id, /** @type {string} */ suffix) =>
    asDownload(link(say(id), linkTo(`api/${path}${suffix}`)));
  const sections = [
    matches.length === 0 ? "" : make("section", "", make("h2", "", say("scores.matches")),
      make("p", "caption", say("tv.replay_hint")), ...matchParts(tournament)),
    make("section", "", make("h2", "", say("tv.standings")),
      make("ol", "standings", ...standingParts(tournament)))];
  return [
    make("header", "", make("h1", "", name),
      make("p", "", dotted(phaseText(tournament), dates.format(tournament.created_at * 1000))),
      make("p", "", dotted(tournamentText(tournament), rulesText(rules))),
      make("p", "", earlyEndText(tournament)),
      make("p", "exports",
        after ? link(say("tv.qualifier"), linkTo("tournament", { id: after })) : "",
        season ? link(say("season.table"), linkTo("season", { id: season })) : "")),
    phase === "finished" ? outcome(tournament) : "",
    // A knockout's bracket says how it stands. Any other list of matches is long.
    ...(isElimination(tournament) ? sections : sections.reverse()),
    make("p", "exports", file("tv.standings_csv", "/standings.csv"),
      file("tv.matches_csv", "/matches.csv"), file("tv.json", "")),
  ];
}

async function show() {
  const page = find("#results");
  let mustWait = false;
  /** @type {Tournament | undefined} */
  const tournament = document.hidden && page.children.length > 0 ? undefined
    : await readOrAsk(path, { limit: mostMatches })
      .catch((error) => { mustWait = error instanceof ReadError && error.status === 429; });
  if (tournament) {
    document.title = dotted(tournament.name, "Rowduel");
    // Without the clocks, or the bracket would be rebuilt under a finger that scrolls it.
    const data = JSON.stringify(
      [phaseText(tournament), tournament.season, tournament.standings, tournament.matches],
      (key, value) => key === "ready_in" ? 0 : value);
    fill(page, data, () => partsOf(tournament));
  } else if (page.children.length === 0 && !mustWait) {
    page.append(make("header", "", make("p", "", say("tv.missing")),
      link(say("page.records"), linkTo("records"))));
  }
  // A finished one can still change, by a correction, a ban or a new name.
  setTimeout(show, refreshMs);
}

translate();
show();
