// The form that opens a tournament.
import {
  button, checkField, field, form, numberField, section, selectField, tell,
} from "./admin_parts.js";
import {
  longestSuggestedTrial, minutesFor, minutesPerMatch, suggestion, timeAfter,
} from "./admin_plan.js";
import { seasonField } from "./admin_season.js";
import { find, make, setText } from "./dom.js";
import { modeText, say } from "./words.js";

/**
 * @typedef {object} Evening What the form starts from.
 * @property {Partial<Rules>} houseRules
 * @property {SeasonEntry[]} seasons
 * @property {number} players How many are expected.
 * @property {MatchEntry[]} recent
 */

const formats = ["swiss", "round_robin", "time_trial", "single", "double", "timed"];
const soloModes = [{ goal: 40 }, { goal: 20 }, { dig: 10 }, { time: 120 }];

/** @param {string} format */
const formatOption = (format) => make("label", "row option",
  Object.assign(make("input", ""), { type: "radio", name: "format", value: format }),
  make("div", "", make("b", "", say(`tv.format.${format}`)),
    make("small", "", say(`admin.format.${format}`)), make("small", "estimate")),
  make("span", "badge", say("admin.suggested")));

/** Each value's text is `prefix`.value.
 * @param {string} label @param {string} name @param {string} prefix @param {string[]} values
 * @param {string} [chosen] */
const listField = (label, name, prefix, values, chosen) =>
  selectField(label, name, values.map((value) => [value, say(`${prefix}.${value}`)]), chosen);

/** @param {Record<string, string>} values */
function requestFrom(values) {
  const { name, format, seeding, preset, season, more, mode } = values;
  const numbers = (/** @type {string[]} */ keys) =>
    Object.fromEntries(keys.map((key) => [key, Number(values[key])]));
  const solo = format === "time_trial"
    && { players: 1, goal: 0, dig: 0, time: 0, ...JSON.parse(mode) };
  return {
    name, format, seeding, season: season || undefined,
    third_place: format === "single" && "third_place" in values,
    rules: {
      preset, ...numbers(["first_to", "level", "width", "height"]), ...solo,
      ...JSON.parse(more || "{}"),
    },
    ...numbers(["minutes", "rounds", "final_first_to", "no_show", "matches_at_once"]),
  };
}

/** Keeps the suggestion, the estimates and the fields on show in step with what is typed.
 * @param {HTMLFormElement} element @param {MatchEntry[]} recent */
function followChoices(element, recent) {
  const input = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (find(`[name="${name}"]`, element));
  const number = (/** @type {string} */ name) =>
    Number(input(name).value) || Number(input(name).min);
  /** What the organiser has set is never changed for them. */
  const touched = new Set();
  const offer = (/** @type {string} */ name, /** @type {number} */ value) => {
    if (!touched.has(name)) input(name).value = String(value);
  };
  const others = find(".other-formats", element);

  const update = () => {
    const [players, available] = [number("players"), number("available")];
    const matchMinutes = minutesPerMatch(recent, number("first_to"));
    const suggested = suggestion(players, available, matchMinutes);
    const format = touched.has("format") ? String(new FormData(element).get("format"))
      : suggested.format;
    const lengthOf = (/** @type {string} */ each) => touched.has("minutes") ? number("minutes")
      : each === "time_trial" ? Math.min(available, longestSuggestedTrial) : available;
    offer("rounds", suggested.rounds);
    offer("minutes", lengthOf(format));

    for (const each of formats) {
      const radio = /** @type {HTMLInputElement} */ (find(`[value="${each}"]`, element));
      const option = /** @type {HTMLElement} */ (radio.parentElement);
      const minutes = minutesFor({ format: each, players, rounds: number("rounds"),
        minutes: lengthOf(each), atOnce: number("matches_at_once") }, matchMinutes);
      radio.checked = each === format;
      option.hidden = each !== format && !others.hidden;
      find(".badge", option).hidden = each !== suggested.format;
      setText(find(".estimate", option),
        say("admin.estimate", Math.ceil(minutes), timeAfter(minutes)));
    }
    const shownFor = {
      rounds: ["swiss"], minutes: ["timed", "time_trial"], mode: ["time_trial"],
      third_place: ["single"], final_first_to: ["single", "double"],
    };
    for (const [name, wanted] of Object.entries(shownFor))
      /** @type {HTMLElement} */ (input(name).parentElement).hidden = !wanted.includes(format);
  };
  element.addEventListener("input", ({ target }) => {
    touched.add(/** @type {HTMLInputElement} */ (target).name);
    update();
  });
  others.addEventListener("click", () => {
    others.hidden = true;
    update();
  });
  update();
}

/** @param {(request: object) => unknown} create @param {Evening} evening */
export function newTournamentForm(create, { houseRules, seasons, players, recent }) {
  const { preset, first_to: firstTo = 2, level = 1, width = 10, height = 20 } = houseRules;
  const element = form([
    field(say("name.field"), "name", { value: say("admin.default_name") }),
    make("div", "side-by-side", numberField("players", players, 2, 256),
      numberField("available", 45, 1, 720)),
    ...formats.map(formatOption),
    button(say("admin.other_formats"), () => {}, "other-formats"),
    numberField("rounds", 5, 1, 50),
    selectField(say("admin.mode"), "mode",
      soloModes.map((mode) => [JSON.stringify(mode), modeText(mode)])),
    numberField("minutes", 30, 1, 720),
    checkField(say("admin.third_place"), "third_place"),
    seasonField(seasons),
    make("details", "", make("summary", "", say("terminal.more")),
      numberField("first_to", firstTo, 1, 99, say("setup.first_to")),
      numberField("final_first_to", 3, 1, 99),
      listField(say("admin.seeding"), "seeding", "admin.seeding", ["rating", "random", "manual"]),
      numberField("no_show", 180, 1, 3600),
      numberField("matches_at_once", 0, 0, 128),
      listField(say("setup.preset"), "preset", "preset", ["classic", "modern", "league"], preset),
      numberField("level", level, 1, 20, say("setup.level")),
      numberField("width", width, 4, 16, say("setup.width")),
      numberField("height", height, 8, 30, say("setup.height")),
      field(say("admin.more_rules"), "more", { required: false, placeholder: '{"hold": false}' })),
  ], say("admin.tournament_create"), (values) => {
    try {
      create(requestFrom(values));
    } catch (notJson) {
      tell(say("admin.more_rules.bad"), true);
    }
  });
  followChoices(element, recent);
  return section(say("admin.new_tournament"), [element]);
}
