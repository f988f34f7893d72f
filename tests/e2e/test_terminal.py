import json
import signal
import socket

import pytest

from networks import Lan, Relay
from programs import TIMEOUT, Server, run, wait_for
from terminals import Terminal

FAST = {"countdown": 0, "first_to": 1}
STILL = {**FAST, "gravity": False, "setup": {"rows": ["GGG....GGG"] * 2, "pieces": "IOT"}}
TOP_OUT = ["drop"] * 30


@pytest.fixture
def open_terminal(stack, tmp_path):
    return lambda *args, **options: stack.enter_context(Terminal(tmp_path, *args, **options))


@pytest.fixture
def start_duel(server, open_terminal):
    """The terminal has seat a, and a plain client seat b."""
    def start(rules=STILL, rival="Bo", hello={}, address=None, **options):
        terminal = open_terminal("play", "--connect", address or server.address, "--room", "den",
                                 "--rules", json.dumps(rules), **options)
        terminal.shows("den")
        client = server.client(rival, hello, room="den")
        client.send("ready")
        terminal.press("Return")
        client.until_phase("playing")
        terminal.matches(r"0:00[\s\S]*\n.*Esc")
        return terminal, client
    return start


def shows_rows(terminal, side, rows):
    wait_for(lambda: terminal.rows(side, len(rows)) == rows, terminal.text)


def choose(terminal, *steps):
    """Each step is a text to wait for and the keys that answer it."""
    for text, keys in steps:
        terminal.shows(text)
        terminal.press(keys)


def start_from_menu(terminal, game="Endless"):
    terminal.choose("Solo")
    terminal.choose(game)
    terminal.shows("::")


def test_the_menu_explains_the_game_and_quits(open_terminal):
    terminal = open_terminal("play")
    choose(terminal, ("5  How to play", "5"), ("2  Controls", "2"),
           ("Turn anticlockwise", "Escape"), ("1  Rules", "1"),
           ("first cancels the garbage", "Return"), ("1  Rules", "Escape"), ("7  Quit", "7"))
    assert terminal.process.wait(TIMEOUT) == 0
    wait_for(terminal.is_restored)


def test_a_solo_game_pauses_ends_and_starts_again(open_terminal):
    terminal = open_terminal("play", "--rules", json.dumps(FAST))
    start_from_menu(terminal)
    choose(terminal, ("::", "p"), ("Paused", ""))
    wait_for(lambda: "::" not in terminal.text(), terminal.text)
    terminal.press("p")
    wait_for(lambda: "Paused" not in terminal.text())
    wait_for(lambda: "Game over" in terminal.text() or terminal.press("space"), terminal.text)
    choose(terminal, ("Details", "2"), ("PIECES/S", "Escape"), ("Play again", "1"))
    wait_for(lambda: "Game over" not in terminal.text() and "::" in terminal.text())
    choose(terminal, ("", "Escape"), ("This game will end.", "2"), ("1  Play again", ""))


def test_a_sprint_ends_at_its_goal(open_terminal):
    terminal = open_terminal("play", "--rules", json.dumps({**STILL, "goal": 1}))
    start_from_menu(terminal, "Sprint")
    choose(terminal, ("LEFT", "space"), ("Finished!", ""))


def test_a_high_score_shows_its_rank(open_terminal):
    terminal = open_terminal("play", "--rules", json.dumps({**FAST, "preset": "modern"}))
    start_from_menu(terminal)
    choose(terminal, ("", "space " * 30), ("No. 1 in the high scores", "Escape"))
    terminal.choose("Scores")
    terminal.matches(r"1 +Ada")
    terminal.choose("Watch a replay", "Return Return")
    terminal.matches(r"0:00.\d\d / 0:0")


