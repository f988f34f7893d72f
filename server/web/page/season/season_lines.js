// One line of a season's table of players, and of its table of teams.

import { rankedLine, value } from "./entries.js";
import { dotted, say } from "./words.js";

/** @param {SeasonStanding} standing */
export const seasonLine = (standing) => rankedLine(standing.place, standing,
  dotted(standing.team, say("season.attended", standing.attended)), value(standing.points));

/** @param {TeamStanding} team */
export const teamLine = (team) =>
  rankedLine(team.place, team, say("tv.entrants", team.players), value(team.points));
