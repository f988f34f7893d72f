// The one place where the page works out a mode from a room's rules, or from a table's keys.
// It follows objective_of in common/objective.cpp.

/**
 * @typedef {object} Mode
 * @property {{goal: number, dig: number, time: number}} target The lines, rows and seconds that
 * end a game. A 0 leaves that one out.
 * @property {boolean} isSolo
 * @property {boolean} isRace Two players go for the target side by side.
 * @property {boolean} isEndless
 * @property {boolean} ranksByTime If not, it ranks by points.
 */

/** @param {Table | Rules} rules A table's games are solo. @returns {Mode} */
export function modeOf(rules) {
  const { goal, dig = 0, time = 0 } = rules;
  const isSolo = !("first_to" in rules) || rules.players === 1;
  const isRace = !isSolo && "race" in rules && Boolean(rules.race);
  const isDuel = !isSolo && !isRace;
  return {
    target: { goal: isDuel ? 0 : goal, dig, time },
    isSolo,
    isRace,
    isEndless: isSolo && goal + dig + time === 0,
    ranksByTime: !isDuel && time === 0 && goal + dig > 0,
  };
}
