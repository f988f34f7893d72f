// This offers what the organiser can do to one person, with the rarer actions under More.
import {
  askFor, choose, field, inform, openSheet, risky, row, searchBox, tellFailure,
} from "./admin_parts.js";
import { fill, make } from "./dom.js";
import { dates, dotted, say } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */
/** @typedef {import("./admin_parts.js").Choice} Choice */
/** @typedef {(action: string, keys?: object) => Promise<any>} Act Acts on one person. */

const mergeChoicesShown = 6;

/** @param {PersonEntry} person */
export const doingText = ({ doing, room, position, connected }) => dotted(
  say(`admin.doing.${doing}`, room || "", position || 0), !connected && say("page.away"));

/** Says enough to tell two players with similar names apart.
 * @param {PlayerEntry} player */
export const playerText = ({ team, rating, games, connected, seen_at: seenAt }) => dotted(team,
  games > 0 && say("admin.player.rating", rating, games),
  connected ? say("admin.player.here")
    : seenAt > 0 && say("admin.player.seen", dates.format(seenAt * 1000)));

/** @param {Act} act @param {{name: string, muted: boolean, banned: boolean}} person
 * @param {boolean} isHere @returns {(Choice | false)[]} */
const usualChoices = (act, { name, muted, banned }, isHere) => [
  [say("admin.rename"), () => askFor(say("admin.rename.question", name), say("admin.rename.help"),
    [field(say("name.field"), "to", {})], say("admin.rename"),
    ({ to }) => act("rename", { to }))],
  [say(muted ? "admin.unmute" : "admin.mute"), () => act(muted ? "unmute" : "mute")],
  isHere && risky("admin.remove", name, () => act("remove")),
  banned ? [say("admin.unban"), () => act("unban")] : risky("admin.ban", name, () => act("ban")),
];

/** @param {Act} act @param {string} name */
async function showCode(act, name) {
  /** @type {OrganiserStatus | undefined} */
  const status = await act("make_code");
  if (!status || !status.code) return;
  const until = dates.format(Date.now() + status.code.seconds * 1000);
  inform(say("admin.code", name), say("admin.code.help", until),
    [make("p", "code", status.code.text)]);
}

/** @param {Console} console @param {PlayerEntry} one @param {PlayerEntry} other */
function askWhoStays({ send }, one, other) {
  /** @param {PlayerEntry} stays @param {PlayerEntry} goes @returns {Choice} */
  const keep = (stays, goes) => [say("admin.merge.keep", stays.name, goes.name),
    () => send("organise", { action: "give_name", player: stays.id, to: goes.name })];
  choose(say("admin.merge.which"), say("admin.merge.help"), [keep(one, other), keep(other, one)]);
}

/** @param {Console} console @param {PlayerEntry} player */
function askWhomToMerge(console, player) {
  const results = make("div", "stack");
  const search = searchBox(lookUp);
  async function lookUp() {
    /** @type {{players: PlayerEntry[]} | undefined} */
    const found = await console.link.ask("players",
      { name: search.value.trim() || undefined, limit: mergeChoicesShown + 1 }).catch(tellFailure);
    if (!found) return;
    const others = found.players.filter(({ id }) => id !== player.id).slice(0, mergeChoicesShown);
    fill(results, others, () => others.length === 0 ? [make("p", "hint", say("admin.nobody_found"))]
      : others.map((other) =>
        row(other.name, playerText(other), () => askWhoStays(console, player, other))));
  }
  openSheet(say("admin.give_name.question", player.name), say("admin.give_name.help"),
    [search, make("p", "problem"), results]);
  lookUp();
}

/** @param {Console} console @param {PlayerEntry} player @param {PersonEntry} [person] If here. */
export function openPlayer(console, player, person) {
  const { id, name, devices, has_pin: hasPin } = player;
  /** @type {Act} */
  const act = (action, keys) => console.send("organise", { action, player: id, ...keys });
  const more = () => choose(name,
    dotted(say("admin.player.devices", devices), hasPin && say("admin.player.has_pin")), [
      [say("profile.open"), () => location.assign(`player?id=${id}`)],
      [say("admin.set_team"), () => askFor(name, say("admin.set_team.help"),
        [field(say("admin.team"), "team", { value: player.team || "", required: false })],
        say("menu.done"), ({ team }) => act("set_team", { team: team.trim() || undefined }))],
      [say("admin.make_code"), () => showCode(act, name)],
      [say("admin.give_name"), () => askWhomToMerge(console, player)],
      hasPin && [say("admin.clear_pin"), () => act("clear_pin")],
      devices > 0 && risky("admin.sign_out", name, () => act("sign_out")),
      risky("admin.erase", name, () => act("erase"))]);
  choose(name, person ? dotted(doingText(person), person.address) : playerText(player),
    [...usualChoices(act, player, Boolean(person)), [say("menu.more"), more]]);
}

/** @param {Console} console @param {PersonEntry} person @param {boolean} muted */
export async function openPerson(console, person, muted) {
  const { name } = person;
  /** @type {{players: PlayerEntry[]} | undefined} */
  const found = !person.player ? { players: [] }
    : await console.link.askAll("players", { name, limit: 100 }).catch(tellFailure);
  if (!found) return;
  const player = found.players.find(({ id }) => id === person.player);
  if (player) {
    openPlayer(console, player, person);
  } else {
    /** @type {Act} */
    const act = (action, keys) => console.send("organise", { action, name, ...keys });
    choose(name, dotted(doingText(person), person.address),
      usualChoices(act, { name, muted, banned: false }, true));
  }
}
