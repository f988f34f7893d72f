"""The organiser's console and commands, and what they put on the TV."""
import json
import re
import socket
import stat
import time

import pytest

from browsers import PROJECTOR, SMALL_PHONE, centre
from programs import Server, run, wait_for
from terminals import Terminal
from test_page import RATED, STILL, drop, duel, top_out
from test_site import finish
from tournaments import SECRET, SUDDEN_DEATH, entrant, key_of, organise, organiser
from web_sockets import WebSocket

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET))


def press(page, label, within="#tab"):
    page.until(lambda: page.evaluate(f"""(() => {{
      const found = [...document.querySelectorAll("{within} button")].find((e) =>
        e.getClientRects().length && (e.querySelector("bdi") || e).textContent
          === {json.dumps(label)});
      if (found) found.click();
      return Boolean(found);
    }})()"""))


def double_tap(page, selector):
    """With a real finger, in one place, whatever the first tap puts there."""
    box = page.until(lambda: page.boxes(selector))[0]
    now = time.time()
    for delay in (0, 0.2):
        for kind in ("mousePressed", "mouseReleased"):
            page.call("Input.dispatchMouseEvent", type=kind, x=centre(box)[0], y=centre(box)[1],
                      button="left", clickCount=1, timestamp=now + delay)
        yield


def open_console(server, page, tab):
    page.open(f"{server.url}/admin#{SECRET}", size=SMALL_PHONE)
    press(page, tab, "#tabs")


def claimant(server, name, device):
    return server.client(name, {**key_of(device), "claim": True})


def player_names(host):
    return [player["name"] for player in host.ask("players")["players"]]


def logged(host):
    return [each["action"] for each in organise(host, "organise", action="status")["actions"]]


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_secret_is_made_once_kept_private_and_used_by_the_commands(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path))
    here = {"ROWDUEL_DATA_DIR": str(server.data), "ROWDUEL_ADVERTISE": "den.test"}
    link, secret = run("rowduel-server", "admin-link", **here).stdout.strip().split("#")
    assert link == "http://den.test:7415/admin"
    assert stat.S_IMODE((server.data / "admin-password").stat().st_mode) == 0o600
    assert server.fetch("/admin").getheader("X-Frame-Options") == "DENY"
    for path in ("/", "/admin", "/api/server", "/metrics"):
        assert secret not in server.fetch(path).body.decode()

    def admin(*args, **env):
        return run("rowduel-cli", "admin", *args, "--connect", server.address, **here, **env)
    troll = server.client("Troll", key_of("Troll"), room="den")
    assert "Troll  seated  den" in admin("people").stdout
    assert "Wrong password" in admin("ban", "Troll", ROWDUEL_ADMIN_PASSWORD="guess").stderr
    assert admin("ban", "Troll").returncode == 0
    assert troll.expect("error")["cause"] == "banned"
    server.says('the organiser, from 127.0.0.1: ban "Troll"')
    assert secret not in server.output()

    server.kill()
    server = stack.enter_context(Server(tmp_path))
    again = server.client(None)
    again.send("hello", protocol=1, name="Sweetie", **key_of("Troll"))
    assert again.expect("error")["cause"] == "banned"
    server.client("Neighbour")
    status = organise(server.client("Host", {"admin": secret}), "organise", action="status")
    assert (status["banned"], status["actions"][0]["action"]) == (["Troll"], "ban")


def test_a_tournament_from_the_command_line_with_a_terminal_player(stack, server, tmp_path):
    def command(*args):
        done = run("rowduel-cli", "tournament", *args, "--connect", server.address,
                   ROWDUEL_ADMIN_PASSWORD=SECRET)
        return done.stdout + done.stderr
    assert "no tournament yet" in command("start")
    assert '"format" must be' in command("create", "Cup", "--format", "ladder")
    assert "Cup: round_robin, open" in command("create", "Cup", "--format", "round_robin")
    terminal = stack.enter_context(Terminal(tmp_path, "play", "--connect", server.address,
                                            "--name", "Ada"))
    terminal.choose("Enter Cup")
    terminal.shows("You're in!")
    bo = server.client("Bo", key_of("Bo"))
    command("add", "Bo")
    command("start")
    terminal.shows("Against Bo")
    assert bo.expect("joined")["tournament"]["name"] == "Cup"
    assert "Bo won (organiser)" in command("result", "1", "b")
    terminal.shows("Your final place: 2")
    assert "Ada won (2-1, organiser)" in command("result", "1", "a", "--wins", "2-1")
    assert "Cup: round_robin, cancelled" in command("cancel")
    terminal.shows("The tournament was cancelled.")
    command("reopen")
    assert "finished" in command("list")


