// Reads finished eliminations, one `tournament` message a line. For each, brackets-manager is given
// the same seeding, and the same winner whenever the same two meet. Prints its matches and places.
const { BracketsManager, helpers } = require("brackets-manager");
const { InMemoryDatabase } = require("brackets-memory-db");

const ready = 2;

// It marks the second final as ready even when, by its own account, the first one has decided.
async function isNeedlessFinal(storage, match) {
  const group = await storage.select("group", match.group_id);
  if (group.number !== 3) return false;
  const finals = await storage.select("match", { group_id: group.id });
  return match.id === finals[1].id
    && helpers.getGrandFinalDecisiveMatch("double", finals).id !== match.id;
}

async function replay({ format, standings, matches }) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const seeding = Array(2 ** Math.ceil(Math.log2(standings.length))).fill(null);
  for (const { name, seed } of standings) seeding[seed - 1] = name;
  const { id } = await manager.create.stage({
    tournamentId: 0, name: "Cup", type: `${format}_elimination`, seeding,
    settings: { grandFinal: "double" },
  });
  const participants = await storage.select("participant");
  const nameOf = (opponent) => participants.find((each) => each.id === opponent.id).name;

  const played = [];
  for (;;) {
    const [match] = await storage.select("match", { status: ready });
    if (!match || await isNeedlessFinal(storage, match)) break;
    const names = [match.opponent1, match.opponent2].map(nameOf);
    const index = matches.findIndex(({ players }) => names.every((name) => players.includes(name)));
    if (index < 0) return { played: [...played, names] };
    const [{ players, winner }] = matches.splice(index, 1);
    const side = players["ab".indexOf(winner)] === names[0] ? "opponent1" : "opponent2";
    await manager.update.match({ id: match.id, [side]: { result: "win" } });
    played.push(names);
  }
  return { played, standings: await manager.get.finalStandings(id) };
}

(async () => {
  for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n")) {
    console.log(JSON.stringify(await replay(JSON.parse(line))));
  }
})();
