// These open a tournament that follows another: the same again, or a knockout of its best.
import { askFor, checkField, field, numberField, row, selectField } from "./admin_parts.js";
import { currentSeason, seasonField } from "./admin_season.js";
import { dotted, say } from "./words.js";

/** @typedef {(request: object) => Promise<unknown>} Create */

const longestName = 24;

/** "Week 3" is followed by "Week 4", and "Cup" by "Cup 2".
 * @param {string} name */
function nextName(name) {
  const [, stem, digits] = /^(.*?)(\d{1,3})$/.exec(name) || ["", `${name} `, "1"];
  const number = String(Number(digits) + 1);
  return [...stem].slice(0, longestName - number.length).join("") + number;
}

/** @param {Create} create @param {Tournament} last @param {SeasonEntry[]} seasons */
export function sameAgainRow(create, last, seasons) {
  const { format, rules, seeding, minutes, rounds, third_place: thirdPlace } = last;
  const name = nextName(last.name);
  const season = last.season && currentSeason(seasons, last.season);
  const element = row(say("admin.same_again"),
    dotted(name, say(`tv.format.${format}`), season && season.name), () => create({
      name, format, rules, minutes, rounds, third_place: thirdPlace,
      // Seeds that were given by hand were for last time's entrants.
      seeding: seeding === "manual" ? "rating" : seeding,
      final_first_to: last.final_first_to, no_show: last.no_show,
      matches_at_once: last.matches_at_once, season: season ? season.id : undefined,
    }));
  element.classList.add("suggested");
  return element;
}

/** Returns how many of its players could go on to a knockout.
 * @param {Tournament} tournament */
export const qualifierCount = ({ phase, standings }) => phase !== "finished" ? 0
  : standings.filter(({ place, withdrawn }) => place && !withdrawn).length;

/** @param {Create} create @param {Tournament} earlier @param {SeasonEntry[]} seasons */
export function askToContinue(create, earlier, seasons) {
  const count = qualifierCount(earlier);
  const usual = count >= 16 ? 8 : count >= 4 ? 4 : 2;
  const name = [...say("admin.finals_name", earlier.name)].slice(-longestName).join("").trim();
  askFor(say("admin.continue"), [say("admin.continue.help"),
    earlier.season ? say("admin.continue.season") : ""].join(" "), [
    numberField("top", usual, 2, count),
    field(say("name.field"), "name", { value: name }),
    selectField(say("admin.format"), "format",
      ["single", "double"].map((format) => [format, say(`tv.format.${format}`)])),
    checkField(say("admin.third_place"), "third_place"),
    seasonField(seasons, earlier.season || ""),
  ], say("tournament.continue"), (values) => create({
    name: values.name, format: values.format, after: earlier.id, top: Number(values.top),
    third_place: values.format === "single" && "third_place" in values,
    // After a time trial, the duels get the house rules.
    rules: earlier.format === "time_trial" ? undefined : earlier.rules,
    no_show: earlier.no_show, season: values.season || undefined,
  }));
}
