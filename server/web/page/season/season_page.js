// The lasting page of one season: its players, teams and tournaments.
import { linkTo, read } from "./api.js";
import { fill, find, make } from "./dom.js";
import { rankedLine, titleLink, titled, value } from "./entries.js";
import { linkOption } from "./link.js";
import { List, wholeList } from "./list.js";
import { asDownload, readOrAsk } from "./password_form.js";
import { keepShowing } from "./record_page.js";
import { teamLine } from "./season_lines.js";
import { days, dotted, say, scoringText, translate } from "./words.js";

/** @param {SeasonStanding} standing */
const playerLine = (standing) => rankedLine(standing.place, standing,
  dotted(standing.team, say("season.attended", standing.attended),
    say("season.places", standing.places.map((place) => place || "–").join(", "))),
  value(standing.points));

const players = new List("season", playerLine, { pageSize: 100, key: "standings" });

/** @param {"tournament" | "season"} kind
 * @param {{id: string, name: string, created_at: number}} entry @param {string | false} [note] */
const linkLine = (kind, { id, name, created_at: at }, note) => make("div", "line",
  titled([titleLink(name, linkTo(kind, { id }))], dotted(days.format(at * 1000), note)));

/** @param {Season} season */
const headingParts = (season) => [
  make("h1", "", make("bdi", "", season.name)),
  make("p", "", dotted(say(season.ended ? "tv.finished" : "tv.running"), scoringText(season))),
  make("p", "", asDownload(Object.assign(make("a", "", say("tv.standings_csv")),
    { href: linkTo(`api/seasons/${season.id}/standings.csv`) })))];

/** @param {Season | undefined} season */
async function show(season) {
  document.title = dotted(season && season.name, "Rowduel");
  fill(find("#heading"), season, () => season ? headingParts(season) : []);
  find("#panels").hidden = !season;
  if (!season) return;
  players.filter = { id: season.id };
  await players.refresh();
  /** @type {{seasons: SeasonEntry[]}} */
  const { seasons } = await read("seasons", { limit: 100 });
  fill(find("#second"), [season, seasons], () => [
    wholeList(say("season.teams"), season.teams.map(teamLine)),
    wholeList(say("page.tournaments"), season.tournaments.map((each) =>
      linkLine("tournament", each, !each.counts && say("season.not_counted")))),
    wholeList(say("season.others"),
      seasons.filter(({ id }) => id !== season.id).map((each) => linkLine("season", each)))]);
}

translate();
find("h2", players.element).textContent = say("tv.standings");
find("#first").append(players.element);
keepShowing(() => readOrAsk("season", { id: linkOption("id"), limit: 0 }), show,
  say("season.none"));
