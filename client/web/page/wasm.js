// Runs game.wasm, and carries text across to it. client/web/host.hpp is the other half.

/** @typedef {Record<string, (first: string, second: string) => string | void>} Services */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** By the order of `Category` in proto/unicode.hpp, after "other". */
const categories = ["\\p{Zs}", "[\\p{Cc}\\p{Zl}\\p{Zp}]", "[\\p{Mn}\\p{Cf}]"]
  .map((pattern) => new RegExp(pattern, "u"));
const ignorable = new RegExp("\\p{Default_Ignorable_Code_Point}", "gu");

/** @type {Services} */
const textServices = {
  normalise: (text) => text.normalize("NFC"),
  // Through upper case, so that ß and ss are one, as in Unicode's case folding.
  fold: (text) => text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase()
    .replace(/ς/g, "σ").replace(ignorable, "").normalize("NFKC"),
  date: (seconds) => new Date(1000 * Number(seconds))
    .toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }),
};

export class DownloadError extends Error {}

export async function loadModule() {
  // Not by the document's own URL: fetch refuses one that holds a login.
  const bytes = await fetch(new URL("game.wasm", location.origin + location.pathname).href)
    .then((response) => response.ok ? response.arrayBuffer() : undefined).catch(() => undefined);
  if (!bytes) throw new DownloadError();
  return WebAssembly.compile(bytes);
}

export class Program {
  /** @param {Services} services */
  constructor(services) {
    /** @type {Services} */
    this.services = { ...textServices, ...services };
    /** @type {Record<string, any>} */
    this.exports = {};
  }

  /** @param {WebAssembly.Module} module @param {Record<string, Function>} [imports] */
  async start(module, imports = {}) {
    /** @type {Record<string, Record<string, Function>>} */
    const linked = { host: { ...this.textImports(), ...imports } };
    // The C library also asks for a clock, files and the like. The game uses none of them,
    // and a bot does not draw.
    for (const { module: group, name: wanted } of WebAssembly.Module.imports(module)) {
      linked[group] = { [wanted]: () => 0, ...linked[group] };
    }
    this.exports = (await WebAssembly.instantiate(module, linked)).exports;
    this.exports._initialize();
  }

  /** @returns {ArrayBuffer} */
  get memory() {
    return this.exports.memory.buffer;
  }

  /** @param {number} address @param {number} size */
  read(address, size) {
    return decoder.decode(new Uint8Array(this.memory, address, size));
  }

  /** Leaves a text for the program to take.
   * @param {string} text */
  give(text) {
    const bytes = encoder.encode(text);
    const address = this.exports.reserve(bytes.length);
    new Uint8Array(this.memory).set(bytes, address);
  }

  /** @returns {Record<string, (...values: number[]) => number | void>} */
  textImports() {
    return {
      call: (name, nameSize, first, firstSize, second, secondSize) => {
        const service = this.services[this.read(name, nameSize)];
        this.give(service(this.read(first, firstSize), this.read(second, secondSize)) || "");
      },
      decode: (text, size, out) => {
        const codePoints = Array.from(this.read(text, size), (each) => each.codePointAt(0) || 0);
        new Uint32Array(this.memory, out, size).set(codePoints);
        return codePoints.length;
      },
      encode: (codePoints, count) => this.give(Array.from(
        new Uint32Array(this.memory, codePoints, count),
        (each) => String.fromCodePoint(each)).join("")),
      category: (codePoint) =>
        1 + categories.findIndex((pattern) => pattern.test(String.fromCodePoint(codePoint))),
    };
  }
}
