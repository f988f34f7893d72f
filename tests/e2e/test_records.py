"""What is stored, how it is read, and what happens when the disk will not do."""
import contextlib
import json
import os
import re
import shutil
import sqlite3
import subprocess

import pytest

from programs import ROOT, Server, cannot_run, run, wait_for

QUICK = {"countdown": 0, "first_to": 1, "height": 8}
AWKWARD_NAMES = ["'); DROP TABLE seats;--", "<b>\"李\"</b> %s {0} \\"]


def key_of(name):
    return {"key": f"the secret key of {name}"}


def play(server, names=("Ada", "Bo"), room="den", **join):
    """The first player wins."""
    players = [server.client(name, key_of(name), room=room, rules=QUICK, **join) for name in names]
    for player in players:
        player.send("ready")
    players[0].until_phase("playing")
    players[0].play("drop")
    players[1].until(lambda state: state["boards"].get("a", {}).get("pieces"))
    players[1].play(*["drop"] * 12)
    players[0].until(lambda _: len(players[0].results) == 2)
    for player in players:
        player.ask("leave")
    return players[0]


def play_solo(server, name):
    player = server.client(name, key_of(name), rules={**QUICK, "players": 1, "preset": "modern"})
    player.send("ready")
    player.play(*["drop"] * 12)
    return player.until_phase("match_over")


def test_names_come_back_as_typed_everywhere(server):
    winner = play(server, AWKWARD_NAMES)
    solo = play_solo(server, AWKWARD_NAMES[0])
    assert winner.state["summary"]["seats"]["a"]["rating_change"] == 162
    assert [each["name"] for each in server.api("ratings")["ratings"]] == AWKWARD_NAMES
    (score,) = server.api("scores")["scores"]
    assert (score["name"], score["score"]) == (AWKWARD_NAMES[0], solo["boards"]["a"]["score"])
    match = server.api("matches")["matches"][1]
    assert (match["players"], match["winner"]) == (AWKWARD_NAMES, "a")
    assert json.loads(server.fetch(f"/api/matches/{match['id']}/replay").body)["players"] \
        == AWKWARD_NAMES

    listed = json.loads(run("rowduel-cli", "scores", "--connect", server.address, "--json").stdout)
    assert listed == {name: server.api(name)[name] for name in ("scores", "ratings", "matches")}
    assert " against ".join(AWKWARD_NAMES) in run("rowduel-cli", "scores", "--connect",
                                                  server.address).stdout


def test_a_rooms_history_is_found_behind_newer_matches(server):
    for room in ("old", "old", "new", "new"):
        play(server, room=room)
    for limit, rooms in ((1, ["old"]), (3, ["old", "old"])):
        listed = run("rowduel-cli", "scores", "--connect", server.address, "--json",
                     "--room", "OLD", "--limit", limit).stdout
        assert [match["room"] for match in json.loads(listed)["matches"]] == rooms


def test_a_name_is_bound_by_its_hash_and_is_released_only_to_whom_the_host_means(server):
    owner = server.client("Zoë", key_of("Zoë"))
    stranger = server.client(name=None)
    for hello in ({}, key_of("someone else")):
        stranger.send("hello", protocol=1, name="ZOE\u0308", **hello)
        assert stranger.expect("error")["code"] == "name_taken"
    assert not any(b"secret key" in file.read_bytes() for file in server.data.iterdir())

    player = owner.ask("player")["id"]

    def release(name):
        return run("rowduel-server", "release-name", name, "--data-dir", server.data)
    assert "Nobody" in release("Zed").stderr
    code = re.search(r"\w{5}-\w{5}", release("zoë").stdout)[0]
    assert owner.expect("error")["cause"] == "signed_out"
    stranger.send("hello", protocol=1, name="Zoë", **key_of("someone else"))
    assert stranger.expect("error")["code"] == "name_taken"
    meant = server.client("Zoë", {"code": code, **key_of("a new phone")})
    assert meant.ask("player")["id"] == server.api(f"players/{player}")["id"] == player


def test_only_a_budget_that_was_given_changes_it(tmp_path):
    def budget_after(**settings):
        with Server(tmp_path, **settings) as server:
            match = play(server).results[1]["match"]
            assert server.fetch(f"/api/matches/{match}/replay").status == 200
        with contextlib.closing(sqlite3.connect(server.data / "rowduel.sqlite")) as database:
            return database.execute("SELECT budget FROM replay_space").fetchone()[0]
    assert budget_after(ROWDUEL_REPLAY_MEGABYTES="2000") == 2_000_000_000
    assert budget_after() == 2_000_000_000
    assert budget_after(ROWDUEL_REPLAY_MEGABYTES="0") == 0


