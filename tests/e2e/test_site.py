"""Finding one's way around the page: its lists, its history, its tabs and its password form."""
import re

import pytest

from browsers import SMALL_PHONE
from programs import Server, wait_for
from test_page import MARKUP, RATED, drop, duel, start, top_out

# With this, the page's clock stands still at `now`.
STOP_THE_CLOCK = "window.now = performance.now(); performance.now = () => now"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def finish(server, room, names):
    winner, loser = duel(server, room=room, names=names, **RATED)
    drop(winner)
    top_out(loser)
    return winner, loser


@pytest.mark.usefixtures("browser_game")
def test_a_result_outlasts_a_rematch_at_once(server, page):
    players = duel(server)
    page.open(server.url + "/?room=den")
    page.until(lambda: page.rows("a") == [])
    page.evaluate(STOP_THE_CLOCK)
    top_out(players[0])
    page.until(lambda: page.headline() == "Bo wins the match")
    start(*players)
    page.evaluate("now += 2900")
    # Messages arrive in order, so a page that shows this one has heard of the rematch.
    players[0].send("chat", text="Again!")
    page.until(lambda: "Again!" in page.evaluate("document.querySelector('#chat').textContent"))
    page.evaluate(TWO_FRAMES)
    assert page.headline() == "Bo wins the match"
    page.evaluate("now += 200")
    page.until(lambda: page.headline() == "")


@pytest.mark.parametrize("path", ["/", "/records"])
@pytest.mark.usefixtures("browser_game")
def test_someone_reading_the_records_is_shown_the_way_to_a_match(server, page, path):
    page.open(server.url + path, size=SMALL_PHONE)
    page.until_text("#ratings", "Nobody")
    page.evaluate("document.querySelector('#ratings').scrollIntoView()")
    assert page.text("#live") == ""
    players = duel(server)
    page.until_text("#live", "A match is on")
    page.click("#live")
    page.until(lambda: page.rows("a") == [] and page.text("#live") == "")
    assert abs(page.boxes("#match")[0]["top"]) < 1 and len(players) == 2


@pytest.mark.usefixtures("browser_game")
def test_ten_tabs_all_work(server, page):
    players = duel(server)
    first, others = page.session, []
    try:
        for _ in range(10):
            page.new_tab()
            others.append(page.call("Target.getTargetInfo")["targetInfo"]["targetId"])
            page.open(server.url + "/?room=den")
            page.until(lambda: page.texts(".name") == ["Ada", "Bo"])
        assert players[0].ask("rooms")["rooms"][0]["spectators"] == 10
    finally:
        page.session = first
        for target in others:
            page.call("Target.closeTarget", targetId=target)


@pytest.mark.parametrize("query, notice", [
    ("", "This server needs a password."),
    ("?password=old", "Wrong password. This server needs a password.")])
def test_one_form_asks_for_the_password_and_says_why(stack, tmp_path, page, query, notice):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="a+b c"))
    page.open(f"{server.url}/{query}")
    page.until(lambda: page.text("#notice") == notice)
    page.submit("a+b c")
    page.until_text("#ratings", "Nobody")


@pytest.mark.parametrize("password", ["a+b", "a b"])
def test_a_plus_sign_in_a_link_may_be_itself_or_a_space(stack, tmp_path, page, password):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD=password))
    page.open(server.url + "/?password=a+b")
    page.until_text("#ratings", "Nobody")


@pytest.mark.usefixtures("browser_game")
def test_back_leads_to_the_list_where_it_was(server, page):
    hosts = [server.client("Ada", room=f"room {number}") for number in range(8)]
    page.open(server.url, size=SMALL_PHONE)
    page.until(lambda: len(page.texts("#rooms .room")) == 6)
    page.click("#rooms button:last-child")
    page.until(lambda: page.texts("#rooms .room") == ["room 6", "room 7"])
    page.until_text("#ratings", "Nobody")
    page.evaluate("scrollTo(0, 200)")
    [before] = page.boxes("#rooms")
    page.click("#rooms li:last-child a.room")
    page.until_text("#room", hosts[-1].joined["room"])
    page.evaluate("history.back()")
    page.until(lambda: page.texts("#rooms .room") == ["room 6", "room 7"])
    page.until(lambda: abs(page.boxes("#rooms")[0]["top"] - before["top"]) < 2)


