// One player's page: their rating over time, titles, bests, matches and opponents.
import { linkTo } from "./api.js";
import { fill, find, make } from "./dom.js";
import { bestLine, matchLine, titleLink, titled, value } from "./entries.js";
import { linkOption } from "./link.js";
import { List, wholeList } from "./list.js";
import { readOrAsk } from "./password_form.js";
import { playerLink } from "./player_link.js";
import { keepShowing } from "./record_page.js";
import { days, dotted, say, translate } from "./words.js";

const query = linkOption("name") ? { name: linkOption("name") }
  : { id: linkOption("id") || "none" };
const matches = new List("matches", matchLine, { pageSize: 10, hidesWhenEmpty: true });

/** @param {string} label @param {number | string} figure */
const figureOf = (label, figure) =>
  make("div", "", make("dt", "caption", say(label)), make("dd", "", String(figure)));

/** The matches are evenly spaced, since a club's come in bursts a week apart.
 * @param {{at: number, rating: number}[]} history */
function ratingGraph(history) {
  const ratings = history.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const margin = (highest - lowest) / 10 + 1;
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox",
    `0 ${-highest - margin} ${ratings.length - 1} ${highest - lowest + 2 * margin}`);
  picture.setAttribute("preserveAspectRatio", "none");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", say("page.player.history", lowest, highest));
  picture.appendChild(document.createElementNS(namespace, "polyline"))
    .setAttribute("points", ratings.map((rating, i) => `${i},${-rating}`).join(" "));
  return make("figure", "", picture, ...[history[0], history[history.length - 1]].map(
    ({ at, rating }) => make("span", "", dotted(days.format(at * 1000), rating))));
}

/** @param {PlayerRecord} player */
function headingParts({ name, team, rating, provisional, games, wins, history = [] }) {
  return [
    make("h1", "", make("bdi", "", name)),
    team ? make("p", "", team) : "",
    make("dl", "", figureOf("page.player.rating", provisional ? `${rating}?` : rating),
      figureOf("page.player.games", games), figureOf("page.player.wins", wins)),
    provisional ? make("p", "", say("page.player.provisional")) : "",
    history.length > 1 ? ratingGraph(history) : ""];
}

/** @param {PlayerRecord} player */
function listsOf({ titles = [], opponents = [], bests = [] }) {
  return [
    wholeList(say("page.player.titles"), titles.map(({ kind, id, name, at }) =>
      make("div", "line", titled([titleLink(name, linkTo(kind, { id }))],
        dotted(say(kind === "season" ? "page.season" : "tournament.title"),
          days.format(at * 1000)))))),
    wholeList(say("page.player.opponents"), opponents.map((opponent) => {
      const { wins, draws, losses } = opponent;
      return make("div", "line",
        titled([playerLink(opponent)], say("page.record", wins, wins + draws + losses)),
        value((draws ? [wins, draws, losses] : [wins, losses]).join("–")));
    })),
    wholeList(say("page.player.bests"), bests.map(bestLine))];
}

/** @param {PlayerRecord | undefined} player */
async function show(player) {
  document.title = dotted(player && player.name, "Rowduel");
  fill(find("#heading"), player, () => player ? headingParts(player) : []);
  fill(find("#second"), player, () => player ? listsOf(player) : []);
  find("#panels").hidden = !player;
  if (!player) return;
  matches.filter = { player: player.id };
  await matches.refresh();
}

translate();
find("#first").append(matches.element);
keepShowing(() => readOrAsk("player", query), show, say("page.player.missing"));
