// Starts the game, and joins it to the page. All that the game decides, it decides in game.wasm.

import { listenToBack, showInAddressBar } from "./address_bar.js";
import { read, serverPassword } from "./api.js";
import { botServices } from "./bot_worker.js";
import { find, findCanvas, setText } from "./dom.js";
import { Painter } from "./draw.js";
import { fileServices } from "./files.js";
import { listenToKeys, pollGamepads } from "./keys.js";
import { linkOption } from "./link.js";
import { restoreFromCookie } from "./remembered.js";
import { Screen } from "./screen.js";
import { socketServices } from "./sockets.js";
import { Speaker } from "./sound.js";
import { becomePlayingTab, isOpenElsewhere, isPlayingTab } from "./tabs.js";
import { drawLogos } from "./tiles.js";
import {
  followInputDevice, holdPageStill, ignoreStrayTaps, listenToButtons, listenToPainting,
  listenToSwipes,
} from "./touch.js";
import { DownloadError, Program, loadModule } from "./wasm.js";

/** A hidden tab gets no frames, and must still answer the server. */
const hiddenStepMs = 250;
const isFromReplayLink = linkOption("replay") !== "";

/** @type {WebAssembly.Module} */
let gameModule;
/** @type {View | undefined} */
let view;
let answer = "";
let isRunning = false;
let isRefreshing = false;
let mustRedraw = true;

const game = new Program({
  ...fileServices,
  ...botServices(() => gameModule),
  ...socketServices(update),
  answer(text) {
    answer = text;
  },
  show(json) {
    view = JSON.parse(json);
  },
});
const painter = new Painter(game);
const speaker = new Speaker(game);
const screen = new Screen(send, say, (icon) => painter.icon(icon));
const boards = findCanvas("#boards");
/** @type {DOMRectReadOnly | undefined} */
let boardsSize;

const isTitle = () => Boolean(view && view.page && view.page.shape === "title");

function update() {
  if (!isRunning) return;
  if (isFromReplayLink || isPlayingTab()) return game.exports.update(performance.now());
  // Another tab has taken over. Loading again drops the connections but keeps the seat for it.
  isRunning = false;
  location.reload();
}

/** @param {string} key */
function say(key) {
  game.give(key);
  game.exports.say();
  return answer;
}

/** @param {Input} input @param {Event} [event] */
function send(input, event) {
  if (!isRunning) return;
  game.give(JSON.stringify({ ...input, at: event ? event.timeStamp : performance.now() }));
  game.exports.input();
  // At once, so that a move does not wait for the next frame to be sent.
  update();
  // A menu follows at once too, so that the next key finds the right field focused. After a text it
  // is shown even if it is the same, since the field may hold what the game refused.
  if (view && (view.page || view.card) && !isRefreshing) refresh(input.type === "text");
}

/** @param {boolean} isForced */
function refresh(isForced) {
  const before = view;
  if (!game.exports.refresh(isForced) || !view) return;
  if (view !== before || isForced) {
    // Moving the focus sends an input.
    isRefreshing = true;
    screen.show(view);
    isRefreshing = false;
    showInAddressBar(view, isFromReplayLink);
    // A tab that only showed a replay must start again as one that plays.
    if (isFromReplayLink && isTitle()) location.replace("play");
    if (view.page || !before) translate();
  }
  if (view.hasBoards && boardsSize && !document.hidden) painter.paint(boards, boardsSize, isForced);
  const wells = JSON.stringify(painter.wells);
  if (wells !== boards.dataset.wells) boards.dataset.wells = wells;
}

function translate() {
  document.documentElement.lang = say("page.language");
  for (const element of document.querySelectorAll("[data-say]")) {
    setText(element, say(element.getAttribute("data-say") || ""));
  }
}

function runFrame() {
  if (!isRunning) return;
  requestAnimationFrame(runFrame);
  if (pollGamepads(send)) speaker.wake();
  update();
  refresh(mustRedraw);
  mustRedraw = false;
  speaker.feedMusic();
}

function listen() {
  new ResizeObserver(([{ contentRect }]) => {
    boardsSize = contentRect;
    mustRedraw = true;
  }).observe(boards);
  // A phone may take a canvas's memory back while the page is out of sight.
  boards.addEventListener("contextrestored", () => { mustRedraw = true; });
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.wake());
  document.addEventListener("visibilitychange", () => {
    send({ type: "focus_lost" });
    mustRedraw = true;
  });
  find("#pause").addEventListener("click", () => send({ type: "press", control: "pause" }));
  listenToBack(() => {
    const wasTitle = isTitle();
    send({ type: "press", name: "Esc" });
    mustRedraw = true;
    return !wasTitle;
  });
  listenToKeys(send);
  listenToButtons(send);
  listenToSwipes(() => view && view.swipes && painter.wells[0] ? painter.wells[0].width : 0,
    (...path) => {
      game.exports.swipe(...path);
      update();
    });
  listenToPainting(() => view && view.isEditable ? painter.wells[0] : undefined, send);
  holdPageStill();
  ignoreStrayTaps();
  followInputDevice();
  setInterval(() => {
    update();
    // The tab's title tells a player who waits elsewhere that it is their turn.
    if (document.hidden) refresh(false);
  }, hiddenStepMs);
}

/** Returns once the player has asked to play in this tab. */
function offerToTakeOver() {
  const notice = find("#elsewhere");
  notice.hidden = false;
  return new Promise((done) => find("button", notice).addEventListener("click",
    () => done(notice.hidden = true), { once: true }));
}

/** The page's link, as others on the network would write it. */
async function sharedPage() {
  const own = new URL(".", location.origin + location.pathname).href;
  if (!/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname)) return own;
  return (await read("server").catch(() => ({}))).page || own;
}

/** How this browser is listed among the player's devices, such as "Safari, iPhone". */
function deviceLabel() {
  /** @param {string[]} names Most browsers also name those that come later in such a list. */
  const firstOf = (names) => names.find((name) => navigator.userAgent.includes(name));
  const browser = firstOf(["Edg", "Firefox", "Chrome", "Safari"]) || "Browser";
  const system = firstOf(["iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux"]);
  return [browser === "Edg" ? "Edge" : browser, system].filter(Boolean).join(", ");
}

async function start() {
  const link = {
    room: linkOption("room"), replay: linkOption("replay"), password: serverPassword(),
    roomPassword: linkOption("room_password"), code: linkOption("#"),
    tournament: linkOption("tournament") !== "",
  };
  const page = sharedPage();
  [gameModule] = await Promise.all([loadModule(), restoreFromCookie()]);
  await game.start(gameModule, { ...painter.imports(), ...speaker.imports() });
  game.give(JSON.stringify({
    page: await page,
    languages: navigator.languages.join(":").toLowerCase(),
    prefersStillness: matchMedia("(prefers-reduced-motion: reduce)").matches,
    hasTouch: matchMedia("(any-pointer: coarse)").matches,
    device: deviceLabel(),
  }));
  game.exports.start(performance.now());
  translate();
  find("#loading").hidden = true;
  if (!isFromReplayLink) {
    if (isOpenElsewhere()) await offerToTakeOver();
    becomePlayingTab();
  }

  // A code is a secret, and must not stay in the address bar.
  if (link.code) history.replaceState(null, "", location.pathname);
  game.give(JSON.stringify(link));
  game.exports.open(performance.now());
  isRunning = true;
  listen();
  runFrame();
}

drawLogos();
start().catch((error) => {
  find("#loading").hidden = true;
  find(error instanceof DownloadError ? "#unreachable" : "#unfit").hidden = false;
  throw error;
});
