// The organiser's password goes in the connection's first message, and never in a URL or a cookie,
// so no other site can make this browser act with it.

const answerMs = 10000;
const lost = () => new Error("The connection is lost.");

/** @param {string} request */
function answerTypeOf(request) {
  if (/^(tournament|season)_/.test(request)) return request.split("_")[0];
  return request === "hello" ? "welcome" : request === "organise" ? "organiser" : request;
}

export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export class Link {
  /** @param {string} secret */
  constructor(secret) {
    this.secret = secret;
    /** The server answers in order.
     * @type {{awaited: string, answer: (message: any) => void, fail: (error: Error) => void}[]} */
    this.waiting = [];
    this.socket = new WebSocket(
      new URL("ws", location.origin + location.pathname).href.replace("http", "ws"));
    this.socket.onmessage = ({ data }) => {
      for (const line of data.trimEnd().split("\n")) this.hear(JSON.parse(line));
    };
    this.socket.onclose = () => this.close();
    this.welcome = new Promise((opened, failed) => {
      this.socket.onopen = opened;
      this.socket.onerror = () => failed(lost());
    }).then(() => this.ask("hello", { protocol: 1, admin: secret }));
  }

  /** @param {any} message */
  hear(message) {
    if (message.type === "ping") return this.socket.send('{"type":"pong"}');
    // The server also sends things unasked, such as chat, and those must not pass for an answer.
    const [asker] = this.waiting;
    const isRefusal = message.type === "error" && message.code !== "draining";
    if (!asker || (!isRefusal && message.type !== asker.awaited)) return undefined;
    this.waiting.shift();
    return isRefusal ? asker.fail(new Refused(message)) : asker.answer(message);
  }

  /** @param {string} type @param {object} [keys] @returns {Promise<any>} */
  ask(type, keys = {}) {
    if (this.socket.readyState !== WebSocket.OPEN) return Promise.reject(lost());
    this.socket.send(JSON.stringify({ type, ...keys }));
    const watchdog = setTimeout(() => this.close(), answerMs);
    const awaited = answerTypeOf(type);
    return new Promise((answer, fail) => this.waiting.push({ awaited, answer, fail }))
      .finally(() => clearTimeout(watchdog));
  }

  /** Fetches every page of a list.
   * @param {string} type @param {object} [keys] @param {string} [list] @returns {Promise<any>} */
  async askAll(type, keys = {}, list = type) {
    const mostPages = 30;
    const all = await this.ask(type, keys);
    for (let page = all, count = 1; page.next !== undefined && count < mostPages; ++count) {
      page = await this.ask(type, { ...keys, from: page.next });
      all[list].push(...page[list]);
    }
    return all;
  }

  close() {
    this.socket.close();
    for (const { fail } of this.waiting.splice(0)) fail(lost());
  }
}
