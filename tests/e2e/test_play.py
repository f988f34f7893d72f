"""The game in a browser, by keyboard and gamepad."""
import contextlib
import json
import shutil
import sqlite3
import urllib.request

from PIL import Image, ImageChops

from browsers import LAPTOP, Browser, on_a_lan
from networks import Relay
from programs import BIN, ROOT, Server, wait_for

MARKUP = "<img src=x onerror=f()>"
STILL = {"countdown": 0, "gravity": False, "first_to": 1, "setup": {"pieces": "OOOOOO"}}
FAKE_PAD = """{
  window.pad = { buttons: Array.from({ length: 16 }, () => ({})), axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def arrive(player, url, query="", name="Ada"):
    """As a new guest, with the name typed and not yet entered."""
    player.open(on_a_lan(url) + "/play" + query, size=LAPTOP)
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.type(name)


def start_duel(server, player, url=None):
    """The page has seat b."""
    bo = server.client("Bo", room="den", rules=STILL)
    bo.send("ready")
    arrive(player, url or server.url, "?room=den")
    player.press("Enter")
    player.shows("Playing round 1")
    bo.until_phase("playing")
    return bo


def lands(rival, row):
    """The server has the page's last piece where `row` has it."""
    rival.until_board("b", lambda board: board["rows"][-1:] == [row])


def is_game_optimised():
    """A development build's game.wasm is several times the size of the one that players get."""
    cache = (BIN.parent / "CMakeCache.txt").read_text()
    return "CMAKE_BUILD_TYPE:STRING=Debug" not in cache or "BROWSER_TYPE:STRING=Release" in cache


def test_quick_match_chat_pause_and_a_rematch(server, player):
    arrive(player, server.url, name=MARKUP)
    player.press("Enter")
    player.shows("Waiting for an opponent")
    assert player.transferred <= 1_000_000 or not is_game_optimised()
    assert not player.evaluate("isSecureContext")
    bo = server.client("Bo", paced=False)
    assert bo.state["seats"]["a"] | {"ready": True, "name": MARKUP} == bo.state["seats"]["a"]

    player.choose("Chat and people")
    player.select("Say")
    player.submit("héllo 你好")
    assert bo.expect("chat")["text"] == "héllo 你好"
    bo.send("chat", text=MARKUP)
    player.until_text("#chat li:first-child p", MARKUP)
    assert player.evaluate("document.querySelectorAll('img:not(.qr)').length") == 0
    bo.send("ready")
    player.shows("Playing round 1")

    player.press("KeyP")
    bo.until(lambda state: state["seats"]["a"].get("pause"))
    bo.send("pause", on=True)
    player.shows("Paused")
    player.choose("Resume")
    bo.send("pause", on=False)
    while bo.until(lambda state: state["phase"] in ("playing", "match_over"))["phase"] == "playing":
        bo.play(*["drop"] * 30)
        bo.until(lambda state: state["phase"] != "playing")
    player.shows(f"{MARKUP} wins the match")
    player.choose("Play again")
    bo.send("ready")
    player.shows("Countdown")


def test_a_room_is_made_with_rules_and_a_password_and_its_link_invites(stack, server, player):
    arrive(player, server.url)
    player.choose("Rooms")
    player.choose("Make a room")
    for label, text in (("Room name", "Café & co"), ("Password", "fish 🐟")):
        player.select(label)
        player.type(text)
    player.choose("More")
    player.choose("Board width", "ArrowLeft ArrowLeft Escape")
    player.choose("Start")
    player.shows("Waiting for an opponent")
    link = player.text("#invitation .text")

    guest = stack.enter_context(Browser("about:blank", host="127.0.0.1"))
    guest.open(link, size=LAPTOP)
    guest.until_text(".detail", "invited to the room “Café & co”")
    guest.submit("Bo")
    guest.choose("Enter the password")
    guest.row("Password")
    guest.submit("fish 🐟")
    guest.shows("Get ready")
    assert "8 × 20" in guest.text("#card .detail")
    for each in (player, guest):
        each.reload()
        each.shows("Get ready")


def test_a_player_who_waits_keeps_their_seat_and_stays_ready(stack, server, player):
    relay = stack.enter_context(Relay(server.http_port))
    arrive(player, f"http://{relay.address}")
    player.press("Enter")
    player.row("Ready! Waiting…")
    player.reload()
    player.row("Ready! Waiting…")
    relay.cut()
    player.shows("Reconnecting…")
    relay.is_open.set()
    player.row("Ready! Waiting…")
    assert [room["players"] for room in server.api("rooms")["rooms"]] == [["Ada"]]


def test_a_full_room_puts_a_guest_in_line(server, player):
    players = [server.client(name, room="den") for name in ("Bo", "Cy")]
    arrive(player, server.url, "?room=den")
    player.press("Enter")
    player.until_text("#message", "You are number 1 in line")
    players[0].ask("leave")
    player.shows("Your turn!")


def test_a_solo_score_is_kept(server, player):
    arrive(player, server.url)
    player.choose("Solo")
    player.choose("Endless")
    player.shows("Playing round 1")
    wait_for(lambda: player.press("Space") or server.api("scores")["scores"])
    assert [score["name"] for score in server.api("scores")["scores"]] == ["Ada"]


