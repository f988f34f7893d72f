// Calls a tournament's entrant to their match while they are on a page that is not the game's.
// It signs in as a reader, with what store_for_other_pages in client/web/game_calls.cpp has left.

import { soundEvenOnSilent, vibrate } from "./attention.js";
import { make, setText } from "./dom.js";
import { load } from "./storage.js";
import { listenOnce } from "./stream.js";
import { agreeToTakeOver, isOpenElsewhere } from "./tabs.js";
import { keepScreenOn } from "./wake_lock.js";
import { say } from "./words.js";

/** @typedef {{hello: object, gain: number, vibration: string}} Player */

const retryMs = 2000;
/** The notes of Sound::call in client/sound/synth.cpp. These pages may have no game.wasm. */
const notes = [79, 84, 88, 79, 84, 88, 91];
const noteSeconds = 0.14;

const banner = Object.assign(make("a", "call"), { href: "play?tournament=1", hidden: true });
const soundButton = Object.assign(make("button", "call"), { hidden: true });
/** @type {AudioContext | undefined} */
let output;
let calledTo = "";
/** What stands before the page's own title during a call. */
let titlePrefix = "";

/** @returns {Player | undefined} */
function storedPlayer() {
  try {
    return JSON.parse(load("calls"));
  } catch (emptyOrDamaged) {
    return undefined;
  }
}

/** @param {AudioContext} speaker @param {number} gain */
function chime(speaker, gain) {
  const tone = new OscillatorNode(speaker, { type: "triangle" });
  const loudness = new GainNode(speaker);
  tone.connect(loudness).connect(speaker.destination);
  notes.forEach((note, i) => {
    const at = speaker.currentTime + i * noteSeconds;
    tone.frequency.setValueAtTime(440 * 2 ** ((note - 69) / 12), at);
    loudness.gain.setValueAtTime(0.6 * gain, at).linearRampToValueAtTime(0, at + noteSeconds);
  });
  tone.start();
  tone.stop(speaker.currentTime + notes.length * noteSeconds);
  soundEvenOnSilent(tone);
}

/** The page sets its own title whenever it likes, so this follows each change.
 * @param {string} prefix */
function showInTitle(prefix) {
  const { title } = document;
  const own = title.startsWith(titlePrefix) ? title.slice(titlePrefix.length) : title;
  titlePrefix = prefix;
  if (title !== prefix + own) document.title = prefix + own;
}

/** @param {MessageOf<"tournament_news">} news @param {Player} player */
function show(news, { gain, vibration }) {
  const isWaiting = news.entered && !news.place && news.phase !== "finished";
  keepScreenOn("entrant", isWaiting);
  // With no `ready_in`, the match is running, and may be doing so in another tab.
  const room = news.ready_in === undefined && isOpenElsewhere() ? "" : news.room || "";
  const isTrial = news.time_left !== undefined;
  const text = isTrial ? say("trial.on") : say("tournament.called", news.opponent || "");
  setText(banner, `${text}\n${say(isTrial ? "trial.go" : "tournament.go")}`);
  banner.hidden = !room;
  showInTitle(room ? `${text} · ` : "");

  const wantsSound = isWaiting && gain > 0 && Boolean(window.AudioContext);
  if (wantsSound && !output) output = new AudioContext();
  const offerSound = () => {
    soundButton.hidden = !wantsSound || Boolean(room) || !output || output.state === "running";
  };
  if (output) output.onstatechange = offerSound;
  offerSound();

  const isNew = room !== "" && room !== calledTo;
  calledTo = room;
  if (!isNew) return;
  vibrate(vibration);
  if (!output || !wantsSound) return;
  chime(output, gain);
  allowSound();
}

/** Safari allows sound only after a tap on this very page. */
function allowSound() {
  if (output && output.state !== "running") output.resume().catch(() => {});
}

/** Returns when the connection has ended, with the reason if the server gave one.
 * @param {Player} player @param {string} password */
function listenAs(player, password) {
  const url = new URL("ws", location.origin + location.pathname).href;
  return listenOnce(url, { ...player.hello, password: password || undefined }, {
    opened() {},
    heard(message) {
      if (message.type === "tournament_news") show(message, storedPlayer() || player);
    },
  });
}

export async function listenForCalls() {
  setText(soundButton, say("tournament.allow_sound"));
  banner.addEventListener("click", agreeToTakeOver);
  const region = make("div", "calls", banner, soundButton);
  region.setAttribute("role", "alert");
  document.body.append(region);
  for (const type of ["keydown", "pointerup"]) addEventListener(type, allowSound);
  new MutationObserver(() => showInTitle(titlePrefix))
    .observe(document.head, { childList: true, subtree: true });

  for (let refused = ""; ;) {
    const [player, password] = [storedPlayer(), load("password")];
    const attempt = JSON.stringify([player && player.hello, password]);
    const refusal = player && attempt !== refused && await listenAs(player, password);
    // Asking again would not mend a ban, and a wrong password slows everyone at this address.
    const isWrong = refusal && refusal.code === "bad_password" && !refusal.retry_in;
    if (isWrong || (refusal && refusal.cause === "banned")) refused = attempt;
    await new Promise((resume) => setTimeout(resume, retryMs * (0.5 + Math.random())));
  }
}
