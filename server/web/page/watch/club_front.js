// The top of /records: the last champions, and the newest season with its teams.

import { linkTo, read } from "./api.js";
import { fill, find, make } from "./dom.js";
import { List, wholeList } from "./list.js";
import { playerLink } from "./player_link.js";
import { seasonLine, teamLine } from "./season_lines.js";
import { days, dotted, say } from "./words.js";

const championsShown = 3;

export class Champions {
  async refresh() {
    /** @type {{tournaments: TournamentEntry[]} | undefined} */
    const page = await read("tournaments").catch(() => undefined);
    if (!page) return;
    const won = page.tournaments.filter(({ champions }) => champions).slice(0, championsShown);
    fill(find("#champions"), won, () => won.map(({ name, created_at: at, champions = [] }) =>
      make("li", "panel", make("span", "caption", say("page.champion")),
        ...champions.map(playerLink), make("small", "", dotted(name, days.format(at * 1000))))));
  }
}

export class SeasonTables {
  /** @param {number} pageSize */
  constructor(pageSize) {
    /** @type {List<SeasonStanding>} */
    this.players = new List("season", seasonLine,
      { pageSize, hidesWhenEmpty: true, key: "standings" });
    this.teams = make("div", "");
    this.teams.hidden = true;
    this.elements = [this.players.element, this.teams];
  }

  async refresh() {
    /** @type {{seasons: SeasonEntry[]} | undefined} */
    const list = await read("seasons", { limit: 2 }).catch(() => undefined);
    if (!list) return;
    // A season in which nothing has been played yet gives way to the one before it.
    for (const { id, name } of list.seasons) {
      this.players.filter = { id };
      await this.players.refresh();
      if (this.players.element.hidden || !this.players.page) continue;
      fill(find("h2", this.players.element), [id, name], () => [Object.assign(
        make("a", "", dotted(say("page.season"), name)), { href: linkTo("season", { id }) })]);
      /** @type {Season} */
      const { teams } = this.players.page;
      this.teams.hidden = teams.length === 0;
      fill(this.teams, teams, () => [wholeList(say("season.teams"), teams.map(teamLine))]);
      return;
    }
    this.players.element.hidden = this.teams.hidden = true;
  }
}
