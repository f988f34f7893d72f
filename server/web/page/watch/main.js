// Chooses between the match and the lobby, as the page's URL and the stream direct.

import {
  keepServerPassword, linkTo, roomKey, serverPassword, setServerPassword, tryNextPassword,
} from "./api.js";
import { noteGuests } from "./connection_help.js";
import { find, setText } from "./dom.js";
import { linkOption } from "./link.js";
import { LobbyScreen } from "./lobby.js";
import { MatchScreen } from "./match.js";
import { askPassword } from "./password_form.js";
import { overlays } from "./spectator.js";
import { follow } from "./stream.js";
import { Tv } from "./tv.js";
import { whyUnfit } from "./unfit.js";
import { keepScreenOn } from "./wake_lock.js";
import { DownloadError } from "./wasm.js";
import { say, translate } from "./words.js";

/** How long the channel keeps a finished match up when no other begins. */
const lingerMs = 8000;
const announcementMs = 20000;
const replayRetryMs = 3000;
const redrawMs = 250;

const roomName = linkOption("room").trim();
const isOverlay = overlays.indexOf(linkOption("overlay")) > 0;
const isGrid = linkOption("grid") === "1";
const replayId = linkOption("replay");
/** A phone follows one match, unless its link asks for the grid. */
const isLargeScreen = matchMedia("(min-width: 900px) and (orientation: landscape)").matches;
const isRecords = location.pathname.endsWith("/records");

document.documentElement.classList.toggle("overlay", isOverlay);
document.documentElement.classList.toggle("records", isRecords);
find(`nav [data-path="${isRecords ? "records" : ""}"]`).setAttribute("aria-current", "page");
translate();
const match = new MatchScreen();
const lobby = new LobbyScreen(isRecords);
/** Only the channel has one: the other links show just what they name. */
const tv = roomName || isOverlay || isRecords || isGrid || replayId ? undefined
  : new Tv(isLargeScreen);
if (tv) find("#live").addEventListener("click", () => tv.watchAnyway());
// Someone who has scrolled down to the lists is told when there is a match above them.
new IntersectionObserver((changes) => document.body.classList.toggle(
  "is-scrolled", changes[changes.length - 1].intersectionRatio < 0.4), { threshold: 0.4 })
  .observe(match.element);
/** @type {number | undefined} */
let lingering;

/** @type {number | undefined} */
let announcing;
/** What the stream calls for.
 * @type {"match" | "idle" | "refused" | undefined} */
let streamView;
let canShowMatches = true;

/** @param {"match" | "idle" | "refused"} view */
function show(view) {
  streamView = view;
  layOut();
}

/** @returns {import("./tv.js").Picture | "refused" | undefined} */
function chosenView() {
  if (!streamView || streamView === "refused") return streamView;
  // A match that is out of sight gets no frames, and its view would be old.
  if (tv && (match.element.hidden || document.hidden)) match.spectator.refresh(false);
  const view = tv ? tv.viewFor(streamView, match.room, match.view)
    : isGrid ? "grid" : replayId ? "replay" : streamView;
  return canShowMatches || view === "event" ? view : "idle";
}

