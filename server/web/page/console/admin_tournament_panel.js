// This shows one tournament, with all that can be done to it.
import {
  askFor, button, buttons, choose, field, numberField, risky, row, section, tell,
} from "./admin_parts.js";
import { seasonField } from "./admin_season.js";
import { make } from "./dom.js";
import { earlyEndText, isElimination, isFinal, noteOn, rankOf, recordOf } from "./standings.js";
import { dotted, phaseText, roundText, say, ticksPerSecond, tournamentText } from "./words.js";

/** @typedef {import("./admin_parts.js").Console} Console */
/** @typedef {import("./admin_parts.js").Choice} Choice */

const resultsShown = 100;

/** @param {TournamentMatch} match */
function stateText({ players, winner, ending, room, awaited, voided }) {
  const nameAt = (/** @type {Seat} */ seat) => players[seat === "a" ? 0 : 1] || "";
  if (awaited) return say("admin.waiting_for", awaited.map(nameAt).join(", "));
  if (!ending) return say(room ? "tv.live" : "tv.next");
  if (voided) return say("result.void");
  if (ending === "played") return winner ? say("result.won", nameAt(winner)) : say("result.draw");
  return dotted(winner ? say("result.won", nameAt(winner)) : say("admin.both_lose"),
    say(`admin.ending.${ending}`));
}

export class TournamentPanel {
  /** @param {Console} console @param {Tournament} tournament @param {SeasonEntry[]} seasons */
  constructor(console, tournament, seasons) {
    this.seasons = seasons;
    this.console = console;
    this.tournament = tournament;
  }

  /** @param {string} action @param {object} [keys] */
  change(action, keys) {
    return this.console.send("tournament_change", { id: this.tournament.id, action, ...keys });
  }

  /** @param {string} endsAt */
  parts(endsAt) {
    const { phase, current, matches, standings, seeding } = this.tournament;
    const decided = matches.filter(({ ending }) => ending).reverse().slice(0, resultsShown);
    const players = section(say("admin.players"), standings.map((each) => this.playerRow(each)),
      say("admin.how_to_enter"));
    if (players && phase === "open" && standings.length > 0) {
      players.append(
        make("p", "hint", dotted(say("admin.seeding"), say(`admin.seeding.${seeding}`))));
    }
    return [this.heading(endsAt),
      section(say("admin.now"), current.map((each) => this.matchRow(each))), players,
      section(say("admin.results"), decided.map((each) => this.matchRow(each)))];
  }

  /** @param {string} endsAt */
  heading(endsAt) {
    const { id, name, phase, paused, time_left: timeLeft, can_reopen: canReopen, entrants } =
      this.tournament;
    const { send } = this.console;
    const minutes = phase === "running" && timeLeft !== undefined
      && say("admin.minutes_left", Math.ceil(timeLeft / ticksPerSecond / 60));
    const start = () => choose(say("admin.tournament_start.question", name),
      say("admin.tournament_start.help"),
      [[say("admin.tournament_start"), () => send("tournament_start", { id }), "primary"]]);
    const isOn = phase !== "finished";
    const season = this.seasons.find((each) => each.id === this.tournament.season);
    const afterAsking = (/** @type {string} */ action) =>
      risky(`admin.tournament_${action}`, name, () => this.change(action));
    const { current, champions = [], hold_final: holdsFinal = false } = this.tournament;
    const isFinalHeld = holdsFinal && current.some((match) => isFinal(match) && !match.room);
    const holdFinal = () => this.change("set", { hold_final: !holdsFinal });
    return section(name, [
      make("p", "hint", dotted(paused && isOn ? say("page.paused") : phaseText(this.tournament),
        minutes, tournamentText(this.tournament), season && season.name,
        endsAt && !paused && say("admin.ends_at", endsAt))),
      make("p", "hint", dotted(...champions.map((each) => say("result.won", each.name)))),
      make("p", "problem", earlyEndText(this.tournament)),
      isOn && isFinalHeld ? button(say("admin.start_final"), holdFinal, "primary") : "",
      phase === "open" ? button(say("admin.tournament_start"), start, "primary") : "",
      buttons(
        (phase === "running" || (paused && isOn)) && [
          say(paused ? "admin.tournament_resume" : "admin.tournament_pause"),
          () => this.change(paused ? "resume" : "pause"), paused ? "primary" : ""],
        isOn && isElimination(this.tournament) && !isFinalHeld
          && [say(holdsFinal ? "admin.release_final" : "admin.hold_final"), holdFinal],
        isOn && [say("admin.tournament_add"), () => this.addSomeone()],
        isOn && [say("admin.tournament_set"), () => this.changeSettings()],
        (Boolean(season) || this.seasons.some(({ ended }) => !ended))
          && [say("admin.season"), () => this.chooseSeason()],
        Boolean(canReopen) && [say("admin.tournament_reopen"), () => this.change("reopen")],
        isOn && entrants > 0 && afterAsking("drop_absent"),
        phase === "running" && !canReopen && risky("admin.tournament_end", name,
          () => this.change("end"),
          this.tournament.format === "time_trial" ? say("admin.end_trial.help") : undefined),
        // Deleting cannot be undone, so it is offered only when nothing would be lost.
        isOn && (phase === "open" && entrants === 0
          ? risky("admin.delete", name, () => this.change("end")) : afterAsking("cancel"))),
      Object.assign(make("a", "", say("tv.results")), { href: `tournament?id=${id}` })]);
  }