def test_only_one_server_runs_the_tournaments_of_a_data_folder(stack, server, tmp_path):
    second = organiser(stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET)))
    second.send("tournament_create", name="Cup", format="single")
    assert "Another server" in second.expect("error")["message"]


def test_the_console_on_a_phone(server, page):
    ada = server.client("Ada", key_of("Ada"), room="rude", rules=SUDDEN_DEATH)
    troll = server.client(MARKUP, key_of("Troll"), room="rude")
    page.open(server.url + "/admin#wrong", size=SMALL_PHONE)
    page.until_text("#refusal", "Wrong password")
    page.submit(SECRET)
    press(page, "Open for entries")
    for name in ("Ada", MARKUP):
        press(page, "Add someone")
        press(page, name, "#sheet")
        page.until(lambda: any(text.endswith(name) for text in page.texts("#tab .row bdi")))
    assert fits(page) and page.evaluate("location.hash") == ""

    press(page, "People", "#tabs")
    press(page, MARKUP)
    press(page, "Rename", "#sheet")
    page.submit("Ada")
    page.until_text("#sheet .problem", "belongs to another player")
    page.submit("m")
    ada.until(lambda state: state["seats"].get("b", {}).get("name") == "Adam")

    press(page, "Rooms", "#tabs")
    press(page, "Close the room")
    press(page, "Close the room", "#sheet")
    assert troll.expect("error")["cause"] == "room_closed"

    press(page, "Tournament", "#tabs")
    press(page, "Start the tournament")
    press(page, "Start the tournament", "#sheet")
    press(page, "Ada – Adam")
    press(page, "Adam wins", "#sheet")
    page.until_text("#tab", "1. Adam")

    page.reload()
    press(page, "Records", "#tabs")
    page.until_text("#tab", "Decide a match · Cup: Ada – Adam → Adam")
    assert fits(page)


def test_claims_show_on_every_tab_and_approve_all_says_whom_it_passed_over(server, page):
    host = organiser(server)
    owners = {name: server.client(name, key_of(name)) for name in ("Zoe", "Ada", "Bo", "Cy", "Di")}
    owners["Bo"].send("set_pin", pin="4821")
    owners["Bo"].expect("player")
    for name in ("Zoe", "Ada", "Bo"):
        owners[name].close()
    wait_for(lambda: len(host.ask("people")["people"]) == 2)
    waiting = [claimant(server, "Zoe", "a new phone")]
    open_console(server, page, "TV")
    page.until_text("#claims", "Zoe 2 says they are Zoe")
    press(page, "Approve", "#claims")
    page.until(lambda: not page.texts("#claims"))
    assert "Zoe 2" not in player_names(host)
    press(page, "Undo", "#toast")
    wait_for(lambda: "Zoe 2" in player_names(host))

    waiting += [claimant(server, name, f"{name} again") for name in ("Ada", "Bo", "Cy", "Di")]
    press(page, "Approve all", "#claims")
    for reason in ("Bo 2 says they are BoBo has a PIN", "Cy 2 says they are CyCy is here now"):
        page.until_text("#sheet", reason)
    assert "Ada" not in page.text("#sheet") and "Ada 2" not in player_names(host)
    press(page, "Close", "#sheet")

    press(page, "See who", "#claims")
    page.until_text("#claims .claim", "Cy is here now")
    # The first tap brings the next claim's button under the finger.
    for _ in double_tap(page, ".claim button:last-child"):
        page.until(lambda: len(page.texts(".claim")) < 3)
    assert fits(page)
    press(page, "Records", "#tabs")
    page.until_text("#tab", "Decline")
    assert logged(host).count("decline") == 1


def test_an_absent_player_is_found_merged_given_a_code_and_erased(server, page):
    host = organiser(server)
    for player in finish(server, "den", ("María", "Mary")):
        player.close()
    open_console(server, page, "People")
    page.until(lambda: page.each("#tab input[type=search]", "e.focus()"))
    page.type("mar")

    def more(name, choice):
        press(page, name)
        press(page, "More", "#sheet")
        press(page, choice, "#sheet")
    page.until_text("#tab", "rating")
    assert page.evaluate("document.activeElement.value") == "mar"
    more("Mary", "Merge with another player")
    press(page, "María", "#sheet")
    press(page, "“María” stays, “Mary” goes", "#sheet")
    page.until(lambda: page.texts("#tab bdi") == ["María"])

    more("María", "Make a sign-in code")
    newcomer = server.client(None)
    newcomer.send("hello", protocol=1, code=page.until(lambda: page.text(".code")), **key_of("new"))
    assert newcomer.expect("welcome")["name"] == "María"
    press(page, "Close", "#sheet")

    more("María", "Erase for good")
    page.until_text("#sheet", "only action that cannot be undone")
    assert player_names(host) == ["María"]
    press(page, "Erase for good", "#sheet")
    page.until_text("#tab", "No player was found")
    assert not page.texts("#toast button") and player_names(host) == []


