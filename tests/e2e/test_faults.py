"""While each fault goes on, a match in another room is answered, and memory stays bounded."""
import contextlib
import json
import os
import re
import resource
import socket
import struct
import subprocess
import time
from pathlib import Path

import pytest

from programs import BIN, TIMEOUT, Server, environment, wait_for

HELLO = b'{"type":"hello","protocol":1,"name":"Clumsy"}\n'
# A sanitizer holds on to what is freed, so the program is told not to.
FRUGAL = {"ASAN_OPTIONS": "quarantine_size_mb=1"}


class Bystanders:
    """A match whose inputs must be answered, and whose pieces must fall on time."""

    def __init__(self, server):
        self.server = server
        self.players = [server.client(name, room="calm", rules={"countdown": 0})
                        for name in ("Ada", "Bo")]
        for player in self.players:
            player.send("ready")
        self.players[0].until_phase("playing")
        self.memory_before = self.memory()

    def memory(self):
        status = Path(f"/proc/{self.server.process.pid}/status").read_text()
        return int(re.search(r"RssAnon:\s*(\d+) kB", status)[1]) * 1024

    def carry_on(self):
        for seat, player, other in zip("ab", self.players, self.players[::-1]):
            player.play("flip")
            other.until_board(seat, lambda board: board["ack"] == player.seq)
        assert self.players[0].state["phase"] == "playing"
        assert self.memory() - self.memory_before < 40_000_000

    def tick(self):
        return self.players[0].ask("ping")["tick"]

    def metric(self, name):
        text = self.server.fetch("/metrics").body.decode()
        return float(re.search(rf"^rowduel_{re.escape(name)} (\S+)", text, re.M)[1])


@pytest.fixture
def calm(stack, tmp_path):
    server = Server(tmp_path, ROWDUEL_DISCOVERY="on", ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS="0",
                    **FRUGAL)
    bystanders = Bystanders(stack.enter_context(server))
    yield bystanders
    bystanders.carry_on()


def connect(port):
    return socket.create_connection(("127.0.0.1", port), TIMEOUT)


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


@pytest.mark.parametrize("chunk, code", [
    (b"x" * 2_000_000, "too_large"),
    (b"[" * 8000 + b"\n", "bad_message"),
    (b'{"type":"\xff\xfe"}\n', "bad_message"),
    (b'{"type":"ping","id":1e999999}\n{"type":"ping","id":' + b"9" * 4000 + b"}\n", "bad_message"),
    (b'{"type":"rooms"}\n' * 5000, "too_fast"),
], ids=["no end", "nesting", "not UTF-8", "huge numbers", "flood"])
def test_rubbish_over_tcp(calm, chunk, code):
    with connect(calm.server.port) as clumsy:
        clumsy.sendall(HELLO)
        for _ in range(40):
            with contextlib.suppress(ConnectionError):
                clumsy.sendall(chunk)
            calm.carry_on()
        wait_for(lambda: calm.metric(f'refusals_total{{code="{code}"}}'))


def test_a_flood_of_lists_is_refused_or_read_only_as_fast_as_it_is_answered(calm):
    """Each list waits for the disk, so on a busy machine the flood may never reach the limit."""
    unsent = memoryview(b'{"type":"matches","limit":100}\n' * 200_000)
    with connect(calm.server.port) as clumsy:
        clumsy.sendall(HELLO)
        clumsy.setblocking(False)
        for _ in range(40):
            with contextlib.suppress(ConnectionError, BlockingIOError):
                unsent = unsent[clumsy.send(unsent[:200_000]):]
            calm.carry_on()


@pytest.mark.parametrize("start, chunk", [
    (b"GET /", b"x" * 2_000_000),
    (b"GET / HTTP/1.1\r\n", b"X-Header: value\r\n" * 100_000),
    (b"POST / HTTP/1.1\r\nContent-Length: 999999999999\r\n\r\n", b"x" * 2_000_000),
    (b"", b"\xff\x00" * 1000),
], ids=["no end", "headers", "body", "not HTTP"])
def test_rubbish_over_http_ends_that_connection(calm, start, chunk):
    with connect(calm.server.http_port) as clumsy, pytest.raises(ConnectionError):
        clumsy.sendall(start)
        # The server listens on for a moment, so that its refusal can arrive.
        wait_for(lambda: clumsy.sendall(chunk) or calm.carry_on())


def test_discovery_answers_only_a_padded_request_in_fewer_bytes_and_not_without_limit(calm):
    request = b'{"type":"discover","protocol":1}'
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.connect(("127.0.0.1", calm.server.port))
        asker.settimeout(TIMEOUT)
        for datagram in (request.ljust(511), b"[" * 60_000, b"\xff" * 600, request.ljust(512)):
            asker.send(datagram)
        answer = asker.recv(2048)
        assert len(answer) < 512 and json.loads(answer)["players"] == 2
        calm.carry_on()
        asker.setblocking(False)
        with pytest.raises(BlockingIOError):
            asker.recv(2048)

        # The limit is 200 at once, and then one for each tick of the server's own clock.
        first_tick, sent, answers, allowed = calm.tick(), 0, 0, 201

        def is_far_past_the_limit():
            nonlocal sent, answers, allowed
            for _ in range(50):
                asker.send(request.ljust(512))
            sent += 50
            calm.carry_on()
            with contextlib.suppress(BlockingIOError):
                while asker.recv(2048):
                    answers += 1
            allowed = 201 + calm.tick() - first_tick
            return sent > 2 * allowed
        wait_for(is_far_past_the_limit, lambda: f"only {sent} were sent")
        assert 0 < answers <= allowed


