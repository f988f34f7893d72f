"""What spectators are shown: the scoreboard, the grid, replays, sound and the champion."""
import json
import re

import pytest

from browsers import PHONE, PROJECTOR
from programs import ROOT, Server, run, wait_for
from terminals import Terminal
from test_console import open_console, press
from test_page import STILL, drop, duel, script_in_every_page, start, top_out
from tournaments import SECRET, entrant, organise, organiser

pytestmark = pytest.mark.usefixtures("browser_game")

COUNT_SOUNDS = """window.soundsPlayed = 0;
  const realStart = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.soundsPlayed += 1;
    realStart.apply(this, when);
  };"""


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET))


def view_of(page):
    return page.evaluate("document.body.dataset.view")


def test_replay_stats_gives_a_chance_for_each_second_of_a_duel():
    stats = json.loads(run("rowduel-cli", "replay", "stats",
                           ROOT / "tests/fixtures/version-1.replay").stdout)
    for each in stats["rounds"]:
        assert each["winner"] in ("a", "b") and each["chance"][0] == 0.5
        assert len(each["chance"]) - 1 <= each["seconds"] <= len(each["chance"])


def test_the_tv_shows_a_grid_until_someone_is_in_danger(server, page):
    page.open(server.url, size=PROJECTOR)
    ada, bo = duel(server)
    page.until(lambda: view_of(page) == "match")
    others = [duel(server, room=f"room {n}", names=(f"A{n}", f"B{n}")) for n in range(9)]
    page.until(lambda: view_of(page) == "grid" and len(page.texts("#grid li")) == 1 + len(others))
    assert page.texts("#grid li")[0] == "Ada 0 – 0 Bo"
    while len(drop(bo)) < 15:
        pass
    page.until(lambda: view_of(page) == "match" and "Bo" in page.text("#story"))


def test_a_result_leads_to_its_turning_point_and_the_tv_can_replay_it(server, page, player):
    ada, bo = duel(server)
    page.open(server.url, size=PROJECTOR)
    page.until(lambda: page.rows("a") == [])
    top_out(bo)
    [link] = page.until(lambda: page.each("#turning-point", "e.href"))
    match = bo.until(lambda state: "summary" in state)["summary"]["match"]
    assert link == f"{server.url}/play?at=0&replay={match}"
    ada.ask("leave"), bo.ask("leave")

    open_console(server, player, "Records")
    player.until(lambda: player.each("#tab section:first-child .row", "e.click()"))
    press(player, "Show on the TV", "#sheet")
    page.until(lambda: view_of(page) == "replay" and page.text("#room") == "Replay")
    page.until(lambda: page.headline() == "Ada wins the match")


def test_the_tv_has_sound_only_after_a_click(server, page):
    ada, bo = duel(server)
    with script_in_every_page(page, COUNT_SOUNDS):
        page.open(server.url, size=PROJECTOR)
    rows = drop(ada)
    page.until(lambda: page.rows("a") == rows)
    assert page.evaluate("soundsPlayed") == 0
    page.tap(page.until(lambda: page.boxes("#sound"))[0])

    def is_go_heard():
        for is_on, phase in ((True, "paused"), (False, "playing")):
            for each in (ada, bo):
                each.send("pause", on=is_on)
            for each in (ada, bo):
                each.until_phase(phase)
        return page.evaluate("soundsPlayed")
    page.until(is_go_heard)


def test_an_overlay_can_be_the_scoreboard_alone(server, page):
    players = duel(server)
    page.open(server.url + "/?overlay=scoreboard")

    def lowest_row_drawn():
        return (page.screenshot().getchannel("A").getbbox() or [0] * 4)[3]
    page.until(lambda: players and 0 < lowest_row_drawn() < 540 / 3)


def test_a_phone_can_watch_a_match_while_the_tv_shows_the_tournament(server, page):
    host = organiser(server)
    organise(host, "tournament_create", name="Cup", format="single")
    organise(host, "organise", action="tv", shows="tournament")
    players = duel(server)
    page.open(server.url, size=PHONE)
    page.until_text("#entry b", "/play?tournament=1")
    page.until(lambda: page.each("#live", "e.click()"))
    page.until(lambda: players and view_of(page) == "match")


def test_a_held_final_ends_with_the_champion_in_the_window(server, page, player, open_window):
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format="single", rules=STILL,
                   hold_final=True)["id"]
    ada, bo = (entrant(server, cup, name) for name in ("Ada", "Bo"))
    organise(host, "tournament_start", id=cup)
    page.open(server.url, size=PROJECTOR)
    page.until_text("#current", "Starting soon")
    window = open_window("--connect", server.address, "--spectate", name="Fan")
    open_console(server, player, "Tournament")
    press(player, "Start the final")
    for each in (ada, bo):
        each.expect("joined")
        each.expect("snapshot")
    start(ada, bo)
    window.part("CHAMPIONSHIP POINT")
    window.part("CHANCE TO WIN THIS ROUND")
    wait_for(lambda: any(re.fullmatch("ROUND 1 · 0:(?!00).*", text) for text in window.texts()))
    top_out(bo)
    wait_for(lambda: "CHAMPION" in window.texts(), window.texts)
    window.part("See the turning point")
    page.until(lambda: page.boxes(".needs-no-card") and page.headline() == "Ada wins the match")


def test_the_window_has_the_grid_and_a_tile_leads_to_its_match(server, open_window):
    players = [duel(server, room=f"room {n}", names=(f"Ada {n}", f"Bo {n}")) for n in range(3)]
    window = open_window(name="Fan")
    window.choose("Play on LAN")
    window.choose("Watch")
    window.shows("Watch")
    window.type(server.address)
    window.choose("Browse rooms")
    window.choose("All matches")
    window.click(window.part("Bo 2"))
    window.part("CHANCE TO WIN THIS ROUND")
    assert players and "room 2" in window.texts()


def test_the_terminal_has_the_score_the_match_point_and_the_bar(server, stack, tmp_path):
    ada, bo = duel(server, first_to=2)
    top_out(bo)
    terminal = stack.enter_context(
        Terminal(tmp_path, "watch", "--connect", server.address, "--name", "Fan"))
    terminal.matches(r"1 – 0[\s\S]*MATCH POINT \d\d% #+-+ \d\d%")
    assert ada.state["phase"] != "match_over"


def test_a_waiting_card_covers_no_text_by_half(server, open_window):
    window = open_window("--connect", server.address, "--room", "den")
    window.shows("Waiting for an opponent")
    [panel] = window.parts("panel")
    cut = [part.text for part in window.parts("text") if part.overlaps(panel) and not (
        panel.x <= part.x and part.x + part.width <= panel.x + panel.width)]
    assert cut == [] and "NEXT" not in window.texts()


def test_a_casual_result_is_shown_whole_while_a_tournament_is_open(server, page):
    organise(organiser(server), "tournament_create", name="Cup", format="single")
    page.open(server.url, size=PROJECTOR)
    page.until_text("#event h1", "Cup")
    ada, bo = duel(server)
    rows = drop(ada)
    page.until(lambda: page.rows("a") == rows)
    top_out(bo)
    page.until_text("#story", "SLOW MOTION")
    page.until(lambda: page.text("#story") == "Ada wins the match" and page.boxes("#turning-point"))
    page.until(lambda: view_of(page) == "event")
