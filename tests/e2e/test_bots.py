import json
import os
import pty
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import tbp_bot
from programs import BIN, environment, run, wait_for

CLI = BIN / "rowduel-cli"
SOLO = json.dumps({"players": 1, "countdown": 0, "goal": 6, "seed": 1})
START = {"type": "start", "hold": None, "queue": list("TOOOOO"), "combo": 0, "back_to_back": False,
         "board": [[None] * 10] * 40}


def foreign(folder, *fault):
    return shlex.join([sys.executable, "-B", tbp_bot.__file__, str(folder), *fault])


def heard(folder):
    return (folder / "heard").read_text().split() if (folder / "heard").exists() else []


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def assert_nothing_left(folder):
    pids = (folder / "pids").read_text().split()
    assert len(pids) == 2
    wait_for(lambda: not any(map(is_running, pids)), lambda: f"{pids} still run")


def seat(server, command, *args, rules=SOLO):
    return run("rowduel-cli", "bot", "--connect", server.address, "--pps", 20, "--matches", 1,
               "--rules", rules, "--tbp", command, *args)


def arena(*args):
    result = run("rowduel-cli", "arena", "--json", *args)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def front_end(*messages):
    lines = [each if isinstance(each, str) else json.dumps(each) for each in messages]
    return subprocess.run([CLI, "tbp", "--level", "8"], input="\n".join(lines), env=environment(),
                          capture_output=True, text=True, timeout=60)


def test_a_foreign_bot_plays_on_a_server_and_is_told_to_quit(server, tmp_path):
    result = seat(server, foreign(tmp_path))
    assert result.returncode == 0 and "match over (goal)" in result.stdout, result
    assert 'started "Dropper' in result.stdout and not re.search("[\x1b\x9b]", result.stdout)
    assert heard(tmp_path)[:4] == ["rules", "start", "suggest", "play"]
    assert heard(tmp_path)[-1] == "quit"
    assert_nothing_left(tmp_path)


@pytest.mark.parametrize("fault, words", [
    ("crash", r"(signal 9|status 137).*\n.*out of cheese"),
    ("stall", 'sent no "suggestion" within 2 s'),
    ("chatter", 'sent no "suggestion" within 2 s'),
    ("rubbish", "bad line: no JSON object.*hello"),
    ("endless", "a line of more than"),
    ("huge", '"y" must be a whole number'),
    ("floating", "no move that can be reached; the first was [IOTLJSZ] facing"),
    ("speechless", r"suggested no move\."),
    ("fussy", "reported an error: unsupported_rules")])
def test_a_faulty_bot_gets_a_clear_message_and_leaves_nothing(server, tmp_path, fault, words):
    timeout = 2 if "within" in words else 30
    result = seat(server, foreign(tmp_path, fault), "--tbp-timeout", timeout)
    assert result.returncode == 1 and re.search('The bot "Dropper.*' + words, result.stderr), result
    assert not re.search("[\x1b\x9b]", result.stderr)
    assert_nothing_left(tmp_path)
    witness = server.client()
    wait_for(lambda: not witness.ask("rooms")["rooms"], lambda: "its seat is still kept")
    witness.close()


def test_a_missing_program_and_unfit_rules_get_clear_messages(server, tmp_path):
    assert re.search("status 127.*\n.*not found", seat(server, "no-such-program").stderr)
    assert "a width of 6" in seat(server, foreign(tmp_path), rules='{"width": 6}').stderr
    assert "a height of 30" in seat(server, foreign(tmp_path), rules='{"height": 30}').stderr
    assert "no hold" in seat(server, foreign(tmp_path), rules='{"hold": false}').stderr
    assert_nothing_left(tmp_path)


@pytest.mark.parametrize("ending, status", [(lambda bot: bot.process.terminate(), 0),
                                            (lambda bot: bot.kill(), -9)])
def test_a_stalled_bot_ends_with_the_client(stack, server, tmp_path, ending, status):
    bot = stack.enter_context(server.bot("--pps", 20, "--rules", SOLO, "--tbp-timeout", 600,
                                         "--tbp", foreign(tmp_path, "stall")))
    wait_for(lambda: heard(tmp_path).count("suggest") == 3, bot.output)
    ending(bot)
    assert bot.process.wait(30) == status
    assert_nothing_left(tmp_path)


def test_a_foreign_bot_starts_again_only_after_garbage(tmp_path):
    report = arena("tbp:" + foreign(tmp_path), "--pieces", 25, "--tbp-think", 0)
    assert report["bots"][0]["pieces"] == 25 and heard(tmp_path).count("start") == 1

    (tmp_path / "heard").unlink()
    report = arena("tbp:" + foreign(tmp_path), 7, "--rounds", 1, "--tbp-think", 0)
    assert report["win_rate"] == 0
    assert heard(tmp_path).count("start") == heard(tmp_path).count("stop") + 1 > 3


