// The game's own texts, in the site's language.

import { textFile as file } from "./language.js";

export const ticksPerSecond = 60;

/** @param {string} id */
export const hasText = (id) => id in file.texts;

/** The text with {0}, {1}... filled in, in the plural form that its count calls for.
 * @param {string} id @param {...(string | number)} values */
export function say(id, ...values) {
  const fill = (/** @type {string} */ form) =>
    form.replace(/\{(\d)\}/g, (_, i) => String(values[i]));
  const text = file.texts[id];
  if (text === undefined) throw new Error(`There is no text for "${id}".`);
  if (typeof text === "string") return fill(text);
  const count = parseInt(fill(text.count), 10) || 0;
  return fill(text.forms[Number(text.formByCount[count < 100 ? count : 100 + count % 100])]);
}

export const language = say("page.language");

/** Sets the page's language, and fills in the elements that name their text. */
export function translate() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") || "");
  }
}

/** Joins those that have something to say.
 * @param {...(string | number | false | undefined)} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number} ticks @param {boolean} [isExact] */
export function clockText(ticks, isExact = false) {
  const pad = (/** @type {number} */ value) => String(Math.floor(value)).padStart(2, "0");
  const seconds = ticks / ticksPerSecond;
  const text = `${Math.floor(seconds / 60)}:${pad(seconds % 60)}`;
  return isExact ? `${text}.${pad((ticks % ticksPerSecond) * 100 / ticksPerSecond)}` : text;
}

/** Names each target that ends the game. A setting is a target if there is a text for that.
 * @param {Table | Partial<Rules>} settings */
export const modeText = (settings) => dotted(...Object.entries(settings).map(([name, value]) =>
  hasText(`target.${name}`) && Number(value) > 0 && say(`target.${name}`,
    name === "time" ? clockText(Number(value) * ticksPerSecond) : String(value))));

/** @param {Table} table */
export const boardText = ({ preset, width, height }) =>
  `${say(`preset.${preset}`)} ${width}×${height}`;

/** No two tables read the same.
 * @param {Table} table */
export function tableText(table) {
  if (table.day) return say("challenge.of_day", table.day);
  const { holes = 1, start_level: level = 1 } = table;
  return dotted(modeText(table) || say("goal.endless"), boardText(table),
    holes > 1 && say("page.holes", holes), level > 1 && say("page.start_level", level));
}

/** @param {Rules} rules */
export function rulesText(rules) {
  if (rules.players === 1) return dotted(boardText(rules), modeText(rules) || say("goal.endless"));
  // Only a race ends at a number of lines.
  const game = dotted(boardText(rules), modeText(rules.race ? rules : { ...rules, goal: 0 }));
  return dotted(rules.race ? say("game.race", game) : game,
    say("page.first_to", Number(rules.first_to)));
}

/** @param {TournamentRound} round */
export const roundText = ({ stage, number }) => say(`stage.${stage}`, number);

/** @param {{room: string, tournament?: RoomPurpose}} entry */
export const roomTitle = ({ room, tournament }) =>
  tournament ? dotted(tournament.name, roundText(tournament.round)) : room;

/** @param {TournamentEntry} tournament */
export const phaseText = ({ phase, cancelled }) => say(cancelled ? "tv.cancelled" : `tv.${phase}`);

/** @param {TournamentEntry & {round?: number, rounds?: number}} tournament */
export const tournamentText = ({ format, entrants, phase, round = 0, rounds = 0 }) =>
  dotted(say(`tv.format.${format}`), say("tv.entrants", entrants),
    phase === "running" && round > 0 && say("tv.round_of", round, rounds));

/** Says how a season adds its tournaments up.
 * @param {SeasonEntry} season */
export const scoringText = ({ points, best }) =>
  dotted(say("season.points", points.join(", ")), best && say("season.best", best));

export const days = new Intl.DateTimeFormat(language,
  { year: "numeric", month: "short", day: "numeric" });

export const dates = new Intl.DateTimeFormat(language,
  { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
