// What there is to see besides a match: how to join, the rooms and the records.

import { linkTo, read } from "./api.js";
import { find, make, setText } from "./dom.js";
import {
  matchLine, ratingLine, roomLine, scoreLine, tonightLine, tournamentLine,
} from "./entries.js";
import { List } from "./list.js";
import { say, tableText } from "./words.js";

const refreshMs = 4000;
const maxTables = 12;
const usual = { preset: /** @type {"classic"} */ ("classic"), width: 10, height: 20 };

/** @param {Partial<Table>} table */
const isByTime = ({ goal, dig, time }) => !time && Boolean(goal || dig);

export class LobbyScreen {
  /** @param {boolean} isRecords It is a page of its own, with no rooms. */
  constructor(isRecords) {
    this.element = find("#lobby");
    /** @type {List<ScoreEntry>} */
    this.scores = new List("scores", (entry, place) =>
      scoreLine(entry, place, isByTime(this.scores.filter)));
    this.matches = new List("matches", matchLine);
    this.lists = [new List("tonight", tonightLine, true),
      isRecords ? new List("tournaments", tournamentLine, true) : new List("rooms", roomLine),
      this.matches, this.scores, new List("ratings", ratingLine)];
    find("#lists").append(...this.lists.map((list) => list.element));

    this.tables = make("div", "tabs");
    this.scores.lines.before(this.tables);
    this.addTab(say("page.all_games"), {});
    this.addTab(say("goal.sprint", 40), { ...usual, goal: 40 });
    this.matches.lines.before(this.searchBox());

    // The lists are gone when Back is pressed, and are filled too late for the browser to scroll.
    /** @type {number | undefined} */
    this.scrolled = (history.state || {}).scrolled;
    history.scrollRestoration = "manual";
    this.element.addEventListener("click", () => history.replaceState(
      { ...history.state, scrolled: -find("#lists").getBoundingClientRect().top }, ""));

    this.invitation = Promise.resolve();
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

  /** @param {string} label @param {import("./api.js").Query} table */
  addTab(label, table) {
    const tab = make("button", "", label);
    tab.value = JSON.stringify(table);
    const mark = () => {
      const chosen = JSON.stringify(this.scores.filter);
      for (const each of this.tables.querySelectorAll("button")) {
        each.setAttribute("aria-pressed", String(each.value === chosen));
      }
    };
    tab.addEventListener("click", () => {
      this.scores.filterBy(table);
      mark();
    });
    this.tables.append(tab);
    mark();
  }

  searchBox() {
    const box = Object.assign(make("input", "search"), {
      type: "search", placeholder: say("page.search"), value: this.matches.filter.name || "",
      maxLength: 48,
    });
    box.setAttribute("aria-label", box.placeholder);
    box.addEventListener("input", () => this.matches.filterBy({ name: box.value.trim() }));
    return box;
  }

  /** It asks for nothing until the stream has shown that the server's password is right.
   * @param {boolean} isReachable */
  setReachable(isReachable) {
    if (isReachable === this.isReachable) return;
    this.isReachable = isReachable;
    if (!isReachable) return;
    this.invitation = read("server")
      .then((info) => this.showInvitation(info), () => { this.isReachable = false; });
    this.refresh();
  }

  /** @param {ServerInfo} info */
  showInvitation({ name, address = "", page = "", play }) {
    setText(find("#server"), name);
    setText(find("#link"), (play || page).replace("http://", ""));
    document.body.classList.toggle("has-game", Boolean(play));
    find("#invitation").hidden = find("#corner").hidden = !page;
    for (const element of document.querySelectorAll(".address")) setText(element, address);
    for (const link of document.querySelectorAll("[data-path]")) {
      link.setAttribute("href", linkTo(link.getAttribute("data-path") || ""));
    }
    for (const caption of document.querySelectorAll(".scan")) {
      setText(caption, say(play ? "card.play_link" : "card.page"));
    }
    if (!page) return;
    setText(find("#entry b"), (play || page).replace("http://", ""));
    for (const picture of document.images) {
      const tournament = picture.matches("#entry img") ? 1 : undefined;
      // `for` makes the browser fetch it again when the link has changed.
      picture.src = linkTo(play ? "play.svg" : "qr.svg", { for: page, tournament });
      picture.alt = play || page;
      picture.hidden = false;
    }
  }

  async refresh() {
    const isWanted = this.isInView || this.scrolled !== undefined;
    if (!this.isReachable || !isWanted || this.isRefreshing || document.hidden) return;
    this.isRefreshing = true;
    // One at a time, so that a password which has just changed costs one guess.
    for (const list of this.lists) await list.refresh();
    this.isRefreshing = false;
    await this.invitation;
    if (this.scrolled !== undefined && !this.element.hidden) {
      scrollBy(0, find("#lists").getBoundingClientRect().top + this.scrolled);
      this.scrolled = undefined;
    }
    const soloGames = this.matches.entries.filter(({ players }) => players.length === 1);
    for (const table of [...this.scores.entries, ...soloGames]) this.offerTable(table);
  }

  /** @param {Table} table */
  offerTable(table) {
    const { preset, width, height, goal, dig, time } = table;
    const value = JSON.stringify({ preset, width, height, goal, dig, time });
    const offered = [...this.tables.querySelectorAll("button")];
    if (offered.length > maxTables || offered.some((option) => option.value === value)) return;
    this.addTab(tableText(table), JSON.parse(value));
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
