// Starts the game, and joins it to the page. All that the game decides, it decides in game.wasm.

import { read } from "./api.js";
import { vibrate } from "./attention.js";
import { botServices } from "./bot_worker.js";
import { languageServices, waitForLanguage } from "./catalogues.js";
import { find, findCanvas, setText } from "./dom.js";
import { Painter } from "./draw.js";
import { fileServices } from "./files.js";
import { firstTrail, isReplayOnly, link, listenToHistory, showInHistory } from "./history.js";
import { listenToKeys, pollGamepads } from "./keys.js";
import { useChosenLanguage } from "./language.js";
import { linkOption } from "./link.js";
import { restoreFromCookie } from "./remembered.js";
import { Screen } from "./screen.js";
import { socketServices } from "./sockets.js";
import { Speaker } from "./sound.js";
import { becomePlayingTab, isOpenElsewhere, isPlayingTab } from "./tabs.js";
import { listenToArranging } from "./thumb_layout.js";
import {
  followInputDevice, holdPageStill, ignoreStrayTaps, listenToButtons, listenToPainting,
  listenToSwipes,
} from "./touch.js";
import { whyUnfit } from "./unfit.js";
import { keepScreenOn } from "./wake_lock.js";
import { DownloadError, Program, loadModule } from "./wasm.js";

/** @type {WebAssembly.Module} */
let gameModule;
const latePressMs = 17;

/** @type {View | undefined} */
let view;
let trail = firstTrail;
let answer = "";
let isRunning = false;
let isRefreshing = false;
let mustRedraw = true;

const game = new Program({
  ...fileServices,
  ...languageServices(showNewLanguage),
  ...botServices(() => gameModule),
  ...socketServices(updateWithoutFrame),
  vibrate,
  answer(text) {
    answer = text;
  },
  show(json, addresses) {
    view = JSON.parse(json);
    trail = JSON.parse(addresses);
  },
});
const painter = new Painter(game, (...frame) => game.exports.draw(...frame));
const speaker = new Speaker(game);
const screen = new Screen(send, say, painter);
const boards = findCanvas("#boards");
/** @type {DOMRectReadOnly | undefined} */
let boardsSize;
const backdrop = findCanvas("#backdrop");
/** @type {DOMRectReadOnly | undefined} */
let backdropSize;

function update() {
  if (!isRunning) return;
  if (isReplayOnly || isPlayingTab()) return game.exports.update(performance.now());
  // Another tab has taken over. Loading again drops the connections but keeps the seat for it.
  isRunning = false;
  location.reload();
}

function updateWithoutFrame() {
  update();
  // The tab's title tells a player who waits elsewhere that it is their turn.
  if (isRunning && document.hidden) refresh(false);
}

/** @param {string} id */
function say(id) {
  game.give(id);
  game.exports.say();
  return answer;
}

/** @param {Input} input @param {Event} [event] */
function send(input, event) {
  if (!isRunning) return;
  const now = performance.now();
  // A busy phone hears of a tap late. It must not look held for all that time, and start to repeat.
  const earliest = input.type === "press" ? now - latePressMs : 0;
  game.give(JSON.stringify({ ...input, at: Math.max(earliest, event ? event.timeStamp : now) }));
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
  if (!game.exports.refresh(isForced || document.hidden) || !view) return;
  keepScreenOn("game", Boolean(view.hasBoards || view.card || game.exports.is_entrant()));
  if (view !== before || isForced) {
    // Moving the focus sends an input.
    isRefreshing = true;
    screen.show(view);
    isRefreshing = false;
    showInHistory(trail);
    if (view.page || !before) translate();
  }
  if (view.hasBoards && boardsSize && !document.hidden) painter.paint(boards, boardsSize, isForced);
  if (backdropSize && !document.hidden) painter.paintBackdrop(backdrop, backdropSize, isForced);
  const wells = JSON.stringify(painter.wells);
  if (wells !== boards.dataset.wells) boards.dataset.wells = wells;
}

function translate() {
  document.documentElement.lang = say("page.language");
  for (const element of document.querySelectorAll("[data-say]")) {
    setText(element, say(element.getAttribute("data-say") || ""));
  }
  for (const element of document.querySelectorAll("[data-name]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-name") || ""));
  }
}

function showNewLanguage() {
  game.exports.reload_texts();
  translate();
  mustRedraw = true;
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
  new ResizeObserver(([{ contentRect }]) => {
    backdropSize = contentRect;
    mustRedraw = true;
  }).observe(backdrop);
  // A phone may take a canvas's memory back while the page is out of sight.
  for (const canvas of [boards, backdrop]) {
    canvas.addEventListener("contextrestored", () => { mustRedraw = true; });
  }
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => speaker.wake());
  document.addEventListener("visibilitychange", () => {
    send({ type: "focus_lost" });
    mustRedraw = true;
  });
  find("#pause").addEventListener("click", () => send({ type: "press", control: "pause" }));
  listenToHistory((depth) => {
    game.exports.go_back(depth);
    update();
    refresh(true);
  }, (ahead) => {
    game.give(JSON.stringify(ahead));
    game.exports.go_forward();
    update();
    refresh(true);
  });
  listenToKeys(send);
  listenToButtons(send);
  listenToArranging(say);
  listenToSwipes(() => view && view.swipes && painter.wells[0] ? painter.wells[0].width : 0,
    (...path) => {
      game.exports.swipe(...path);
      update();
    });
  listenToPainting(() => view && view.isEditable ? painter.wells[0] : undefined, send);
  holdPageStill();
  ignoreStrayTaps();
  followInputDevice();
  new Worker("ticker.js").onmessage = updateWithoutFrame;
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

/** @param {number} share */
const showProgress = (share) => find("#loading progress").setAttribute("value", String(share));

async function start() {
  const page = sharedPage();
  [gameModule] = await Promise.all([loadModule(showProgress), restoreFromCookie()]);
  await game.start(gameModule, { ...painter.imports(), ...speaker.imports() });
  game.give(JSON.stringify({
    page: await page,
    prefersStillness: matchMedia("(prefers-reduced-motion: reduce)").matches,
    hasTouch: matchMedia("(any-pointer: coarse)").matches,
    isHandheld: matchMedia("(pointer: coarse)").matches,
    device: deviceLabel(),
  }));
  game.exports.start(performance.now());
  await waitForLanguage();
  translate();
  find("#loading").hidden = true;
  if (!isReplayOnly) {
    if (isOpenElsewhere()) await offerToTakeOver();
    becomePlayingTab();
  }

  game.give(JSON.stringify(
    { ...link, trail: firstTrail, code: linkOption("#"), mayPlay: !isReplayOnly }));
  game.exports.open(performance.now());
  isRunning = true;
  listen();
  runFrame();
  if (!isReplayOnly) return;
  // A replay follows no tournament, so an entrant is called here as on the site's other pages.
  await useChosenLanguage();
  (await import("./calls.js")).listenForCalls();
}

start().catch(async (error) => {
  // The game is not there to give the texts.
  await useChosenLanguage();
  const words = await import("./words.js");
  words.translate();
  const isDownload = error instanceof DownloadError;
  const notice = find(isDownload ? "#unreachable" : "#unfit");
  setText(find("span", notice),
    isDownload ? words.say("unfit.no_download") : words.say(...whyUnfit()));
  setText(find("a", notice), words.say(isDownload ? "card.try_again" : "unfit.lists_work"));
  find("#loading").hidden = true;
  notice.hidden = false;
  throw error;
});
