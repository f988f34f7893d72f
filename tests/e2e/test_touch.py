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
    # A busy machine can stretch a tap beyond the usual delay, and the piece would then slide on.
    scan(player, server, delay_ms=1000)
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


def test_a_tap_that_is_heard_late_moves_the_piece_one_cell(server, player, rival):
    scan(player, server, delay_ms=1000)
    player.tap(button(player, "left"), timestamp=player.evaluate("Date.now() / 1000") - 1.5)
    player.tap(button(player, "hard_drop"))
    lands(rival, "...OO.....")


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
        player.until(lambda: player.evaluate("history.state.index") == 1)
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
            assert min(box["width"], box["height"]) >= 40, size
            assert box["right"] <= size[0] and box["bottom"] <= size[1], size
            assert (box["top"] >= boards["bottom"] or box["right"] <= boards["left"]
                    or box["left"] >= boards["right"]), size
        assert (button(player, "left")["x"] > button(player, "cw")["x"]) == left_handed


def tap_row(player, label):
    player.row(label)
    player.each(".row", f"e.textContent.startsWith({json.dumps(label)}) && e.scrollIntoView()")
    player.tap(player.row(label))


def open_settings(player, server, *path, size=PHONE):
    player.open(on_a_lan(server.url) + "/play", size=size, touch=True)
    for label in ("Settings", *path):
        tap_row(player, label)


def drag(player, box, to):
    player.touch("touchStart", (0, *centre(box)))
    player.touch("touchMove", (0, *to))
    player.touch("touchEnd")


def test_a_thumb_button_is_moved_resized_remembered_and_reset(server, player, rival):
    open_settings(player, server, "Controls", "Arrange the buttons")
    usual = button(player, "left")
    drag(player, usual, (100, 300))
    player.tap(player.boxes("#larger")[0])
    player.until(lambda: button(player, "left")["width"] > 1.1 * usual["width"])
    moved = button(player, "left")
    assert centre(moved) == pytest.approx((100, 300), abs=1)

    drag(player, moved, centre(button(player, "cw")))
    player.until_text("#arranging-help", "would cover another")
    assert button(player, "left") == pytest.approx(moved, abs=1)
    player.resize(PHONE[::-1])
    player.until(lambda: button(player, "left")["y"] == button(player, "right")["y"])

    scan(player, server, delay_ms=1000)
    assert button(player, "left") == pytest.approx(moved, abs=1)
    player.tap(moved)
    rival.until_board("b", lambda board: board["piece"]["x"] == 3)
    player.press("Escape")
    player.choose("Leave")
    for label in ("Settings", "Controls", "Arrange the buttons"):
        tap_row(player, label)
    player.tap(player.until(lambda: player.boxes("#reset-buttons"))[0])
    player.until(lambda: button(player, "left") == usual)


@pytest.mark.parametrize("place", [[-9, -9, 0, 0], [9, 9, 9, 9], [0.5, None], "nonsense"])
def test_no_stored_layout_puts_a_button_off_the_screen_or_makes_it_tiny(server, player, place):
    player.open(on_a_lan(server.url) + "/records")
    controls = "left right soft_drop hard_drop hold flip cw ccw".split()
    for way in ("upright", "sideways"):
        player.evaluate(f"localStorage['rowduel.buttons.{way}'] = "
                        f"'{json.dumps(dict.fromkeys(controls, place))}'")
    open_settings(player, server, "Controls", "Arrange the buttons")
    button(player, "left")
    for width, height in (SMALL_PHONE, SMALL_PHONE[::-1]):
        player.resize((width, height))
        for box in player.boxes("[data-control]"):
            assert min(box["width"], box["height"]) >= 40
            assert 0 <= box["left"] and box["right"] <= width
            assert 0 <= box["top"] and box["bottom"] <= height


def test_the_handling_board_and_the_editor_get_the_whole_screen(server, player):
    def has_cells_of(pixels):
        return player.until(lambda: player.wells()[0]["width"] >= 10 * pixels)

    open_settings(player, server, "Handling", size=(360, 640))
    player.tap(player.until(lambda: player.boxes("#flip-aside"))[0])
    player.until(lambda: not player.boxes("#card"))
    has_cells_of(20)

    player.evaluate("localStorage['rowduel.name'] = 'Ada'")
    player.open(on_a_lan(server.url) + "/play", size=(360, 640), touch=True)
    for label in ("Solo", "Practice", "Free play"):
        tap_row(player, label)
    player.tap(player.until(lambda: player.boxes(".hint-Esc"))[0])
    tap_row(player, "Edit the position")
    player.until_text("#message", "Drag")
    has_cells_of(24)
    well = player.wells()[0]
    corner = {"x": well["x"], "y": well["y"] + well["height"] - 20, "width": 20, "height": 20}
    drag(player, corner, (well["x"] + well["width"] - 10, centre(corner)[1]))
    player.until_text("#message", "Each row needs a gap")
    player.shows_rows(0, ["GGGGGGGGG."])


def test_a_refusal_is_in_sight_at_its_field(server, player):
    player.open(on_a_lan(server.url) + "/play", size=SMALL_PHONE, touch=True)
    tap_row(player, "Rooms")
    player.until_text(".field .refusal", "Type your name first")
    [box] = player.boxes(".field")
    assert 0 <= box["top"] + 1 and box["bottom"] <= SMALL_PHONE[1]


def test_long_chat_takes_no_room_from_a_player_and_is_marked_until_read(server, player, rival):
    scan(player, server)
    boards = player.boxes("#boards")
    for text, shown in (("gg", "Bo: gg"), ("la " * 99 + "end", "2 new messages")):
        rival.send("chat", text=text)
        player.until_text("#message", shown)
        assert player.boxes("#boards") == boards
    rival.play(*["drop"] * 30)
    player.row("Chat and people")
    player.click(".unread")
    player.until_text("#chat", "la end")
    player.press("Escape")
    player.row("Chat and people")
    assert player.boxes(".unread") == []