def test_a_result_that_cannot_be_stored_says_so(open_terminal, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    terminal = open_terminal("play", "--rules", json.dumps(FAST))
    start_from_menu(terminal)
    choose(terminal, ("", "space " * 30), ("This match is not saved yet", ""))


def test_a_bot_of_the_chosen_level_plays(open_terminal):
    terminal = open_terminal("play", "--rules", json.dumps(FAST))
    terminal.choose("Play a bot")
    terminal.choose("All rivals")
    terminal.choose("Nova-10")
    terminal.shows("::")
    wait_for(lambda: "#" in terminal.rows("right", 1)[0], terminal.text)
    choose(terminal, ("", "space " * 30), ("Nova-10 wins the match", ""))


def test_a_duel_looks_the_same_to_a_player_and_a_watcher(server, open_terminal, start_duel):
    terminal, rival = start_duel()
    watcher = open_terminal("watch", "--connect", server.address)
    terminal.press("space Left Left Left space")
    rival.until_board("a", lambda board: board["pieces"] == 2)
    wait_for(lambda: terminal.cells()[20][49].data == "!", terminal.text)
    rival.play("hold", "drop")
    board = rival.until_board("b", lambda board: board["pieces"] == 1)
    for view in (terminal, watcher):
        shows_rows(view, "left", ["GGG....GGG", ".##.......", ".##......."])
        shows_rows(view, "right", [row.replace("O", "#") for row in board["rows"]])
    rival.send("leave")
    for view in (terminal, watcher):
        view.shows("Ada wins the match")
        view.shows("By forfeit")


def test_a_rated_match_shows_the_change(start_duel):
    terminal, rival = start_duel(FAST, hello={"key": "b" * 32})
    terminal.press("space")
    rival.until_board("a", lambda board: board["pieces"])
    rival.play(*TOP_OUT)
    seat = rival.until(lambda state: "summary" in state)["summary"]["seats"]["a"]
    terminal.shows(f"{seat['rating']} (+{seat['rating_change']})")


def test_a_move_redraws_little_and_a_paste_does_no_harm(start_duel):
    terminal, rival = start_duel()
    terminal.shows("::::::::")
    before, text = len(terminal.output), terminal.text().splitlines()[1]
    terminal.type("\x1b[1;5D")  # Ctrl+Left, which must not pass for Esc.
    terminal.type("\x1b[D")
    wait_for(lambda: terminal.text().splitlines()[1] != text, terminal.text)
    assert len(terminal.output) - before < 600
    terminal.type("xp" * 1500 + "\x1b")
    terminal.shows("Leave the game?")
    rival.send("chat", text="still there?")
    terminal.shows("Bo: still there?")
    assert "Leave the game?" in terminal.text()


def test_wide_characters_stay_aligned(start_duel):
    terminal, rival = start_duel(rival="小明e\u0301🙂" * 4, LANG="zh_CN.UTF-8")
    rival.send("chat", text="你好" * 100)
    terminal.shows("下一块")
    terminal.shows("你好")
    for row in terminal.cells()[1:21]:
        assert [row[x].data for x in (9, 30, 50, 71)] == ["│"] * 4, terminal.text()


@pytest.mark.parametrize("term", ["xterm", "vt100"])
def test_a_bare_terminal_gets_only_ascii(start_duel, term):
    terminal, _ = start_duel(rival="小明", TERM=term, LANG=None, LANGUAGE="zh_CN")
    shows_rows(terminal, "right", ["GGG....GGG"] * 2)
    terminal.shows("TIME")
    terminal.shows(" ?? ")
    assert terminal.output.isascii() and b"38;5" not in terminal.output


def test_a_resize_changes_the_scale_or_asks_for_room(start_duel):
    terminal, _ = start_duel()
    for size, text in (((60, 16), "▄"), ((40, 10), "too small"), ((120, 40), "######")):
        terminal.resize(*size)
        terminal.shows(text)
    terminal.resize(80, 24)
    shows_rows(terminal, "right", ["GGG....GGG"] * 2)


def test_the_largest_field_fits(start_duel):
    terminal, _ = start_duel({**FAST, "width": 16, "height": 30})
    terminal.matches("└─{5} Ada ─{6}┘.*└─{6} Bo ─{6}┘")


def test_a_servers_text_cannot_steer_the_terminal(stack, open_terminal):
    listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    listener.settimeout(TIMEOUT)
    terminal = open_terminal("watch", "--connect", "127.0.0.1:%d" % listener.getsockname()[1])
    refusal = {"type": "error", "code": "not_allowed", "message": "a\x1b]0;b\x07\x9b2Jc"}
    stack.enter_context(listener.accept()[0]).sendall(json.dumps(refusal).encode() + b"\n")
    terminal.matches("a.]0;b..2Jc")
    assert not any(part in terminal.output for part in (b"\x1b]0", b"\x07", "\x9b".encode()))


def test_passwords_are_asked_for_and_never_shown(stack, tmp_path, open_terminal):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="sesame"))
    owner = server.client("Ada", {"password": "sesame", "key": "a" * 32}, room="den",
                          password="lair")
    terminal = open_terminal("play")
    terminal.choose("Play on LAN")
    terminal.choose("Join a game")
    choose(terminal, ("Host name", "a : b Return"),
           ("is not an address", "BackSpace " * 3 + server.address + " Down den Return"),
           ("Enter the password", "Return"), ("The server's password", "wrong Return"),
           ("Wrong password.", "Return"), ("The server's password", "sesame"), ("••••••", "Return"),
           ("Is this you?", "Return"), ("Ask the organiser", "Return"),
           ("Enter the password", "Return"), ("The room's password", "lair Return"),
           ("Get ready", ""))
    assert owner.until(lambda state: "b" in state["seats"])["seats"]["b"]["name"] == "Ada 2"
    assert b"sesame" not in terminal.output
    terminal.press("ctrl+c")
    assert terminal.process.wait(TIMEOUT) == 0
    again = open_terminal("play")
    again.choose("Play on LAN")
    again.choose("Join a game")
    again.shows(f"Recent: {server.address}")


