"""The server's page, in a real browser."""
import contextlib
import re
import signal
import urllib.parse

import pytest

from browsers import PHONE, PROJECTOR, SMALL_PHONE
from programs import ROOT, Server
from windows import scan

MARKUP = "<img src=x onerror=f()>"
STILL = {"countdown": 0, "gravity": False, "first_to": 1}
# A game without gravity is only practice.
RATED = {"gravity": True}
TILE_COLOURS = {".": (8, 9, 24), "G": (118, 124, 148), "I": (46, 208, 240), "O": (250, 206, 52),
                "T": (182, 92, 240), "L": (252, 142, 46), "J": (66, 116, 250), "S": (84, 214, 96),
                "Z": (246, 72, 92)}

pytestmark = pytest.mark.usefixtures("browser_game")


def start(*players):
    for player in players:
        player.send("ready")
    for player in players:
        player.until_phase("playing")
    return players


def duel(server, room="den", names=("Ada", "Bo"), hello={}, join={}, **rules):
    return start(*(server.client(name, {"key": name.ljust(16, "k"), **hello}, room=room,
                                 rules={**STILL, **rules}, **join) for name in names))


def drop(player, *moves):
    """Returns the rows that the server then has."""
    player.play(*moves, "drop")
    return player.until_board(player.joined["seat"], lambda b: b["ack"] == player.seq)["rows"]


def top_out(player):
    player.play(*["drop"] * 40)
    player.until(lambda state: state["phase"] in ("round_over", "match_over"))


def colours_of(page, seat, width):
    """Returns a function that gives the screen's colour at a place in the field, in cells."""
    [box] = page.boxes(f"#board-{seat}")
    picture = page.screenshot()
    cell = box["width"] / width
    return lambda x, y: picture.getpixel((box["x"] + x * cell, box["bottom"] - y * cell))


def distance(colour, other):
    return sum((ours - seen) ** 2 for ours, seen in zip(colour, other))


def painted_rows(page, seat, width, height):
    """Reads a stack from the screen's pixels, by the nearest colour in the middle of each cell."""
    colour_at = colours_of(page, seat, width)

    def letter_at(x, y):
        pixel = colour_at(x + 0.5, y + 0.5)
        return min(TILE_COLOURS, key=lambda letter: distance(TILE_COLOURS[letter], pixel))

    return ["".join(letter_at(x, y) for x in range(width)) for y in range(height)]


def next_frames(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => "
                  "requestAnimationFrame(() => setTimeout(done))))")


@contextlib.contextmanager
def script_in_every_page(page, source):
    script = page.call("Page.addScriptToEvaluateOnNewDocument", source=source)
    try:
        yield
    finally:
        page.call("Page.removeScriptToEvaluateOnNewDocument", **script)


def test_names_and_chat_are_only_ever_text(server, page):
    villain, bo = duel(server, room=MARKUP, names=(MARKUP, "$& {0}"), **RATED)
    page.open(f"{server.url}/?room={urllib.parse.quote(MARKUP)}")
    page.until(lambda: page.texts(".name") == [MARKUP, "$& {0}"])
    villain.send("chat", text=f"<b>hi</b>{MARKUP}")
    page.until(lambda: page.texts("#chat li > *") == [MARKUP, f"<b>hi</b>{MARKUP}"])
    drop(villain)
    top_out(bo)
    page.until(lambda: page.headline() == f"{MARKUP} wins the match")
    page.click("#crowd a[href='#lobby']")
    for place in ("#room", "#rooms", "#matches", "#ratings"):
        page.until_text(place, MARKUP)
    assert page.evaluate("document.querySelectorAll('img:not(.qr), [onerror]').length") == 0


def test_the_boards_are_the_servers_and_a_pause_hides_them(server, page):
    ada, bo = duel(server, setup={"rows": ["GGGG.GGGGG"], "pieces": "TLJSZOIT"})
    page.open(server.url + "/?room=den")
    page.until(lambda: page.rows("a") == ["GGGG.GGGGG"])
    drop(ada, "far_left"), drop(ada, "cw", "far_right"), drop(ada, "flip")
    rows = {"a": drop(ada, "far_left"), "b": drop(bo, "hold", "ccw")}
    for seat, stack in rows.items():
        page.until(lambda: page.rows(seat) == stack)
        page.until(lambda: painted_rows(page, seat, 10, len(stack)) == stack)

    bo.close()
    page.until_text("#holdup", "Bo is away")
    assert page.rows("a") is None
    page.until(lambda: painted_rows(page, "a", 10, 2) == ["." * 10] * 2)


