// What there is to see besides a match: how to join, the rooms and the records.

import { linkTo, read } from "./api.js";
import { find, make, setText } from "./dom.js";
import { matchLine, ratingLine, roomLine, scoreLine } from "./entries.js";
import { List } from "./list.js";
import { say, tableText } from "./words.js";

const refreshMs = 4000;
const maxTables = 30;

export class LobbyScreen {
  constructor() {
    this.element = find("#lobby");
    /** @type {List<ScoreEntry>} */
    this.scores = new List("scores", (entry, place) =>
      scoreLine(entry, place, Boolean(this.scores.filter.goal)));
    this.matches = new List("matches", matchLine);
    this.lists = [new List("rooms", roomLine), this.matches, this.scores,
      new List("ratings", ratingLine)];
    find("#lists").append(...this.lists.map((list) => list.element));

    this.tables = make("select", "", new Option(say("page.all_games"), "{}"));
    this.tables.setAttribute("aria-label", say("page.scores"));
    this.tables.addEventListener("change", () =>
      this.scores.filterBy(JSON.parse(this.tables.value)));
    this.scores.tools.prepend(this.tables);

    this.isReachable = false;
    this.isInView = false;
    this.isRefreshing = false;
    // Under a match, it costs the server nothing until someone scrolls down to it.
    new IntersectionObserver((changes) => {
      this.isInView = changes[changes.length - 1].isIntersecting;
      this.refresh();
    }, { rootMargin: "-1px" }).observe(this.element);
    setInterval(() => this.refresh(), refreshMs);
  }

  /** It asks for nothing until the stream has shown that the server's password is right.
   * @param {boolean} isReachable */
  setReachable(isReachable) {
    if (isReachable === this.isReachable) return;
    this.isReachable = isReachable;
    if (!isReachable) return;
    read("server").then((info) => this.showInvitation(info), () => { this.isReachable = false; });
    this.refresh();
  }

  /** @param {ServerInfo} info */
  showInvitation({ name, address = "", page = "" }) {
    setText(find("#server"), name);
    setText(find("#link"), page);
    find("#invitation").hidden = find("#corner").hidden = !page;
    for (const element of document.querySelectorAll(".address")) setText(element, address);
    for (const home of document.querySelectorAll(".home")) home.setAttribute("href", linkTo(""));
    if (!page) return;
    for (const picture of document.images) {
      // `for` makes the browser fetch it again when the link has changed.
      picture.src = linkTo("qr.svg", { for: page });
      picture.alt = page;
      picture.hidden = false;
    }
  }

  async refresh() {
    if (!this.isReachable || !this.isInView || this.isRefreshing || document.hidden) return;
    this.isRefreshing = true;
    // One at a time, so that a password which has just changed costs one guess.
    for (const list of this.lists) await list.refresh();
    this.isRefreshing = false;
    const soloGames = this.matches.entries.filter(({ players }) => players.length === 1);
    for (const table of [...this.scores.entries, ...soloGames]) this.offerTable(table);
  }

  /** @param {Table} table */
  offerTable(table) {
    const { preset, width, height, goal } = table;
    const value = JSON.stringify({ preset, width, height, goal });
    const offered = [...this.tables.options];
    if (offered.length > maxTables || offered.some((option) => option.value === value)) return;
    this.tables.append(new Option(tableText(table), value));
  }

  /** @param {string} text */
  announce(text) {
    setText(find("#notice"), text);
  }

  /** @param {string} question @returns {Promise<string>} */
  askPassword(question) {
    const form = find("#lock");
    const input = /** @type {HTMLInputElement} */ (find("#password"));
    this.announce(question);
    form.hidden = false;
    input.value = "";
    input.focus();
    return new Promise((answer) => form.addEventListener("submit", (event) => {
      event.preventDefault();
      form.hidden = true;
      answer(input.value);
    }, { once: true }));
  }
}