def test_an_unreachable_suggestion_loses_one_round_and_the_run_goes_on(tmp_path):
    report = arena("tbp:" + foreign(tmp_path, "floating"), 1, "--rounds", 3, "--tbp-think", 0)
    assert (report["bots"][0]["forfeits"], report["win_rate"]) == (3, 0)


def test_a_bot_is_told_what_is_left_in_the_bag(tmp_path):
    arena("tbp:" + foreign(tmp_path), 7, "--rounds", 2, "--tbp-think", 0, "--preset", "modern")
    assert heard(tmp_path).count("bag_checked") > 5


def test_our_bot_keeps_its_strength_through_the_protocol():
    command = "tbp:" + shlex.join([str(CLI), "tbp", "--level", "9"])
    bot = arena(command, "--preset", "modern", "--pieces", 200, "--tbp-think", 0)["bots"][0]
    assert bot["name"].startswith("Rowduel level 9")
    assert bot["top_outs"] == 0 and bot["attack_per_piece"] > 0.55


def test_our_bot_answers_another_front_end():
    rows = ["GGGG.GGGGG", "GGG...GGGG", "GGGG......"] + ["." * 10] * 37
    board = [[None if cell == "." else cell for cell in row] for row in rows]
    result = front_end({"type": "rules", "randomizer": "seven_bag"}, {"type": "novelty"}, "",
                       {**START, "board": board, "queue": ["T"]}, {"type": "suggest"},
                       {"type": "quit"}, {"type": "suggest"})
    info, ready, suggestion = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 0 and ready == {"type": "ready"}
    assert set(info) == {"type", "name", "version", "author", "features"}
    assert suggestion["moves"][0] == {
        "location": {"type": "T", "orientation": "south", "x": 4, "y": 1}, "spin": "full"}


def play_of(kind, y):
    location = {"type": kind, "orientation": "north", "x": 4, "y": y}
    return {"type": "play", "move": {"location": location, "spin": "none"}}


@pytest.mark.parametrize("messages, words", [
    (["{oops"], "no JSON object"),
    (["[" * 100_000 + "]" * 100_000], "nested more than 64 deep"),
    (["x" * 2**21], "more than"),
    ([{"type": "suggest"}], 'before "start"'),
    ([{**START, "board": [[None] * 10] * 20}], "40 rows of 10"),
    ([{**START, "board": [["G"] * 10] * 40}], "without full rows"),
    ([{**START, "queue": ["Q"]}], '"queue" must be one of'),
    ([{**START, "combo": -1}], '"combo" must be'),
    ([START, play_of("Z", 0)], "cannot be played"),
    ([START, play_of("T", -1)], "cannot be played"),
    ([START] + [{"type": "new_piece", "piece": "I"}] * 1000, "at most 1000")])
def test_our_bot_names_what_is_wrong_with_a_message(messages, words):
    result = front_end(*messages)
    assert result.returncode == 1 and words in result.stderr


def test_the_arena_prints_a_win_rate_and_shows_progress_on_a_terminal():
    screen, terminal = pty.openpty()
    result = subprocess.run([CLI, "arena", "6", "1", "--rounds", "10"], stdout=subprocess.PIPE,
                            stderr=terminal, text=True, timeout=60)
    os.close(terminal)
    assert re.search(rb"\[[#.]{30}\] +\d+%  round 1 of 10", os.read(screen, 4096))
    os.close(screen)
    assert "ATTACK/PIECE" in result.stdout
    assert "level 6: 100.0% (95% confidence interval 72.2% to 100.0%)" in result.stdout


def test_the_arena_takes_changed_weights_and_counts_draws():
    assert arena("6:hole=900", 6, "--rounds", 5)["win_rate"] == 0
    report = arena(5, 5, "--rounds", 3, "--pieces", 5)
    assert (report["draws"], report["win_rate"]) == (3, 0.5)


@pytest.mark.parametrize("args, words", [
    (["11"], "from 1 to 10"), (["5:hoel=1"], 'no setting "hoel"'), (["5", "--pps", "nan"], "--pps"),
    (["5", "--rules", '{"width": 3}'], "width"), (["5", "--seed", "-1"], "--seed")])
def test_the_arena_names_a_bad_argument(args, words):
    result = run("rowduel-cli", "arena", *args)
    assert result.returncode != 0 and words in result.stderr
