// This estimates how long a tournament takes, and suggests a format that fits the time.
import { roundText, ticksPerSecond } from "./words.js";

/** A round is taken to last this long, until the server has duels to go by. */
const usualRoundSeconds = 60;
/** Each match also needs this long for the call, the countdowns and the result. */
const secondsBetweenMatches = 45;
const mostSuggestedRounds = 15;
const mostInSuggestedRoundRobin = 8;
/** A time trial that is longer than this wears thin. */
export const longestSuggestedTrial = 10;

/** Returns the minutes until the slowest of several matches is over, which is what the next round
 * waits for. That match goes to its last round.
 * @param {MatchEntry[]} recent @param {number} firstTo */
export function minutesPerMatch(recent, firstTo) {
  const lengths = recent
    .filter(({ players, reason }) => players.length === 2 && reason !== "forfeit")
    .map(({ ticks, wins }) => ticks / ticksPerSecond / Math.max(1, wins[0] + wins[1]))
    .sort((a, b) => a - b);
  const round = lengths.length >= 5 ? lengths[Math.floor(lengths.length / 2)] : usualRoundSeconds;
  return ((2 * firstTo - 1) * round + secondsBetweenMatches) / 60;
}

/** Matches go in waves, one after another, unless too few may be played at once.
 * @param {number} waves @param {number} matches @param {number} atOnce */
const turnsFor = (waves, matches, atOnce) =>
  Math.max(waves, atOnce > 0 ? Math.ceil(matches / atOnce) : 0);

/** @param {{format: string, players: number, rounds: number, minutes: number, atOnce: number}} plan
 * @param {number} matchMinutes */
export function minutesFor({ format, players, rounds, minutes, atOnce }, matchMinutes) {
  if (format === "time_trial") return minutes;
  if (format === "timed") return minutes + matchMinutes / 2;
  const depth = Math.ceil(Math.log2(players));
  const allRounds = players - 1 + players % 2;
  const swissRounds = Math.min(rounds, allRounds);
  /** @type {Record<string, [waves: number, matches: number]>} */
  const sizes = {
    single: [depth, players - 1],
    double: [2 * depth, 2 * players - 2],
    round_robin: [allRounds, players * (players - 1) / 2],
    swiss: [swissRounds, swissRounds * Math.floor(players / 2)],
  };
  return turnsFor(...sizes[format], atOnce) * matchMinutes;
}

/** It picks among the formats in which everyone plays all the time.
 * @param {number} players @param {number} minutes @param {number} matchMinutes */
export function suggestion(players, minutes, matchMinutes) {
  const fitting = Math.floor(minutes / matchMinutes);
  const allRounds = players - 1 + players % 2;
  const rounds = Math.max(1, Math.min(fitting, mostSuggestedRounds, Math.ceil(allRounds * 2 / 3)));
  if (players <= mostInSuggestedRoundRobin && allRounds <= fitting)
    return { format: "round_robin", rounds };
  return { format: fitting >= 3 ? "swiss" : "time_trial", rounds };
}

/** @param {Tournament} tournament It must be running. @param {number} matchMinutes */
export function minutesLeft(tournament, matchMinutes) {
  const { time_left: timeLeft, matches, entrants, round = 0, rounds = 0 } = tournament;
  if (timeLeft !== undefined) return timeLeft / ticksPerSecond / 60;
  const unplayed = matches.filter(({ ending }) => !ending);
  // The winners' rounds and the match for third place are played beside other rounds.
  const waves = new Set(unplayed.filter(({ round: { stage, number } }) =>
    stage !== "third_place" && (!stage.startsWith("winners") || number === 1))
    .map((match) => roundText(match.round))).size;
  const later = rounds - round;
  return matchMinutes * turnsFor(Math.max(1, waves + later),
    unplayed.length + later * Math.floor(entrants / 2), tournament.matches_at_once);
}

/** Returns the time of day after that many minutes, rounded up to five.
 * @param {number} minutes */
export function timeAfter(minutes) {
  const stepMs = 5 * 60000;
  return new Date(Math.ceil((Date.now() + minutes * 60000) / stepMs) * stepMs)
    .toLocaleTimeString(document.documentElement.lang, { hour: "numeric", minute: "2-digit" });
}
