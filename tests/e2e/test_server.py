import json
import re
import signal
import socket
import struct
import subprocess
import sys

import pytest

from programs import FROM_CLIENT, ROOT, SCHEMA_FILE, Server, run, validator, wait_for

PRACTICE = {"countdown": 0, "first_to": 1, "gravity": False,
            "setup": {"rows": [".GGGGGGGGG"] * 3, "pieces": "I"}}


def start_match(server):
    ada = server.client("Ada", room="den", rules=PRACTICE)
    bo = server.client("李雷", room="DEN")
    for player in (ada, bo):
        player.send("ready")
    ada.until_phase("playing")
    return ada, bo


def test_a_whole_match_follows_the_schema(server):
    ada, bo = start_match(server)
    ada.play("cw", "far_left", "drop", "hold", "flip")
    assert len(bo.until_board("a", lambda board: board["ack"] == 5)["rows"]) == 1
    assert len(bo.state["boards"]["b"]["incoming"]) == 3
    late = server.watch("den")
    bo.play(*["drop"] * 20)
    for client in (ada, bo, late):
        client.until(lambda _: len(client.results) == 2)
        assert [(r["scope"], r["winner"]) for r in client.results] == [("round", "a"),
                                                                       ("match", "a")]
    fresh = server.watch("den")
    for client in (ada, bo, late):
        assert client.until(lambda state: state["spectators"] == 2) == fresh.state
    late.ask("leave")
    server.says('won by "Ada"')


def test_the_schema_is_current_and_can_refuse():
    assert run("rowduel-cli", "schema").stdout == SCHEMA_FILE.read_text()
    assert not FROM_CLIENT.is_valid({"type": "input", "seq": 1, "action": "jump"})


def test_the_documented_messages_follow_the_schema():
    page = (ROOT / "docs" / "protocol.md").read_text()
    examples = re.findall(r'^([<>]) (\{"type".*\})$', page, re.MULTILINE)
    assert len(examples) > 5
    for direction, text in examples:
        side = "client_message" if direction == ">" else "server_message"
        validator(side).validate(json.loads(text))


def test_the_documented_client_plays_a_game(server):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text(), re.S)
    result = subprocess.run([sys.executable, "-c", program, "127.0.0.1", str(server.port)],
                            capture_output=True, text=True, timeout=60, check=True)
    assert "top_out" in result.stdout


def test_a_person_can_type_at_it(server):
    client = server.client(name=None)
    client.socket.sendall(b'\r\n  {"type": "hello", "protocol": 1, "name": "Ada", "new": 1}  \r\n')
    assert client.expect("welcome")


@pytest.mark.parametrize("data, code, stays_open", [
    (b"GET / HTTP/1.1\r\n", "bad_message", True),
    (b'{"type":"\xff"}\n', "bad_message", True),
    (b"[" * 8000 + b"\n", "bad_message", True),
    (b'{"type":"hello","protocol":1,"name":""}\n', "bad_name", True),
    (b'{"type":"hello","protocol":2,"name":"A"}\n', "unsupported_protocol", False),
    (b"x" * 200_000, "too_large", False),
    (b"\n" * 200_000, "too_fast", False),
], ids=lambda value: str(value)[:20])
def test_bad_input_gets_its_error_and_harms_nobody_else(server, data, code, stays_open):
    ada, bo = start_match(server)
    clumsy = server.client(name=None)
    clumsy.socket.sendall(data)
    assert clumsy.expect("error")["code"] == code
    if stays_open:
        clumsy.enter("Cy")
    else:
        assert clumsy.read() is None
    ada.play("left")
    bo.until_board("a", lambda board: board["ack"] == 1)


def test_connections_that_are_reset_leave_nothing_behind(server):
    for number in range(50):
        client = server.client("Gone", room=f"room {number}")
        client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        client.close()
    guest = server.client()
    wait_for(lambda: guest.ask("rooms")["rooms"] == [])


def test_a_flag_beats_its_variable_and_limits_hold(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, ["--port", 0], ROWDUEL_PORT="1",
                                        ROWDUEL_BIND="127.0.0.1", ROWDUEL_MAX_CONNECTIONS="1"))
    first = server.client()
    assert server.port != 1
    assert server.client(name=None).expect("error")["code"] == "server_full"
    first.ask("ping")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_is_healthy_until_a_signal_stops_it_cleanly(server, stop):
    ada, _ = start_match(server)
    assert run("rowduel-server", "health", ROWDUEL_PORT=str(server.port)).returncode == 0
    server.process.send_signal(stop)
    assert ada.expect("error")["code"] == "draining"
    assert server.process.wait() == 0
    assert run("rowduel-server", "health", "--port", server.port).returncode == 1


def test_a_port_in_use_gets_one_line(server):
    second = run("rowduel-server", "--bind", "127.0.0.1", "--port", server.port)
    assert second.returncode == 1
    assert re.fullmatch(f".*port {server.port} is already in use.*\n", second.stderr)


@pytest.mark.parametrize("args, env, cause", [
    (["--port", "70000"], {}, "--port"),
    ([], {"ROWDUEL_PORT": "abc"}, "abc"),
    (["--max-connections", "-1"], {}, "--max-connections"),
])
def test_a_bad_setting_is_named(args, env, cause):
    result = run("rowduel-server", "--bind", "127.0.0.1", *args, **env)
    assert result.returncode != 0 and cause in result.stderr