def test_a_void_is_sent_once_and_can_be_taken_back_in_two_ways(server, page):
    host = organiser(server)
    finish(server, "den", ("Ada", "Bo"))
    open_console(server, page, "Records")
    for way_back in (["Undo"], ["Ada 1–0 Bo", "Count the result again"]):
        press(page, "Ada 1–0 Bo")
        page.each("#sheet .danger", "(e.click(), e.click())")
        page.until_text("#tab .badge", "Voided")
        assert server.api("ratings")["ratings"] == []
        for label, place in zip(way_back, ("#tab", "#sheet")):
            press(page, label, place)
        page.until(lambda: not page.texts("#tab .badge"))
        assert len(server.api("ratings")["ratings"]) == 2
    assert logged(host).count("void") == 2


def test_done_is_not_shown_for_what_never_reached_the_server(server, page):
    troll = server.client("Troll", key_of("Troll"))
    open_console(server, page, "People")
    press(page, "Troll")
    page.until_text("#sheet", "Mute")
    server.kill()
    press(page, "Mute", "#sheet")
    page.until_text("#toast.problem", "could not be reached")
    troll.close()


@pytest.mark.usefixtures("browser_game")
def test_a_banned_name_leaves_the_result_on_show_and_the_console_stays_in_step(server, page):
    troll, bo = finish(server, "den", ("Troll", "Bo"))
    page.open(server.url + "/?room=den")
    page.until(lambda: page.headline() == "Troll wins the match")
    watching = page.new_tab()
    try:
        open_console(server, page, "People")
        for label, place in (("Troll", "#tab"), ("Ban", "#sheet"), ("Ban", "#sheet")):
            press(page, label, place)
        # A ban also sends the console a `forget_chat`, which is not the answer.
        page.until(lambda: page.texts("#toast button") == ["Undo"])
        page.until_text("#tab", "Banned")
    finally:
        console = page.call("Target.getTargetInfo")["targetInfo"]["targetId"]
        page.session = watching
        page.call("Target.closeTarget", targetId=console)
    page.until(lambda: "Troll" not in page.evaluate("document.body.innerText"))


@pytest.mark.usefixtures("browser_game")
def test_a_banned_or_renamed_name_leaves_an_open_page(server, page):
    host = organiser(server)
    troll, rude = finish(server, "den", ("Troll", "Rude"))
    page.open(server.url, size=PROJECTOR)
    players = duel(server, room="attic", names=("Ada", "Bo"))
    troll.ask("leave")
    troll.join(room="attic", **{"as": "spectator"})
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])
    troll.send("chat", text="boo")
    for place in ("#chat", "#leaders"):
        page.until_text(place, "Troll")
    page.evaluate("document.querySelector('#lists').scrollIntoView()")
    for place in ("#tonight", "#ratings", "#matches"):
        page.until_text(place, "Rude")
    rude.close()
    organise(host, "organise", action="ban", name="Troll")
    organise(host, "organise", action="rename", name="Rude", to="Rudy")
    page.until_text("#matches", "Rudy")
    page.until(lambda: not re.search("Troll|Rude", page.evaluate("document.body.innerText")))
    assert len(players) == 2


def test_another_sites_page_cannot_reach_the_console(server):
    assert WebSocket(server.http_port, Origin="http://elsewhere.test").status == 403
    assert server.fetch("/admin", "POST").status == 405


