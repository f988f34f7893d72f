"""The shipped HAProxy config, in front of three real servers."""
import http.client
import itertools
import json
import os
import shutil
import socket

import pytest

from programs import BIN, TIMEOUT, ROOT, Client, Program, Server, cannot_run, wait_for
from tournaments import SECRET, SUDDEN_DEATH, key_of, organise
from web_sockets import WebSocket

NAMES = ["one", "two", "three"]
RULES = {"countdown": 0, "gravity": False, "first_to": 1}


def listening_socket():
    return socket.create_server(("127.0.0.1", 0))


class Cluster:
    def __init__(self, stack, folder):
        haproxy = shutil.which("haproxy", path=os.environ["PATH"] + ":/usr/sbin")
        if not haproxy:
            cannot_run("the cluster's test needs haproxy")
        self.servers = {name: stack.enter_context(Server(folder / name, ROWDUEL_DRAIN_SECONDS="60",
                                                         ROWDUEL_ADMIN_PASSWORD=SECRET))
                        for name in NAMES}
        for server in self.servers.values():
            stack.callback(server.kill)  # Or it would wait for its matches.
        games, pages = (stack.enter_context(listening_socket()) for _ in range(2))
        self.port, self.http_port = games.getsockname()[1], pages.getsockname()[1]
        self.admin = str(folder / "admin")
        env = {"ROWDUEL_GAME_BIND": f"fd@{games.fileno()}", "ROWDUEL_MAX_CLIENTS": "200",
               "ROWDUEL_PAGE_BIND": f"fd@{pages.fileno()}", "ROWDUEL_ADMIN_SOCKET": self.admin}
        for name, server in self.servers.items():
            key = f"ROWDUEL_{name.upper()}"
            env |= {key: server.address, key + "_HTTP": str(server.http_port),
                    key + "_PAGE": f"127.0.0.1:{server.http_port}"}
        proxy = Program([haproxy, "-f", ROOT / "docker/cluster/haproxy.cfg"],
                        inherits=(games.fileno(), pages.fileno()), **env)
        stack.callback(proxy.kill)
        wait_for(lambda: os.path.exists(self.admin), proxy.output)

    def command(self, line):
        with socket.socket(socket.AF_UNIX) as admin:
            admin.connect(self.admin)
            admin.sendall(line.encode() + b"\n")
            return admin.makefile().read()

    def wait_until(self, name, status):
        def current():
            rows = [row.split(",") for row in self.command("show stat").splitlines()]
            return next(row[17] for row in rows if row[:2] == ["games", name])
        wait_for(lambda: current() == status, current)

    def connect(self):
        return Client(socket.create_connection(("127.0.0.1", self.port), TIMEOUT))

    def enter(self, name, room, **join):
        return self.connect().enter(name, {"room": room}, room=room, **join)

    def match(self, room):
        players = [self.enter("Ada", room, rules=RULES), self.enter("Bo", f" {room.upper()} ")]
        for player in players:
            player.send("ready")
        players[0].until_phase("playing")
        return players

    def home_of(self, room):
        (home,) = [name for name, server in self.servers.items() if server.process.poll() is None
                   and room in [each["room"] for each in server.api("rooms")["rooms"]]]
        return home


@pytest.fixture
def cluster(stack, tmp_path):
    return Cluster(stack, tmp_path)


def goes_on(players):
    players[0].play("left")
    players[1].until_board("a", lambda board: board["ack"] == players[0].seq)


def come_back(cluster, players, room):
    players[0].close()
    players[1].until_phase("paused")
    back = cluster.connect()
    back.send("hello", protocol=1, resume=players[0].token, room=room)
    back.expect("snapshot")
    back.token, back.seq = players[0].token, players[0].seq
    players[0] = back
    back.until_phase("playing")


def test_friends_spectators_and_returning_players_reach_their_room(stack, cluster):
    matches = {f"room {number}": cluster.match(f"room {number}") for number in range(9)}
    assert {cluster.home_of(room) for room in matches} == set(NAMES)
    for room, players in matches.items():
        assert cluster.enter("Fan", room, **{"as": "spectator"}).state["phase"] == "playing"
        browser = http.client.HTTPConnection("127.0.0.1", cluster.http_port, timeout=TIMEOUT)
        browser.request("GET", "/api/watch?room=" + room.upper().replace(" ", "%20"))
        events = (line for line in browser.getresponse() if line.startswith(b"data:"))
        assert json.loads(next(events)[5:])["room"] == room
        browser.close()
        come_back(cluster, players, room)
        goes_on(players)

    # Our own client sends the hint, in one form however the name is spelt.
    for room in ("CAFÉ", "cafe\u0301"):
        stack.enter_context(Program([BIN / "rowduel-cli", "bot", "--level", 1, "--room", room,
                                     "--connect", f"127.0.0.1:{cluster.port}"]))
    wait_for(lambda: any(len(room["players"]) == 2 and room["room"][0] in "cC"
                         for server in cluster.servers.values()
                         for room in server.api("rooms")["rooms"]))


