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


def agree_to(terminal, choice):
    """A choice that a false server could gain by, and so comes with a warning."""
    terminal.choose("Yes, I am Ada")
    terminal.choose(choice)
    terminal.choose("I trust this host")


def answer_to(server, hello):
    with socket.create_connection(("127.0.0.1", server.port), TIMEOUT) as link:
        link.sendall(json.dumps(hello).encode() + b"\n")
        answer = json.loads(link.makefile().readline())
    return answer.get("code", answer["type"])


def test_what_one_server_hears_is_no_use_on_another(server, visit, has_played_before):
    with visit(server.address) as terminal:
        agree_to(terminal, "Use my key from an older version")
        assert seated(server, terminal) == "Ada"

    keys = set()
    for name in ("one", "two"):
        with socket.create_server(("127.0.0.1", 0)) as listener, \
                visit("127.0.0.1:%d" % listener.getsockname()[1]), listener.accept()[0] as link:
            lines = link.makefile()
            assert "key" not in json.loads(lines.readline())
            link.sendall(b'{"type":"challenge","server":"%s","nonce":"1"}\n' % name.encode())
            hello = json.loads(lines.readline())
        keys.add(hello["proof"]["public_key"])
        assert SHARED_KEY not in json.dumps(hello)
        assert answer_to(server, hello) == "bad_message"
    assert len(keys) == 2


def test_the_old_key_is_sent_only_when_the_player_agrees_and_then_once(
        stack, server, visit, has_played_before):
    relay = stack.enter_context(Relay(server.port))
    with visit(relay.address) as terminal:
        terminal.choose("Yes, I am Ada")
        terminal.choose("Use my key from an older version")
        terminal.shows("I trust this host")
        terminal.press("Return")
        terminal.choose("Use my key from an older version")
        assert SHARED_KEY.encode() not in relay.from_clients
        terminal.choose("I trust this host")
        assert seated(server, terminal) == "Ada"
    assert relay.from_clients.count(SHARED_KEY.encode()) == 1

    with visit(relay.address) as terminal:
        assert seated(server, terminal) == "Ada"
    assert relay.from_clients.count(SHARED_KEY.encode()) == 1
    released = {"type": "hello", "protocol": 1, "name": "Ada", "key": SHARED_KEY}
    assert answer_to(server, released) == "name_taken"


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
        terminal.shows("Is this you?")
        terminal.press("Return")
        terminal.shows("This server has moved")
        terminal.press("Return")
        assert seated(server, terminal) == "Ada 2"
    assert b'"accepts_move":true' not in relay.from_clients

    moved = stack.enter_context(Relay(server.port))
    with visit(moved.address) as terminal:
        agree_to(terminal, "This server has moved")
        assert seated(server, terminal) == "Ada"
    with visit(moved.address) as terminal:
        assert seated(server, terminal) == "Ada"
