"""A club's term: its roster, time trials, knockouts, season and players' pages."""
import csv
import io

import pytest

from browsers import PHONE, PROJECTOR, Browser, on_a_lan
from programs import Server, run, wait_for
from test_console import open_console, press
from tournaments import SECRET, entrant, key_of, organise, organiser

# A try is over at the first drop.
ONE_LINE = {"players": 1, "goal": 1, "countdown": 0, "gravity": False,
            "setup": {"rows": ["GGGG..GGGG"], "pieces": "O"}}


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET))


def fill_in(page, name, value):
    page.until(lambda: page.each(f"[name={name}]", f"""(e.value = {str(value)!r},
        e.dispatchEvent(new Event("input", {{ bubbles: true }})))"""))


def newest(server):
    return server.api("tournaments/" + server.api("tournaments")["tournaments"][0]["id"])


def give_name(phone, url, name):
    phone.open(url + "/play?tournament=1", size=PHONE)
    phone.until(lambda: phone.evaluate("document.activeElement.tagName") == "INPUT")
    phone.submit(name)


def play_trial(server, console, quick, slow):
    """The slow one starts first and drops last."""
    for phone in (quick, slow):
        phone.until_text(".detail", "You're in!")
    press(console, "Start the tournament")
    press(console, "Start the tournament", "#sheet")
    for phone in (slow, quick):
        phone.choose("Start try 1")
        phone.shows("Playing round 1")
    for phone in (quick, slow):
        phone.press("Space")
        phone.until_text("#card", "Your place so far")
    assert newest(server)["phase"] == "running"


def end_trial(console):
    press(console, "End now")
    press(console, "End now", "#sheet")


def test_a_time_trial_leads_into_a_knockout_and_a_season_across_a_change_of_address(
        stack, tmp_path, browser_game):
    def start_server():
        return stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET))

    server = start_server()
    console, ada, bo, tv = (stack.enter_context(Browser("about:blank", host="127.0.0.1"))
                            for _ in range(4))
    open_console(server, console, "Tournament")
    press(console, "Begin a season")
    console.each("#sheet [name=name]", "e.value = 'Autumn'")
    fill_in(console, "points", "10, 6 3")
    press(console, "Done", "#sheet")
    console.until_text("#tab", "Points by place: 10, 6, 3")
    host = organiser(server)
    organise(host, "tournament_create", name="Week 1", format="time_trial", rules=ONE_LINE,
             season="Autumn")
    host.close()

    tv.open(server.url + "/", size=PROJECTOR)
    give_name(ada, server.url, "Ada")
    give_name(bo, server.url, "Bo")
    play_trial(server, console, ada, bo)
    tv.until(lambda: tv.texts("#board li bdi") == ["Ada", "Bo"] and "–" not in tv.text("#board b"))
    replay = f"/api/matches/{newest(server)['standings'][0]['best']['match']}/replay"
    assert server.fetch(replay).status == 404
    end_trial(console)
    ada.shows("You won the tournament!")
    assert server.fetch(replay).status == 200

    press(console, "Continue with the best")
    press(console, "Continue", "#sheet")
    press(console, "Start the tournament")
    press(console, "Start the tournament", "#sheet")
    assert [each["name"] for each in newest(server)["standings"]] == ["Ada", "Bo"]
    for phone in (ada, bo):
        phone.shows("Your match is ready")
        phone.choose("Ready")
    ada.shows("Playing round 1")
    ada.press_until("Space", "Bo wins the match")
    bo.shows("You won the tournament!")

    # A week later the browsers know nothing of the server, since it has another address.
    for browser in (console, ada, bo, tv):
        browser.open("about:blank")
    server.kill()
    server = start_server()
    open_console(server, console, "Tournament")
    press(console, "Same as last time")
    wait_for(lambda: newest(server)["name"] == "Week 2")
    for phone, name in ((ada, "Ada"), (bo, "Bo")):
        give_name(phone, on_a_lan(server.url), name)
        phone.choose(f"Yes, I am {name}")
        phone.choose("Ask the organiser")
    press(console, "Approve all", "#claims")
    play_trial(server, console, bo, ada)
    end_trial(console)

    press(console, "TV", "#tabs")
    press(console, "The season")
    tv.open(server.url + "/", size=PROJECTOR)
    tv.until(lambda: tv.texts("#board li :is(bdi, b)") == ["Bo", "26", "Ada", "22"])
    ada.open(server.url + "/records", size=PHONE)
    ada.until(lambda: ada.texts("#champions bdi") == ["Bo", "Bo", "Ada"])
    ada.until(lambda: ada.each("#season h2 a", "e.click()"))
    ada.until_text("#season", "came to 3 tournaments · places 2, 1, 1")
    ada.click("#season li:first-child .player")
    ada.until(lambda: ada.texts("#second .room") == ["Week 2", "Week 1 finals"])

    season = server.api("seasons")["seasons"][0]["id"]
    sheet = server.fetch(f"/api/seasons/{season}/standings.csv").body.decode("utf-8-sig")
    assert [(row["name"], row["points"], row["Week 1"]) for row in csv.DictReader(
        io.StringIO(sheet))] == [("Bo", "26", "2"), ("Ada", "22", "1")]
    assert [each.problems for each in (console, ada, bo, tv)] == [[]] * 4


