// These tabs control the rooms with their lines, and the TV.
import { askFor, button, buttons, choose, field, risky, row, section } from "./admin_parts.js";
import { make } from "./dom.js";
import { dotted, roomTitle, say } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

/** @param {Console} console @param {PersonEntry} person */
function placeRow({ send }, { name, doing, position = 0 }) {
  const move = (/** @type {number} */ to) =>
    send("organise", { action: "move", name, position: to });
  const note = position ? say("room.queued", position) : say(`room.${doing}`);
  return row(name, note, doing === "playing" ? undefined : () => choose(name, note, [
    position > 1 && [say("admin.to_front"), () => move(1)],
    position > 2 && [say("admin.move_up"), () => move(position - 1)],
    [say("admin.skip"), () => send("organise", { action: "skip", name })],
  ]));
}

/** @param {Console} console @param {RoomEntry} entry @param {PersonEntry[]} people */
function roomSection(console, entry, people) {
  const { room, locked, tournament, queue_held: isHeld } = entry;
  const act = (/** @type {string} */ action) => console.send("organise", { action, room });
  const inside = people.filter((person) => person.room === room);
  const placed = inside.filter(({ doing }) => doing !== "watching")
    .sort((a, b) => (a.position || 0) - (b.position || 0));
  const watching = inside.length - placed.length;
  return section(roomTitle(entry), [
    make("p", "hint", dotted(locked && say("page.locked"), isHeld && say("admin.held"),
      watching && say("rooms.watching", watching))),
    ...placed.map((person) => tournament ? row(person.name, "") : placeRow(console, person)),
    buttons(
      !locked && [say("admin.show_on_tv"), () => act("tv")],
      !tournament && (isHeld || placed.some(({ position }) => position)) && [
        say(isHeld ? "admin.release_queue" : "admin.hold_queue"),
        () => act(isHeld ? "release_queue" : "hold_queue")],
      !tournament && risky("admin.close_room", room, () => act("close_room"))),
  ]);
}

/** @type {import("./admin_parts.js").Tab} */
export async function roomsTab(console) {
  /** @type {[{rooms: RoomEntry[]}, {people: PersonEntry[]}]} */
  const [{ rooms }, { people }] =
    await Promise.all([console.link.askAll("rooms"), console.link.askAll("people")]);
  return [[rooms, people], () => rooms.length === 0
    ? [section(say("page.rooms"), [], say("page.no_rooms"))]
    : rooms.map((entry) => roomSection(console, entry, people))];
}

/** @type {import("./admin_parts.js").Tab} */
export async function tvTab({ send }, { shows, room, chat_hidden: isChatHidden }) {
  /** @param {string} choice @param {string} [title] */
  const option = (choice, title = say(`admin.tv.${choice}`)) => {
    const element = row(title, say(`admin.tv.${choice}.help`),
      () => choice !== "replay" && send("organise", { action: "tv", shows: choice, room }));
    element.setAttribute("aria-pressed", String(choice === shows));
    return element;
  };
  const announce = () => askFor(say("admin.announce"), say("admin.announce.help"),
    [field(say("room.say"), "text", { maxLength: 300 })], say("admin.announce"),
    ({ text }) => send("organise", { action: "announce", text }));

  return [[shows, room, isChatHidden], () => [
    section(say("admin.tv"), [
      ...["auto", "grid", "tournament", "season", "tonight", "invitation"]
        .map((choice) => option(choice)),
      shows === "replay" ? option("replay") : "",
      room ? option("room", room) : "",
      Object.assign(make("a", "", say("admin.open_tv")), { href: "./", target: "_blank" })]),
    section(say("admin.everyone"), [
      button(say("admin.announce"), announce, "primary"),
      button(say(isChatHidden ? "admin.show_chat" : "admin.hide_chat"),
        () => send("organise", { action: isChatHidden ? "show_chat" : "hide_chat" }))]),
  ]];
}
