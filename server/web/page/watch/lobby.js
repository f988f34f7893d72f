// What there is to see besides a match: how to join, the rooms and the records.

import { linkTo, read } from "./api.js";
import { Champions, SeasonTables } from "./club_front.js";
import { showConnectionHelp } from "./connection_help.js";
import { find, make, setText } from "./dom.js";
import { matchLine, ratingLine, roomLine, tonightLine, tournamentLine } from "./entries.js";
import { List } from "./list.js";
import { ScoreTables } from "./score_tables.js";
import { say } from "./words.js";

const refreshMs = 4000;

export class LobbyScreen {
  /** @param {boolean} isRecords It is a page of its own, with no rooms. */
  constructor(isRecords) {
    this.element = find("#lobby");
    // The TV's idle screen must show all its lists at once.
    const pageSize = isRecords ? 20 : 6;
    this.matches = new List("matches", matchLine, { pageSize });
    const lists = [new List("tonight", tonightLine, { pageSize, hidesWhenEmpty: true }),
      isRecords ? new List("tournaments", tournamentLine, { pageSize, hidesWhenEmpty: true })
        : new List("rooms", roomLine, { pageSize }),
      this.matches, new ScoreTables(pageSize), new List("ratings", ratingLine, { pageSize })];
    const season = isRecords ? [new SeasonTables(pageSize)] : [];
    find("#lists").append(...season.flatMap(({ elements }) => elements),
      ...lists.map(({ element }) => element));
    this.lists = [...(isRecords ? [new Champions()] : []), ...season, ...lists];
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
  showInvitation({ name, address = "", page = "", play, port }) {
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
    showConnectionHelp(page, port);
    setText(find("#entry b"), (play ? `${play}?tournament=1` : page).replace("http://", ""));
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
  }

  /** @param {string} text */
  announce(text) {
    setText(find("#notice"), text);
  }
}
