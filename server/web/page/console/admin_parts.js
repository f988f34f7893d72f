// These make the console's buttons, rows, fields and questions.
import { Refused } from "./admin_link.js";
import { find, make, setText } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {object} Console What a tab can ask of the console.
 * @property {import("./admin_link.js").Link} link
 * @property {(type: string, keys: Record<string, any>) => Promise<any>} send Says how it went, and
 * redraws. It gives nothing if the request failed, or is the repeat of one that is under way.
 * @property {() => void} refresh
 * @property {() => void} signOut
 *
 * @typedef {(console: Console, status: OrganiserStatus) =>
 *   Promise<[unknown, () => (Node | string)[]]>} Tab
 * Gives its data, and a function that draws that.
 *
 * @typedef {[label: string, act: () => unknown, style?: string]} Choice
 */

/** @param {string} label @param {() => unknown} act @param {string} [style] */
export function button(label, act, style = "") {
  const element = Object.assign(make("button", style, label), { type: "button" });
  element.addEventListener("click", act);
  return element;
}

/** @param {...(Choice | false)} choices */
export const buttons = (...choices) =>
  make("div", "buttons", ...choices.map((choice) => choice ? button(...choice) : ""));

/** @param {string} title @param {string} note @param {() => unknown} [open]
 * @param {string} [tag] */
export function row(title, note, open, tag = "") {
  const element = open ? button("", open, "row") : make("div", "row");
  element.append(make("div", "", make("bdi", "", title), make("small", "", note)),
    tag && make("span", "badge", tag));
  return element;
}

/** @param {string} heading @param {(Node | string)[]} parts @param {string} [ifEmpty] */
export const section = (heading, parts, ifEmpty) => parts.length === 0 && !ifEmpty ? ""
  : make("section", "panel", make("h2", "", heading),
    ...(parts.length > 0 ? parts : [make("p", "hint", ifEmpty || "")]));

/** @param {string} label @param {string} name @param {Partial<HTMLInputElement>} properties */
export const field = (label, name, properties) => make("label", "", make("span", "", label),
  Object.assign(make("input", ""), { name, required: true, autocomplete: "off" }, properties));

/** @param {string} name @param {number} value @param {number} min @param {number} max */
export const numberField = (name, value, min, max, label = say(`admin.${name}`)) => field(
  label, name, { type: "number", value: String(value), min: String(min), max: String(max) });

/** @param {string} label @param {string} name @param {[value: string, text: string][]} choices */
export const selectField = (label, name, choices, chosen = choices[0][0]) => make("label", "",
  make("span", "", label), Object.assign(make("select", "", ...choices.map(([value, text]) =>
    Object.assign(make("option", "", text), { value, selected: value === chosen }))), { name }));

/** @param {string} label @param {string} name */
export const checkField = (label, name) => make("label", "row option",
  Object.assign(make("input", ""), { type: "checkbox", name }), make("div", "", label));

/** @param {() => unknown} search Called at each change of its text. */
export function searchBox(search) {
  const box = Object.assign(make("input", ""),
    { type: "search", placeholder: say("admin.find"), maxLength: 24, autocomplete: "off" });
  box.setAttribute("aria-label", box.placeholder);
  box.addEventListener("input", search);
  return box;
}

/** @param {(Node | string)[]} parts @param {string} verb
 * @param {(values: Record<string, string>) => unknown} submit */
export function form(parts, verb, submit) {
  const element = make("form", "", ...parts, make("button", "primary", verb));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(Object.fromEntries([...new FormData(element)].map(([key, value]) => [key, `${value}`])));
  });
  return element;
}

const sheet =
  /** @type {HTMLDialogElement & {showModal(): void, close(): void}} */ (find("#sheet"));
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());

/** @param {string} title @param {string} note @param {(Node | string)[]} parts */
function showSheet(title, note, parts) {
  // The "Done" of an earlier action must not show behind a question.
  tell("", false);
  sheet.close();
  sheet.replaceChildren(make("div", "", make("h2", "", title), make("p", "hint", note), ...parts));
  sheet.setAttribute("aria-label", title);
  sheet.showModal();
}

/** @param {string} title @param {string} note @param {(Node | string)[]} parts */
export function openSheet(title, note, parts) {
  const cancel = button(say("menu.cancel"), () => sheet.close(), "quiet");
  showSheet(title, note, [...parts, cancel]);
  // Cancel gets the focus, so that a second Enter does not answer an unread question.
  if (!sheet.querySelector("input, select, textarea")) cancel.focus();
}

/** @param {Choice | false} choice */
const closingButton = (choice) => !choice ? "" : button(choice[0], () => {
  sheet.close();
  choice[1]();
}, choice[2]);

/** @param {string} title @param {string} note @param {(Choice | false)[]} choices */
export function choose(title, note, choices) {
  openSheet(title, note, choices.map(closingButton));
}

/** Shows the outcome of something that has been done, so there is nothing to cancel.
 * @param {string} title @param {string} note @param {(Node | string)[]} parts
 * @param {Choice | false} [undo] */
export function inform(title, note, parts, undo = false) {
  showSheet(title, note,
    [...parts, button(say("admin.close"), () => sheet.close(), "primary"), closingButton(undo)]);
}

/** This choice asks first. Its texts are `id`, `id`.question and, unless one is given, `id`.help.
 * @param {string} id @param {string} subject @param {() => unknown} act @returns {Choice} */
export const risky = (id, subject, act, help = say(`${id}.help`)) => [say(id), () => choose(
  say(`${id}.question`, subject), help, [[say(id), act, "danger"]]), "danger"];

/** The form stays open if `submit` gives nothing, so that what was typed is not lost.
 * @param {string} title @param {string} note @param {(Node | string)[]} parts @param {string} verb
 * @param {(values: Record<string, string>) => Promise<unknown>} submit */
export function askFor(title, note, parts, verb, submit) {
  openSheet(title, note, [form([...parts, make("p", "problem")], verb,
    async (values) => {
      const shown = sheet.firstChild;
      // The answer may have led on to another sheet.
      if (await submit(values) && sheet.firstChild === shown) sheet.close();
    })]);
}

/** @type {number | undefined} */
let toasting;

/** @param {string} text @param {boolean} isProblem @param {Choice | false} [undo] */
export function tell(text, isProblem, undo = false) {
  const inForm = sheet.matches("[open]") && sheet.querySelector(".problem");
  if (isProblem && inForm) return setText(inForm, text);
  const toast = find("#toast");
  toast.className = isProblem ? "problem" : "";
  toast.replaceChildren(...(text ? [text] : []), ...(undo ? [button(...undo)] : []));
  clearTimeout(toasting);
  toasting = setTimeout(() => toast.replaceChildren(), isProblem || undo ? 8000 : 1500);
  return undefined;
}

/** @param {unknown} error Of a request. */
export const tellFailure = (error) =>
  tell(error instanceof Refused ? error.message : say("admin.not_sent"), true);
