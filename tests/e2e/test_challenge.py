"""The day's challenge, through the real server's own calendar and its HTTP routes."""
import json
import time

from programs import Server, run

# In these time zones it is about noon, a day apart, so no real midnight falls within the test.
HOURS_PAST_NOON = time.gmtime().tm_hour - 12
TODAY = f"ZONE{HOURS_PAST_NOON % 24:+}"
TOMORROW = f"ZONE{HOURS_PAST_NOON % 24 - 24:+}"


def begin_try(server, name, paced=False):
    client = server.client(name, paced=paced, rules={"challenge": True})
    client.send("ready")
    return client


def pieces_on(server):
    """A paced player is told enough pieces that two days will not agree by chance."""
    board = begin_try(server, "Bo", paced=True).until_board("a", lambda board: board["next"])
    return board["next"], board["later"]


def test_a_day_outlasts_a_restart_and_its_replays_open_when_it_ends(tmp_path):
    with Server(tmp_path, TZ=TODAY) as server:
        pieces = pieces_on(server)
        ada = begin_try(server, "Ada")
        watched = server.fetch("/api/watch?room=" + ada.joined["room"])
        assert json.loads(watched.body)["cause"] == "day_not_over"
        ada.until_phase("playing")
        ada.play(*["drop"] * 30)
        match = ada.until_phase("match_over")["summary"]["match"]
        ada.ask("ping", id=1)
        assert ada.results[-1]["match"] == match and "seed" not in ada.results[-1]

    with Server(tmp_path, TZ=TODAY) as server:
        assert pieces_on(server) == pieces
        assert server.api(f"matches/{match}/replay")["cause"] == "day_not_over"
        entry = next(each for each in server.api("matches")["matches"] if each["id"] == match)
        assert not entry["replay"]
        for day in "today", entry["day"]:
            assert server.api("scores?day=" + day)["scores"] == []
            assert run("rowduel-cli", "scores", "--connect", server.address,
                       "--day", day).stdout.startswith("No scores yet.")
        assert server.api("scores?day=soon")["code"] == "bad_message"

    with Server(tmp_path, TZ=TOMORROW) as server:
        assert pieces_on(server) != pieces
        replay = tmp_path / "try.replay"
        replay.write_bytes(server.fetch(f"/api/matches/{match}/replay").body)
        assert run("rowduel-cli", "replay", "verify", replay).returncode == 0
