"""SIGKILL at random moments. ROWDUEL_KILLS says how many times in all: see `./run kills`."""
import contextlib
import fcntl
import itertools
import json
import os
import random
import selectors
import shutil
import socket
import sqlite3
import struct
import time

from programs import BIN, ROOT, TIMEOUT, Program, Server
from tournaments import SECRET, SUDDEN_DEATH, Script, entrant, organise, organiser

KILLS = int(os.environ.get("ROWDUEL_KILLS", 60))
UPGRADE_KILLS = KILLS // 10
TOURNAMENT_KILLS = KILLS // 5
SOLO_KILLS = KILLS - UPGRADE_KILLS - TOURNAMENT_KILLS
QUICK = {"countdown": 0, "first_to": 1, "height": 8}


def finish_matches_until(server, deadline):
    """Sixteen solo games end again and again. Returns the ids that were announced."""
    def lines(*messages):
        return b"".join(json.dumps(message).encode() + b"\n" for message in messages)
    game = lines({"type": "ready"}, *({"type": "input", "seq": seq, "action": "drop"}
                                      for seq in range(9)))
    heard = {}
    with selectors.DefaultSelector() as selector, contextlib.ExitStack() as stack:
        for _ in range(16):
            player = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            player.sendall(lines({"type": "hello", "protocol": 1, "name": "Ada"},
                                 {"type": "join", "rules": {**QUICK, "players": 1}}) + game)
            selector.register(player, selectors.EVENT_READ)
            heard[player] = b""
        while selector.get_map():
            if time.monotonic() > deadline and any(b'"seed"' in each for each in heard.values()):
                server.kill()
            for (player, *_), _ in selector.select(0.005):
                data = b""
                with contextlib.suppress(OSError):
                    data = player.recv(65536)
                    heard[player] += data
                    player.sendall(game * data.count(b'"scope":"match"'))
                if not data:
                    selector.unregister(player)
    return [json.loads(line)["match"] for data in heard.values()
            for line in data.split(b"\n")[:-1] if b'"scope":"match"' in line]


def test_every_announced_result_outlives_kills(tmp_path):
    rng = random.Random(5)
    announced = []
    for _ in range(SOLO_KILLS):
        with Server(tmp_path) as server:
            announced += finish_matches_until(server, time.monotonic() + rng.uniform(0, 0.12))
    with Server(tmp_path) as server, contextlib.closing(
            sqlite3.connect(server.data / "rowduel.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        whole = [row[0] for row in database.execute(
            "SELECT id FROM matches, seats, scores, replays "
            "WHERE number = seats.match AND number = scores.match AND number = replays.match")]
        assert database.execute("SELECT count(*) FROM matches").fetchone()[0] == len(whole)
    print(f"{SOLO_KILLS} kills in solo games: {len(announced)} results told, {len(whole)} stored")
    assert len(announced) == len(set(announced)) >= SOLO_KILLS
    assert len(whole) == len(set(whole)) and set(announced) <= set(whole)


def test_a_tournament_loses_no_told_result_to_kills(tmp_path):
    rng = random.Random(6)
    names = [f"Player {number}" for number in range(8)]
    kills = results = 0
    while kills < TOURNAMENT_KILLS:
        with Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET) as first:
            host = organiser(first)
            cup = organise(host, "tournament_create", name="Cup", format="single",
                           rules=SUDDEN_DEATH)["id"]
            for name in names:
                entrant(first, cup, name).close()
            organise(host, "tournament_start", id=cup)

        with contextlib.ExitStack() as stack:
            scripts = [stack.enter_context(Script(first.port, name, names[:place]))
                       for place, name in enumerate(names)]
            deadline = time.monotonic() + 10 * TIMEOUT
            for life in itertools.count():
                told = {match for script in scripts for match in script.results}
                with Server(tmp_path, ("--bind", "127.0.0.1", "--port", first.port)) as server:
                    state = server.api(f"tournaments/{cup}")
                    stored = [match["match"] for match in state["matches"] if "match" in match]
                    assert told <= set(stored) and time.monotonic() < deadline
                    if state["phase"] == "finished":
                        break
                    # Each life may be longer, so that a slow machine finishes too.
                    time.sleep(rng.uniform(0, 0.12 + 0.01 * life))
                    server.kill()
                    kills += 1
        assert len(set(stored)) == len(names) - 1 and state["standings"][0]["name"] == names[0]
        results += len(told)
    assert results > 0
    print(f"{kills} kills in tournaments: {results} results told")


def large_old_database(file):
    """The first release's fixture, with enough matches that an upgrade takes a while."""
    shutil.copy(ROOT / "tests/fixtures/version-1.sqlite", file)
    with contextlib.closing(sqlite3.connect(file)) as database:
        database.executescript("""
            WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 9000)
            INSERT INTO matches SELECT i, printf('%016x', i), i, 'den', 1, 0, 'classic', 10, 20, 0,
                                       600, NULL, 'top_out' FROM n;
            INSERT INTO seats SELECT number, 0, 'Ada', NULL, 0, 4, 4, 30, NULL
                              FROM matches WHERE number >= 1000;
            INSERT INTO scores SELECT number, 'classic 10x20 0', number, 'Ada', number, 1
                               FROM matches WHERE number >= 1000;""")


def contents_of(file):
    with contextlib.closing(sqlite3.connect(file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {table: database.execute(f"SELECT * FROM {table}").fetchall() for (table,)
                in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}


def is_being_written(database):
    """Byte 120 of the -shm file is SQLite's write lock. Asking does not take it."""
    layout = "hhqqi"
    with contextlib.suppress(FileNotFoundError), open(f"{database}-shm", "rb") as index:
        lock = fcntl.fcntl(index, fcntl.F_GETLK, struct.pack(layout, fcntl.F_WRLCK, 0, 120, 1, 0))
        return struct.unpack(layout, lock)[0] != fcntl.F_UNLCK
    return False


def test_an_upgrade_that_is_killed_is_done_again_in_full(tmp_path):
    rng = random.Random(7)
    old, data = tmp_path / "old.sqlite", tmp_path / "server"
    database = data / "rowduel.sqlite"
    large_old_database(old)

    def put_back():
        shutil.rmtree(data, ignore_errors=True)
        data.mkdir()
        shutil.copy(old, database)

    def upgraded():
        with Server(tmp_path):
            contents = contents_of(database)
        assert len(contents.pop("server")) == 1, "its id is drawn afresh each time"
        # So are the players' ids.
        contents["players"] = [(number, *rest) for number, _, *rest in contents["players"]]
        return contents

    put_back()
    expected = upgraded()
    assert len(expected["matches"]) == len(contents_of(old)["matches"])
    kills, longest_wait = 0, 0.05
    # Only a kill that finds the upgrade's transaction open counts.
    for _ in range(50 * UPGRADE_KILLS):
        put_back()
        with Program([BIN / "rowduel-server", "--bind", "127.0.0.1", "--port", 0, "--http-port",
                      "off", "--data-dir", data]) as server:
            while not is_being_written(database) and "listening" not in server.output():
                assert server.process.poll() is None, server.output()
            time.sleep(rng.uniform(0, longest_wait))
            is_inside = is_being_written(database)
            server.kill()
        kills += is_inside
        # So the waits come to span the upgrade, however fast this machine is.
        longest_wait *= 1.1 if is_inside else 0.7
        assert upgraded() == expected
        if kills == UPGRADE_KILLS:
            break
    assert kills == UPGRADE_KILLS
    print(f"{kills} kills inside an upgrade")
