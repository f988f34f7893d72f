// Shows the presenter's view as HTML, but for the boards, which draw.js paints.

import { fill, find, make, setText } from "./dom.js";
import { showMenu, showTable } from "./menus.js";
import { heightChart } from "./tiles.js";

/** A text that can be selected, with a button that copies it.
 * @param {Labelled} item @param {string} buttonText */
function copyable({ label, text }, buttonText) {
  const [value, button] = [make("span", "text", text), make("button", "", buttonText)];
  button.addEventListener("click", () => {
    // The newer way needs HTTPS.
    /** @type {Selection} */ (getSelection()).selectAllChildren(value);
    document.execCommand("copy");
  });
  return make("div", "copyable", make("span", "caption", label), value, button);
}

/** The server draws it, and so must not be asked for a link that ends in a secret.
 * @param {string} link */
function qrCodeOf(link) {
  const { search, hash } = new URL(link);
  return hash ? "" : Object.assign(make("img", "qr"), { src: `play.svg${search}`, alt: "" });
}

/** @param {GameSummary} summary */
function summaryParts({ labels, sides, heightsLabel }) {
  const rows = labels.map((label, row) => {
    const [first, ...rest] = sides.map(({ figures }, i) =>
      make("td", `seat-${"ab"[i]}`, figures[row] || ""));
    const name = make("th", "caption", label);
    return make("tr", "", ...(rest.length > 0 ? [first, name, ...rest] : [name, first]));
  });
  const heights = sides.map((side) => side.heights);
  return [make("table", "", ...rows),
    heights.some(({ length }) => length > 2) ? heightChart(heights, heightsLabel) : ""];
}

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
  /** @param {Send} send @param {(key: string) => string} say @param {IconMaker} icon */
  constructor(send, say, icon) {
    this.icon = icon;
    this.send = send;
    this.copyText = () => say("page.copy");
    this.seek = /** @type {HTMLInputElement} */ (find("#seek"));
    this.seek.addEventListener("input", (event) =>
      send({ type: "seek", share: Number(this.seek.value) }, event));
  }

  /** @param {View} view */
  show(view) {
    const { page, card, status, replay } = view;
    const hasControls = Boolean(status && status.takesControls);
    const classes = document.body.classList;
    classes.toggle("in-game", view.hasBoards || Boolean(card));
    classes.toggle("has-buttons", hasControls && !view.swipes);
    classes.toggle("has-aside", Boolean(card && card.isAside));
    classes.toggle("has-replay", Boolean(replay));
    classes.toggle("left-handed", view.leftHanded);
    const title = view.banner || view.title;
    document.title = title ? `${title} · Rowduel` : "Rowduel";

    find("#page").hidden = !page;
    find("#boards").hidden = !view.hasBoards;
    find("#card").hidden = !card;
    find("#status").hidden = !status && !replay;
    find("#pause").hidden = !hasControls || Boolean(card);
    this.seek.hidden = !replay;
    if (page) this.showPage(page);
    else find("#page .menu").replaceChildren();
    if (card) this.showCard(card);
    else find("#card .menu").replaceChildren();
    if (status) this.showStatus(status.hints, status.warning, status.message, status.connection);
    if (replay) {
      this.showStatus(replay.hints, "", replay.note, replay.time);
      this.seek.value = String(replay.position);
    }
    find("#connection").classList.toggle("slow", Boolean(status && status.isSlow));
    fill(find("#notices"), [view.banner, view.notices], () => [
      ...(view.banner ? [make("li", "banner", view.banner)] : []),
      ...view.notices.map((text) => make("li", "", text))]);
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
    this.showTexts(parent, { heading, detail: caption, deadline, advice: menu.help });
    find(".help", parent).classList.toggle("problem", menu.isProblem);
    showMenu(find(".menu", parent), menu, this.send, this.icon);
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
    const advice = card.isAside ? menu.help : "";
    this.showTexts(parent, { heading, detail, highlight, deadline, advice });
    fill(find("#keys"), keys, () => keys.map(({ label, text }) =>
      make("li", "", make("kbd", "", label), make("p", "", text))));
    Object.assign(find("#progress"), { hidden: card.progress < 0, value: card.progress });
    showMenu(find(".menu", parent), menu, this.send, this.icon);
    showTable(find(".table", parent), table, this.send);
    fill(find("#summary"), summary, () => summary ? summaryParts(summary) : []);
    fill(find("#invitation"), link, () =>
      link ? [qrCodeOf(link.text), copyable(link, this.copyText())] : []);
  }

  /** @param {Hint[]} hints @param {string} warning @param {string} message @param {string} right */
  showStatus(hints, warning, message, right) {
    fill(find("#hints"), hints, () => hints.map(({ key, label, text }) => {
      const button = make("button", `hint-${key}`, make("kbd", "", label), make("span", "", text));
      button.addEventListener("click", (event) => this.send({ type: "press", name: key }, event));
      return button;
    }));
    setText(find("#message"), warning || message);
    find("#message").classList.toggle("problem", warning !== "");
    setText(find("#connection"), right);
  }
}
