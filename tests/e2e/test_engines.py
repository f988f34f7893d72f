"""The game in Chromium, Firefox and WebKit, each against the window."""
import re

import pytest

from browsers import LAPTOP, Browser
from other_browsers import Firefox, WebKit
from test_match import RULES, WELL

pytestmark = pytest.mark.usefixtures("browser_game", "patient_clients")


@pytest.mark.parametrize("make_browser", [
    lambda: Browser("about:blank", host="127.0.0.1", size=LAPTOP), Firefox, WebKit,
], ids=["chromium", "firefox", "webkit"])
def test_a_whole_match_by_keys(stack, server, open_window, make_browser):
    window = open_window("--connect", server.address, "--room", "den", "--rules", RULES, "--ready")
    window.shows("Waiting for an opponent")
    page = stack.enter_context(make_browser())
    page.open(server.url + "/play?room=den")
    page.until(lambda: page.evaluate("document.activeElement.tagName") == "INPUT")
    page.submit("Bo")
    page.shows("Playing round 1")
    page.shows_rows(0, WELL)

    page.press("ArrowUp" + " ArrowLeft" * 5 + " Space")
    page.shows_rows(0, ["#.........", "." * 10])
    window.shows_rows("right", ["#.........", "." * 10])

    def both_show_the_risen_stack():
        rows = window.rows("left", 6)
        return (all(re.fullmatch(r"G*\.G*", row) for row in rows[:3]) and rows[3:] == WELL
                and page.painted_rows(1, 6) == rows)

    # The rows rise with the first piece that locks once they are due.
    witness = server.watch("den")
    due = witness.until_board("a", lambda board: board["incoming"])["incoming"][-1]["due"]
    # A board's tick is told only with a move. These leave the piece where it was.
    page.until(lambda: window.press("Left Right") or witness.ask("ping") and
               witness.state["boards"]["a"]["tick"] >= due)
    window.press("space")
    page.until(both_show_the_risen_stack)
    window.press_until("space", "Bo wins the match")
    page.shows("Bo wins the match")
    assert not page.problems

    # The engine must also give this browser the server's hash.
    page.open(f"{server.url}/play?replay={server.api('matches')['matches'][0]['id']}")
    page.until(lambda: page.texts("#seek"))
