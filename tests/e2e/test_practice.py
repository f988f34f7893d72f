"""Restart and free play, by real keys, in the window, the terminal and a browser."""
from browsers import LAPTOP
from terminals import Terminal

ONE_ROW = "v115@bhB8AeG8JeAgH"


def test_one_key_restarts_a_dig_in_the_window(open_window):
    window = open_window()
    window.open("Solo")
    window.choose("Dig")
    window.shows("Playing round 1")
    window.press_until("space", "Game over")
    window.press("r")
    window.shows("Countdown")
    window.shows("Playing round 1")


def test_the_window_counts_a_drills_pieces(open_window):
    window = open_window()
    window.open("Solo")
    window.choose("Practice")
    window.choose("Stacking")
    window.part("0 / 14")
    window.press("space")
    window.part("1 / 14")


def test_the_terminal_shows_its_restart_key(stack, tmp_path):
    terminal = stack.enter_context(Terminal(tmp_path, "play"))
    terminal.choose("Solo")
    terminal.choose("Dig")
    terminal.shows("R Restart")


def test_a_browser_refuses_a_damaged_fumen_and_keeps_a_whole_one_through_a_reload(server, player):
    """The refusal is a C++ exception, which the browser's build must be able to catch."""
    player.open(server.url + "/healthz")
    player.evaluate("localStorage['rowduel.name'] = 'Ada'")
    player.open(server.url + "/play", size=LAPTOP)
    player.choose("Solo")
    player.choose("Practice")
    player.choose("Free play")
    player.shows("Free play")
    player.press("Escape")
    player.choose("Open a fumen")
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.submit(ONE_ROW[:-5])
    player.until_text("body", "That fumen is cut short")
    player.submit(ONE_ROW[-5:])
    player.shows("Free play")
    player.shows_rows(0, ["GG.GGGGGGG"])
    player.press("KeyU")
    player.until(lambda: "G" not in player.painted_rows(0, 1)[0])
    player.until(lambda: "GG.GGGGGGG" not in player.evaluate("history.state.trail.at(-1).rules"))
    player.press("KeyY")
    player.shows_rows(0, ["GG.GGGGGGG"])
    player.until(lambda: "GG.GGGGGGG" in player.evaluate("history.state.trail.at(-1).rules"))
    player.reload()
    player.shows("Free play")
    player.shows_rows(0, ["GG.GGGGGGG"])
