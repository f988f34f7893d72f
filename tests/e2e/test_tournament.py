"""A whole tournament, with every kind of player."""
import csv
import io

from browsers import PHONE
from programs import Server, wait_for
from tournaments import SECRET, SUDDEN_DEATH, Script, entrant, organise, organiser


def test_a_double_elimination_outlives_a_kill(stack, tmp_path, open_window, player):
    server = stack.enter_context(Server(tmp_path / "cup", ROWDUEL_ADMIN_PASSWORD=SECRET))
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format="double", rules=SUDDEN_DEATH)["id"]

    def state():
        return server.api(f"tournaments/{cup}")

    window = open_window("--connect", server.address, name="Ada")
    window.choose("Enter Cup")
    window.part("You're in!")
    player.open(server.url + "/play?tournament=1", size=PHONE)
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.submit("Bo")
    player.until_text(".detail", "You're in!")
    for name, loses_to in (("Cy", ["Ada", "Bo"]), ("=Di", ["Ada", "Bo", "Cy"])):
        entrant(server, cup, name).close()
        stack.enter_context(Script(server.port, name, loses_to))
    window.choose("Play alone")
    window.shows("Playing round 1")
    host = organiser(server)
    organise(host, "tournament_start", id=cup)
    host.close()
    window.part("Your match is ready! This game ends in")

    def both_get_ready():
        window.shows("Your match is ready")
        window.choose("Ready")
        player.shows("Your match is ready")
        player.choose("Ready")

    def meet():
        both_get_ready()
        window.shows("Playing round 1")
        player.shows("Playing round 1")

    both_get_ready()
    player.shows("Bo wins the match")
    window.shows("Ada wins the match")
    meet()
    server.kill()
    server = stack.enter_context(Server(
        tmp_path / "cup", ("--bind", "127.0.0.1", "--port", server.port),
        ROWDUEL_ADMIN_PASSWORD=SECRET, ROWDUEL_HTTP_PORT=str(server.http_port)))

    # The winners' final is played again. Bo loses it, and comes back to win both finals.
    meet()
    player.press("Space")
    player.shows("Ada wins the match")
    player.shows("Your match is ready")
    player.until_text("#card", "Against Cy")
    player.choose("Ready")
    player.shows("Bo wins the match")
    for heading in ("Bo wins the match", "You won the tournament!"):
        meet()
        window.press("space")
        player.shows(heading)
        window.shows("Bo wins the match")
    window.part("Your final place: 2")

    end = wait_for(lambda: state()["phase"] == "finished" and state())
    podium = [("Bo", 1), ("Ada", 2), ("Cy", 3), ("=Di", 4)]
    assert [(each["name"], each["place"]) for each in end["standings"]] == podium
    assert (sorted(match["match"] for match in end["matches"])
            == sorted(match["id"] for match in server.api("matches")["matches"] if match["winner"]))
    assert len(end["matches"]) == 7

    def sheet(name):
        text = server.fetch(f"/api/tournaments/{cup}/{name}.csv").body.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))
    assert [row["name"] for row in sheet("standings")] == ["Bo", "Ada", "Cy", "'=Di"]
    assert [row["winner"] for row in sheet("matches")][-3:] == ["Bo"] * 3

    player.open(f"{server.url}/tournament?id={cup}")
    player.until_text(".place-1", "Bo")
    player.click(".pair .watch")
    player.until(lambda: player.texts("#seek"))
