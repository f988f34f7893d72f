"""The game on a phone, by touch."""
import json

import pytest

from browsers import PHONE, SMALL_PHONE, centre, on_a_lan
from test_match import RULES, WELL
from test_play import STILL, lands


def scan(player, server, **settings):
    """Two taps, from the link to being ready."""
    url = on_a_lan(server.url) + "/play?room=den"
    if settings:
        player.open(url)
        player.evaluate(f"localStorage['rowduel.settings'] = '{json.dumps(settings)}'")
    player.open(url, size=PHONE, scale=2, touch=True)
    player.tap(player.row("Name"))
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.type("Zoë")
    player.tap(player.row("Play"))
    player.shows("Playing round 1")


def button(player, control):
    return player.until(lambda: player.boxes(f"[data-control={control}]"))[0]


@pytest.fixture
def rival(server):
    bo = server.client("Bo", room="den", rules=STILL)
    bo.send("ready")
    return bo


def test_a_phone_beats_the_window_with_a_reload_in_the_middle(server, open_window, player):
    window = open_window("--connect", server.address, "--room", "den", "--rules", RULES, "--ready")
    window.shows("Waiting for an opponent")
    scan(player, server)
    own, other = player.wells()
    assert own["width"] > 0.6 * PHONE[0] and other["width"] < own["width"] / 3
    for control in ("cw", "left", "left"):
        player.tap(button(player, control))
    witness = server.watch("den")
    witness.until_board("b", lambda board: board["ack"] == 3)

    player.reload()
    witness.until_phase("paused")
    witness.until_phase("playing")
    player.shows("Playing round 1")
    player.shows_rows(0, WELL)
    for control in ("left", "left", "left", "hard_drop"):
        player.tap(button(player, control))
    window.shows_rows("right", ["#.........", "." * 10])
    window.press_until("space", "Zoë wins the match")
    player.shows("Zoë wins the match")


def test_two_thumbs_work_at_once_and_the_page_stays_still(server, player, rival):
    scan(player, server)
    thumb = (0, *centre(button(player, "left")))
    player.touch("touchStart", thumb)
    rival.until_board("b", lambda board: board["piece"]["x"] == 0)
    other = (1, *centre(button(player, "hold")))
    player.touch("touchStart", thumb, other)
    player.touch("touchEnd", other)
    rival.until_board("b", lambda board: board.get("hold") and
                      board["piece"]["x"] == 0)
    player.touch("touchMove", (0, *centre(button(player, "right"))))
    rival.until_board("b", lambda board: board["piece"]["x"] == 8)
    player.touch("touchEnd")

    x, y = centre(player.wells()[0])
    player.call("Input.synthesizePinchGesture", x=x, y=y, scaleFactor=2, gestureSourceType="touch")
    player.call("Input.synthesizeScrollGesture", x=x, y=y, yDistance=-99, gestureSourceType="touch")
    player.call("Input.synthesizeTapGesture", x=x, y=y, duration=700, gestureSourceType="touch")
    assert player.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]


def test_the_back_button_asks_before_it_leaves_a_match(server, player, rival):
    scan(player, server)
    for heading in ("Leave the game?", "Playing round 1"):
        player.until(lambda: player.evaluate("history.state"))
        player.evaluate("history.back()")
        player.shows(heading)


def test_taps_that_go_on_after_the_match_choose_nothing(server, player, rival):
    scan(player, server)
    now = player.evaluate("Date.now() / 1000")
    player.tap(button(player, "left"), timestamp=now)
    rival.play(*["drop"] * 30)
    menu = player.row("Menu")
    for delay in (0.4, 0.8):
        player.tap(menu, timestamp=now + delay)
    player.tap(player.row("Play again"), timestamp=now + 2)
    rival.until(lambda state: state["phase"] == "match_over" and state["seats"]["b"]["ready"])


def test_swipes_move_and_drop(server, player, rival):
    scan(player, server, swipes=True)
    assert player.boxes(".thumbs") == []
    well = player.wells()[0]
    (x, y), cell = centre(well), well["width"] / 10
    resting = (1, x, y - 99)
    player.touch("touchStart", resting)
    # With their own times, so that a slow machine still sees a flick.
    now = player.evaluate("Date.now() / 1000")
    path = [("touchStart", 0, 0), ("touchMove", 3.2, 0), ("touchMove", 3.2, 4),
            ("touchEnd", 3.2, 4)]
    for step, (kind, right, down) in enumerate(path):
        finger = (0, x + right * cell, y + down * cell)
        player.touch(kind, finger, *[resting] * (kind != "touchEnd"), timestamp=now + step / 100)
    lands(rival, ".......OO.")


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_buttons_fit_beside_the_board_upright_and_sideways(server, player, rival, left_handed):
    scan(player, server, left_handed=left_handed)
    for size in (PHONE, PHONE[::-1], SMALL_PHONE, SMALL_PHONE[::-1]):
        player.resize(size)
        player.until(lambda: player.each("#boards", "e.width == e.clientWidth") == [True])
        [boards], buttons = player.boxes("#boards"), player.boxes("[data-control]")
        assert len(buttons) == 8
        for box in buttons:
            assert min(box["width"], box["height"]) >= 38, size
            assert box["right"] <= size[0] and box["bottom"] <= size[1], size
            assert (box["top"] >= boards["bottom"] or box["right"] <= boards["left"]
                    or box["left"] >= boards["right"]), size
        assert (button(player, "left")["x"] > button(player, "cw")["x"]) == left_handed