def test_the_console_suggests_a_format_that_fits_and_says_when_it_ends(server, page):
    open_console(server, page, "Tournament")
    for players, minutes, suggested in ((4, 45, "Round robin"), (20, 8, "Time trial"),
                                        (20, 20, "Swiss")):
        fill_in(page, "players", players)
        fill_in(page, "available", minutes)
        assert page.texts(".option:has([name=format]) b") == [suggested]
        assert int(page.text(".estimate").split()[1]) <= minutes
    press(page, "Open for entries")
    page.until_text("#tab", "Start the tournament")
    cup = newest(server)
    assert (cup["format"], cup["rounds"]) == ("swiss", 5)
    present = [entrant(server, cup["id"], name) for name in ("Ada", "Bo", "Cy")]
    organise(organiser(server), "tournament_start", id=cup["id"])
    page.until_text("#tab", "round 1 of 5 · ends at about")
    page.until_text("#tab", "bye this round")
    assert present[0].expect("joined")["tournament"]["round"]["number"] == 1


def test_a_roster_is_uploaded_and_its_codes_and_the_approval_switch_let_people_in(
        server, page, player, tmp_path):
    file = tmp_path / "class.txt"
    file.write_text("Team\tName\r\n7B\tZoë\r\n" + "".join(
        f"7C\tPupil {number}\r\n" for number in range(200)), encoding="utf-16")
    open_console(server, page, "People")
    press(page, "New names wait for approval")
    press(page, "Add people from a list")
    root = page.call("DOM.getDocument")["root"]["nodeId"]
    field = page.call("DOM.querySelector", nodeId=root, selector="[type=file]")["nodeId"]
    page.call("DOM.setFileInputFiles", nodeId=field, files=[str(file)])
    page.until(lambda: page.each("textarea", "e.value") != [""])
    press(page, "Check the list", "#sheet")
    page.until_text("#sheet", "201 are new here")
    assert server.fetch("/api/player?name=Pupil+0").status == 404
    press(page, "Add them", "#sheet")
    code = page.until(lambda: page.texts(".slip .code"))[0]
    zoe = server.client(None)
    zoe.send("hello", protocol=1, code=code, **key_of("Zoë's phone"))
    assert server.api("players/" + zoe.expect("welcome")["player"])["team"] == "7B"
    press(page, "Close", "#sheet")

    player.open(server.url + "/play", size=PHONE)
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.submit("Newcomer")
    player.shows("Waiting for the organiser")
    page.until_text("#claims", "Newcomer is new, and asks to be let in")
    press(page, "Approve", "#claims")
    player.shows("Waiting for an opponent")


def test_a_season_from_the_command_line(server, tmp_path):
    def command(*args):
        done = run("rowduel-cli", *args, "--connect", server.address, ROWDUEL_ADMIN_PASSWORD=SECRET)
        return done.stdout + done.stderr

    file = tmp_path / "club.csv"
    file.write_bytes("Zoë;Sales\n".encode("cp1252"))
    assert "not UTF-8" in command("admin", "roster", file)
    file.write_text("Ada;Sales\nBo;sales\nCy;\n")
    assert command("admin", "roster", file).count("Sales") == 2
    command("season", "create", "Autumn", "--points", "5, 3,1", "--best", "2")
    command("tournament", "create", "Swiss", "--format", "swiss", "--rounds", "1", "--season",
            "autumn", "--seeding", "manual")
    for name in ("Ada", "Bo"):
        command("tournament", "add", name)
    command("tournament", "start")
    command("tournament", "result", "1", "b")
    table = [line.split() for line in command("season", "show").splitlines()]
    assert ["1", "Bo", "Sales", "5", "1"] in table and ["1", "Sales", "8", "2"] in table
    assert "Finals: single, open" in command("tournament", "create", "Finals", "--top", "2")
    assert "Autumn: ended" in command("season", "end")


def test_the_window_plays_a_time_trial_and_opens_a_players_page(server, open_window):
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format="time_trial", rules=ONE_LINE)["id"]
    organise(host, "tournament_start", id=cup)
    window = open_window("--connect", server.address, name="Ada")
    window.choose("Enter Cup")
    window.choose("Start try 1")
    window.shows("Playing round 1")
    window.press("space")
    window.part("Your place so far: 1")
    window.choose("Standings")
    window.choose("See a player's page")
    window.press("Return")
    window.shows("Ada")
    window.part("No rated games yet")