def test_one_byte_a_second_holds_nothing_up_and_times_out(calm):
    """This is the one test that has to wait out real limits: 15 and 30 seconds."""
    slow = {connect(calm.server.port): HELLO[:-1], connect(calm.server.http_port): b"GET /"}
    game = next(iter(slow))
    for second in range(TIMEOUT):
        for connection, text in slow.items():
            with contextlib.suppress(ConnectionError):
                connection.send(text[second:second + 1] or b"x")
        calm.carry_on()
        if calm.metric("connections") == 3:
            break
        time.sleep(1)
    assert calm.metric("connections") == 3
    assert b'"timeout"' in game.recv(1000)


@pytest.mark.parametrize("kind", ["spectator", "browser"])
def test_a_reader_that_never_reads_is_dropped(calm, kind):
    server = calm.server
    rules = {"players": 1, "countdown": 0, "width": 16, "height": 30,
             "setup": {"rows": ["." + "G" * 15] * 30, "pieces": "O"}}
    maker = server.client("Maker", room="busy", rules=rules)
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    deaf.connect(("127.0.0.1", server.port if kind == "spectator" else server.http_port))
    deaf.sendall(HELLO + b'{"type":"join","room":"busy","as":"spectator"}\n' if kind == "spectator"
                 else b"GET /api/watch?room=busy HTTP/1.1\r\n\r\n")
    maker.until(lambda state: state["spectators"] == 1)
    began, games = time.monotonic(), 0

    def is_dropped():
        nonlocal games
        # Each game sends the room about two kilobytes. At 100 a second, its maker is not too fast.
        for _ in range(min(12, int(100 * (time.monotonic() - began)) - games)):
            games += 1
            maker.socket.sendall(b'{"type":"ready"}\n{"type":"input","seq":1,"action":"drop"}\n')
            assert any(b'"scope":"match"' in line for line in maker.lines)
        with contextlib.suppress(ConnectionError):
            deaf.send(b"\n")
        calm.carry_on()
        # A browser may first run out of the time that one write is given.
        return calm.metric("slow_readers_total") == 1 or calm.metric("connections") == 4
    wait_for(is_dropped)
    wait_for(lambda: server.api("rooms")["rooms"][0]["spectators"] == 0)


def test_thousands_of_connections_are_opened_and_reset(calm):
    for number in range(3000):
        connection = connect(calm.server.http_port if number % 3 == 0 else calm.server.port)
        connection.sendall(b"GET /api/watch HTTP/1.1\r\n\r\n" if number % 3 == 0 else
                           HELLO + b'{"type":"join","room":"%d"}\n' % number)
        reset(connection)
        if number % 100 == 0:
            calm.carry_on()
    wait_for(lambda: calm.carry_on()
             or (calm.metric("connections"), calm.metric("rooms")) == (3, 1))


@pytest.mark.parametrize("limit", ["ROWDUEL_MAX_CONNECTIONS",
                                   "ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS"])
def test_players_and_browsers_share_one_limit(stack, tmp_path, limit):
    server = stack.enter_context(Server(tmp_path, **{limit: "2"}))
    player, browser = server.client(), connect(server.http_port)
    browser.sendall(b"GET /api/watch HTTP/1.1\r\n\r\n")
    browser.recv(1)
    assert server.client(name=None).expect("error")["code"] == "server_full"
    for _ in range(3):
        with pytest.raises(ConnectionError):
            server.fetch("/metrics")
    player.close()

    def metrics():
        with contextlib.suppress(ConnectionError):
            return server.fetch("/metrics").body.decode()
    text = wait_for(metrics)
    assert "\nrowduel_connections 2\n" in text
    assert int(re.search(r'code="server_full"} (\d+)', text)[1]) >= 4


def test_it_raises_its_descriptor_limit(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, prefix=["prlimit", "--nofile=64:1000"]))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)


def test_running_out_of_descriptors(calm):
    server = calm.server
    browser = connect(server.http_port)
    browser.sendall(b"GET /api/watch HTTP/1.1\r\n\r\n")
    browser.recv(1)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
    crowd = [connect(port) for port in [server.port] * 80 + [server.http_port] * 5]
    wait_for(lambda: "cannot accept" in server.output())
    assert len(os.listdir(f"/proc/{server.process.pid}/fd")) >= 60
    calm.carry_on()
    for connection in crowd:
        connection.close()
    server.client("Later").close()

    def page_answers():
        calm.carry_on()
        with contextlib.suppress(ConnectionError):
            return server.fetch("/healthz").status == 200
    wait_for(page_answers)
    browser.close()
    wait_for(lambda: calm.carry_on() or calm.metric("connections") == 3)


def test_a_log_that_nobody_reads_stops_nothing(tmp_path):
    command = [BIN / "rowduel-server", "--bind", "127.0.0.1", "--port", "0", "--http-port", "off",
               "--data-dir", tmp_path, "--log-level", "debug"]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(next(line for line in server.stderr if "listening" in line).split()[-1])
            for _ in range(10):
                with connect(port) as clumsy:
                    clumsy.sendall(b"oops\n" * 500 + HELLO)
                    assert any(b"welcome" in line for line in clumsy.makefile("rb"))
            server.terminate()
            assert server.wait(TIMEOUT) == 0
        finally:
            server.kill()


def test_a_suspended_server_knocks_nobody_out(calm):
    asked_at, before = time.monotonic(), calm.tick()
    with calm.server.suspended() as stopped_at:
        # These lines are more than one burst, but fewer than the stopped seconds allow.
        calm.players[0].socket.sendall(b"\n" * 1000)
        seconds_stopped = time.monotonic() - stopped_at
    ticks = calm.tick() - before
    # However slow this machine is, only the time for which the server ran may count.
    assert ticks <= 60 * (time.monotonic() - asked_at - seconds_stopped) + 2