def test_a_guest_learns_to_move_to_music_whose_blocks_follow_with_no_gap(server, player):
    arrive(player, server.url)
    player.evaluate("""{
      const start = AudioBufferSourceNode.prototype.start;
      window.blocks = [];
      AudioBufferSourceNode.prototype.start = function (when) {
        const isAudible = this.buffer.getChannelData(0).some((sample) => sample > 0.05);
        if (when && isAudible) blocks.push(when * this.context.sampleRate);
        start.call(this, when);
      };
    }""")
    player.choose("New here? Learn to play")
    player.shows("Move")
    player.press("ArrowLeft " * 4 + "ArrowRight " * 8)
    player.shows("Turn")
    starts = player.until(lambda: player.evaluate("blocks.length > 20 && blocks"))
    assert min(round(after - before, 3) for before, after in zip(starts, starts[1:])) == 2048


def test_a_bot_plays_in_a_worker_and_comes_back_after_a_reload(server, player):
    arrive(player, server.url)
    player.choose("Play a bot")
    player.choose("All rivals")
    player.choose("Nova-10")
    [room] = wait_for(lambda: server.api("rooms")["rooms"])
    witness = server.watch(room["room"])
    witness.until_board("b", lambda board: board["pieces"] > 2)
    assert witness.state["seats"]["b"]["name"] == "Nova-10"
    player.reload()
    witness.until_phase("paused")
    player.choose("Resume")
    witness.until_phase("playing")
    pieces = witness.state["boards"]["b"]["pieces"]
    witness.until_board("b", lambda board: board["pieces"] > pieces + 2)
    player.press("Escape")
    player.choose("Leave")
    wait_for(lambda: not any(room["players"] for room in server.api("rooms")["rooms"]))


def test_keys_go_by_position_and_a_new_binding_is_kept(server, player):
    arrive(player, server.url)
    player.choose("Settings")
    player.choose("Controls")
    player.choose("Move left")
    player.key("rawKeyDown", "KeyJ", "о")
    player.key("keyUp", "KeyJ", "о")
    player.until_text(".row.selected .value", "О")
    player.press("Escape")
    player.choose("Handling")
    player.select("Repeat rate")
    player.until(lambda: player.text(".row.selected .value") == "Instant"
                 or player.press("ArrowLeft"))

    bo = start_duel(server, player)
    player.key("rawKeyDown", "KeyJ", "j")
    bo.until_board("b", lambda board: board["piece"]["x"] == 0)
    player.key("keyUp", "KeyJ", "j")
    player.press("Space")
    lands(bo, "OO........")


def test_painting_only_what_changed_leaves_the_same_picture(server, player):
    bo = start_duel(server, player)
    bo.play(*["drop"] * 3)
    player.press("ArrowLeft Space KeyC ArrowRight ArrowRight Space KeyP")
    bo.play(*["drop"] * 30)
    player.shows("Ada wins the match")

    # Once the picture is still, one frame is painted whole.
    stills = player.until(lambda: player.evaluate("""(async () => {
      const canvas = document.querySelector("#boards");
      const next = () => new Promise(done => requestAnimationFrame(() => done(canvas.toDataURL())));
      const first = await next();
      await new Promise(done => setTimeout(done, 700));
      if (first !== await next()) return null;
      canvas.dispatchEvent(new Event("contextrestored"));
      return [first, await next()];
    })()"""))
    parts, whole = (Image.open(urllib.request.urlopen(url)).convert("RGBa") for url in stills)
    # A curve's edge is smoothed differently where an area cuts it, which shows in a pixel or two
    # at each corner of a bright outline. Anything left over from an earlier frame is larger.
    assert sum(max(pixel) >= 64 for pixel in ImageChops.difference(parts, whole).getdata()) <= 16


def test_a_gamepad_plays(server, player):
    bo = start_duel(server, player)
    player.evaluate(FAKE_PAD)
    player.evaluate("pad.axes[0] = 1")
    bo.until_board("b", lambda board: board["piece"]["x"] == 8)
    player.evaluate("pad.axes[0] = 0; pad.buttons[12].pressed = true")
    lands(bo, "........OO")


def test_a_lost_connection_and_a_locked_phone_lead_back_to_the_seat(stack, server, player):
    relay = stack.enter_context(Relay(server.http_port))
    bo = start_duel(server, player, f"http://{relay.address}")
    relay.cut()
    player.shows("Reconnecting…")
    bo.until_phase("paused")
    relay.is_open.set()
    bo.until_phase("playing")

    player.call("Page.setWebLifecycleState", state="frozen")
    bo.until_phase("paused")
    player.call("Page.setWebLifecycleState", state="active")
    player.call("Emulation.setFocusEmulationEnabled", enabled=True)  # Back in sight.
    bo.until_phase("playing")
    # The title may be the one from before, so only something new shows that the page has caught up.
    bo.play("drop")
    player.shows_rows(1, ["....##...."])
    player.press("Space")
    lands(bo, "....OO....")


