// The one place where the page works out a mode from a room's rules, or from a table's keys.

/**
 * @typedef {object} Mode
 * @property {"duel" | "endless" | "sprint" | "dig" | "score_attack"} name
 * @property {number} target The lines, rows or seconds that end a game, or 0.
 * @property {boolean} isSolo
 * @property {boolean} isRace Two players go for the target side by side.
 * @property {boolean} ranksByTime If not, it ranks by points.
 */

/** @param {Table | Rules} rules A table's games are solo. @returns {Mode} */
export function modeOf(rules) {
  const { goal, dig = 0, time = 0 } = rules;
  const isSolo = !("first_to" in rules) || rules.players === 1;
  const isRace = !isSolo && "race" in rules && Boolean(rules.race);
  /** @param {Mode["name"]} name @param {number} target */
  const mode = (name, target) =>
    ({ name, target, isSolo, isRace, ranksByTime: name === "sprint" || name === "dig" });

  if (!isSolo && !isRace) return mode("duel", 0);
  if (time > 0) return mode("score_attack", time);
  if (dig > 0) return mode("dig", dig);
  return goal > 0 ? mode("sprint", goal) : mode("endless", 0);
}
