// Reads finished Swiss tournaments, one `tournament` message a line. For each, tournament-organizer
// is given the same results, and its standings are printed.

const scoring = {
  win: 2, draw: 1, loss: 0, bye: 2,
  tiebreaks: ["solkoff", "sonneborn berger", "game win differential"],
};

// It has no match that both lose, and takes a walkover as won by rounds. So each player's own record
// is given, with a walkover as 1-0 and a double loss as 0-1 for both.
function recordOf({ winner, wins, ending }, seat) {
  if (winner) {
    const own = wins ? wins : winner === "a" ? [1, 0] : [0, 1];
    return { win: own[seat], loss: own[1 - seat], draw: 0 };
  }
  return ending === "played" ? { win: 0, loss: 0, draw: 1 } : { win: 0, loss: 1, draw: 0 };
}

function standingsOf(Manager, { standings, matches, round }) {
  const byes = standings.filter(({ bye }) => bye)
    .map(({ name, bye }) => ({ number: `bye ${bye}`, round: { number: bye }, players: [name, null] }));
  const all = [...matches, ...byes];
  const tournament = new Manager().loadTournament({
    id: "swiss", name: "Swiss", status: "complete", round, sorting: "none", seating: false, scoring,
    stageOne: { format: "swiss", rounds: round }, stageTwo: {}, meta: {},
    players: standings.map(({ name }) => ({
      id: name, name, active: true, value: 0, meta: {},
      matches: all.filter(({ players }) => players.includes(name)).map((match) => {
        const seat = match.players.indexOf(name);
        const opponent = match.players[1 - seat];
        return {
          id: String(match.number), opponent, bye: !opponent,
          ...(opponent ? recordOf(match, seat) : { win: 1, loss: 0, draw: 0 }),
        };
      }),
    })),
    matches: all.map(({ number, round: { number: played }, players }) => ({
      id: String(number), round: played, match: 1, active: false, bye: !players[1],
      player1: { id: players[0] }, player2: { id: players[1] }, path: {}, meta: {},
    })),
  });
  return tournament.getStandings().map(({ player, matchPoints, tiebreaks }) => ({
    name: player.getName(), points: matchPoints, buchholz: tiebreaks.solkoff,
    sonneborn_berger: tiebreaks.sonnebornBerger,
  }));
}

(async () => {
  const { default: Manager } = await import(require.resolve("tournament-organizer"));
  for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
    console.log(JSON.stringify(standingsOf(Manager, JSON.parse(line))));
  }
})();