function layOut() {
  const view = chosenView();
  if (!view) return;
  match.showGrid(view === "grid");
  match.showReplay(view !== "replay" ? "" : tv ? tv.replay : replayId)
    .catch(() => {
      announce(say("error.no_replay"));
      setTimeout(() => match.forgetReplay(), replayRetryMs);
    });
  // An overlay with nothing to show is empty, unless whoever set it up has something to put right.
  lobby.element.hidden = isOverlay && view !== "refused" && canShowMatches;
  if (document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  if (view !== "match") document.title = "Rowduel";
  match.element.hidden = !["match", "grid", "replay"].includes(view) || isRecords;
  find("#event").hidden = view !== "event";
  find("#live").setAttribute("href", isRecords ? linkTo("") : "#match");
  if (tv) tv.draw(match.view);
  lobby.refresh();
}

/** @param {string} text */
function announce(text) {
  setText(find("#announcement"), text);
  clearTimeout(announcing);
  announcing = setTimeout(() => setText(find("#announcement"), ""), announcementMs);
}

function stopLingering() {
  clearTimeout(lingering);
  lingering = undefined;
}

/** @param {"idle" | "refused"} view @param {string} notice */
function leaveRoom(view, notice) {
  stopLingering();
  match.room = undefined;
  document.body.classList.remove("is-live");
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
    keepServerPassword();
    if (tv) tv.reset();
    setOnline(true);
    lobby.setReachable(true);
    lobby.announce(roomName ? "" : say("page.idle"));
    if (roomName) return;
    // A channel with no match says nothing, so the old one goes unless a snapshot comes at once.
    stopLingering();
    lingering = setTimeout(() => leaveRoom("idle", say("page.idle")), 300);
  },

  heard(message, line) {
    lobby.setReachable(true);
    if (canShowMatches) match.hear(message, line);
    const { room } = match;
    if (tv) tv.hear(message, room);
    if (tv && message.type === "tv") match.forgetReplay();
    if (message.type === "notice" && message.kind === "announcement") announce(message.text);
    if (message.type === "left") return leaveRoom("idle", say("page.idle"));
    if (!room || (message.type !== "snapshot" && message.type !== "patch")) return;
    document.body.classList.toggle("is-live", room.isRunning);
    if (roomName || room.isRunning || message.type === "snapshot") {
      stopLingering();
      show("match");
    }
    if (!roomName && !room.isRunning && lingering === undefined) {
      lingering = setTimeout(() => show("idle"), lingerMs);
    }
  },

  lost(refusal) {
    if (refusal && refusal.retry_in) {
      return leaveRoom("refused", say("error.too_many_tries", "", refusal.retry_in));
    }
    const isMissing = Boolean(refusal && refusal.code === "no_such_room");
    setOnline(isMissing);
    lobby.setReachable(isMissing);
    if (isMissing) leaveRoom("idle", say("page.missing", roomName));
  },
};

async function watch() {
  const query = {
    room: await roomKey(roomName),
    room_password: linkOption("room_password"),
    features: `notices,tournaments${isGrid || (tv && isLargeScreen) ? ",grid" : ""}`,
  };
  for (let hasAsked = false; ;) {
    const refusal = await follow(query, listener);
    const isServerLocked = refusal.cause === "server_password";
    if (isServerLocked && tryNextPassword()) continue;
    if (!isServerLocked && query.room_password.includes("+") && !hasAsked) {
      query.room_password = query.room_password.replace(/\+/g, " ");
      continue;
    }
    setOnline(true);
    lobby.setReachable(!isServerLocked);
    leaveRoom("refused", refusal.code === "bad_name" ? say("page.bad_name") : refusal.message);
    if (refusal.code !== "bad_password") return;
    const hasGuessed = isServerLocked ? serverPassword() !== ""
      : refusal.cause === "password_wrong";
    const question = isServerLocked ? say("error.server_password")
      : say("page.room_locked", roomName);
    const password = await askPassword(question, hasGuessed);
    hasAsked = true;
    if (isServerLocked) setServerPassword(password);
    else query.room_password = password;
  }
}

if (tv) {
  setInterval(() => {
    if (lobby.isReachable) tv.refresh();
    layOut();
    tv.draw(match.view);
    noteGuests(tv.hasGuests(match.room));
  }, redrawMs);
}
// The records show no match, and are spared the download.
if (!isRecords) {
  keepScreenOn("watching", !isOverlay);
  match.start().then(layOut, (error) => {
    canShowMatches = false;
    const cause = whyUnfit();
    setText(find("#unfit"), error instanceof DownloadError ? say("watch.not_built")
      : `${say(...cause)} ${say("unfit.lists_work")}`);
    find("#unfit").hidden = false;
    if (streamView === "refused") layOut();
    else leaveRoom("idle", "");
    if (!(error instanceof DownloadError) && cause[0] === "unfit.failed") throw error;
  });
}
watch();