def test_an_erased_name_is_in_no_file_of_the_data_folder(tmp_path):
    with Server(tmp_path, ROWDUEL_ADMIN_PASSWORD="secret") as server:
        play(server, ("Rumpelstiltskin", "Bo"))
        organiser = server.client("Host", {"admin": "secret"})
        organiser.send("organise", action="erase", name="Rumpelstiltskin")
        organiser.expect("organiser")
        assert not any(b"umpelstiltskin" in file.read_bytes() for file in server.data.iterdir())


def test_lists_are_paged_and_bad_requests_are_named(server):
    ids = [play(server).results[1]["match"] for _ in range(3)]
    first = server.api("matches?limit=2")
    second = server.api(f"matches?limit=2&from={first['next']}")
    assert [match["id"] for match in first["matches"] + second["matches"]] == ids[::-1]
    assert "next" not in second
    for path, status, cause in [("/api/scores?limit=1000", 400, "limit"),
                                ("/api/scores?preset=%22%7D", 400, "preset"),
                                ("/api/matches?from=-1", 400, "from"),
                                ("/api/matches?from=%zz", 400, "from"),
                                ("/api/matches/x'--/replay", 404, "replay"),
                                ("/api/watch?room=attic", 404, "attic"),
                                ("/../../etc/passwd", 404, "no such page")]:
        response = server.fetch(path)
        assert (response.status, cause in json.loads(response.body)["message"]) == (status, True)
    assert server.fetch("/api/scores", "POST").status == 405
    assert server.fetch("/healthz", "HEAD").status == 200


def test_a_replay_is_verified_or_refused_with_the_reason(server, tmp_path):
    match = play(server).results[1]["match"]
    text = run("rowduel-cli", "replay", "fetch", match, "--connect", server.address).stdout
    assert text.encode() == server.fetch(f"/api/matches/{match}/replay").body
    for content, words in [(text, "won by Ada"), (text[:-30], "cut short"),
                           (text.replace("Ada", "Eve"), "altered"),
                           (text.replace('"version":2', '"version":9'), "newer version")]:
        (tmp_path / "file").write_text(content)
        result = run("rowduel-cli", "replay", "verify", tmp_path / "file")
        assert words in result.stdout + result.stderr
        assert (result.returncode == 0) == (content == text)


def test_two_servers_share_one_database(stack, tmp_path, server):
    other = stack.enter_context(Server(tmp_path))
    for each in (server, other):
        play(each)
    assert server.api("ratings")["ratings"][0]["wins"] == 2


def is_played_but_not_stored(server, cause):
    assert cause in play(server).state["summary"]["problem"]
    wait_for(lambda: re.search("not be stored.*" + cause, server.output()), server.output)


def test_a_locked_database_is_shown_and_play_goes_on(server):
    play(server)
    with contextlib.closing(sqlite3.connect(server.data / "rowduel.sqlite")) as database:
        database.execute("BEGIN IMMEDIATE")
        is_played_but_not_stored(server, "locked")
        assert len(server.api("matches")["matches"]) == 1
    assert "problem" not in play(server).state["summary"]


def on_own_disk(tmp_path, options):
    """The command prefix that gives the server a small disk, which only it can see."""
    (tmp_path / "server").mkdir()
    prefix = ["unshare", "--mount", *([] if os.geteuid() == 0 else ["--map-root-user"]), "sh", "-c",
              f'mount -t tmpfs -o {options} none "$0" && exec "$@"', tmp_path / "server"]
    if subprocess.run([*prefix, "true"], check=False).returncode != 0:
        cannot_run("this user may not make mount namespaces; run the tests as root")
    return prefix


def test_a_full_disk_is_shown_and_storing_resumes_when_there_is_room(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, prefix=on_own_disk(tmp_path, "size=1m")))
    play(server)
    filler = f"/proc/{server.process.pid}/root{server.data}/filler"
    with contextlib.suppress(OSError), open(filler, "wb") as file:
        file.write(bytes(2_000_000))
    is_played_but_not_stored(server, "full")
    os.remove(filler)
    assert "problem" not in play(server).state["summary"]
    assert len(server.api("matches")["matches"]) == 3


