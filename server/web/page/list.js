// A panel that shows one of the server's lists, a page at a time.

import { read } from "./api.js";
import { fill, make } from "./dom.js";
import { say } from "./words.js";

const maxPages = 1000;

/** @param {Node | string} heading @param {HTMLElement} lines @param {Node | string} [tools] */
const panel = (heading, lines, tools = "") =>
  make("section", "panel list", make("header", "", make("h2", "", heading), tools), lines);

/** A list that is shown whole. With no lines, it is left out.
 * @param {string} heading @param {Node[]} lines */
export const wholeList = (heading, lines) => lines.length === 0 ? ""
  : panel(heading, make("ol", "", ...lines.map((line) => make("li", "", line))));

/** @template Entry */
export class List {
  /**
   * @param {string} name Its route, and the id of its heading after "page.".
   * @param {(entry: Entry, place: number) => Node} lineOf
   * @param {{pageSize: number, hidesWhenEmpty?: boolean, key?: string}} options
   * The answer has its entries under `key`, which is the name unless it is given.
   */
  constructor(name, lineOf, { pageSize, hidesWhenEmpty = false, key = name }) {
    const kept = (history.state || {})[name] || { filter: {}, trail: [] };
    this.name = name;
    this.key = key;
    this.pageSize = pageSize;
    this.lineOf = lineOf;
    /** This is the whole of the latest answer.
     * @type {any} */
    this.page = undefined;
    /** @type {import("./api.js").Query} */
    this.filter = kept.filter;
    /** The `from` of each page after the first, up to the one shown.
     * @type {number[]} */
    this.trail = kept.trail;
    /** @type {number | undefined} */
    this.next = undefined;
    /** @type {Entry[]} */
    this.entries = [];
    this.requests = 0;

    this.back = this.pageButton("‹", "page.previous_page", () => this.trail.pop());
    this.forward = this.pageButton("›", "page.next_page", () => this.trail.push(this.next || 0));
    this.tools = make("div", "tools", this.back, this.forward);
    this.lines = make("ol", "");
    this.element = panel(say(`page.${name}`), this.lines, this.tools);
    this.element.id = name;
    this.element.hidden = this.hidesWhenEmpty = hidesWhenEmpty;
  }

  /** @param {string} sign @param {string} label @param {() => void} turn */
  pageButton(sign, label, turn) {
    const button = make("button", "", sign);
    button.setAttribute("aria-label", say(label));
    button.disabled = true;
    button.addEventListener("click", () => {
      turn();
      this.back.disabled = this.forward.disabled = true;
      this.refresh();
    });
    return button;
  }

  /** @param {import("./api.js").Query} filter */
  filterBy(filter) {
    this.filter = filter;
    this.trail = [];
    return this.refresh();
  }

  /** For the browser's Back button. */
  keepPlace() {
    const [state, place] = [history.state || {}, { filter: this.filter, trail: this.trail }];
    if (JSON.stringify(state[this.name]) === JSON.stringify(place)) return;
    history.replaceState({ ...state, [this.name]: place }, "");
  }

  /** @returns {Promise<void>} */
  async refresh() {
    const { pageSize } = this;
    const request = ++this.requests;
    const from = this.trail[this.trail.length - 1];
    this.keepPlace();
    const page = await read(this.name, { ...this.filter, from, limit: pageSize }).catch(() => null);
    if (request !== this.requests) return;
    if (!page) return this.showNote("page.unavailable");

    this.page = page;
    /** @type {Entry[]} */
    const entries = page[this.key];
    if (entries.length === 0 && this.trail.length > 0) {
      this.trail = [];
      return this.refresh();
    }
    this.element.hidden = this.hidesWhenEmpty && entries.length === 0;
    if (this.element.hidden) return undefined;
    // The rooms come in larger pages than was asked for.
    this.next = entries.length > pageSize ? (from || 0) + pageSize : page.next;
    this.entries = entries.slice(0, pageSize);
    this.back.disabled = this.trail.length === 0;
    this.forward.disabled = this.next === undefined || this.trail.length === maxPages;
    if (entries.length === 0) {
      return this.showNote(this.filter.name ? "page.no_matches_of" : `page.no_${this.name}`);
    }
    const first = this.trail.length * pageSize + 1;
    fill(this.lines, [this.entries, first, this.filter], () =>
      this.entries.map((entry, i) => make("li", "", this.lineOf(entry, first + i))));
  }

  /** @param {string} note */
  showNote(note) {
    fill(this.lines, note, () => [make("li", "note", say(note))]);
  }
}
