// Chooses between the match and the lobby, as the page's URL and the stream direct.

import { options, roomKey, setServerPassword } from "./api.js";
import { find, findCanvas, setText } from "./dom.js";
import { LobbyScreen } from "./lobby.js";
import { MatchScreen } from "./match.js";
import { follow } from "./stream.js";
import { drawLogo } from "./tiles.js";
import { dotted, language, say, translate } from "./words.js";

/** How long the channel keeps a finished match up when no other begins. */
const lingerMs = 8000;

const roomName = (options.get("room") || "").trim();
const isOverlay = options.get("overlay") === "1";

document.documentElement.lang = language;
document.documentElement.classList.toggle("overlay", isOverlay);
translate(document);
const logos = new ResizeObserver((links) => links.forEach(({ target, contentRect }) =>
  drawLogo(findCanvas(".logo", target), contentRect.width)));
for (const link of document.querySelectorAll(".home")) logos.observe(link);
const match = new MatchScreen();
const lobby = new LobbyScreen();
/** @type {number | undefined} */
let lingering;

/** @param {"match" | "idle" | "refused"} view */
function show(view) {
  if (document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  if (view !== "match") document.title = "Rowduel";
  match.element.hidden = view !== "match";
  // An overlay with nothing to show is empty, unless whoever set it up has something to put right.
  lobby.element.hidden = isOverlay && view !== "refused";
}

function stopLingering() {
  clearTimeout(lingering);
  lingering = undefined;
}

/** @param {"idle" | "refused"} view @param {string} notice */
function leaveRoom(view, notice) {
  stopLingering();
  match.forgetRoom();
  lobby.announce(notice);
  show(view);
}

/** @param {boolean} isOnline */
function setOnline(isOnline) {
  find("#offline").hidden = isOnline;
  match.isFrozen = !isOnline;
}

/** @type {import("./stream.js").Listener} */
const listener = {
  opened() {
    setOnline(true);
    lobby.setReachable(true);
    lobby.announce(roomName ? "" : say("page.idle"));
    if (roomName) return;
    // A channel with no match says nothing, so the old one goes unless a snapshot comes at once.
    stopLingering();
    lingering = setTimeout(() => leaveRoom("idle", say("page.idle")), 300);
  },

  heard(message) {
    lobby.setReachable(true);
    match.hear(message);
    const { room } = match;
    if (!room || (message.type !== "snapshot" && message.type !== "patch")) return;
    if (roomName || room.isRunning || message.type === "snapshot") {
      stopLingering();
      show("match");
      setText(find("title"), dotted(room.name, "Rowduel"));
    }
    if (!roomName && !room.isRunning && lingering === undefined) {
      lingering = setTimeout(() => show("idle"), lingerMs);
    }
  },

  lost(refusal) {
    const isMissing = Boolean(refusal && refusal.code === "no_such_room");
    setOnline(isMissing);
    lobby.setReachable(isMissing);
    if (isMissing) leaveRoom("idle", say("page.missing", roomName));
  },
};

/** @param {import("./api.js").Refusal} refusal */
function passwordQuestion({ status, cause, retryIn = 0 }) {
  if (cause === "too_many_tries") return say("error.too_many_tries", "", retryIn);
  const question = status === 401 ? say("page.server_locked") : say("page.room_locked", roomName);
  return cause === "password_wrong" ? `${say("error.password_wrong")} ${question}` : question;
}

async function watch() {
  const query = {
    room: await roomKey(roomName),
    room_password: options.get("room_password") || "",
    features: "forget_chat",
  };
  for (;;) {
    const refusal = await follow(query, listener);
    const isServerLocked = refusal.status === 401;
    setOnline(true);
    lobby.setReachable(!isServerLocked);
    leaveRoom("refused", refusal.code === "bad_name" ? say("page.bad_name") : refusal.message);
    if (refusal.code !== "bad_password") return;
    const password = await lobby.askPassword(passwordQuestion(refusal));
    if (isServerLocked) setServerPassword(password);
    else query.room_password = password;
  }
}

watch();
