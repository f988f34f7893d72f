"""Keyboard layouts and the Controls screen, in the real window."""
import json

import pytest

from programs import wait_for

STILL = json.dumps({"countdown": 0, "gravity": False, "setup": {"pieces": "TOO"}})
# X11's keycodes, named for what a US keyboard has there.
Q, W, E, Y, A, D, SEMICOLON, Z, X, C, COMMA, PERIOD, SLASH = (
    24, 25, 26, 29, 38, 40, 47, 52, 53, 54, 59, 60, 61)


@pytest.fixture
def settings(tmp_path):
    path = tmp_path / "config" / "rowduel" / "settings.toml"
    path.parent.mkdir(parents=True)
    path.touch()
    return path


def play_alone(server, open_window, **options):
    window = open_window("--solo", "--connect", server.address, "--room", "mine", "--rules", STILL,
                         **options)
    window.shows("Playing round 1")
    return window, server.watch("mine")


def until_facing(witness, facing):
    witness.until_board("a", lambda board: board["piece"]["facing"] == facing)


@pytest.mark.parametrize("layout", ["de", "fr", "ru", "se"])
def test_both_players_have_all_their_keys_on_any_layout(open_window, layout):
    window = open_window("--local", "--ready", "--rules", STILL, layout=layout)
    window.shows("Playing round 1")
    window.press_keycodes(E, A, A, D, PERIOD, SLASH)
    window.press("space")
    window.shows_rows("left", ["...##....."])
    window.shows_rows("right", ["....##...."])


def test_the_keys_keep_their_place_when_the_layout_is_switched(server, open_window):
    window, witness = play_alone(server, open_window, layout="ru")
    window.press_keycodes(X)
    until_facing(witness, "east")
    window.set_layout("de")
    window.press_keycodes(Z, Z)
    until_facing(witness, "west")
    window.press_keycodes(C)
    witness.until_board("a", lambda board: "hold" in board)


def test_a_stored_letter_is_still_the_key_with_that_letter(settings, server, open_window):
    settings.write_text('[keys]\nccw = ["Z"]\n')
    window, witness = play_alone(server, open_window, layout="de")
    window.press_keycodes(Y)
    until_facing(witness, "west")


def test_a_key_with_no_english_name_can_be_bound(settings, server, open_window):
    menu = open_window(layout="de")
    menu.open("Settings", "Controls")
    menu.choose("Hard drop")
    menu.press_keycodes(SEMICOLON)  # Ö
    wait_for(lambda: 'hard_drop = ["KeySemicolon"]' in settings.read_text())
    window, witness = play_alone(server, open_window, layout="de")
    window.press_keycodes(SEMICOLON)
    witness.until_board("a", lambda board: board["pieces"])


def test_the_other_players_key_is_swapped_only_when_pressed_twice(settings, open_window):
    window = open_window()
    window.open("Settings", "Controls")
    window.choose("Keys for", "Right")
    window.choose("Hard drop", "Return slash j")
    wait_for(lambda: 'hard_drop = ["J"]' in settings.read_text())
    assert "keys_right" not in settings.read_text()
    window.press("Return slash slash")
    wait_for(lambda: '[keys_right]\nhard_drop = ["J"]' in settings.read_text())
    assert '[keys_left]\nhard_drop = ["Slash"]' in settings.read_text()
