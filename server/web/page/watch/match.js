// The screen of one room, kept up to date from the stream's messages.

import { MatchView } from "./match_view.js";
import { drawCard } from "./card.js";
import { find, make, setText } from "./dom.js";
import { Room } from "./room.js";
import { clockText, dotted, rulesText, say } from "./words.js";

const maxChatLines = 30;
const queueNamesShown = 4;
/** For the clocks, which run between messages. */
const redrawMs = 200;

/** @param {{name: string}[]} queue */
function queueText(queue) {
  if (queue.length === 0) return "";
  const names = queue.slice(0, queueNamesShown).map(({ name }) => name).join(", ");
  const others = queue.length - queueNamesShown;
  return say("game.queue", others > 0 ? `${names} +${others}` : names);
}

export class MatchScreen {
  constructor() {
    this.element = find("#match");
    /** @type {Joined | undefined} */
    this.joined = undefined;
    /** @type {MatchView | undefined} */
    this.view = undefined;
    this.isFrameDue = false;
    /** While the stream is down, the clocks stand still. */
    this.isFrozen = false;
    new ResizeObserver(() => this.redraw()).observe(find("#arena"));
    setInterval(() => this.isFrozen || this.redraw(), redrawMs);
  }

  get room() {
    return this.view && this.view.room;
  }

  forgetRoom() {
    this.view = undefined;
    find("#sides").replaceChildren();
  }

  /** @param {Message} message */
  hear(message) {
    if (message.type === "joined") {
      if (this.joined && this.joined.room !== message.room) find("#chat").replaceChildren();
      this.joined = message;
    } else if (message.type === "snapshot" && this.joined) {
      this.view = new MatchView(new Room(this.joined, message.state));
      drawCard(this.view.room, true);
    } else if (message.type === "patch" && this.view) {
      const before = this.view.room.state;
      this.view.room.apply(message.state);
      this.view.observe(before);
      // At once, since the next patch may come before the next frame.
      if (this.view.room.state.phase === "match_over") drawCard(this.view.room, false);
    } else if (message.type === "chat") {
      const chat = find("#chat");
      chat.prepend(make("li", "", make("bdi", "", message.from), make("span", "", message.text)));
      if (chat.children.length > maxChatLines) chat.children[maxChatLines].remove();
    } else if (message.type === "notice" && message.kind === "chat_hidden") {
      find("#chat").replaceChildren();
    } else if (message.type === "forget_chat") {
      for (const line of document.querySelectorAll("#chat li")) {
        if (find("bdi", line).textContent === message.from) line.remove();
      }
    }
    this.redraw();
  }

  redraw() {
    if (this.isFrameDue || !this.view) return;
    this.isFrameDue = true;
    requestAnimationFrame(() => {
      this.isFrameDue = false;
      if (this.view && !this.element.hidden) this.draw(this.view);
    });
  }

  /** @param {MatchView} arena */
  draw(arena) {
    const { room } = arena;
    const { round, spectators = 0, queue = [] } = room.state;
    arena.fit();
    if (arena.draw()) this.redraw();
    drawCard(room, false);
    setText(find("#room"), room.name);
    setText(find("#rules"),
      dotted(rulesText(room.rules), room.winnerStays && say("page.winner_stays")));
    setText(find("#clock"), round > 0 ? clockText(room.tick) : "");
    setText(find("#round"), round > 0 && !room.mode.isSolo ? say("hud.round", round) : "");
    setText(find("#queue"), room.state.queue_held ? say("game.queue.held") : queueText(queue));
    this.element.classList.toggle("in-tournament", Boolean(room.tournament));
    setText(find("#audience"), say("rooms.watching", spectators));
  }
}