def test_players_in_browsers_reach_their_room_and_their_seat(cluster):
    def connect(path):
        return Client(WebSocket(cluster.http_port, path,
                                Origin=f"http://127.0.0.1:{cluster.http_port}"))

    for number in range(9):
        room, path = f"room {number}", f"/ws?room=room%20{number}"
        ada = connect(path).enter("Ada", room=room, rules=RULES)
        bo = cluster.enter("Bo", room)
        for player in (ada, bo):
            player.send("ready")
        bo.until_phase("playing")
        ada.close()
        bo.until_phase("paused")
        back = connect(path)
        back.send("hello", protocol=1, resume=ada.token)
        back.expect("snapshot")
        back.until_phase("playing")
    for number in range(4):
        ada = connect(f"/ws?room=caf%C3%A9{number}").enter("Ada", room=f"Café{number}")
        with Program([BIN / "rowduel-cli", "bot", "--room", f"CAFÉ{number}", "--connect",
                      f"127.0.0.1:{cluster.port}"]):
            ada.until(lambda state: len(state["seats"]) == 2)
    quick = [connect("/ws").enter("Ada", paced=False), cluster.connect().enter("Bo", paced=False)]
    assert [player.joined["seat"] for player in quick] == ["a", "b"]


def test_friends_who_arrive_at_the_same_moment_meet(cluster):
    for number in range(20):
        friends = [cluster.connect() for _ in range(2)]
        for friend in friends:
            friend.send("hello", protocol=1, name="Friend", room=str(number))
        for friend in friends:
            friend.join(room=str(number))
        assert [friend.joined["seat"] for friend in friends] == ["a", "b"]


def test_those_who_name_no_room_meet_and_can_be_watched(cluster):
    pair = [cluster.connect().enter(name, paced=False) for name in ("Ada", "Bo")]
    assert [player.joined["seat"] for player in pair] == ["a", "b"]
    fan = cluster.enter("Fan", pair[0].joined["room"], **{"as": "spectator"})
    assert len(fan.state["seats"]) == 2


def test_a_tournament_stays_on_the_server_that_the_console_reaches(cluster):
    host = Client(WebSocket(cluster.http_port)).enter("Host", {"admin": SECRET})
    cup = organise(host, "tournament_create", name="Cup", format="single", rules=SUDDEN_DEATH)["id"]
    players = [cluster.connect().enter(name, key_of(name)) for name in ("Ada", "Bo")]
    for player in players:
        organise(player, "tournament_enter", id=cup)
    organise(host, "tournament_start", id=cup)
    room = players[0].expect("joined")["room"]
    players[0].close()
    players[0] = cluster.connect().enter("Ada", {"room": room, **key_of("Ada")})
    for player in players:
        player.expect("snapshot")
        player.send("ready")
    players[1].until_phase("playing")
    players[1].play("drop")
    players[1].until_phase("match_over")
    assert organise(host, "tournament", id=cup)["standings"][0]["name"] == "Ada"


def test_adding_draining_and_killing_a_server_touch_only_its_own_matches(cluster):
    numbers = itertools.count()
    matches = {}

    def start(count):
        rooms = [f"room {next(numbers)}" for _ in range(count)]
        matches.update({room: cluster.match(room) for room in rooms})
        return {cluster.home_of(room) for room in rooms}

    def start_until_used(*homes):
        """Each version of HAProxy has a hash of its own."""
        used = set()
        wait_for(lambda: used.update(start(1)) or used >= set(homes))
        return used

    def all_go_on():
        for room, players in matches.items():
            come_back(cluster, players, room)
            goes_on(players)

    cluster.command("set server games/three state maint")
    assert start_until_used("one", "two") == {"one", "two"}
    cluster.command("set server games/three state ready")
    cluster.wait_until("three", "UP")
    start_until_used("three")
    all_go_on()

    draining = [room for room in matches if cluster.home_of(room) == "one"]
    cluster.servers["one"].process.terminate()
    for player in itertools.chain(*(matches[room] for room in draining)):
        assert player.expect("error")["code"] == "draining"
    cluster.wait_until("one", "NOLB")
    assert "one" not in start(3)
    all_go_on()
    for room in draining:
        ada, bo = matches.pop(room)
        bo.play(*["drop"] * 30)
        assert ada.until_phase("match_over")["winner"] == "a"
    assert cluster.servers["one"].process.wait(TIMEOUT) == 0

    lost = [room for room in matches if cluster.home_of(room) == "two"]
    cluster.servers["two"].kill()
    for room in lost:
        ada, _ = matches.pop(room)
        wait_for(lambda: ada.read() is None)
    assert matches
    all_go_on()
    cluster.wait_until("two", "DOWN")
    cluster.match(lost[0])
    assert cluster.home_of(lost[0]) == "three"