def test_a_result_is_stored_though_the_data_folder_was_deleted(tmp_path):
    with Server(tmp_path) as server:
        play(server)
        shutil.rmtree(server.data)
        winner = play(server)
        assert "problem" not in winner.state["summary"]
    with Server(tmp_path) as server:
        assert [each["id"] for each in server.api("matches")["matches"]] \
            == [winner.results[1]["match"]]


def test_a_database_that_is_moved_aside_and_back_keeps_its_results(tmp_path):
    with Server(tmp_path) as server:
        database, aside = server.data / "rowduel.sqlite", tmp_path / "aside.sqlite"
        for room in "abc":
            play(server, room=room)
        database.rename(aside)
        play(server, room="d")
        assert len(server.api("matches")["matches"]) == 1 and "moved" in server.output()
        aside.rename(database)
        play(server, room="e")
        assert len(server.api("matches")["matches"]) == 4
    assert sqlite3.connect(database).execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_database_that_may_not_be_written_is_reported_and_recovers(stack, tmp_path):
    database = tmp_path / "server" / "rowduel.sqlite"
    database.parent.mkdir()
    shutil.copyfile(ROOT / "tests/fixtures/version-1.sqlite", database)
    database.chmod(0o444)
    # Without its capabilities, root obeys a file's permissions too.
    prefix = ["setpriv", "--bounding-set", "-all"] if os.geteuid() == 0 else []
    server = stack.enter_context(Server(tmp_path, prefix=prefix))
    server.says("check its owner")
    wait_for(lambda: server.fetch("/healthz").status == 503)
    health = run("rowduel-server", "health", "--port", server.port)
    assert health.returncode == 1 and "check its owner" in health.stderr
    match = play(server).results[1]["match"]

    for part in database.parent.iterdir():
        part.chmod(0o644)
    server.says(f"match {match} has now been stored")
    assert run("rowduel-server", "health", "--port", server.port).returncode == 0
    assert server.api("matches")["matches"][0]["id"] == match


def test_a_read_only_disk_is_shown_and_play_goes_on(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, prefix=on_own_disk(tmp_path, "ro")))
    is_played_but_not_stored(server, "read-only")
    assert server.fetch("/api/scores").status == 503


@pytest.mark.parametrize("spoil, cause", [
    (lambda data: b"Dear diary" * 500, "damaged"),
    (lambda data: data[:63] + b"\x7f" + data[64:], "newer"),
])
def test_a_damaged_or_newer_database_is_refused_untouched(tmp_path, spoil, cause):
    spoilt = spoil((ROOT / "tests/fixtures/version-1.sqlite").read_bytes())
    (tmp_path / "rowduel.sqlite").write_bytes(spoilt)
    result = run("rowduel-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", "off",
                 "--data-dir", tmp_path)
    assert result.returncode == 1 and cause in result.stderr and str(tmp_path) in result.stderr
    assert (tmp_path / "rowduel.sqlite").read_bytes() == spoilt


def test_passwords_guard_the_game_and_the_pages_and_are_never_logged(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="open sesame",
                                        ROWDUEL_LOG_LEVEL="debug"))
    stranger = server.client(name=None)
    stranger.send("hello", protocol=1, name="Eve", password="open barley")
    assert stranger.expect("error")["code"] == "bad_password"
    for path in ("/api/server", "/metrics", "/api/rooms", "/api/watch", "/api/matches/1/replay"):
        assert server.fetch(path).status == 401, path
    for path in ("/healthz", "/", "/qr.svg"):
        assert server.fetch(path).status == 200, path
    for login, status in (("OnR3aW4=", 401), ("Om9wZW4gc2VzYW1l", 200)):
        headers = {"Authorization": f"Basic {login}"}
        assert server.fetch("/metrics", headers=headers).status == status

    ada = server.client("Ada", {"password": "open sesame", **key_of("Ada")}, room="den",
                        password="swordfish", rules={**QUICK, "players": 1})
    ada.send("ready")
    ada.play(*["drop"] * 12)
    ada.until_phase("match_over")
    assert server.fetch("/api/watch?room=den&password=open%20sesame").status == 403
    for name in ("rooms", "matches", "scores"):
        assert "Ada" not in json.dumps(server.api(name + "?password=open+sesame")[name])
    assert len(ada.ask("matches")["matches"]) == 1
    server.says("over (top_out)")
    assert not any(word in server.output() for word in ("sesame", "barley", "swordfish", "secret"))
