"""Our eliminations, held against npm's brackets-manager."""
import json
import os
import subprocess

from programs import ROOT, cannot_run, run

MODULES = ROOT / "build/second_opinions/node_modules"


def tied_groups(standings, key):
    return [{each["name"] for each in standings if each[key] == rank}
            for rank in sorted({each[key] for each in standings})]


def test_the_same_matches_are_played_and_the_same_places_given():
    if not (MODULES / "brackets-manager").exists():
        cannot_run("brackets-manager is not installed: ./run test does that")
    ours = [json.loads(line) for line in run("rowduel-sim", "--brackets").stdout.splitlines()]
    # With two entrants, it makes a double elimination a single match.
    ours = [each for each in ours if (each["format"], each["entrants"]) != ("double", 2)]
    theirs = subprocess.run(
        ["node", ROOT / "tests/second_opinions/brackets.js"], check=True, stdout=subprocess.PIPE,
        input="\n".join(map(json.dumps, ours)), text=True,
        env={**os.environ, "NODE_PATH": str(MODULES)}).stdout.splitlines()

    assert len(ours) == len(theirs) == 125
    for own, other in zip(ours, map(json.loads, theirs)):
        case = own["format"], own["entrants"]
        assert (sorted(sorted(match["players"]) for match in own["matches"])
                == sorted(map(sorted, other["played"]))), case
        assert (tied_groups(own["standings"], "place")
                == tied_groups(other["standings"], "rank")), case
