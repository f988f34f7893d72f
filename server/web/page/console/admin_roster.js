// This enters people from a list that is pasted or uploaded, and shows their codes.
import { askFor, button, inform, row, tellFailure } from "./admin_parts.js";
import { make } from "./dom.js";
import { days, dotted, say } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */

/** This many characters fit in one line of the protocol, however they are escaped. */
const partSize = 1200;

/** @param {Console} console @param {string} text @param {"check" | "add"} action
 * @returns {Promise<Roster | undefined>} */
async function sendList({ link }, text, action) {
  try {
    const characters = [...text];
    for (let at = 0; at < characters.length; at += partSize) {
      const part = characters.slice(at, at + partSize).join("");
      await link.ask("roster", { action: "part", text: part, continues: at > 0 });
    }
    return await link.ask("roster", { action, continues: characters.length > 0 });
  } catch (error) {
    tellFailure(error);
    return undefined;
  }
}

/** @param {Roster} roster */
function showCodes({ entries, code_seconds: seconds = 0 }) {
  const slips = entries.filter(({ code }) => code).map(({ name, team, code = "" }) =>
    make("div", "slip", make("b", "", dotted(name, team)), make("p", "code", code)));
  const help = say("admin.codes.help", days.format(Date.now() + seconds * 1000));
  inform(say("admin.codes"), slips.length > 0 ? help : say("admin.codes.none"),
    slips.length > 0 ? [button(say("admin.print"), () => print()), ...slips] : []);
}

/** Nothing is entered until the organiser has seen how the list was read.
 * @param {Console} console @param {string} text @param {Roster} roster */
function askToAdd(console, text, { entries, skipped }) {
  const newCount = entries.filter(({ state }) => state === "new").length;
  const note = dotted(say("admin.roster.new", newCount),
    entries.every(({ team }) => !team) && say("admin.roster.no_teams"),
    skipped > 0 && say("admin.roster.skipped", skipped));
  const lines = entries.map(({ name, team = "", state }) =>
    row(name, team, undefined, state === "new" ? "" : say(`admin.roster.${state}`)));
  askFor(say("tv.entrants", entries.length), note, [make("div", "stack preview", ...lines)],
    say("admin.roster.add"), async () => {
      const added = await sendList(console, text, "add");
      if (added) showCodes(added);
      console.refresh();
      return added;
    });
}

/** @param {Console} console */
export function askForRoster(console) {
  const area = Object.assign(make("textarea", ""),
    { name: "text", required: true, rows: 8, placeholder: "Ada, 7B\nBo, 7C" });
  const file = Object.assign(make("input", ""), { type: "file", accept: ".csv,.tsv,.txt,text/*" });
  file.addEventListener("change", () => {
    const reader = new FileReader();
    reader.onload = () => { area.value = String(reader.result); };
    // The server takes less than this, and says so.
    if (file.files && file.files[0]) reader.readAsText(file.files[0].slice(0, 1000000));
  });
  askFor(say("admin.roster"), say("admin.roster.help"), [
    make("label", "", make("span", "", say("admin.roster.paste")), area),
    make("label", "", make("span", "", say("admin.roster.file")), file),
  ], say("admin.roster.check"), async ({ text }) => {
    const roster = await sendList(console, text, "check");
    if (roster) askToAdd(console, text, roster);
    return roster;
  });
}

/** @param {Console} console */
export async function renewCodes({ send }) {
  const roster = await send("roster", { action: "codes" });
  if (roster) showCodes(roster);
}
