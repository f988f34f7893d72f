// What the TV shows besides a match: a tournament, a season, tonight's standings, and the calls.
import { linkTo, read } from "./api.js";
import { fill, find, make, setText } from "./dom.js";
import { nameLink } from "./player_link.js";
import { isFinal } from "./standings.js";
import { seasonPages, tonightPages, tournamentPages } from "./tv_pages.js";
import { clockText, dotted, roundText, say, ticksPerSecond, tournamentText } from "./words.js";

/** @typedef {import("./match.js").Room} Room */
/** @typedef {"match" | "grid" | "replay" | "event" | "idle"} Picture */

const pageMs = 8000;
/** After a tournament's match comes its bracket, whatever else but a final is being played. */
const bracketMs = 7000;
const podiumMs = 80000;
const seasonTurnMs = 2 * pageMs;
/** From this many matches at once, the grid is shown while the featured one is calm. */
const matchesForGrid = 3;
const matchesListed = 6;
const callsInStrip = 3;
/** With `forget_chat`, someone may have been banned or renamed. */
const staleAfter = ["tv", "tournament_news", "joined", "forget_chat"];

/** Some of a list, and in turn the rest.
 * @template T @param {T[]} list @param {number} size */
function inTurn(list, size) {
  const page = Math.floor(performance.now() / pageMs) % Math.max(1, Math.ceil(list.length / size));
  return list.slice(page * size, (page + 1) * size);
}

/** @param {TournamentMatch} match */
const namesOf = ({ players, awaited = [] }) => players.map((name, i) =>
  Object.assign(nameLink(name), { className: awaited.includes(i ? "b" : "a") ? "awaited" : "" }));

export class Tv {
  /** @param {boolean} isLargeScreen A guest's phone shows neither the grid nor a replay. */
  constructor(isLargeScreen) {
    this.isLargeScreen = isLargeScreen;
    this.element = find("#event");
    /** @type {TvShows} */
    this.shows = "auto";
    /** @type {string | undefined} */
    this.id = undefined;
    /** @type {Tournament | undefined} */
    this.tournament = undefined;
    /** This is the one that the organiser has chosen, or that a finished tournament counts for.
     * @type {Season | undefined} */
    this.season = undefined;
    this.readAt = 0;
    /** @type {TonightEntry[]} */
    this.tonight = [];
    this.isStale = false;
    this.isReading = false;
    /** @type {Picture} */
    this.picture = "idle";
    /** This is the id of the match whose replay the organiser has chosen. */
    this.replay = "";
    this.runningMatches = 0;
    this.isWatchingAnyway = false;
    this.owesBracket = false;
    this.bracketUntil = 0;
    this.podiumUntil = 0;
  }

  /** The server says again whatever still holds. */
  reset() {
    this.shows = "auto";
    this.id = undefined;
    this.isStale = true;
  }

  /** @param {Message} message @param {Room | undefined} room */
  hear(message, room) {
    if (message.type === "tv") {
      this.shows = message.shows;
      this.replay = message.match || "";
    }
    if (message.type === "grid")
      this.runningMatches = message.matches.filter(({ phase }) => phase !== "match_over").length;
    if (message.type === "tv" || message.type === "joined") this.isWatchingAnyway = false;
    // The channel has moved on, so there is no longer a match that it must not cut away from.
    if (message.type === "joined" && this.picture === "match") this.picture = "idle";
    if (message.type === "tournament_news") this.id = message.id;
    const hasEnded = message.type === "patch" && message.state.phase === "match_over";
    if (hasEnded && room && room.isInTournament) this.owesBracket = true;
    if (hasEnded || staleAfter.includes(message.type)) this.isStale = true;
  }