@pytest.mark.parametrize("query, stored, is_colour_blind", [
    ("", "{}", False), ("&colour_blind=1", "{}", True), ("", '{"colour_blind": true}', True)])
def test_the_palette_follows_the_link_and_the_games_settings(server, page, query, stored,
                                                             is_colour_blind):
    [ada] = duel(server, names=["Ada"], players=1, setup={"rows": ["OO........"]})
    with script_in_every_page(page, f"if (location.host) localStorage['rowduel.settings'] = "
                                    f"{stored!r}"):
        page.open(f"{server.url}/?room=den{query}", size=PROJECTOR)
    page.until(lambda: painted_rows(page, "a", 10, 1) == ["OO........"] if page.rows("a") else None)
    colour_at = colours_of(page, "a", 10)
    # The colour-blind O has a dark ring.
    assert (max(colour_at(0.69, 0.5)[:3]) < 130) == is_colour_blind


@pytest.mark.parametrize("lack, notice", [
    ("delete window.WebAssembly", "has WebAssembly turned off"),
    ("""const realFetch = fetch;
       window.fetch = (url, options) => String(url).includes("game.wasm")
         ? Promise.resolve(new Response("", { status: 404 })) : realFetch(url, options)""",
     "This server was built without WebAssembly")],
    ids=["in the browser", "on the server"])
def test_without_webassembly_it_says_so_and_still_gives_the_lists(server, page, lack, notice):
    ada, bo = duel(server, **RATED)
    with script_in_every_page(page, lack):
        page.open(server.url)
        page.until_text("#unfit", notice)
        page.until_text("#rooms", "Ada")
        drop(ada)
        top_out(bo)
        page.until_text("#ratings", "Bo")
        assert page.boxes("#match") == [] and page.text("#notice") == ""
        page.open(server.url + "/?room=den&overlay=1")
        page.until_text("#unfit", notice)


def test_a_failed_download_is_tried_again_and_nothing_is_missed(server, page):
    ada, bo = duel(server)
    page.call("Network.setBlockedURLs", urls=["*game.wasm*"])
    try:
        page.open(server.url + "/?room=den")
        page.until(lambda: page.boxes("#download"))
        rows = drop(ada)
        ada.send("chat", text="early")
        ada.expect("chat")
    finally:
        page.call("Network.setBlockedURLs", urls=[])
    page.until(lambda: page.rows("a") == rows and "early" in page.text("#chat"))
    assert page.boxes("#download, #unfit") == []


def test_the_records_do_not_download_the_game(server, page):
    players = duel(server)
    page.open(server.url + "/records")
    page.until_text("#live", "A match is on")
    assert players and not [url for url in page.requests if ".wasm" in url]


def test_the_channel_moves_on_and_then_rests(server, page):
    page.open(server.url)
    page.until_text("#notice", "The next match appears")
    ada, bo = duel(server, **RATED)
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])
    cy, di = duel(server, room="attic", names=("Cy", "Di"), **RATED)
    drop(bo)
    top_out(ada)
    page.until(lambda: page.headline() == "Bo wins the match")
    assert "RATING" in page.text("#summary")
    page.until(lambda: page.texts(".name") == ["Cy", "Di"])
    assert page.headline() == ""

    # The room closes, of which the stream says nothing.
    cy.ask("leave"), di.ask("leave")
    page.until(lambda: page.headline() == "Di wins the match")
    page.evaluate("skipWaits(8000)")
    page.until(lambda: page.texts(".name") == [])
    page.until_text("#matches", "Cy")


def test_it_comes_back_after_silence_and_after_a_restart(stack, server, page, tmp_path):
    players = duel(server)
    page.open(server.url + "/?room=den")
    page.until(lambda: page.rows("a") == [])
    server.process.send_signal(signal.SIGSTOP)
    try:
        page.until(lambda: page.evaluate("skipWaits()") or page.text("#offline"))
    finally:
        server.kill()

    again = stack.enter_context(Server(tmp_path, ROWDUEL_HTTP_PORT=str(server.http_port)))
    players = duel(again)
    rows = drop(players[0])
    page.until(lambda: page.rows("a") == rows and page.text("#offline") == "")