  async addSomeone() {
    /** @type {{people: PersonEntry[]}} */
    const { people } = await this.console.link.askAll("people").catch(() => ({ people: [] }));
    const others = people.filter(({ name, guest }) => !guest
      && !this.tournament.standings.some((each) => each.name === name && !each.withdrawn));
    const [title, help] = [say("admin.tournament_add"), say("admin.tournament_add.help")];
    const byName = () => askFor(title, help, [field(say("name.field"), "name", {})],
      title, ({ name }) => this.change("add", { name }));
    choose(title, help, [[say("admin.tournament_add.by_name"), byName, "primary"], ...others.map(
      ({ name }) => /** @type {Choice} */ ([name, () => this.change("add", { name })]))]);
  }

  chooseSeason() {
    askFor(this.tournament.name, "", [seasonField(this.seasons, this.tournament.season || "")],
      say("menu.done"), ({ season }) => this.change("set", { season }));
  }

  changeSettings() {
    const { no_show: noShow, matches_at_once: atOnce } = this.tournament;
    askFor(say("admin.tournament_set"), say("admin.tournament_set.help"),
      [numberField("no_show", noShow, 1, 3600), numberField("matches_at_once", atOnce, 0, 128)],
      say("menu.done"), (values) => this.change("set",
        { no_show: Number(values.no_show), matches_at_once: Number(values.matches_at_once) }));
  }

  /** @param {TournamentMatch} match */
  matchRow(match) {
    const { number, players, ending, wins, room } = match;
    const title = players.join(wins ? ` ${wins.join("–")} ` : " – ");
    /** @type {(Choice | false)[]} */
    const choices = [
      Boolean(room) && [say("admin.show_on_tv"),
        () => this.console.send("organise", { action: "tv", room })],
      ...players.map((name, i) => /** @type {Choice} */ (
        [say("admin.wins", name || ""), () => this.change("result", { number, winner: "ab"[i] })])),
      [say("admin.score"), () => this.giveScore(match, title)],
      risky("admin.both_lose", title, () => this.change("result", { number })),
      Boolean(ending) && this.tournament.format !== "timed"
        && [say("admin.tournament_replay"), () => this.change("replay", { number })],
    ];
    return row(title, dotted(roundText(match.round), stateText(match)),
      () => choose(title, say(ending ? "admin.correct.help" : "admin.walkover.help"), choices));
  }

  /** @param {TournamentMatch} match @param {string} title */
  giveScore({ number, players, wins = [0, 0] }, title) {
    const fields = players.map((name, i) => numberField("ab"[i], wins[i], 0, 99, name || ""));
    askFor(title, say("admin.score.help"), fields, say("menu.done"), async (values) => {
      const [a, b] = [Number(values.a), Number(values.b)];
      return a === b ? tell(say("admin.score.level"), true)
        : this.change("result", { number, winner: a > b ? "a" : "b", wins: [a, b] });
    });
  }

  /** @param {Standing} standing */
  playerRow(standing) {
    const { name, player, seed, out, withdrawn } = standing;
    const { phase, entrants, can_reopen: wasStopped } = this.tournament;
    const seedAt = (/** @type {string} */ position) =>
      this.change("seed", { name, position: Number(position) });
    const open = () => choose(name, "", [
      phase === "open" && [say("admin.tournament_seed"), () => askFor(name, say("admin.seed.help"),
        [numberField("seed", seed, 1, entrants)], say("menu.done"),
        (values) => seedAt(values.seed))],
      risky("admin.tournament_withdraw", name, () => this.change("withdraw", { name }))]);
    const putBack = () => choose(name, "",
      [[say("admin.tournament_add.back"), () => this.change("add", { name }), "primary"]]);
    // Someone who is banned has no `player`, and is put back by an unban.
    const act = withdrawn ? Boolean(player) && !wasStopped && putBack
      : phase !== "finished" && !out && open;
    const rank = rankOf(this.tournament, standing);
    return row(rank ? `${rank}. ${name}` : name,
      dotted(recordOf(this.tournament, standing), noteOn(this.tournament, standing)),
      act || undefined, withdrawn ? say("admin.withdrawn") : "");
  }
}
