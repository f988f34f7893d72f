// Shows the presenter's view as HTML, but for the boards, which draw.js paints.

import { fill, find, make, setText } from "./dom.js";
import { isOnALan } from "./link.js";
import { adviceOf, revealField, showMenu, showTable } from "./menus.js";
import { StatusLine } from "./status_line.js";
import { summaryParts } from "./summary.js";
import { placeButtons } from "./thumb_layout.js";

/** A text that can be selected, with a button that copies it.
 * @param {Labelled} item @param {string} buttonText */
function copyable({ label, text }, buttonText) {
  const [value, button] = [make("span", "text", text), make("button", "", buttonText)];
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    // The newer way needs HTTPS.
    /** @type {Selection} */ (getSelection()).selectAllChildren(value);
    document.execCommand("copy");
  });
  return make("div", "copyable", make("span", "caption", label), value, button);
}

/** The server draws it, and so must not be asked for a link that ends in a secret.
 * @param {string} link @param {(id: string) => string} say */
function qrCodeOf(link, say) {
  const { search, hash } = new URL(link);
  if (hash) return [];
  return [Object.assign(make("img", "qr"), { src: `play.svg${search}`, alt: "" }),
    isOnALan(link) ? make("small", "wifi", say("connect.advice")) : ""];
}

/** An iPhone draws these arrows as emoji, unless a variation selector asks for text.
 * @param {string} label */
const withoutEmoji = (label) => label.replace(/[◀▶]/g, "$&\uFE0E");

