"""Our eliminations and Swiss tournaments, held against other people's programs from npm."""
import json

from programs import run
from second_opinions import ask_node


def tied_groups(standings, key):
    return [{each["name"] for each in standings if each[key] == rank}
            for rank in sorted({each[key] for each in standings})]


def test_the_same_matches_are_played_and_the_same_places_given():
    ours = [json.loads(line) for line in run("rowduel-sim", "--brackets").stdout.splitlines()]
    # With two entrants, it makes a double elimination a single match.
    ours = [each for each in ours if (each["format"], each["entrants"]) != ("double", 2)]
    theirs = ask_node("brackets.js", lines=map(json.dumps, ours))

    assert len(ours) == len(theirs) == 125
    for own, other in zip(ours, theirs):
        case = own["format"], own["entrants"]
        assert (sorted(sorted(match["players"]) for match in own["matches"])
                == sorted(map(sorted, other["played"]))), case
        assert (tied_groups(own["standings"], "place")
                == tied_groups(other["standings"], "rank")), case


def test_swiss_points_and_tie_breaks_are_those_of_tournament_organizer():
    lines = run("rowduel-sim", "--swiss").stdout.splitlines()
    theirs = ask_node("swiss.js", lines=lines)
    assert len(lines) == len(theirs) == 255
    for own, other in zip(map(json.loads, lines), theirs):
        ours = [(each["name"], 2 * each["wins"] + each["draws"], each["buchholz"],
                 each["sonneborn_berger"] / 2) for each in own["standings"]]
        expected = [(each["name"], each["points"], each["buchholz"], each["sonneborn_berger"])
                    for each in other]
        assert sorted(ours) == sorted(expected), own["entrants"]
        # The last tie-break differs, since a walkover gives no rounds here.
        assert [each[1:] for each in ours] == [each[1:] for each in expected], own["entrants"]
