// The console's list of people, and what can be done to each.
import { askFor, choose, field, risky, row, section } from "./admin_parts.js";
import { dotted, say } from "./words.js";

/** @param {PersonEntry} person */
const doingText = ({ doing, room, position, connected }) => dotted(
  say(`admin.doing.${doing}`, room || "", position || 0), !connected && say("page.away"));

/** @param {import("./admin_parts.js").Console} console @param {PersonEntry} person
 * @param {boolean} isMuted */
function openPerson({ send }, person, isMuted) {
  const { name, guest, address } = person;
  /** @param {string} action @param {object} [keys] */
  const act = (action, keys) => send("organise", { action, name, ...keys });
  /** @param {string} key @param {(typed: string) => Promise<unknown>} submit
   * @returns {import("./admin_parts.js").Choice} */
  const withName = (key, submit) => [say(key), () => askFor(
    say(`${key}.question`, name), say(`${key}.help`),
    [field(say("name.field"), "typed", { maxLength: 24 })], say("menu.done"),
    ({ typed }) => submit(typed))];

  choose(name, dotted(doingText(person), address), [
    [say(isMuted ? "admin.unmute" : "admin.mute"), () => act(isMuted ? "unmute" : "mute")],
    withName("admin.rename", (to) => act("rename", { to })),
    !guest && withName("admin.give_name", (lost) => act("give_name", { name: lost, to: name })),
    risky("admin.remove", name, () => act("remove")),
    risky("admin.ban", name, () => act("ban")),
  ]);
}

/** @type {import("./admin_parts.js").Tab} */
export async function peopleTab(console) {
  /** @type {[{people: PersonEntry[]}, OrganiserStatus]} */
  const [{ people }, { banned, muted }] = await Promise.all(
    [console.link.askAll("people"), console.link.ask("organise", { action: "status" })]);
  /** @param {string[]} names @param {string} action */
  const liftable = (names, action) => names.map((name) => row(name, "", () => choose(
    name, "", [[say(`admin.${action}`), () => console.send("organise", { action, name })]])));

  return [[people, banned, muted], () => [
    section(say("admin.here", people.length), people.map((person) => {
      const isMuted = muted.includes(person.name);
      return row(person.name, doingText(person), () => openPerson(console, person, isMuted),
        isMuted ? say("admin.muted") : person.bot ? say("page.bot") : "");
    }), say("admin.nobody_here")),
    section(say("admin.banned"), liftable(banned, "unban")),
    section(say("admin.muted"), liftable(muted, "unmute")),
  ]];
}