def test_passwords_are_passed_on_and_a_refused_one_is_not_tried_again(stack, page, tmp_path):
    secret = "sésame +&=%'"
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD=secret))
    ada, bo = duel(server, room="Den", hello={"password": secret}, join={"password": "knock"})
    page.open(f"{server.url}/?room=ＤＥＮ&password={urllib.parse.quote(secret)}")
    page.until_text("#notice", "needs a password")
    page.until_text("#rooms", "Locked")
    page.until(lambda: page.each("#qr", "e.naturalWidth > 0") == [True])
    page.until_text("#ratings", "Nobody")
    page.requests.clear()
    page.submit("wrong")
    page.until_text("#notice", "Wrong password.")
    page.evaluate("skipWaits()")
    page.submit("knock")
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])
    assert len([url for url in page.requests if "/api/watch" in url]) == 2
    assert not [url for url in page.requests if "password" in url]

    server.kill()
    stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="new",
                               ROWDUEL_HTTP_PORT=str(server.http_port)))
    page.until_text("#notice", "This server needs a password")
    page.requests.clear()
    page.evaluate("skipWaits()")
    page.submit("new")
    # The room has outlasted the crash.
    page.until_text("#holdup", "Waiting for a player")
    assert not [url for url in page.requests if "password" in url]


def test_a_login_opens_the_server_and_a_link_the_room(stack, page, tmp_path):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="open"))
    ada, bo = duel(server, hello={"password": "open"}, join={"password": "knock"})
    page.open(server.url.replace("//", "//any:open@") + "/?room=den&room_password=knock")
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])


def test_an_overlay_is_transparent_but_for_the_boards(server, page):
    page.open(server.url + "/?overlay=1")
    page.until(lambda: page.evaluate("document.body.dataset.view") == "idle")
    assert page.screenshot().getchannel("A").getbbox() is None
    ada, bo = duel(server)
    rows = drop(ada)
    page.until(lambda: page.rows("a") == rows)
    page.until(lambda: painted_rows(page, "a", 10, len(rows)) == rows)
    opacity = page.screenshot().getchannel("A")
    assert opacity.getextrema() == (0, 255)
    assert opacity.histogram()[0] > opacity.width * opacity.height / 3
    assert opacity.crop((0, 0, 10, opacity.height)).getbbox() is None
    ada.ask("leave"), bo.ask("leave")
    page.until(lambda: page.evaluate("skipWaits(3000)")
               or page.screenshot().getchannel("A").getbbox() is None)


def test_the_idle_screen_has_a_code_that_leads_to_the_page(server, page):
    page.open(server.url)
    page.until(lambda: page.each("#qr", "e.complete && e.naturalWidth > 0") == [True])
    assert page.text(".address") == server.address
    assert scan(page.screenshot()) == server.url + "/play"


def test_the_rooms_come_in_pages_and_lead_to_their_matches(server, page):
    hosts = [server.client("Ada", room=f"room {number}") for number in range(8)]
    page.open(server.url)
    page.until(lambda: len(page.texts("#rooms .room")) == 6)
    page.click("#rooms button:last-child")
    page.until(lambda: page.texts("#rooms .room") == ["room 6", "room 7"])
    page.click("#rooms li:last-child a.room")
    page.until(lambda: any("/api/watch?room=room%207&" in url for url in page.requests))
    page.until_text("#holdup", "Waiting for a player")
    assert page.text("#room") == hosts[-1].joined["room"]


