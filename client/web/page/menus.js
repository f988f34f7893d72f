// The presenter's menus, as HTML. Each click and edit goes back to it as an input.

import { fill, find, make, setText } from "./dom.js";

/** On a phone, focus would bring up the keyboard before anyone asked for it. */
const followsSelection = () => !document.body.matches(".touch");

/** @param {Row} row @param {number} index @param {Send} send */
function textField(row, index, send) {
  const input = Object.assign(make("input", ""), {
    type: row.isSecret ? "password" : "text", autocomplete: "off", spellcheck: false,
    autocapitalize: "off", enterKeyHint: "go", inputMode: row.isNumeric ? "numeric" : "text",
  });
  input.addEventListener("focus", (event) => send({ type: "select", row: index }, event));
  /** @param {Event} event */
  const pass = (event) => send({ type: "text", row: index, text: input.value }, event);
  input.addEventListener("input", pass);
  input.addEventListener("compositionstart", () => input.classList.add("composing"));
  input.addEventListener("compositionend", () => input.classList.remove("composing"));
  return make("label", "row field", make("span", "label", row.label), input);
}

/** @param {Row} row @param {number} index @param {Send} send @param {IconMaker} icon */
function rowElement(row, index, send, icon) {
  if (row.kind === "field") return textField(row, index, send);
  /** @param {HTMLElement} element @param {Input} input */
  const sending = (element, input) => {
    element.tabIndex = -1;
    element.addEventListener("click", (event) => {
      event.stopPropagation();
      send({ row: index, ...input }, event);
    });
    return element;
  };
  const [label, value] = [make("span", "label", row.label), make("span", "value")];
  if (row.kind === "button") {
    const parts = row.icon ? [icon(row.icon), label, make("span", "line")] : [label, value];
    const classes = `row ${row.icon ? "choice" : "button"} size-${row.size}`;
    return sending(make("button", classes, ...parts), { type: "choose" });
  }
  const [less, more] = [...(row.kind === "list" ? "−+" : "‹›")].map((sign, i) =>
    sending(make("button", i ? "more" : "less", sign), { type: "adjust", step: 2 * i - 1 }));
  return sending(make("div", "row stepper", label, less, value, more),
    { type: row.kind === "list" ? "choose" : "select" });
}

/** The presenter may have refused or shortened what was typed.
 * @param {HTMLInputElement} input @param {Row} row @param {boolean} isSelected */
function showField(input, row, isSelected) {
  input.placeholder = row.value;
  if (input.matches(".composing")) return;
  // Of a secret, the presenter gives only the length.
  const text = row.isSecret ? [...input.value].slice(0, [...row.text].length).join("") : row.text;
  if (input.value !== text) input.value = text;
  const wasFocused = document.activeElement === input;
  if (isSelected && followsSelection() && !document.querySelector("a:focus")) input.focus();
  if (!isSelected && wasFocused) input.blur();
  if (row.isSelected && document.activeElement === input) input.select();
}

/** Keeps the elements while the rows are the same ones, so that a text field keeps its focus.
 * @param {HTMLElement} parent @param {Menu} menu @param {Send} send
 * @param {IconMaker} icon */
export function showMenu(parent, { rows, selected }, send, icon) {
  const keys = rows.map(({ kind, label }, index) => `${index} ${kind} ${label}`);
  rows.forEach((row, index) => {
    let element = /** @type {HTMLElement | undefined} */ (parent.children[index]);
    if (!element || element.dataset.key !== keys[index]) {
      const fresh = rowElement(row, index, send, icon);
      fresh.dataset.key = keys[index];
      fresh.addEventListener("pointermove", (event) => {
        if (event.pointerType === "mouse" && event.movementX + event.movementY !== 0) {
          send({ type: "hover", row: index }, event);
        }
      });
      if (element) element.replaceWith(fresh);
      else parent.append(fresh);
      element = fresh;
    }
    if (index === selected && !element.matches(".selected")) {
      element.scrollIntoView({ block: "nearest" });
    }
    element.classList.toggle("selected", index === selected);
    const input = element.querySelector("input");
    if (input) showField(input, row, index === selected);
    else setText(find(".value, .line", element), row.line || row.value);
    element.classList.toggle("slider", row.share >= 0);
    element.style.setProperty("--share", String(row.share));
  });
  while (parent.children.length > rows.length) parent.children[rows.length].remove();
}

/** @param {HTMLElement} parent @param {GameTable | undefined} table @param {Send} send */
export function showTable(parent, table, send) {
  parent.hidden = !table;
  fill(parent, table, () => {
    if (!table) return [];
    if (table.rows.length === 0) return [make("p", "empty", table.ifEmpty)];
    /** @param {"th" | "td"} tag @param {string[]} texts */
    const rowOf = (tag, texts) => make("tr", "", ...texts.map((text, i) =>
      make(tag, `align-${table.columns[i].align}`, text)));
    const rows = table.rows.map((texts, tableRow) => {
      const row = rowOf("td", texts);
      row.classList.toggle("marked", tableRow === table.marked);
      row.addEventListener("click", (event) => send({ type: "choose", tableRow }, event));
      return row;
    });
    return [make("table", "", rowOf("th", table.columns.map(({ heading }) => heading)), ...rows)];
  });
}
