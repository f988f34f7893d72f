// The game's own texts, in the browser's language.

import { fetchWords, languages } from "./catalogues.js";
import { modeOf } from "./modes.js";

export const ticksPerSecond = 60;

export const language = navigator.languages.flatMap((tag) =>
  languages.filter((code) => code.slice(0, 2) === tag.split("-")[0].toLowerCase()))[0] || "en";

/** @param {string} code */
const textsIn = (code) => new Map(fetchWords(code).split("\n").map((line) => {
  const [key, ...text] = line.split("=");
  return [key.trim(), text.join("=").trim()];
}));

let texts = textsIn(language);

/** A text that the language lacks is in English.
 * @param {string} key */
export function hasText(key) {
  if (!texts.has(key)) texts = new Map([...textsIn("en"), ...texts]);
  return texts.has(key);
}

/** @param {string} key @param {...(string | number)} values */
export function say(key, ...values) {
  const text = hasText(key) ? texts.get(key) : undefined;
  if (text === undefined) throw new Error(`There is no text for "${key}".`);
  return text.replace(/\{(\d)\}/g, (_, i) => String(values[i]));
}

/** Fills in the elements that name their text.
 * @param {ParentNode} root */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-say]")) {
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

/** @param {{pieces: number, attack: number}} totals @param {number} ticks */
export function rates({ pieces, attack }, ticks) {
  const seconds = Math.max(1, ticks / ticksPerSecond);
  return { pace: (pieces / seconds).toFixed(2), attack: (attack * 60 / seconds).toFixed(1) };
}

/** @param {import("./modes.js").Mode} mode */
const modeText = ({ isEndless, target: { goal, dig, time } }) => dotted(
  isEndless && say("goal.endless"), time && say("goal.time", clockText(time * ticksPerSecond)),
  dig && say("goal.dig", dig), goal && say("goal.sprint", goal));

/** @param {Table} table */
export const boardText = ({ preset, width, height }) =>
  `${say(`preset.${preset}`)} ${width}×${height}`;

/** No two tables read the same.
 * @param {Table} table */
export function tableText(table) {
  const { holes = 1, start_level: level = 1 } = table;
  return dotted(modeText(modeOf(table)), boardText(table), holes > 1 && say("page.holes", holes),
    level > 1 && say("page.start_level", level));
}

/** @param {Rules} rules */
export function rulesText(rules) {
  const mode = modeOf(rules);
  const game = dotted(boardText(rules), modeText(mode));
  return mode.isSolo ? game
    : dotted(mode.isRace ? say("game.race", game) : game, say("page.first_to", rules.first_to));
}

/** @param {TournamentRound} round */
export const roundText = ({ stage, number }) => say(`stage.${stage}`, number);

/** @param {{room: string, tournament?: RoomPurpose}} entry */
export const roomTitle = ({ room, tournament }) =>
  tournament ? dotted(tournament.name, roundText(tournament.round)) : room;

/** @param {TournamentEntry} tournament */
export const phaseText = ({ phase, cancelled }) => say(cancelled ? "tv.cancelled" : `tv.${phase}`);

/** @param {TournamentEntry} tournament */
export const tournamentText = ({ format, entrants }) =>
  dotted(say(`tv.format.${format}`), say("tv.entrants", entrants));

export const dates = new Intl.DateTimeFormat(language,
  { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
