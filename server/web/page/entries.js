// One line of each of the site's lists.

import { linkTo } from "./api.js";
import { make } from "./dom.js";
import { asDownload } from "./password_form.js";
import { nameLink, playerLink } from "./player_link.js";
import {
  boardText, clockText, dates, dotted, language, roomTitle, rulesText, say, tableText,
  phaseText, tournamentText,
} from "./words.js";

/** @param {(Node | string)[]} title @param {string} note */
export const titled = (title, note) =>
  make("div", "about", make("div", "title", ...title), make("small", "", note));

/** @param {string} text @param {string} href */
export const titleLink = (text, href) => Object.assign(make("a", "room", text), { href });

/** @param {number} place @param {{name: string, player?: string}} entry @param {string} note
 * @param {...(Node | string)} figures */
export const rankedLine = (place, entry, note, ...figures) => make("div", "line",
  make("span", "rank", String(place)), titled([playerLink(entry)], note), ...figures);

/** @param {string | number} figure */
export const value = (figure) => make("b", "value", String(figure));

/** @param {HTMLElement[]} names @param {number[]} wins @param {Seat | null} winner */
function pairing(names, wins, winner) {
  names.forEach((name, i) => name.classList.toggle("victor", winner === "ab"[i]));
  const [first, second] = names;
  return second ? [first, make("span", "tally", wins.join(" – ")), second] : names;
}

/** @param {RoomEntry} entry */
export function roomLine(entry) {
  const { phase, locked, rules, spectators, queue, players, wins = [] } = entry;
  const isResting = phase === "waiting" || phase === "paused" || phase === "match_over";
  const status = locked ? "locked" : isResting ? phase : "live";
  const note = locked ? "" : dotted(rules && rulesText(rules),
    spectators && say("rooms.watching", spectators), queue && say("page.in_line", queue));
  const title = titleLink(roomTitle(entry), linkTo("", { room: entry.room }));
  return make("div", "line", titled([title, ...pairing(players.map(nameLink), wins, null)], note),
    make("span", `badge ${status}`, say(`page.${status}`)));
}

/** @param {string} replay */
const replayLink = (replay) =>
  Object.assign(make("a", "replay", say("replay.title")), { href: linkTo("play", { replay }) });

/** @param {ScoreEntry} entry */
const scoreValue = (entry) =>
  value(entry.by_time ? clockText(entry.ticks, true) : entry.score.toLocaleString(language));

/** @param {ScoreEntry} entry @param {number} place */
export function scoreLine(entry, place) {
  const note = dotted(dates.format(entry.ended_at * 1000), say("scores.solo_lines", entry.lines));
  return rankedLine(place, entry, note, scoreValue(entry),
    ...(entry.kept_back ? [] : [replayLink(entry.match)]));
}

/** @param {ScoreEntry} entry */
export const bestLine = (entry) => make("div", "line",
  titled([make("bdi", "", tableText(entry))], dates.format(entry.ended_at * 1000)),
  scoreValue(entry), replayLink(entry.match));

/** @param {RatingEntry} entry @param {number} place */
export function ratingLine(entry, place) {
  const { rating, wins, games, provisional } = entry;
  const note = dotted(say("page.record", wins, games), provisional && say("page.provisional"));
  return rankedLine(place, entry, note, value(provisional ? `${rating}?` : rating));
}

/** @param {TonightEntry} entry @param {number} place */
export function tonightLine(entry, place) {
  const { wins, games, streak, best_streak: best } = entry;
  return rankedLine(place, entry,
    dotted(say("page.record", wins, games), best > 1 && say("tv.best_streak", best)),
    streak > 1 ? make("span", "badge streak", say("hud.streak", streak)) : "", value(wins));
}

/** @param {TournamentEntry} entry */
export function tournamentLine(entry) {
  const { id, name, phase, champions = [] } = entry;
  const winners = champions.map(playerLink);
  for (const winner of winners) winner.classList.add("victor");
  return make("div", "line",
    titled([titleLink(name, linkTo("tournament", { id })), ...winners],
      dotted(dates.format(entry.created_at * 1000), tournamentText(entry))),
    make("span", `badge ${phase === "finished" ? "" : "live"}`, phaseText(entry)));
}

/** What the score line alone would not tell.
 * @param {MatchEntry} entry */
function endingOf({ players, winner, reason, voided, corrected }) {
  if (voided) return say("result.void");
  if (corrected) return say("page.corrected");
  if (reason === "forfeit") return say(winner ? "page.forfeit" : "result.unfinished");
  return players.length === 2 && !winner && say("result.draw");
}

/** @param {MatchEntry} entry */
export function matchLine(entry) {
  const game = entry.players.length === 2 ? boardText(entry)
    : dotted(tableText(entry), say("scores.solo_lines", entry.lines[0]));
  const note = dotted(endingOf(entry), dates.format(entry.ended_at * 1000), game);
  const file = asDownload(make("a", "replay", "↓"));
  file.href = linkTo(`api/matches/${encodeURIComponent(entry.id)}/replay`);
  file.title = say("page.download");
  file.setAttribute("aria-label", file.title);
  const { player_ids: ids = [] } = entry;
  const names = entry.players.map((name, i) => playerLink({ name, player: ids[i] }));
  return make("div", "line", titled(pairing(names, entry.wins, entry.winner), note),
    ...(entry.replay ? [replayLink(entry.id), file] : []));
}