def test_matches_are_found_by_name(server, page):
    finish(server, "den", ("Émile", "Bo"))
    finish(server, "attic", ("Cy", "100%"))
    page.open(server.url + "/records")
    page.until(lambda: len(page.texts("#matches .line")) == 2)
    for text, names in (("éMI", ["Émile", "Bo"]), ("%", ["Cy", "100%"]), ("Zed", [])):
        page.each(".search", "(e.focus(), e.select())")
        page.type(text)
        page.until(lambda: page.texts("#matches bdi") == names)


def test_every_table_is_listed_and_ranked_by_its_own_measure(server, page):
    def solo(name, **rules):
        top_out(*duel(server, room=name, names=[name], players=1, **rules, **RATED))
    for width in range(5, 17):
        solo(f"Wide {width}", width=width)
    # In a field of this width, the first I clears a line wherever it lands.
    for level in (1, 3):
        solo(f"Level {level}", width=4, goal=1, level=level)
    solo("Digger", dig=10, holes=2)
    league = duel(server, room="league", preset="league", **RATED)
    top_out(league[0])
    page.open(server.url + "/records", size=SMALL_PHONE)
    page.until_text("#matches", "League")
    page.until_text("#matches", "10-row dig · Classic 10×20 · 2 holes")
    page.until(lambda: len(set(page.texts(".tabs button"))) == 14)
    time = r"0:\d\d\.\d\d"
    for tab, name, value in (("1-line sprint · Classic 4×20", "Level 1", time),
                             ("1-line sprint · Classic 4×20 · from level 3", "Level 3", time),
                             ("Endless · Classic 16×20", "Wide 16", r"\d+")):
        page.each(".tabs button", f"e.textContent === '{tab}' && e.click()")
        page.until(lambda: page.texts("#scores bdi") == [name])
        assert re.fullmatch(value, page.text("#scores .value"))
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]


def test_a_name_leads_to_the_players_page_on_a_server_with_a_password(stack, tmp_path, page):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="fish"))
    winner, loser = duel(server, names=(MARKUP, "Bo"), hello={"password": "fish"}, **RATED)
    drop(winner)
    top_out(loser)
    best = wait_for(lambda: winner.ask("ratings")["ratings"])[0]
    figures = [MARKUP, f"{best['rating']}?", "1", "1"]
    page.open(f"{server.url}/player?id={best['player']}", size=SMALL_PHONE)
    page.until(lambda: page.text("#notice") == "This server needs a password.")
    page.submit("fowl")
    page.until_text("#notice", "Wrong password.")
    page.submit("fish")
    page.until(lambda: page.texts("#heading :is(h1, dd)") == figures)

    page.click("nav [href='records']")
    page.until_text("#ratings", "Bo")
    page.click("#ratings li:last-child a")
    page.until(lambda: page.texts("#heading h1") == ["Bo"])
    for nobody in ("?id=nobody", "?id=../server", ""):
        page.open(f"{server.url}/player{nobody}")
        page.until_text("#notice", "There is no such player")


@pytest.mark.parametrize("path", ["/", "/records", "/?room=" + "W" * 24])
def test_nothing_overflows_a_small_phone(server, page, path):
    players = finish(server, "W" * 24, ("W" * 24, "M" * 24))
    players[0].send("chat", text="w" * 150)
    page.open(server.url + path, size=SMALL_PHONE)
    page.until(lambda: page.evaluate("scrollTo(0, 9999)") or "MMM" in page.text("#ratings"))
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    for box in page.boxes("#card, .list, .line > *, nav a, #invitation *, footer > *"):
        assert box["left"] >= 0 and box["right"] <= SMALL_PHONE[0]
