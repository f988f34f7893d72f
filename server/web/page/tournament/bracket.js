// An elimination's matches, drawn as a tree.
import { make } from "./dom.js";
import { nameLink } from "./player_link.js";
import { roundText, say } from "./words.js";

/** @typedef {TournamentMatch[][]} Rounds */

/** @param {TournamentMatch} match */
const isInSecondTree = ({ round }) => /^(losers|third_place)/.test(round.stage);

/** The winners' bracket with the finals, and then the losers' or the match for third place.
 * @param {TournamentMatch[]} matches @returns {Rounds[]} */
export function bracketsOf(matches) {
  return [false, true].map((wantsSecond) => {
    /** @type {Map<string, TournamentMatch[]>} */
    const rounds = new Map();
    for (const match of matches) {
      const key = roundText(match.round);
      if (isInSecondTree(match) !== wantsSecond) continue;
      rounds.set(key, [...rounds.get(key) || [], match]);
    }
    return [...rounds.values()];
  }).filter((rounds) => rounds.length > 0);
}

/** The two players, one over the other.
 * @param {TournamentMatch} match @param {string} [link] */
export function matchBox(match, link) {
  const { players, winner, ending, wins, room, ready_in: readyIn, voided } = match;
  const lines = players.map((name, i) => {
    const hasWon = winner === "ab"[i];
    const result = wins ? String(wins[i]) : !ending ? "" : hasWon ? "✓" : "–";
    return make("p", hasWon ? "won" : ending ? "lost" : "",
      nameLink(name), voided && i === 0 ? make("small", "", say("result.void")) : "",
      make(voided ? "s" : "b", "", result));
  });
  const state = !room ? "" : readyIn === undefined ? "live" : "called";
  const watch = link ? Object.assign(make("a", "watch"), { href: link, title: say("mode.watch") })
    : "";
  return make("div", `pair ${state}`, make("div", "", ...lines), watch);
}

/**
 * @param {Rounds} rounds
 * @param {(match: TournamentMatch) => Node} boxOf
 * @param {number} [part] Which of the `parts` that the tree is cut into, from the top.
 * @param {number} [parts]
 */
export function tree(rounds, boxOf, part = 0, parts = 1) {
  const element = make("div", "tree");
  const rows = rounds[0][0].slots / parts;
  element.style.setProperty("--rows", String(rows));
  element.style.setProperty("--columns", String(rounds.length));
  /** @param {HTMLElement} child @param {number} column @param {string} row */
  const place = (child, column, row) => {
    Object.assign(child.style, { gridColumn: column + 1, gridRow: row });
    element.append(child);
  };

  rounds.forEach((matches, column) => {
    const { round, slots } = matches[0];
    const perPart = slots / parts;
    const span = rows / perPart;
    place(make("h3", "", roundText(round)), column, "1");
    for (const match of matches.filter(({ slot }) => Math.floor(slot / perPart) === part)) {
      const cell = make("div", "cell", boxOf(match));
      // A bye leaves no match for a line to come from.
      const feeders = column === 0 ? [] : rounds[column - 1];
      const isFork = feeders.length > 0 && feeders[0].slots > slots;
      const comesFrom = (/** @type {number} */ wanted) =>
        feeders.some(({ slot }) => slot === wanted);
      cell.classList.toggle("from-above", isFork && comesFrom(2 * match.slot));
      cell.classList.toggle("from-below", isFork && comesFrom(2 * match.slot + 1));
      cell.classList.toggle("from-level", !isFork && comesFrom(match.slot));
      place(cell, column, `${2 + (match.slot % perPart) * span} / span ${span}`);
    }
  });
  return element;
}
