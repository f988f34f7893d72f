// The high scores: one table at a time, under a tab for each table that the server has.

import { read } from "./api.js";
import { fill, make } from "./dom.js";
import { scoreLine } from "./entries.js";
import { List } from "./list.js";
import { tableText } from "./words.js";

const tablesPerRequest = 100;
const maxTables = 1000;

async function readTables() {
  /** @type {Table[]} */
  const tables = [];
  for (let from = 0; from !== undefined && tables.length < maxTables;) {
    const page = await read("score_tables", { from, limit: tablesPerRequest });
    tables.push(...page.tables);
    from = page.next;
  }
  return tables;
}

/** @param {object} a @param {object} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class ScoreTables {
  /** @param {number} pageSize */
  constructor(pageSize) {
    /** Its filter is the chosen table.
     * @type {List<ScoreEntry>} */
    this.list = new List("scores", scoreLine, { pageSize });
    this.element = this.list.element;
    /** @type {Table[]} */
    this.tables = [];
    this.tabs = make("div", "tabs");
    this.list.lines.before(this.tabs);
  }

  async refresh() {
    const tables = await readTables().catch(() => undefined);
    if (!tables) return this.list.showNote("page.unavailable");
    this.tables = tables;
    fill(this.tabs, tables, () => tables.map((table) => {
      const tab = make("button", "", tableText(table));
      tab.addEventListener("click", () => this.choose(table));
      return tab;
    }));
    if (tables.length === 0) return this.list.showNote("page.no_scores");
    if (!tables.some((table) => isSame(table, this.list.filter))) {
      // The challenges come first, but yesterday's is no table to open on.
      return this.choose(tables.find((table) => !table.day) || tables[tables.length - 1]);
    }
    this.markTab();
    return this.list.refresh();
  }

  /** @param {Table} table */
  choose(table) {
    const shown = this.list.filterBy({ ...table });
    this.markTab();
    return shown;
  }

  markTab() {
    this.tables.forEach((table, i) =>
      this.tabs.children[i].setAttribute("aria-pressed", String(isSame(table, this.list.filter))));
  }
}
