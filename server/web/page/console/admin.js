// The organiser's console: signs in, and keeps the open tab up to date.
import { Link, Refused } from "./admin_link.js";
import { button, tell } from "./admin_parts.js";
import { peopleTab } from "./admin_people.js";
import { recordsTab } from "./admin_records.js";
import { roomsTab, tvTab } from "./admin_rooms.js";
import { tournamentTab } from "./admin_tournament.js";
import { fill, find, setText } from "./dom.js";
import { linkOption } from "./link.js";
import { load, store } from "./storage.js";
import { dotted, language, say, translate } from "./words.js";

const refreshMs = 1500;

/** @type {Record<string, import("./admin_parts.js").Tab>} */
const tabs = {
  tournament: tournamentTab, people: peopleTab, rooms: roomsTab, tv: tvTab, records: recordsTab,
};
let openTab = "tournament";
let refresh = () => {};

/** Until the next refresh is due, or is asked for. */
const pause = () => new Promise((resume) => {
  refresh = () => resume(undefined);
  setTimeout(resume, refreshMs);
});

/** Returns only by throwing, when the connection is lost.
 * @param {Link} link */
async function keepUpToDate(link) {
  /** @type {import("./admin_parts.js").Console} */
  const console = {
    link,
    refresh: () => refresh(),
    signOut() {
      store("admin", "");
      location.reload();
    },
    async send(type, keys) {
      const answer = await link.ask(type, keys).catch((error) =>
        tell(error instanceof Refused ? error.message : say("admin.not_sent"), true));
      if (answer) tell(say("menu.done"), false);
      refresh();
      return answer;
    },
  };
  for (;;) {
    const [tab, paused] = [openTab, pause()];
    try {
      const [data, draw] = await tabs[tab](console);
      if (tab === openTab) fill(find("#tab"), [tab, data], draw);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      tell(error.message, true);
    }
    await paused;
  }
}

function showTabs() {
  find("#tabs").replaceChildren(...Object.keys(tabs).map((tab) => {
    const element = button(say(`admin.tab.${tab}`), () => {
      openTab = tab;
      scrollTo(0, 0);
      showTabs();
      refresh();
    });
    element.setAttribute("aria-pressed", String(tab === openTab));
    return element;
  }));
}

/** @param {string} problem @returns {Promise<string>} */
function askForSecret(problem) {
  const form = find("#sign-in");
  const input = /** @type {HTMLInputElement} */ (find("#secret"));
  form.hidden = false;
  find("#tabs").hidden = find("#offline").hidden = true;
  fill(find("#tab"), "", () => []);
  setText(find("#refusal"), problem);
  input.focus();
  return new Promise((answer) => form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(input.value);
  }, { once: true }));
}

/** @param {string} secret */
async function run(secret) {
  for (secret = secret || await askForSecret(""); ;) {
    const link = new Link(secret);
    try {
      await link.welcome;
      store("admin", secret);
      find("#sign-in").hidden = find("#offline").hidden = true;
      find("#tabs").hidden = false;
      await keepUpToDate(link);
    } catch (error) {
      link.close();
      const refusal = error instanceof Refused ? error.refusal : undefined;
      if (refusal && refusal.code === "bad_password") {
        secret = await askForSecret(refusal.retry_in
          ? say("error.too_many_tries", "", refusal.retry_in) : say("error.password_wrong"));
      } else {
        find("#offline").hidden = false;
        await pause();
      }
    }
  }
}

document.documentElement.lang = language;
document.title = dotted(say("console.title"), "Rowduel");
translate(document);
showTabs();
const inLink = linkOption("#");
// The secret must not stay in the address bar, where a projector would show it.
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
run(inLink || load("admin"));
