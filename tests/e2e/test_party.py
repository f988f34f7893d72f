"""Finding a server, its rooms, and what can be done in one, in the real window."""
import json
import re
import subprocess

import pytest

from browsers import Browser
from networks import Lan
from programs import BIN, Server, environment, wait_for
from terminals import Terminal

RULES = {"countdown": 0, "first_to": 1, "gravity": False,
         "setup": {"rows": [".GGGGGGGGG"] * 3, "pieces": "IO"}}


def discover(host):
    return json.loads(subprocess.run([*host, BIN / "rowduel-cli", "discover", "--json"], check=True,
                                     env=environment(ROWDUEL_DISCOVERY="on"),
                                     capture_output=True).stdout)["servers"]


def test_servers_are_found_on_every_network_with_no_default_route(stack, tmp_path):
    lan = stack.enter_context(Lan())
    first, second, seeker = map(lan.add_host, ("10.74.14.1", "10.74.15.1", "10.74.14.2"))
    lan.add_interface(seeker, "10.74.15.2")
    for name, host in (("Den", first), ("Attic\x1b[2J", second), ("Here", seeker)):
        stack.enter_context(Server(tmp_path, ["--name", name], prefix=host, ROWDUEL_DISCOVERY="on"))
    found = {server["name"]: server["address"] for server in discover(seeker)}
    assert found.pop("Here") in ("10.74.14.2", "10.74.15.2")
    assert found == {"Den": "10.74.14.1", "Attic\ufffd[2J": "10.74.15.1"}


def test_every_port_takes_ipv4_where_ipv6_sockets_start_out_ipv6_only(stack, tmp_path):
    host = stack.enter_context(Lan()).add_host("10.74.14.1")
    ipv6_only = "f=/proc/sys/net/ipv6/bindv6only; [ ! -e $f ] || echo 1 >$f"
    subprocess.run([*host, "sh", "-c", ipv6_only], check=True)
    server = stack.enter_context(Server(tmp_path, [], prefix=host, ROWDUEL_DISCOVERY="on"))
    assert len(discover(host)) == 1
    for port in (server.port, server.http_port):
        subprocess.run([*host, "bash", "-c", f": </dev/tcp/10.74.14.1/{port}"], check=True)


def join_first_server_found(window):
    window.choose("Join Den")
    window.shows("Rooms")


@pytest.mark.usefixtures("browser_game")
def test_two_windows_find_the_server_and_play_while_a_terminal_and_a_browser_agree(
        stack, tmp_path, open_window):
    lan = stack.enter_context(Lan())
    server_host, *hosts = [lan.add_host(f"10.74.14.{number}") for number in range(1, 6)]
    stack.enter_context(Server(tmp_path, ["--name", "Den"], prefix=server_host,
                               ROWDUEL_DISCOVERY="on", ROWDUEL_HTTP_PORT="7415"))
    ada, bo = windows = [
        open_window("--name", name, "--rules", json.dumps(RULES), prefix=host,
                    ROWDUEL_DISCOVERY="on") for name, host in zip(("Ada", "Bo"), hosts)]
    for window, heading in ((ada, "Waiting for an opponent"), (bo, "Get ready")):
        join_first_server_found(window)
        window.choose("Quick match")
        window.shows(heading)
    ada.shows("Get ready")
    for window in windows:
        window.press("Return")
    for window in windows:
        window.shows("Playing round 1")
    terminal = stack.enter_context(
        Terminal(tmp_path, "watch", "--connect", "10.74.14.1", prefix=hosts[2]))
    browser = stack.enter_context(Browser("http://10.74.14.1:7415/", prefix=hosts[3]))
    ada.press("Up Left Left Left Left Left space")
    bo.shows_rows("right", ["#" + "." * 9])
    bo.press("space")

    # The first drop may come before the garbage is due.
    wait_for(lambda: bo.rows("left", 5)[4][1] == "G" or bo.press("space"))

    def all_agree(seat, left_for, right_for):
        on_page = [re.sub("[^G.]", "#", row) for row in browser.rows(seat) or []][:6]
        count = len(on_page)
        return count and on_page == left_for.rows("left", count) == right_for.rows("right", count) \
            == terminal.rows("left" if seat == "a" else "right", count)
    browser.until(lambda: all_agree("a", ada, bo) and all_agree("b", bo, ada))

    bo.press_until("space", "Ada wins the match")
    ada.shows("Ada wins the match")
    terminal.shows("Ada wins the match")
    browser.until(lambda: browser.headline() == "Ada wins the match")


def test_a_room_is_made_with_a_password_and_its_maker_runs_it(stack, tmp_path, open_window):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="sesame"))
    window = open_window("--rules", json.dumps(RULES))
    window.open("Play on LAN", "Join a game")
    window.type(server.address)
    window.choose("Browse rooms")
    window.shows("The server's password")
    window.type("sesame\n")
    window.shows("Rooms")
    window.open("Make a room")
    window.select("Room name")
    window.type("den\tfish\n")
    window.shows("Waiting for an opponent")

    guest = open_window("--connect", server.address, "--room", "den", "--name", "Bo",
                        "--password", "sesame")
    guest.shows("Couldn't join")
    guest.press("Return")
    guest.shows("The room's password")
    guest.type("fish\n")
    guest.shows("Get ready")
    fan = server.client("Fan", {"password": "sesame"}, room="den", password="fish",
                        **{"as": "spectator"})

    window.press("Tab")
    window.shows("Room den")
    window.type("<b>hi</b>\n")
    assert fan.expect("chat") == {"type": "chat", "from": "Ada", "text": "<b>hi</b>"}
    window.open("Change the rules")
    window.choose("Winner stays on", "Right")
    window.choose("Done")
    assert fan.expect("joined")["winner_stays"]

    guest.press("Tab")
    guest.choose("Watch instead")
    fan.until(lambda state: "b" not in state["seats"])
    guest.choose("Take a seat")
    fan.until(lambda state: "b" in state["seats"])
    window.shows("Room den")
    wait_for(lambda: "Seated" in window.texts())
    window.click(window.part("Bo", "row"), times=2)
    window.shows("Bo")
    assert fan.ask("rooms") and "b" in fan.state["seats"]
    window.choose("Remove")
    guest.shows("Disconnected")


def test_a_window_queues_and_is_called_to_its_seat(server, open_window):
    players = [server.client(name, room="den", rules=RULES, winner_stays=True)
               for name in ("Bo", "Cy")]
    window = open_window("--connect", server.address, "--room", "den", "--winner-stays")
    players[0].until(lambda state: state["queue"])
    for player in players:
        player.send("ready")
    window.shows("Playing round 1")
    players[1].play(*["drop"] * 30)
    window.shows("Bo wins the match")
    window.shows("Get ready")
    window.press("Return")
    state = players[0].until(lambda state: state["seats"]["b"]["name"] == "Ada"
                             and state["seats"]["b"]["ready"])
    assert [person["name"] for person in state["queue"]] == ["Cy"]


def test_a_locked_room_is_chosen_from_the_list(tmp_path, server, open_window):
    maker = server.client("Bo", room="den", password="fish")
    window = open_window()
    window.open("Play on LAN", "Join a game")
    window.type(server.address)
    window.choose("Browse rooms")
    window.shows("Rooms")
    window.choose("den")
    assert server.address in (tmp_path / "data/rowduel/remembered.toml").read_text()
    window.shows("The room's password")
    window.type("fish\n")
    maker.until(lambda state: "b" in state["seats"])