def test_a_server_on_the_lan_is_listed(stack, tmp_path, open_terminal):
    lan = stack.enter_context(Lan())
    stack.enter_context(Server(tmp_path, ("--name", "Attic"), lan.add_host("10.9.0.1"),
                               ROWDUEL_DISCOVERY="on"))
    terminal = open_terminal("play", prefix=lan.add_host("10.9.0.2"), ROWDUEL_DISCOVERY="on")
    for label in ("Join Attic", "Quick match"):
        terminal.choose(label)
    terminal.shows("Waiting for an opponent")


def test_a_watcher_queues_and_takes_the_losers_seat(server, open_terminal):
    winner = server.client("Bo", room="den", rules=STILL, winner_stays=True)
    loser = server.client("Cy", room="den")
    for client in (winner, loser):
        client.send("ready")
    loser.until_phase("playing")
    terminal = open_terminal("watch", "--connect", server.address)
    choose(terminal, ("Join the line", "q"), ("You are number 1", "q"),
           ("Leave the line?", "Down Return"), ("Join the line", "q"), ("You are number 1", ""))
    loser.play(*TOP_OUT)
    terminal.shows("Next up: Cy")
    winner.send("ready")
    choose(terminal, ("s to get ready", "Return"), ("::", "space"))
    winner.until(lambda state: state["seats"].get("b", {}).get("name") == "Ada")
    winner.until_board("b", lambda board: board["lines"] == 1)


def test_chat_is_written_and_long_lines_are_wrapped(server, open_terminal):
    rival = server.client("Bo", room="den")
    terminal = open_terminal("play", "--connect", server.address, "--room", "den")
    choose(terminal, ("Get ready", "Tab"), ("No messages yet", "gl2 Return"))
    assert rival.expect("chat")["text"] == "gl2"
    rival.send("chat", text="wide words " * 17 + "the end")
    terminal.matches(r"Bo +wide words.*\n.*\n.*the end")


def test_it_reconnects_and_says_who_is_away(stack, server, start_duel):
    relay = stack.enter_context(Relay(server.port))
    terminal, rival = start_duel(address=relay.address)
    relay.cut()
    terminal.shows("Reconnecting")
    rival.until_phase("paused")
    relay.is_open.set()
    rival.until_phase("playing")
    rival.close()
    terminal.shows("Bo is away")


@pytest.mark.parametrize("ending", ["ctrl+c", signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored_and_the_seat_given_up(start_duel, ending):
    terminal, rival = start_duel()
    assert not terminal.is_restored()
    terminal.press(ending) if ending == "ctrl+c" else terminal.process.send_signal(ending)
    assert terminal.process.wait(TIMEOUT) == 0
    wait_for(terminal.is_restored)
    assert rival.until_phase("match_over")["reason"] == "forfeit"


def test_ctrl_z_hands_the_terminal_back_and_pauses(open_terminal):
    shell = ["sh", "-mc", '"$@"; echo stopped; read line; fg', "sh"]
    terminal = open_terminal("play", "--rules", json.dumps(FAST), prefix=shell)
    start_from_menu(terminal)
    choose(terminal, ("", "ctrl+z"), ("stopped", ""))
    assert terminal.is_restored()
    choose(terminal, ("", "Return"), ("Paused", "Escape"), ("Leave the game?", "ctrl+c"))
    assert terminal.process.wait(TIMEOUT) == 0
    wait_for(terminal.is_restored)


def test_no_terminal_is_a_plain_error():
    result = run("rowduel-cli", "play")
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs a terminal" in result.stderr


@pytest.mark.parametrize("term", ["nonesuch", "dumb", None])
def test_an_unfit_terminal_is_a_plain_error(open_terminal, term):
    # ncurses keeps part of a screen that it fails to open, which reads as a leak.
    terminal = open_terminal("watch", TERM=term, prefix=["sh", "-c", '"$@"; echo "got $?"', "sh"],
                             ASAN_OPTIONS="detect_leaks=0")
    terminal.shows("got 1")
    assert "is unknown or cannot" in terminal.text()
    assert terminal.modes() == terminal.first_modes and b"\x1b" not in terminal.output
