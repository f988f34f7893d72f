// The People tab lists who is here, and every player whom the server knows.
import { Pages } from "./admin_pages.js";
import { buttons, choose, risky, row, searchBox, section } from "./admin_parts.js";
import { doingText, openPerson, openPlayer, playerText } from "./admin_player.js";
import { askForRoster, renewCodes } from "./admin_roster.js";
import { fill, make } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

const pages = new Pages(20);
let showsAll = false;
let refresh = () => {};

// These two are never rebuilt, or a phone's keyboard would close while a name is being typed.
const lists = make("div", "stack");
const search = searchBox(() => {
  pages.rewind();
  refresh();
});

const letters = new Intl.Collator("en", { sensitivity: "base" });

/** Like the server's search, this ignores accents and case.
 * @param {string} name @param {string} part */
function hasPart(name, part) {
  for (let start = 0; start < name.length; start++) {
    for (let end = start + 1; end <= name.length; end++) {
      if (letters.compare(name.slice(start, end), part) === 0) return true;
    }
  }
  return false;
}

/** @param {boolean} isAll */
function show(isAll) {
  showsAll = isAll;
  search.value = "";
  pages.rewind();
  refresh();
}

/** @param {Console} console @param {PersonEntry} person @param {OrganiserStatus} status */
function personRow(console, person, { muted }) {
  const isMuted = muted.includes(person.name);
  return row(person.name, doingText(person), () => openPerson(console, person, isMuted),
    isMuted ? say("admin.muted") : person.bot ? say("page.bot") : "");
}

/** @param {Console} console @param {boolean} isOn */
function approvalSwitch({ send }, isOn) {
  const element = row(say("admin.require_approval"), say("admin.require_approval.help"),
    () => send("organise", { action: isOn ? "stop_approval" : "require_approval" }),
    say(isOn ? "menu.on" : "menu.off"));
  element.setAttribute("aria-pressed", String(isOn));
  return element;
}

/** @param {Console} console @param {PersonEntry[]} people @param {OrganiserStatus} status */
function presentParts(console, people, status) {
  /** @param {string[]} names @param {string} action */
  const liftable = (names, action) => names.map((name) => row(name, "", () => choose(
    name, "", [[say(`admin.${action}`), () => console.send("organise", { action, name })]])));
  return [
    section(say("admin.here", people.length),
      people.map((person) => personRow(console, person, status)), say("admin.nobody_here")),
    section(say("admin.banned"), liftable(status.banned, "unban")),
    section(say("admin.muted"), liftable(status.muted, "unmute")),
    buttons([say("admin.all_players"), () => show(true)],
      [say("admin.roster"), () => askForRoster(console)]),
    approvalSwitch(console, Boolean(status.needs_approval))];
}

/** @param {Console} console @param {PlayerEntry} player @param {PersonEntry[]} people */
function playerRow(console, player, people) {
  const person = people.find((each) => each.player === player.id);
  return row(player.name, playerText(player), () => openPlayer(console, player, person),
    player.banned ? say("admin.banned") : player.muted ? say("admin.muted") : "");
}

/** @type {import("./admin_parts.js").Tab} */
export async function peopleTab(console, status) {
  refresh = console.refresh;
  const name = search.value.trim() || undefined;
  /** @type {[{people: PersonEntry[]}, {players: PlayerEntry[], next?: number} | undefined]} */
  const [{ people }, found] = await Promise.all([console.link.askAll("people"),
    name || showsAll ? console.link.ask("players", { name, ...pages.keys }) : undefined]);

  fill(lists, [people, status.banned, status.muted, status.needs_approval, name, found], () => {
    if (!found) return presentParts(console, people, status);
    // The server's search finds only players, and a guest who is here may not be one.
    const guests = people.filter((person) => name && !person.player
      && !found.players.some((player) => player.name === person.name)
      && hasPart(person.name, name));
    return [
      section(say(name ? "admin.players" : "admin.all_players"), [
        ...guests.map((person) => personRow(console, person, status)),
        ...found.players.map((player) => playerRow(console, player, people))],
      say("admin.nobody_found")),
      pages.buttons(found.next, refresh),
      buttons([say("menu.back"), () => show(false)],
        !name && risky("admin.roster_codes", "", () => renewCodes(console)),
        !name && risky("admin.free_unused_names", "",
          () => console.send("organise", { action: "free_unused_names" })))];
  });
  return ["people", () => [search, lists]];
}