  async refresh() {
    // A running tournament sends news. Nothing tells of an absent player's new name, or an undo.
    const lastsMs = this.showsTable ? pageMs / 2 : this.isRunning ? Infinity : pageMs;
    const isDue = this.isStale || performance.now() - this.readAt >= lastsMs;
    if (this.isReading || !isDue || document.hidden) return;
    this.isReading = true;
    this.isStale = false;
    try {
      const [newest] = this.id || this.shows !== "tournament" ? [{ id: this.id }]
        : (await read("tournaments", { limit: 1 })).tournaments;
      // Enough for every match of the largest elimination.
      const fresh = newest && newest.id && await read(`tournaments/${newest.id}`, { limit: 512 });
      if (fresh && fresh.phase === "finished" && this.isRunning) {
        this.podiumUntil = performance.now() + podiumMs;
      }
      this.season = await this.readSeason(fresh);
      this.tournament = fresh;
      this.readAt = performance.now();
      if (!this.isRunning || this.shows === "tonight") {
        this.tonight = (await read("tonight", { limit: 32 })).tonight;
      }
    } catch (unreachable) {
      await new Promise((resume) => setTimeout(resume, pageMs / 4));
      this.isStale = true;
    }
    this.isReading = false;
  }

  /** @param {Tournament | undefined} tournament @returns {Promise<Season | undefined>} */
  async readSeason(tournament) {
    const isDue = this.shows === "auto" && tournament && tournament.phase === "finished";
    const [season] = this.shows === "season" ? (await read("seasons", { limit: 1 })).seasons
      : [{ id: isDue && tournament.season }];
    return season && season.id ? read(`seasons/${season.id}`, { limit: 32 }) : undefined;
  }

  /** The organiser has chosen a table that belongs to no one tournament. */
  get showsTable() {
    return this.shows === "tonight" || this.shows === "season";
  }

  get isRunning() {
    return Boolean(this.tournament && this.tournament.phase === "running");
  }

  /** Whether anyone has entered the tournament, or else has played tonight.
   * @param {Room | undefined} room */
  hasGuests(room) {
    if (this.tournament) return this.tournament.entrants > 0;
    return this.tonight.length > 0 || Boolean(room && room.isRunning);
  }

  /** Shows the match that is on, whatever the organiser has chosen, until it is over. */
  watchAnyway() {
    this.isWatchingAnyway = true;
  }

  /** @param {"match" | "idle"} usual What the channel alone would show.
   * @param {Room | undefined} room @param {WatchView | undefined} view */
  viewFor(usual, room, view) {
    const showsResult = Boolean(room && view && view.isResultNew);
    if (!showsResult && !(room && room.isRunning)) this.isWatchingAnyway = false;
    this.picture = this.isWatchingAnyway ? "match" : this.organisersChoice(room)
      || this.ownChoice(usual, room, showsResult, Boolean(view && view.isTense));
    return this.picture;
  }

  /** @param {Room | undefined} room @returns {Picture | undefined} */
  organisersChoice(room) {
    if (this.shows === "invitation") return "idle";
    if (this.isLargeScreen && (this.shows === "replay" || this.shows === "grid")) return this.shows;
    if (this.shows === "room" && room) return "match";
    const showsTournament = this.shows === "tournament" && Boolean(this.tournament);
    return this.showsTable || showsTournament ? "event" : undefined;
  }

  /** @param {"match" | "idle"} usual @param {Room | undefined} room
   * @param {boolean} showsResult @param {boolean} isTense @returns {Picture} */
  ownChoice(usual, room, showsResult, isTense) {
    const isRunning = usual === "match" && Boolean(room && room.isRunning);
    // It never cuts away from a round's last moments, or from a result that it is showing.
    if (this.picture === "match" && (showsResult || (isRunning && isTense))) return "match";
    const isInTournament = Boolean(room && room.isInTournament);
    if ((showsResult && isInTournament) || (isRunning && room && room.isFinal)) return "match";
    if (this.owesBracket) this.bracketUntil = performance.now() + bracketMs;
    this.owesBracket = false;
    if (this.tournament) {
      const isDue = performance.now() < Math.max(this.bracketUntil, this.podiumUntil);
      if (isDue || !isRunning || (this.isRunning && !isInTournament)) return "event";
    }
    return this.runningMatches >= matchesForGrid && !(isRunning && isTense) ? "grid" : usual;
  }

  /** @param {number} ticks As they stood when the tournament was read. */
  timeLeft(ticks) {
    const passed = (performance.now() - this.readAt) * ticksPerSecond / 1000;
    return clockText(Math.max(0, ticks - passed + ticksPerSecond - 1));
  }

