"""The released programs against this checkout's, both ways. `./run compat` builds and runs it."""
import json
import os
from pathlib import Path

import pytest

from programs import BIN, TIMEOUT, Server, run
from terminals import Terminal
from windows import Window

RELEASED = Path(os.environ["ROWDUEL_RELEASED_BIN"])
SHORT = {"countdown": 0, "first_to": 1, "height": 8}


@pytest.fixture(params=[(BIN, RELEASED), (RELEASED, BIN)], ids=["new server", "released server"])
def versions(request):
    """The folders of the server and of the clients."""
    return request.param


@pytest.fixture
def server(stack, tmp_path, versions):
    return stack.enter_context(Server(tmp_path, programs=versions[0]))


def play_bots(stack, server, *folders):
    bots = [stack.enter_context(server.bot(
        "--name", f"Bot {level}", "--level", level, "--matches", 1, "--rules", json.dumps(SHORT),
        programs=programs)) for level, programs in zip((1, 8), folders)]
    for bot in bots:
        assert bot.process.wait(3 * TIMEOUT) == 0, bot.output()
    return server.api("matches")["matches"][0]["id"]


def test_bots_of_both_versions_play_and_the_other_version_reads_the_records(
        stack, tmp_path, server, versions):
    def cli(*args):
        result = run("rowduel-cli", *args, programs=versions[1], ROWDUEL_PORT=str(server.port))
        assert result.returncode == 0, result.stderr
        return result.stdout

    match = play_bots(stack, server, *versions)
    host = server.client("Ada", room="den", winner_stays=True)
    assert host.joined["room"] in cli("rooms")
    assert match in cli("scores")
    (tmp_path / "replay").write_text(cli("replay", "fetch", match))
    assert "won by" in cli("replay", "verify", tmp_path / "replay")


def test_a_window_plays_a_terminal_and_a_third_waits_in_line(stack, tmp_path, server, versions):
    def open_window(*args):
        return stack.enter_context(Window(tmp_path, "--connect", server.address, "--room", "den",
                                          "--winner-stays", *args, programs=versions[1]))

    ada = open_window("--ready", "--rules", json.dumps({**SHORT, "gravity": False}))
    ada.shows("Waiting for an opponent")
    bo = stack.enter_context(Terminal(tmp_path, "play", "--connect", server.address, "--room",
                                      "den", "--name", "Bo", programs=versions[1]))
    bo.shows("Get ready")
    cy = open_window("--name", "Cy")
    cy.shows("Waiting for the players")
    bo.press("Return")
    cy.shows("Playing round 1")
    ada.press_until("space", "Bo wins the match")
    bo.shows("Bo wins the match")
    cy.shows("Get ready")


def test_a_removed_client_is_told(stack, tmp_path, server, versions):
    maker = server.client("Bo", room="den")
    terminal = stack.enter_context(Terminal(tmp_path, "play", "--connect", server.address,
                                            "--room", "den", programs=versions[1]))
    maker.send("remove", id=maker.until(lambda state: "b" in state["seats"])["seats"]["b"]["id"])
    terminal.shows("removed you" if versions[1] == RELEASED else "You were removed")


def test_released_clients_list_rooms_and_records_beside_the_new_settings(stack, tmp_path):
    def cli(*args):
        result = run("rowduel-cli", *args, programs=RELEASED, ROWDUEL_PORT=str(server.port))
        assert result.returncode == 0, result.stderr
        return result.stdout

    server = stack.enter_context(Server(tmp_path))
    match = play_bots(stack, server, RELEASED, RELEASED)
    for number, rules in enumerate([{"preset": "league"}, {"time": 120}, {"dig": 4}, {}]):
        player = server.client(f"Player {number}", {"key": str(number) * 16})
        # Its lines are read raw, since `Client` holds them against the released schema.
        player.send("join", room=f"room {number}", rules={**SHORT, "players": 1, **rules})
        player.send("ready")
        assert any(b'"phase":"playing"' in line for line in player.lines)
        player.play(*["drop"] * 20)
        assert any(line.startswith(b'{"type":"result"') for line in player.lines)
    assert "room 3" in cli("rooms")
    assert match in cli("scores") and "Player 3" in cli("scores")


def test_a_data_folder_is_upgraded_and_the_released_server_then_leaves_it_alone(stack, tmp_path):
    with Server(tmp_path, programs=RELEASED) as old:
        match = play_bots(stack, old, BIN, BIN)
        replay = old.fetch(f"/api/matches/{match}/replay").body
    with Server(tmp_path) as new:
        assert new.api("matches")["matches"][0]["id"] == match
        assert new.fetch(f"/api/matches/{match}/replay").body == replay
        assert b"rowduel-replay" in replay

    database = new.data / "rowduel.sqlite"
    upgraded = database.read_bytes()
    refused = run("rowduel-server", "--bind", "127.0.0.1", "--port", 0, "--data-dir", new.data,
                  programs=RELEASED, ROWDUEL_HTTP_PORT="0")
    assert refused.returncode != 0 and "from a newer Rowduel" in refused.stderr
    assert database.read_bytes() == upgraded


def test_a_name_stays_through_an_update_of_either_side_and_a_change_of_address(tmp_path):
    def visit(server, programs, answer=None):
        with Terminal(tmp_path, "play", "--connect", server.address, "--room", "den",
                      programs=programs) as terminal:
            if answer:
                terminal.choose(answer)
            terminal.shows("Waiting for an opponent")
            assert server.api("rooms")["rooms"][0]["players"] == ["Ada"]

    with Server(tmp_path / "one", programs=RELEASED) as old:
        visit(old, RELEASED)
        visit(old, BIN, "Yes, from an older version")
    with Server(tmp_path / "one") as new:
        visit(new, BIN, "Yes, from an older version")
        visit(new, BIN)
        visit(new, RELEASED)

    with Server(tmp_path / "two", programs=RELEASED) as first:
        visit(first, BIN)
        visit(first, BIN)
    for programs in (RELEASED, BIN):
        with Server(tmp_path / "two", programs=programs) as moved:
            visit(moved, BIN, f"Yes, from {first.address}")