@pytest.mark.parametrize("players, width, height", [(2, 16, 8), (2, 4, 30), (1, 16, 30)])
def test_every_field_fits_every_screen(server, page, players, width, height):
    seated = duel(server, names=("W" * 24, "Bo")[:players], players=players, width=width,
                  height=height)
    page.open(server.url + "/?room=den")
    for size in (SMALL_PHONE, PHONE, PHONE[::-1], PROJECTOR):
        page.resize(size)
        page.until(lambda: page.rows("a") == [])
        next_frames(page)
        [arena] = page.boxes("#arena")
        boards = page.boxes(".board")
        assert len(boards) == len(seated)
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        for box in boards:
            assert box["width"] / box["height"] == pytest.approx(width / height, rel=0.05), size
            assert arena["left"] <= box["left"] and box["right"] <= arena["right"], size
            assert arena["top"] <= box["top"] and box["bottom"] <= arena["bottom"], size
        # Whatever was cut off has left paint on the canvas's outermost pixels.
        assert page.evaluate("""(() => {
          const canvas = document.querySelector("#boards");
          const { width: w, height: h } = canvas;
          return [[0, 0, w, 1], [0, h - 1, w, 1], [0, 0, 1, h], [w - 1, 0, 1, h]].map((edge) =>
            canvas.getContext("2d").getImageData(...edge).data.some(Boolean));
        })()""") == [False] * 4, size


def test_it_follows_the_browsers_language(server, page):
    ada, bo = duel(server)
    page.open(server.url + "/?room=den", language="zh-CN")
    top_out(ada)
    page.until(lambda: page.headline() == "Bo 赢得比赛")
    assert [text.split(" · ")[0] for text in page.texts(".board p")] == ["K.O.", "胜利"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_danger_glow_pulses_unless_the_system_asks_for_stillness(server, page, reduced_motion):
    players = duel(server, names=["Ada"], players=1, setup={"rows": ["GGGGGGGGG."] * 16})
    page.open(server.url + "/?room=den", size=SMALL_PHONE, reduced_motion=reduced_motion)
    page.until(lambda: page.rows("a"))
    next_frames(page)
    # One pulse takes 700 ms.
    shades = page.evaluate("""(async () => {
      const [canvas, { offsetLeft, offsetTop }] = document.querySelectorAll("#boards, #board-a");
      const shades = new Set();
      for (const end = performance.now() + 700; performance.now() < end;) {
        await new Promise(requestAnimationFrame);
        const { data } = canvas.getContext("2d").getImageData(offsetLeft + 5, offsetTop + 5, 1, 1);
        shades.add(data[0]);
      }
      return shades.size;
    })()""")
    assert players and (shades == 1) == reduced_motion


def test_every_text_that_the_page_names_is_in_the_catalogue():
    keys = set(re.findall(r'^msgctxt "(.+)"', (ROOT / "common/words/en.pot").read_text(), re.M))
    sources = "".join(path.read_text() for path in ROOT.glob("*/web/page/**/*.*"))
    groups = "|".join({key.split(".")[0] for key in keys})
    named = set(re.findall(rf'"((?:{groups})\.(?!js"|css"|wasm")[\w.]+)"', sources))
    assert len(named) > 50 and named - keys <= {"page.language"}


def test_a_room_whose_name_grows_when_it_is_folded_opens(server, page):
    room = "ﷺ Straße İ ΟΔΟΣ " + "㍿" * 5
    ada, bo = duel(server, room=room)
    page.open(f"{server.url}/?room={urllib.parse.quote(room.replace('ß', 'SS'))}")
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])


def test_a_tab_on_an_empty_room_does_not_keep_its_name_from_a_new_maker(server, page):
    ada = server.client("Ada", room="den")
    page.open(server.url + "/?room=den")
    page.until_text("#holdup", "Waiting for a player")
    ada.ask("leave")
    bo = server.client("Bo", room="den", password="fish", rules={"preset": "modern"})
    assert bo.joined["locked"] and bo.joined["rules"]["preset"] == "modern"
    page.until_text("#notice", "needs a password")
    page.submit("fish")
    page.until(lambda: "Bo" in page.texts(".name"))


def test_a_removed_persons_chat_goes(server, page):
    ada, troll = (server.client(name, room="den") for name in ("Ada", "Troll"))
    page.open(server.url + "/?room=den")
    page.until(lambda: page.texts(".name") == ["Ada", "Troll"])
    troll.send("chat", text="boo")
    page.until_text("#chat", "boo")
    ada.send("chat", text="bye")
    ada.send("remove", id=troll.joined["id"])
    page.until(lambda: page.texts("#chat li > *") == ["Ada", "bye"])
