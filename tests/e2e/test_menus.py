"""Each mode that needs no network, reached through the menus."""
import json
import subprocess
from pathlib import Path

import pytest

from programs import environment, run, wait_for

WELL = [".GGGGGGGGG"] * 4
QUICK = json.dumps({"countdown": 0, "first_to": 1, "setup": {"rows": WELL, "pieces": "IOOO"}})


def test_the_name_is_asked_once_and_can_be_pasted(tmp_path, open_window):
    first = open_window(name=None)
    first.shows("What's your name?")
    with subprocess.Popen(["xclip", "-selection", "clipboard", "-quiet"], stdin=subprocess.PIPE,
                          env=environment(DISPLAY=first.display), stderr=subprocess.PIPE) as xclip:
        xclip.stdin.write("李雷\n".encode())
        xclip.stdin.close()
        xclip.stderr.readline()
        first.press("ctrl+v Home x Return")
        first.shows("")
        xclip.terminate()
    assert "x李雷" in (tmp_path / "data/rowduel/remembered.toml").read_text()
    second = open_window(name=None)
    second.open("Solo")


def test_with_no_name_yet_a_direct_join_goes_by_the_login_name(server, open_window):
    open_window("--connect", server.address, "--room", "den", name=None, USER="ada")
    assert server.watch("den").state["seats"]["a"]["name"] == "ada"


def test_every_screen_opens_by_key_and_by_mouse_and_esc_goes_back(open_window):
    window = open_window()
    screens = ["Solo", "Play a bot", "Two players", "Play on LAN", "Scores", "How to play",
               "Settings"]
    for screen in screens:
        window.open(screen)
        window.press("Escape")
        window.shows("")
    for screen in screens:
        window.click(window.part(screen))
        window.shows(screen)
        window.press("Escape")
        window.shows("")
    window.click(window.part("Quit"))
    assert window.process.wait(45) == 0


def test_the_title_plays_music_that_the_settings_turn_off(tmp_path, open_window):
    recording = tmp_path / "sound.wav"
    (tmp_path / "alsoft.conf").write_text(f"[general]\nsample-type=int16\n[wave]\nfile={recording}")
    window = open_window(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(tmp_path / "alsoft.conf"))
    window.open("Settings")
    if "libopenal" not in Path(f"/proc/{window.process.pid}/maps").read_text():
        pytest.skip("SFML 3 has no sound driver that writes to a file")

    def loudest_of_late():
        data = recording.read_bytes()
        return max(memoryview(data[:len(data) // 4 * 4][-200_000:]).cast("h")[50:], default=0)

    wait_for(lambda: recording.stat().st_size > 200_000 and loudest_of_late() > 500)
    window.choose("Music", "Left " * 7)
    wait_for(lambda: loudest_of_late() < 5)


def test_solo_pauses_ends_and_plays_again(open_window):
    window = open_window("--rules", QUICK)
    window.open("Solo")
    window.choose("Endless")
    window.shows("Playing round 1")
    for pause in (lambda: window.press("p"), window.lose_focus):
        pause()
        window.shows("Paused")
        window.focus()
        window.press("Return")
        window.shows("Playing round 1")
    window.press_until("space", "Game over")
    window.press("Return")
    window.shows("Playing round 1")


def test_a_sprint_finishes_at_forty_lines(tmp_path, open_window):
    rules = {"countdown": 0, "width": 4, "gravity": False, "setup": {"pieces": "I" * 40}}
    window = open_window("--rules", json.dumps(rules))
    window.open("Solo")
    window.choose("Sprint")
    window.shows("Playing round 1")
    window.press_until("space", "Finished!")
    (match,) = json.loads(run("rowduel-cli", "scores", "--json", ROWDUEL_PORT="1",
                              XDG_DATA_HOME=str(tmp_path / "data")).stdout)["matches"]
    assert match["lines"] == [40]


def test_solo_on_a_server(server, open_window, patient_clients):
    window = open_window("--solo", "--connect", server.address, "--room", "mine", "--no-predict")
    witness = server.watch("mine")
    assert witness.joined["rules"]["players"] == 1
    window.shows("Playing round 1")
    window.press("c")
    witness.until_board("a", lambda board: "hold" in board)

    window.press("p")
    window.shows("Paused")
    window.kill()
    witness.until(lambda state: not state["seats"]["a"]["connected"])
    other = open_window("--solo", "--connect", server.address, "--room", "other")
    other.shows("Playing round 1")
    again = open_window("--solo", "--connect", server.address)
    again.shows("Paused")
    again.press("Return")
    assert "hold" in witness.until_phase("playing")["boards"]["a"]


def test_two_at_one_keyboard_hold_keys_at_once(open_window):
    rules = {"countdown": 0, "first_to": 1, "gravity": False, "setup": {"pieces": "OO"}}
    window = open_window("--rules", json.dumps(rules))
    window.open("Two players")
    window.choose("Start")
    window.shows("Playing round 1")
    window.xdotool("keydown", "a", "keydown", "Right")
    wait_for(lambda: (window.rows("left", 20)[19], window.rows("right", 20)[19])
             == ("##........", "........##"))
    window.xdotool("keyup", "a", "keyup", "Right")
    window.press("space slash")
    wait_for(lambda: window.rows("left", 1) + window.rows("right", 1)
             == ["##........", "........##"])
    window.press("p")
    window.shows("Paused")
    window.press("p")
    window.press_until("slash", "Ada wins the match")


def test_a_bot_game_pauses_and_is_played_to_a_result(open_window):
    window = open_window("--rules", QUICK)
    window.open("Play a bot", "More")
    window.choose("Rival", "Right")
    window.choose("Start")
    window.shows("Playing round 1")
    wait_for(lambda: window.rows("right", 4) != WELL)
    window.press("p")
    window.shows("Paused")
    window.press("p")
    window.press_until("space", "Brick-4 wins the match")
    window.press("Escape")
    window.shows("")


def test_two_bots_play_while_the_player_watches(open_window):
    window = open_window("--rules", QUICK)
    window.open("Play a bot", "More")
    window.choose("Who plays the bot", "Right")
    window.choose("Start")
    window.shows("Playing round 1")
    wait_for(lambda: window.rows("left", 4) != WELL and window.rows("right", 4) != WELL)
    window.press("Escape")
    window.shows("")