@pytest.mark.parametrize("kind", ["single", "double", "round_robin"])
@pytest.mark.usefixtures("browser_game")
def test_the_tv_reads_from_across_a_room_with_32_entrants(server, page, kind):
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format=kind, rules=SUDDEN_DEATH)["id"]
    players = [entrant(server, cup, f"Player {number}") for number in range(1, 33)]
    page.open(server.url, size=PROJECTOR)

    def all_can_be_read():
        shown = page.each("#board bdi", """[e.textContent, parseFloat(getComputedStyle(e).fontSize),
          e.scrollWidth <= e.clientWidth && e.getBoundingClientRect().bottom <= innerHeight]""")
        return len({name for name, size, is_whole in shown if name and size >= 30 and is_whole})
    page.until(lambda: all_can_be_read() == 32 and page.boxes("#entry img"))
    organise(host, "tournament_start", id=cup)
    page.until_text("#current", "Come and play!")
    page.until(lambda: all_can_be_read() == 32)

    first = organise(host, "tournament", id=cup)["current"][0]
    pair = [players[int(name.split()[1]) - 1] for name in first["players"]]
    for player in pair:
        player.send("ready")
    page.until_text("#room", "Cup · ")
    page.until_text("#calls", "Come and play!")
    pair[1].play("drop")
    page.until(lambda: page.texts("#board"))

    organise(host, "tournament_change", id=cup, action="end")
    if kind == "round_robin":
        page.until_text(".place-1", "Player 1")
    else:
        page.until_text("#board", "no champion")


@pytest.mark.usefixtures("browser_game")
def test_the_tv_follows_the_organiser_and_calls_the_next_in_line(server, page):
    ada, bo, cy = [server.client(name, key_of(name), room="den", rules={**STILL, **RATED},
                                 winner_stays=True, queue=True) for name in ("Ada", "Bo", "Cy")]
    for player in (ada, bo):
        player.send("ready")
    page.open(server.url, size=PROJECTOR)
    page.until_text("#calls", "Cy, you are next!")
    drop(ada)
    top_out(bo)
    page.until_text("#leaders", "Ada 1")
    wait_for(lambda: server.api("tonight")["tonight"][0]["streak"] == 1)

    host = organiser(server)
    organise(host, "organise", action="announce", text=MARKUP)
    page.until_text("#announcement", MARKUP)
    organise(host, "organise", action="tv", shows="tonight")
    page.until_text("#board", "Ada1–0")
    organise(host, "organise", action="tv", room="den")
    page.until_text("#room", "den")
    organise(host, "organise", action="close_room", room="den")
    page.until(lambda: not page.texts("#match") and page.texts("#tonight"))


def test_a_result_is_corrected_in_the_console_and_the_open_page_follows(server, page):
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format="round_robin")["id"]
    for name in ("Ada", "Bo", "Cy"):
        entrant(server, cup, name)
    organise(host, "tournament_start", id=cup)
    open_console(server, page, "Tournament")
    press(page, "Ada – Bo")
    press(page, "Both lose", "#sheet")
    page.until_text("#sheet", "do both lose?")
    press(page, "Cancel", "#sheet")
    press(page, "Ada – Bo")
    press(page, "Give a score", "#sheet")
    page.evaluate("document.activeElement.select()")
    page.submit("2")
    page.until_text("#tab", "Ada 2–0 Bo")
    for number, winner, wins in ((2, "b", [1, 2]), (3, "a", [2, 1])):
        organise(host, "tournament_change", id=cup, action="result", number=number, winner=winner,
                 wins=wins)
    page.until_text("#tab", "1–1 · rounds +1")

    page.open(f"{server.url}/tournament?id={cup}")
    page.until_text(".place-1", "Ada")
    organise(host, "tournament_change", id=cup, action="result", number=1, winner="b")
    page.until_text(".place-1", "Bo")
    organise(host, "tournament_change", id=cup, action="cancel")
    page.until_text("#results", "The tournament was cancelled.")


def test_large_files_that_nobody_reads_are_refused_past_a_limit(stack, server):
    host = organiser(server)
    cup = organise(host, "tournament_create", name="Cup", format="round_robin",
                   seeding="manual", matches_at_once=1)["id"]
    # These are sent unchecked, since checking each list of entrants against the schema is slow.
    for number in range(200):
        with socket.create_connection(("127.0.0.1", server.port), 30) as player:
            name = f"A rather long name {number}"
            for message in ({"type": "hello", "protocol": 1, "name": name, **key_of(name)},
                            {"type": "tournament_enter", "id": cup}):
                player.sendall(json.dumps(message).encode() + b"\n")
            next(line for line in player.makefile("rb") if b'"standings"' in line)
    organise(host, "tournament_start", id=cup)

    def status_of_unread(start):
        reader = stack.enter_context(socket.create_connection(("127.0.0.1", server.http_port), 30))
        reader.sendall(f"GET /api/tournaments/{cup}?from={start} HTTP/1.1\r\n\r\n".encode())
        return int(reader.recv(12, socket.MSG_PEEK)[9:])
    assert status_of_unread(0) == 200
    assert 503 in map(status_of_unread, range(1, 12))
    assert server.api("tournaments")["tournaments"][0]["entrants"] == 200
