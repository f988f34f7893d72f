"""What the real client lets a server learn, and how a name stays with its player."""
import json
import socket

import pytest

from networks import Relay
from programs import TIMEOUT, Server
from terminals import Terminal

SHARED_KEY = "0123456789abcdef" * 3


@pytest.fixture
def visit(tmp_path):
    return lambda address: Terminal(tmp_path, "play", "--connect", address, "--room", "den")


@pytest.fixture
def has_played_before(tmp_path, server):
    """As with a release that sent one key to every server."""
    (tmp_path / "data/rowduel").mkdir(parents=True)
    (tmp_path / "data/rowduel/key").write_text(SHARED_KEY + "\n")
    server.client("Ada", {"key": SHARED_KEY})


def seated(server, terminal):
    terminal.shows("Waiting for an opponent")
    [player] = server.api("rooms")["rooms"][0]["players"]
    return player


def answer_to(server, hello):
    with socket.create_connection(("127.0.0.1", server.port), TIMEOUT) as link:
        link.sendall(json.dumps(hello).encode() + b"\n")
        answer = json.loads(link.makefile().readline())
    return answer.get("code", answer["type"])


def test_what_one_server_hears_is_no_use_on_another(server, visit, has_played_before):
    with visit(server.address) as terminal:
        terminal.choose("Yes, from an older version")
        assert seated(server, terminal) == "Ada"

    keys = set()
    for _ in range(2):
        with socket.create_server(("127.0.0.1", 0)) as listener, \
                visit("127.0.0.1:%d" % listener.getsockname()[1]), listener.accept()[0] as link:
            hello = json.loads(link.makefile().readline())
        keys.add(hello["key"])
        assert SHARED_KEY not in json.dumps(hello)
        assert answer_to(server, {**hello, "signs": False}) == "name_taken"
    assert len(keys) == 2


def test_the_old_key_is_sent_only_when_the_player_agrees_and_then_once(
        stack, server, visit, has_played_before):
    relay = stack.enter_context(Relay(server.port))
    with visit(relay.address) as terminal:
        terminal.shows("Is this your name?")
        terminal.press("Return")
        assert seated(server, terminal) == "Ada 2"
    assert SHARED_KEY.encode() not in relay.from_clients

    with visit(relay.address) as terminal:
        terminal.choose("Yes, from an older version")
        assert seated(server, terminal) == "Ada"
    assert SHARED_KEY.encode() in relay.from_clients

    relay.from_clients.clear()
    with visit(relay.address) as terminal:
        assert seated(server, terminal) == "Ada"
    assert SHARED_KEY.encode() not in relay.from_clients
    released = {"type": "hello", "protocol": 1, "name": "Ada", "key": SHARED_KEY}
    assert answer_to(server, released) == "welcome"


def test_an_older_server_that_has_been_updated_is_remembered_among_many(tmp_path, visit):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        with visit(f"127.0.0.1:{port}"), listener.accept()[0] as link:
            key = json.loads(link.makefile().readline())["key"]
    older = [f"host{number}" for number in range(9)] + [f"127.0.0.1:{port}"]
    (tmp_path / "data/rowduel/remembered.toml").write_text(f"older_servers = {json.dumps(older)}")
    with Server(tmp_path, ("--bind", "127.0.0.1", "--port", port)) as server:
        server.client("Ada", {"key": key})
        with visit(server.address) as terminal:
            terminal.choose(f"Yes, from {server.address}")
            assert seated(server, terminal) == "Ada"


def test_a_name_follows_a_server_to_a_new_address(tmp_path, visit):
    for host in ("127.0.0.1", "127.0.0.2"):
        with Server(tmp_path, ("--bind", host, "--port", 0)) as server, \
                visit(f"{host}:{server.port}") as terminal:
            terminal.shows("Waiting for an opponent")
            assert '"Ada" ' in server.output() and "Ada 2" not in server.output()


def test_a_server_that_poses_as_another_gets_in_only_if_the_player_agrees(stack, server, visit):
    with visit(server.address) as terminal:
        assert seated(server, terminal) == "Ada"
    relay = stack.enter_context(Relay(server.port))
    with visit(relay.address) as terminal:
        terminal.shows("Has this server moved?")
        terminal.press("Return")
        assert seated(server, terminal) == "Ada 2"
    with visit(relay.address) as terminal:
        terminal.choose("Yes, go on as Ada")
        assert seated(server, terminal) == "Ada"
    with visit(relay.address) as terminal:
        assert seated(server, terminal) == "Ada"
