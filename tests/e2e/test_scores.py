"""High scores, ratings and replays, in the real window."""
import json

from programs import ROOT, run, wait_for

SHORT = json.dumps({"countdown": 0, "first_to": 1, "height": 8, "preset": "modern"})


def own_records(tmp_path):
    """With no server to ask, the command line opens this machine's records."""
    return json.loads(run("rowduel-cli", "scores", "--json", XDG_DATA_HOME=str(tmp_path / "data"),
                          ROWDUEL_PORT="1").stdout)


def test_a_high_score_is_kept_even_if_the_window_is_killed(tmp_path, open_window):
    window = open_window("--solo", "--rules", SHORT)
    window.shows("Playing round 1")
    window.press_until("space", "Game over")
    window.part("No. 1 in the high scores")
    window.kill()
    assert [score["name"] for score in own_records(tmp_path)["scores"]] == ["Ada"]


def test_a_servers_replay_is_listed_fetched_and_saved(tmp_path, server, open_window):
    rules = {"countdown": 0, "first_to": 1}
    window = open_window("--connect", server.address, "--ready", "--rules", json.dumps(rules))
    window.shows("Waiting for an opponent")
    rival = server.client("Bo", {"key": "the secret key of Bo"}, paced=False)
    rival.send("ready")
    window.shows("Playing round 1")
    window.press("space")
    rival.until_board("a", lambda board: board["pieces"])
    rival.play(*["drop"] * 30)
    assert rival.until_phase("match_over")["summary"]["seats"]["a"]["rating_change"] == 162
    window.shows("Ada wins the match")

    window.press("Escape")
    window.shows("")
    window.open("Scores")
    window.click(window.part("Ada won"))
    wait_for(lambda: window.title().startswith("Rowduel - Replay"))
    window.press("End")
    wait_for(lambda: window.rows("right", 1) != ["." * 10])
    window.press("s")
    (file,) = wait_for(lambda: list((tmp_path / "data/rowduel/replays").glob("*.replay")))
    assert "won by Ada" in run("rowduel-cli", "replay", "verify", file).stdout


def test_a_replay_file_pauses_steps_and_seeks(tmp_path, open_window):
    window = open_window("--replay", ROOT / "tests/fixtures/version-1.replay")
    window.shows("Replay")
    window.press("space Home period period period comma")
    window.shows("Replay, paused at 0:00.03")
    window.press("Right")
    window.shows("Replay, paused at 0:05.03")
    window.click(window.part("", "bar"))
    wait_for(lambda: window.title() != "Rowduel - Replay, paused at 0:05.03")
    window.press("Home Up Up Up space")
    window.shows("Replay")
    wait_for(lambda: "paused" in window.title())  # At its end.

    (tmp_path / "cut").write_text('{"format":"rowduel-replay","version":1,')
    assert "cut short" in run("rowduel", "--replay", tmp_path / "cut").stderr


def test_a_damaged_database_does_not_stop_a_game_on_this_machine(tmp_path, open_window):
    (tmp_path / "data/rowduel").mkdir(parents=True)
    (tmp_path / "data/rowduel/rowduel.sqlite").write_text("Dear diary" * 100)
    window = open_window("--solo", "--rules", SHORT)
    window.shows("Playing round 1")
    window.press_until("space", "Game over")
    assert (tmp_path / "data/rowduel/rowduel.sqlite").read_text() == "Dear diary" * 100