/** @param {Graph} graph */
function graphOf({ heading, first, last, spots }) {
  const canvas = Object.assign(make("canvas", ""), { width: 800, height: 200 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const points = spots.map(([x, y]) => [10 + 780 * x, 190 - 180 * y]);
  pen.strokeStyle = pen.fillStyle = "#48d8ff";
  pen.lineWidth = 3;
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
  for (const [x, y] of points) pen.fillRect(x - 6, y - 6, 12, 12);
  return [make("b", "", heading), make("b", "highlight", last.text), canvas,
    make("small", "", `${first.label}\u2003${first.text}`), make("small", "", last.label)];
}

export class Screen {
  /** @param {Send} send @param {(key: string) => string} say
   * @param {import("./draw.js").Painter} painter */
  constructor(send, say, painter) {
    this.painter = painter;
    this.send = send;
    this.say = say;
    this.tools = { send, say, icon: painter.icon.bind(painter) };
    this.status = new StatusLine(send, say);
    this.heading = "";
    find("#flip-aside").addEventListener("click", () =>
      this.showOptions(!document.body.matches(".shows-options")));
    // On a small screen, the rest makes way for a banner, since that stays.
    new ResizeObserver(() => {
      const banner = document.querySelector("#notices .banner");
      document.body.style.setProperty("--banner",
        `${banner ? banner.getBoundingClientRect().bottom : 0}px`);
    }).observe(find("#notices"));
    // A phone's keyboard has come up, or gone.
    if (visualViewport) visualViewport.addEventListener("resize", revealField);
  }

  /** @param {View} view */
  show(view) {
    const { page, card, status, replay } = view;
    const hasControls = Boolean(status && status.takesControls);
    const classes = document.body.classList;
    classes.toggle("in-game", view.hasBoards || Boolean(card));
    classes.toggle("has-buttons", hasControls && !view.swipes);
    classes.toggle("has-card", Boolean(card && !card.isAside));
    classes.toggle("arranges-buttons", view.arrangesButtons);
    classes.toggle("has-aside", Boolean(card && card.isAside));
    classes.toggle("has-replay", Boolean(replay));
    classes.toggle("left-handed", view.leftHanded);
    document.body.dataset.route = String(view.routeKind);
    placeButtons();
    this.shareWithAside(view, hasControls);
    const title = view.banner || view.title;
    document.title = title ? `${title} · Rowduel` : "Rowduel";

    find("#page").hidden = !page;
    find("#boards").hidden = !view.hasBoards;
    find("#card").hidden = !card;
    if (page) this.showPage(page);
    else find("#page .menu").replaceChildren();
    if (card) this.showCard(card);
    else find("#card .menu").replaceChildren();
    this.status.show(view);
    this.followHeading(view);
    fill(find("#notices"), [view.banner, view.notices], () => [
      ...(view.banner ? [make("li", "banner", view.banner)] : []),
      ...view.notices.map((text) => make("li", "", text))]);
  }

  /** A phone has no room for both a board that is in use and a long menu, so they take turns.
   * @param {View} view @param {boolean} hasControls */
  shareWithAside({ card, isEditable }, hasControls) {
    const { classList } = document.body;
    const menu = card && card.isAside && (isEditable || hasControls) ? card.menu : undefined;
    const isNew = !classList.contains("takes-turns");
    if (!classList.toggle("takes-turns", Boolean(menu && menu.rows.length > 0)) || !menu) return;
    if (isNew || menu.isProblem) this.showOptions(!isEditable || menu.isProblem);
  }

  /** @param {boolean} isShown */
  showOptions(isShown) {
    document.body.classList.toggle("shows-options", isShown);
    setText(find("#flip-aside"), this.say(isShown ? "page.show_board" : "page.show_options"));
  }

  /** A new screen starts at its top. If no row takes the focus, a screen reader is led there.
   * @param {View} view */
  followHeading({ page, card }) {
    const { heading = "" } = page || card || {};
    if (heading === this.heading) return;
    this.heading = heading;
    if (document.activeElement !== document.body && !document.body.matches(".touch")) return;
    if (document.activeElement instanceof HTMLInputElement || (!page && !card)) return;
    scrollTo(0, 0);
    find("#card").scrollTop = 0;
    find(page ? "#page .heading" : "#card .heading").focus({ preventScroll: true });
  }

  /** @param {HTMLElement} parent @param {Record<string, string>} texts By their class. */
  showTexts(parent, texts) {
    for (const [name, text] of Object.entries(texts)) setText(find(`.${name}`, parent), text);
  }

  /** @param {Page} page */
  showPage({ shape, heading, caption, deadline, menu, table, graph, chat, topics, keypad }) {
    const parent = find("#page");
    parent.className = table || chat ? "split" : topics.length > 0 ? "wide" : shape;
    parent.classList.toggle("large", shape === "title" || shape === "choices");
    const advice = adviceOf(menu);
    this.showTexts(parent, { heading, detail: caption, deadline, advice });
    find(".help", parent).classList.toggle("problem", menu.isProblem && advice !== "");
    showMenu(find(".menu", parent), menu, this.tools);
    showTable(find(".table", parent), table, this.send);
    find("#graph").hidden = !graph;
    fill(find("#graph"), graph, () => graph ? graphOf(graph) : []);

    /** @param {Labelled} line */
    const lineOf = ({ label, text }) => make("li", "", make("bdi", "", label), make("p", "", text));
    find("#chat").hidden = !chat;
    fill(find("#chat"), chat, () => !chat ? [] : chat.lines.length === 0
      ? [make("li", "empty", chat.ifEmpty)] : chat.lines.map(lineOf).reverse());
    fill(find("#topics"), topics, () => topics.map(lineOf));
    fill(find("#keypad"), keypad, () => !keypad ? [] : keypad.keys.map((key, i) =>
      make("span", i === keypad.selected ? "selected" : "", key)));
  }

  /** @param {Card} card */
  showCard(card) {
    const { heading, detail, highlight, deadline, menu, table, summary, link, keys } = card;
    const parent = find("#card");
    find(".advice", parent).classList.toggle("problem", menu.isProblem);
    parent.classList.toggle("high", card.isBeforeMatch);
    parent.classList.toggle("has-figures", Boolean(summary || table));
    const advice = card.isAside || menu.isProblem ? adviceOf(menu) : "";
    this.showTexts(parent, { heading, detail, highlight, deadline, advice });
    fill(find("#keys"), keys, () => keys.map(({ label, text }) =>
      make("li", "", make("kbd", "", withoutEmoji(label)), make("p", "", text))));
    Object.assign(find("#progress"), { hidden: card.progress < 0, value: card.progress });
    showMenu(find(".menu", parent), menu, this.tools);
    showTable(find(".table", parent), table, this.send);
    fill(find("#summary"), summary, () => summary ? summaryParts(summary, this.painter) : []);
    fill(find("#invitation"), link, () =>
      link ? [...qrCodeOf(link.text, this.say), copyable(link, this.say("page.copy"))] : []);
  }
}
