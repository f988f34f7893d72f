"""Every screen of the game and every page of the site, on small phones."""
import json
import os
import re
import urllib.parse

import pytest

from programs import ROOT, Server
from screen_walk import Walk
from test_languages import WORDS, texts_in
from test_page import drop, start, top_out
from tournaments import SECRET, entrant, key_of, organise, organiser

ONLY_IN_THE_WINDOW = {"TwoPlayers", "Network", "FindServer", "Evening", "Console", "StopHosting"}
RULES = {"countdown": 0, "first_to": 1}
# A walk takes two minutes, so `./run test` takes English and the languages with the longest words,
# the widest letters and no spaces. `./run screens` takes them all.
LANGUAGES = (sorted(path.stem for path in WORDS.glob("*.po*"))
             if os.environ.get("ROWDUEL_EVERY_LANGUAGE") else ["en", "de", "ru", "ja"])


def longest(number):
    """The widest letter, and nowhere to break the line."""
    return "W" * 23 + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number]


OWN_NAME, ROOM, CUP = longest(25), longest(24), longest(23)


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(
        Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET, ROWDUEL_NAME=longest(0) * 2,
               ROWDUEL_ADVERTISE="192.168.100.100"))


def guest(server, number, **join):
    return server.client(longest(number), key_of(longest(number)), **join)


def make_records(server):
    """Returns a duel's id."""
    alone = start(guest(server, 0, room="solo", rules={"countdown": 0, "players": 1}))[0]
    top_out(alone)
    alone.close()
    pair = start(*(guest(server, number, room="duel", rules=RULES) for number in (1, 2)))
    for _ in range(4):
        drop(pair[0])
    top_out(pair[1])
    match = pair[1].until(lambda state: "summary" in state)["summary"]["match"]
    for each in pair:
        each.close()
    return match


def walk_the_menus(walk, server):
    page = walk.browser
    others = [guest(server, 8, room=longest(21), password="secret"), *start(*(
        guest(server, number, room=longest(20), rules={**RULES, "gravity": False})
        for number in (17, 18)))]
    walk.open(server.url + "/play", ".field")
    walk.look()
    walk.tap("home.play")
    walk.look()
    page.each(".field input", "e.focus()")
    page.type(OWN_NAME)
    walk.tap("mode.solo")
    walk.go_to_title()
    # A player may make the thumb buttons overlap.
    walk.crawl(walk.go_to_title, lambda screen, label: label in ("−", "+"))
    walk.go_to_title()
    walk.look()
    for each in others:
        each.ask("leave")


def walk_a_match(walk, server):
    page, words = walk.browser, walk.words
    rival = guest(server, 3, room=ROOM, rules={**RULES, "countdown": 1}, winner_stays=True)
    walk.open(f"{server.url}/play?room={ROOM}", "#card .row")
    for text in ("W" * 300, "gg"):
        rival.send("chat", text=text)
    page.until_text("#card .row .value", "2")
    walk.look()
    walk.tap("card.open_room")
    walk.look()
    walk.back()
    assert page.boxes(".unread") == []

    waiting = guest(server, 4, room=ROOM, **{"as": "spectator"})
    waiting.send("queue", on=True)
    walk.tap("card.ready")
    rival.send("ready")
    rival.until_phase("countdown")
    walk.look()
    rival.until_phase("playing")
    rival.send("chat", text="Good luck, and have fun! " * 12)
    walk.look()
    rival.send("pause", on=True)
    page.until_text("#pause", words["page.agree"])
    walk.look()
    page.tap(page.boxes("#pause")[0])
    page.shows(words["card.paused"])
    walk.look()
    rival.until_phase("paused")
    rival.send("pause", on=False)
    rival.until_phase("playing")
    top_out(rival)
    page.row(words["details.title"])
    walk.look()
    walk.tap("details.title")
    walk.try_values(walk.look(), words["scores.list"])
    walk.go_to_title()
    for each in (rival, waiting):
        each.close()


def walk_the_line(walk, server):
    """Returns the two who go on playing."""
    pair = [guest(server, number, room=longest(22), rules={**RULES, "gravity": False},
                  winner_stays=True) for number in (5, 6)]
    walk.open(f"{server.url}/play?room={longest(22)}", "#notices .banner")
    walk.look()
    start(*pair)
    walk.browser.until(lambda: not walk.browser.boxes("#card"))
    walk.look()
    walk.go_to_title()
    return pair


def walk_the_site(walk, server, playing):
    watcher = guest(server, 7, room=longest(22), **{"as": "spectator"})
    watcher.send("queue", on=True)
    locked = guest(server, 9, room=longest(19), password="secret")
    walk.open(server.url + "/play?screen=grid", ".row")
    walk.browser.until_text(".menu", " 0 – 0 ")
    walk.look()
    walk.open(server.url + "/", "#board-a[data-rows]")
    playing[0].send("chat", text="W" * 300)
    walk.browser.until_text("#chat", "W")
    walk.look()
    walk.open(f"{server.url}/?room={longest(22)}", "#board-a[data-rows]")
    top_out(playing[0])
    walk.browser.until(walk.browser.headline)
    walk.look()
    walk.look_at_page(f"{server.url}/?room={longest(19)}", "#lock")
    seen = {server.url + "/"}
    while kinds := sorted(set(walk.links) - seen):
        seen.add(kinds[0])
        address = urllib.parse.urlsplit(kinds[0])
        if kinds[0].startswith(server.url) and address.path != "/play":
            walk.look_at_page(walk.links[kinds[0]], "h1")
    for each in (watcher, locked, *playing):
        each.close()


