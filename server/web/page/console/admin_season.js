// The console's part for seasons: beginning one, changing it and ending it.
import { askFor, choose, field, risky, row, section, selectField, tell } from "./admin_parts.js";
import { dotted, say, scoringText } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

const usualPoints = [10, 8, 6, 5, 4, 3, 2, 1];

/** Returns the preferred season if it is still under way, and otherwise the newest that is.
 * @param {SeasonEntry[]} seasons @param {string} [preferred] */
export function currentSeason(seasons, preferred) {
  const open = seasons.filter(({ ended }) => !ended);
  return open.find(({ id }) => id === preferred) || open[0];
}

/** With no season to choose, there is no field.
 * @param {SeasonEntry[]} seasons @param {string} [chosen] If left out, it is the current one. */
export function seasonField(seasons, chosen) {
  const offered = seasons.filter(({ id, ended }) => !ended || id === chosen);
  /** @type {[string, string][]} */
  const choices = offered.map(({ id, name }) => [id, name]);
  return offered.length === 0 ? ""
    : selectField(say("admin.season"), "season", [...choices, ["", say("admin.no_season")]],
      chosen);
}

/** @param {string} title @param {{name: string, points: number[], best?: number}} season
 * @param {(keys: {name: string, points: number[], best?: number}) => Promise<unknown>} send */
function askForSeason(title, { name, points, best }, send) {
  askFor(title, say("admin.season.help"), [
    field(say("name.field"), "name", { value: name }),
    field(say("admin.points"), "points", { value: points.join(", ") }),
    field(say("admin.best"), "best",
      { type: "number", min: "1", max: "100", required: false, value: best ? String(best) : "" }),
  ], say("menu.done"), async (values) => {
    const typed = values.points.normalize("NFKC").split(/[\s,;、]+/).filter(Boolean);
    if (!typed.every((each) => /^\d+$/.test(each))) return tell(say("admin.points.bad"), true);
    return send(
      { name: values.name, points: typed.map(Number), best: Number(values.best) || undefined });
  });
}

/** @param {Console} console @param {SeasonEntry} season @param {boolean} isNewest */
function openSeason({ send }, season, isNewest) {
  const { id, name, ended } = season;
  const change = (/** @type {string} */ action, keys = {}) =>
    send("season_change", { id, action, ...keys });
  choose(name, scoringText(season), [
    [say("season.table"), () => location.assign(`season?id=${id}`), "primary"],
    isNewest && [say("admin.show_on_tv"),
      () => send("organise", { action: "tv", shows: "season" })],
    [say("admin.season_set"), () => askForSeason(name, season,
      (keys) => change("set", { ...keys, best: keys.best || 0 }))],
    ended ? [say("admin.season_reopen"), () => change("reopen")]
      : risky("admin.season_end", name, () => change("end")),
    risky("admin.season_delete", name, () => change("delete"))]);
}

/** @param {Console} console @param {SeasonEntry[]} seasons Newest first. */
export function seasonSection(console, seasons) {
  const shown = seasons.filter(({ ended }, i) => !ended || i < 2);
  const begin = () => askForSeason(say("admin.season_create"),
    { ...(seasons[0] || { points: usualPoints }), name: "" },
    (keys) => console.send("season_create", keys));
  return section(say("admin.seasons"), [
    ...shown.map((season) => row(season.name,
      dotted(season.ended && say("tv.finished"), scoringText(season)),
      () => openSeason(console, season, season === seasons[0]))),
    row(say("admin.season_create"), shown.length > 0 ? "" : say("admin.season_create.help"), begin),
  ]);
}