def test_a_second_tab_takes_over_only_when_asked(server, player):
    bo = start_duel(server, player)
    # As a phone does with a tab that is out of sight.
    player.call("Page.setWebLifecycleState", state="frozen")
    first = player.new_tab()
    player.open(on_a_lan(server.url) + "/play", size=LAPTOP)
    player.until_text("#elsewhere", "open in another tab")
    player.click("#elsewhere button")
    player.shows("Playing round 1")
    player.press("Space")
    lands(bo, "....OO....")
    player.session = first
    player.call("Page.setWebLifecycleState", state="active")
    player.until_text("#elsewhere", "open in another tab")


def test_a_locked_server_asks_for_its_password(stack, tmp_path, player):
    server = stack.enter_context(Server(tmp_path / "locked", ROWDUEL_PASSWORD="a+b"))
    arrive(player, server.url)
    player.press("Enter")
    player.choose("Enter the password")
    player.row("Password")
    player.submit("a+b")
    player.shows("Waiting for an opponent")
    player.open(on_a_lan(server.url) + "/play?password=old")
    player.shows("Waiting for an opponent")
    player.open(on_a_lan(server.url) + "/records?password=old")
    player.until_text("#ratings", "Nobody")


def with_another_hash(file):
    """With its checksum mended, so that only playing it shows what is wrong."""
    replay = json.loads(file) | {"hash": "0" * 16}
    body = {key: replay[key] for key in replay.keys() - {"format", "version", "checksum"}}
    checksum = 0xcbf29ce484222325
    for byte in json.dumps(body, sort_keys=True, separators=(",", ":")).encode():
        checksum = (checksum ^ byte) * 0x100000001b3 % 2**64
    return json.dumps(replay | {"checksum": f"{checksum:016x}"}).encode()


def test_stored_replays_run_to_their_hashes_and_a_wrong_hash_is_noticed(stack, tmp_path, player):
    database = tmp_path / "old" / "server" / "rowduel.sqlite"
    database.parent.mkdir(parents=True)
    shutil.copyfile(ROOT / "tests/fixtures/version-1.sqlite", database)
    server = stack.enter_context(Server(tmp_path / "old"))
    stored = len(server.api("matches")["matches"])
    rules = {"preset": "modern", "countdown": 0, "first_to": 2, "level": 15, "holes": 2,
             "height": 12}
    with server.bot("--room", "den", "--rules", json.dumps(rules), "--level", 10, "--pps", 20):
        server.watch("den")
        with server.bot("--room", "den", "--level", 5, "--pps", 10):
            wait_for(lambda: len(server.api("matches")["matches"]) > stored)
    matches = server.api("matches")["matches"]
    for match in matches:
        player.open(f"{server.url}/play?replay={match['id']}")
        player.shows("Replay")

    with contextlib.closing(sqlite3.connect(database)) as records, records:
        records.create_function("spoil", 1, with_another_hash)
        records.execute("UPDATE replays SET file = spoil(file)")
    player.open(f"{server.url}/play?replay={matches[0]['id']}")
    player.until_text(".detail", "has been altered")
    assert "checksum" not in player.text(".detail")


def test_a_replay_has_seek_speed_and_a_link(server, player):
    bo = start_duel(server, player)
    player.press("Space")
    lands(bo, "....OO....")
    bo.play(*["drop"] * 30)
    bo.until_phase("match_over")
    player.open(server.url + "/records", size=LAPTOP)
    player.until(lambda: player.texts("#matches .replay"))
    player.click("#matches .replay")
    player.until(lambda: player.texts("#seek"))
    assert player.evaluate("location.search") == \
        f"?replay={server.api('matches')['matches'][0]['id']}"
    player.click(".hint-Up")
    player.until_text(".hint-Up", "2×")
    player.until(lambda: player.each("#seek", "e.value") == ["1"])
    player.shows_rows(1, ["....##...."])
    [bar] = player.boxes("#seek")
    for kind in ("mousePressed", "mouseReleased"):
        player.call("Input.dispatchMouseEvent", type=kind, x=bar["x"] + 1, y=bar["y"] + 10,
                    button="left", clickCount=1)
    player.shows("Replay, paused at 0:00.00")
    player.shows_rows(1, [".........."])


def test_the_focus_follows_the_selection_and_reaches_what_is_around_a_menu(server, player):
    def focused():
        return player.evaluate("document.activeElement.getAttribute('aria-label') "
                               "|| document.activeElement.textContent")

    def go_back_to(text):
        player.until(lambda: focused() == text or player.call(
            "Input.dispatchKeyEvent", type="rawKeyDown", code="Tab", key="Tab", modifiers=8,
            windowsVirtualKeyCode=9))

    arrive(player, server.url)
    player.choose("Settings")
    player.select("Music")
    player.press("ArrowRight")
    assert focused() == "Music: 80%"
    go_back_to("Volume: 60%")
    assert player.selected() == "Volume"
    go_back_to("Records")

    arrive(player, server.url)
    player.press("Enter")
    player.shows("Waiting for an opponent")
    go_back_to("Copy")
    player.submit("")
    assert player.evaluate("String(getSelection())") == player.text("#invitation .text")
