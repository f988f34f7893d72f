// The Tournament tab puts what is needed next on top: a running tournament, or the next one.
import { askToContinue, qualifierCount, sameAgainRow } from "./admin_follow_up.js";
import { newTournamentForm } from "./admin_new_tournament.js";
import { button, buttons, row, section } from "./admin_parts.js";
import { minutesLeft, minutesPerMatch, timeAfter } from "./admin_plan.js";
import { seasonSection } from "./admin_season.js";
import { TournamentPanel } from "./admin_tournament_panel.js";
import { phaseText, say, ticksPerSecond, tournamentText } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

/** The form expects this many players, if nobody is here and there is no last time to go by. */
const usualPlayers = 8;
/** This is an id, or "new" for the form. If unset, the newest is shown.
 * @type {string | undefined} */
let chosen;

/** @param {Console} console @param {string | undefined} id */
function show(console, id) {
  chosen = id;
  scrollTo(0, 0);
  console.refresh();
}

/** @param {Console} console */
const creatorFor = (console) => async (/** @type {object} */ request) => {
  const opened = await console.send("tournament_create", request);
  if (opened) show(console, opened.id);
  return opened;
};

/** @param {Console} console @returns {Promise<MatchEntry[]>} */
const recentMatches = async ({ link }) => (await link.ask("matches", { limit: 40 })).matches;

/** Returns the newest tournament that did not follow from another.
 * @param {Console} console @param {TournamentEntry[]} tournaments
 * @returns {Promise<Tournament | undefined>} */
async function lastTime({ link }, tournaments) {
  const last = tournaments.find(({ after, cancelled }) => !after && !cancelled);
  return last && link.ask("tournament", { id: last.id, limit: 0 });
}

/** @param {Console} console @param {OrganiserStatus} status @param {TournamentEntry[]} tournaments
 * @param {SeasonEntry[]} seasons @returns {ReturnType<import("./admin_parts.js").Tab>} */
async function formView(console, { house_rules: houseRules = {} }, tournaments, seasons) {
  const last = await lastTime(console, tournaments);
  /** @type {{people: PersonEntry[]}} */
  const { people } = await console.link.askAll("people");
  const here = people.filter(({ guest, bot }) => !guest && !bot).length;
  const players = Math.min(256, Math.max(here, last ? last.entrants : 0)) || usualPlayers;
  const recent = await recentMatches(console);
  const evening = { houseRules, seasons, players: Math.max(2, players), recent };
  // The head count is left out, or the form would be rebuilt while it is being filled in.
  return [["new", houseRules, seasons, last && last.id], () => [
    last ? sameAgainRow(creatorFor(console), last, seasons) : "",
    newTournamentForm(creatorFor(console), evening),
    tournaments.length > 0
      ? button(say("menu.cancel"), () => show(console, undefined), "quiet") : "",
    seasonSection(console, seasons)]];
}

/** @type {import("./admin_parts.js").Tab} */
export async function tournamentTab(console, status) {
  /** @type {[{tournaments: TournamentEntry[]}, {seasons: SeasonEntry[]}]} */
  const [{ tournaments }, { seasons }] = await Promise.all(
    [console.link.ask("tournaments", { limit: 100 }), console.link.ask("seasons")]);
  const entry = chosen !== "new" && (tournaments.find(({ id }) => id === chosen) || tournaments[0]);
  if (!entry) return formView(console, status, tournaments, seasons);

  /** @type {Tournament} */
  const tournament = await console.link.askAll("tournament", { id: entry.id }, "matches");
  const isOver = tournament.phase === "finished";
  const last = isOver && await lastTime(console, tournaments);
  const endsAt = tournament.phase !== "running" ? "" : timeAfter(minutesLeft(tournament,
    minutesPerMatch(await recentMatches(console), Number(tournament.rules.first_to))));
  // The clocks are left out, or the page would be rebuilt under the organiser's finger.
  const data = JSON.stringify([tournament, tournaments, seasons, endsAt], (key, value) =>
    key === "ready_in" ? 0 : key === "time_left" ? Math.ceil(value / ticksPerSecond / 60) : value);
  const create = creatorFor(console);
  const mayContinue = qualifierCount(tournament) >= 2
    && !tournaments.some(({ after, cancelled }) => after === entry.id && !cancelled);
  const another = () => show(console, "new");
  return [data, () => [
    last ? sameAgainRow(create, last, seasons) : "",
    isOver ? buttons(
      mayContinue && [say("admin.continue"), () => askToContinue(create, tournament, seasons)],
      [say("admin.new_tournament"), another]) : "",
    ...new TournamentPanel(console, tournament, seasons).parts(endsAt),
    seasonSection(console, seasons),
    section(say("admin.other_tournaments"), tournaments.filter((each) => each !== entry)
      .map((each) =>
        row(each.name, tournamentText(each), () => show(console, each.id), phaseText(each)))),
    isOver ? "" : button(say("admin.new_tournament"), another, "quiet")]];
}