  /** @param {WatchView | undefined} view */
  draw(view) {
    if (!this.element.hidden) this.drawEvent();
    const leaders = this.isRunning ? [] : this.tonight.filter(({ wins }) => wins > 0).slice(0, 3);
    setText(find("#leaders"), leaders.length === 0 ? ""
      : say("tv.leaders", dotted(...leaders.map(({ name, wins }) => `${name} ${wins}`))));
    this.drawCalls(view ? view.nextInLine : "");
  }

  /** Under a match, for those whose phone is locked.
   * @param {string} nextInLine */
  drawCalls(nextInLine) {
    const called = this.tournament ? this.tournament.current.filter(({ awaited }) => awaited) : [];
    const texts = inTurn(called, callsInStrip).map(({ players, ready_in: left = 0 }) =>
      `${players.join(" – ")}  ${this.timeLeft(left)}`);
    const label = texts.length > 0 ? say("tv.called") : nextInLine;
    find("#calls").hidden = !label;
    fill(find("#calls"), [label, texts], () =>
      [make("b", "", label), ...texts.map((text) => make("bdi", "", text))]);
  }

  /** After the podium has had its time, it takes turns with the season's pages. */
  get isSeasonsTurn() {
    if (this.showsTable) return this.shows === "season";
    const isPodiumNew = performance.now() < this.podiumUntil - podiumMs / 2;
    return Boolean(this.season) && !isPodiumNew
      && Math.floor(performance.now() / seasonTurnMs) % 2 === 1;
  }

  drawEvent() {
    const { isSeasonsTurn, season } = this;
    const tournament = this.showsTable || isSeasonsTurn ? undefined : this.tournament;
    const { time_left: timeLeft, paused = false, phase = "" } = tournament || {};
    const seasonName = season ? season.name : say("page.season");
    setText(find("#event h1"),
      tournament ? tournament.name : isSeasonsTurn ? seasonName : say("page.tonight"));
    const hasBuchholz = Boolean(tournament && tournament.format === "swiss" && phase !== "open");
    setText(find("#event header p"), tournament
      ? dotted(tournamentText(tournament), hasBuchholz && say("tv.buchholz_key"))
      : isSeasonsTurn && season ? say("season.table") : "");
    setText(find("#event header b"), paused ? say("page.paused")
      : phase === "running" && timeLeft !== undefined ? this.timeLeft(timeLeft) : "");
    this.element.className = phase;

    const turn = Math.floor(performance.now() / pageMs);
    fill(find("#board"), [this.readAt, this.shows, turn, isSeasonsTurn], () =>
      inTurn(tournament ? tournamentPages(tournament)
        : isSeasonsTurn ? seasonPages(season) : tonightPages(this.tonight), 1));

    const isOpen = Boolean(tournament && tournament.takes_entries);
    find("#entry").hidden = !isOpen;
    find("#casual").hidden = isOpen || phase === "running";
    const results = find("#event .results");
    const link = tournament ? linkTo("tournament", { id: tournament.id })
      : isSeasonsTurn && season && linkTo("season", { id: season.id });
    results.hidden = !link;
    if (link) results.setAttribute("href", link);
    if (tournament) this.drawCurrent(tournament, isOpen ? 3 : matchesListed);
    else fill(find("#current"), [], () => []);
  }

  /** @param {Tournament} tournament @param {number} most */
  drawCurrent({ current, hold_final: holdsFinal }, most) {
    const called = current.filter(({ awaited }) => awaited);
    const shown = [...inTurn(called, most), ...current.filter(({ awaited }) => !awaited)];
    const lines = shown.slice(0, most).map((match) => ({
      match,
      state: match.awaited ? "called" : match.room ? "live"
        : holdsFinal && isFinal(match) ? "final_held" : "next",
      figure: match.awaited ? this.timeLeft(match.ready_in || 0) : (match.wins || []).join(" – "),
    }));
    fill(find("#current"), lines, () => lines.map(({ match, state, figure }) =>
      make("li", state, make("small", "", make("span", "",
        dotted(say(`tv.${state}`), state !== "called" && roundText(match.round))),
      make("b", "", figure)),
      ...namesOf(match))));
  }
}