def walk_the_console(walk, server):
    def avoids(screen, label):
        """It opens each question, and answers none."""
        ways_out = [walk.words[each] for each in ("admin.leave", "season.table", "profile.open")]
        return bool(re.search("[?？]", screen["name"])) or label in ways_out

    walk.look_at_page(f"{server.url}/admin#{SECRET}", "#tab section, #tab form")
    host = organiser(server)
    cup = organise(host, "tournament_create", name=CUP, format="round_robin")["id"]
    present = [entrant(server, cup, longest(number)) for number in (14, 15, 16)]
    present.append(server.client(longest(1), {**key_of("a new phone"), "claim": True}))
    walk.browser.until_text("#tab", longest(16))
    walk.browser.until_text("#claims", longest(1))
    walk.look()
    organise(host, "tournament_start", id=cup)
    walk.browser.until_text("#tab", " – ")
    first_tab = walk.words["admin.tab.tournament"]
    walk.crawl(lambda: walk.back() and walk.ask("tap", first_tab), avoids)


def walk_a_tournament(walk, server):
    host = organiser(server)
    host.send("season_create", name=longest(22))
    cup = organise(host, "tournament_create", name=CUP, format="double", season=longest(22))["id"]
    entrants = [entrant(server, cup, longest(number)) for number in range(10, 13)]
    host.send("roster", action="add", text=f"{longest(10)},{longest(21)}")
    host.expect("roster")
    walk.open(server.url + "/play?tournament=1", ".table table")
    walk.look()
    assert walk.ask("tap", walk.words["tournament.enter"])
    walk.browser.until_text(".table", OWN_NAME)
    walk.look()
    organise(host, "organise", action="tv", shows="tournament")
    walk.look_at_page(server.url + "/", "#entry")
    organise(host, "tournament_start", id=cup)
    walk.browser.until(lambda: walk.browser.boxes("#board .tree") and walk.browser.boxes("a.call"))
    walk.look()
    walk.open(server.url + "/play?tournament=1", "#card .highlight")
    walk.look()
    walk.open(server.url + "/", "#board .tree")
    while (state := server.api(f"tournaments/{cup}"))["phase"] == "running":
        organise(host, "tournament_change", id=cup, action="result", winner="a",
                 number=state["current"][0]["number"])
    walk.browser.until(lambda: walk.browser.boxes(".podium"))
    walk.look()
    organise(host, "organise", action="tv", shows="auto")
    walk.open(server.url + "/play?tournament=1", ".table td")
    walk.browser.tap(walk.browser.boxes(".table td")[0])
    walk.browser.until_text(".menu", walk.words["profile.list"])
    walk.look()
    for each in (host, *entrants):
        each.close()


def walk_the_links_into_the_game(walk, server, match):
    walk.open(f"{server.url}/play?replay={match}", "#seek")
    walk.look()
    walk.tap("study.title")
    walk.look()
    walk.tap("study.coach")
    walk.browser.until(lambda: walk.browser.boxes("#card .stepper"))
    walk.look()
    for link in ("?replay=0", "#AAAA-AAAA"):
        walk.open(f"{server.url}/play{link}", ".row")
        walk.look()

    # Another player's name leads to the questions about whose it is.
    walk.open(server.url + "/play", ".title .row")
    walk.tap("title.settings")
    walk.ask("tap", walk.words["settings.name"].format(OWN_NAME))
    walk.browser.each(".field input", "(e.focus(), e.select())")
    walk.browser.type(longest(1))
    walk.tap("menu.done")
    walk.look()
    walk.tap("name.rename")
    walk.crawl()


def kinds_of_route():
    header = (ROOT / "client/presenter/context/route.hpp").read_text()
    variant = re.search(r"using Route =\s+std::variant<.*?>", header, re.S)[0]
    return re.findall(r"(\w+)[,>]", variant)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_small_phone(server, player, language):
    walk = Walk(player, texts_in(language) | {"page.language": language})
    try:
        match = make_records(server)
        walk_the_menus(walk, server)
        walk_a_match(walk, server)
        walk_a_tournament(walk, server)
        walk_the_site(walk, server, walk_the_line(walk, server))
        walk.look_at_page(server.url + "/admin", "#sign-in")
        walk_the_links_into_the_game(walk, server, match)
        walk_the_console(walk, server)
    finally:
        print(walk.report())
    assert len(walk.faults) == 0, "the faults are listed in the output"
    assert {kind for index, kind in enumerate(kinds_of_route())
            if str(index) not in walk.routes} == ONLY_IN_THE_WINDOW


@pytest.mark.parametrize("style, fault", [
    ({"maxWidth": "45px", "minWidth": "0", "overflow": "hidden", "whiteSpace": "nowrap"},
     "clipped"),
    ({"maxWidth": "45px", "minWidth": "0"}, "squeezed"),
    ({"minWidth": "900px"}, "scrolls sideways"),
    ({"marginTop": "-50px"}, "overlap"),
    ({"minHeight": "0", "height": "39px"}, "too small"),
    ({"color": "#222", "background": "#111"}, "axe-core's color-contrast")])
def test_the_walk_sees_each_kind_of_fault(server, chromium, browser_game, style, fault):
    chromium.new_tab()
    walk = Walk(chromium, texts_in("en") | {"page.language": "en"})
    walk.open(server.url + "/play", ".field")
    chromium.each(".row:last-child", f"void Object.assign(e.style, {json.dumps(style)})")
    walk.look()
    chromium.call("Page.navigate", url="about:blank")
    assert any(each.startswith(fault) for each in walk.faults), walk.report()
