"""What the pages assume of browsers. Where Chromium differs from a phone, a script stands in for
that phone's API, and keeps to the order of events in its docs or source."""
import contextlib
import json

import pytest

from browsers import PHONE, SHORT_TIMEOUT, SMALL_PHONE
from programs import Server
from tournaments import SECRET, SUDDEN_DEATH, entrant, organise, organiser

STILL = {"countdown": 0, "gravity": False, "first_to": 1}
# It notes each vibration and audio session, and `setHidden` puts the tab in the background.
PHONE_APIS = """{
  Object.assign(window, { felt: [], sessions: [] });
  navigator.vibrate = (pattern) => felt.push(pattern);
  navigator.audioSession = { set type(value) { sessions.push(value); } };
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.setHidden = (value) => {
    isHidden = value;
    if (value && window.screenLock) screenLock.release();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}"""
# As in WebKit's WakeLock.cpp, the first lock needs a tap, and a hidden page gets none.
SAFARIS_WAKE_LOCK = """{
  let wasTapped = false;
  addEventListener("pointerup", () => { wasTapped = true; }, true);
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    window.asked = true;
    if (!wasTapped || document.hidden) throw new DOMException("denied", "NotAllowedError");
    const own = new EventTarget();
    own.release = async () => {
      window.screenLock = null;
      own.dispatchEvent(new Event("release"));
    };
    return window.screenLock = own;
  } } });
}"""
# A hidden tab gets no frames, and Chrome may run its timers only once a minute.
THROTTLED = """for (const name of ["requestAnimationFrame", "setInterval"]) {
  const real = window[name];
  window[name] = (work, ms) => real((...values) => document.hidden || work(...values), ms);
}"""
CALL = [300, 120, 300, 120, 300]


def in_every_page(browser, *scripts):
    for script in scripts:
        browser.call("Page.addScriptToEvaluateOnNewDocument", source=script)


def store(browser, server, **values):
    browser.open(server.url + "/records")
    for name, value in values.items():
        text = value if isinstance(value, str) else json.dumps(value)
        browser.evaluate(f"localStorage['rowduel.{name}'] = {json.dumps(text)}")


def wait_in_den(browser, server, **settings):
    store(browser, server, name="Ada", settings=settings)
    browser.open(server.url + "/play?room=den", size=PHONE, touch=True)
    browser.shows("Waiting for an opponent")
    browser.tap(browser.boxes("#card .heading")[0])


@pytest.fixture
def cup(stack, tmp_path):
    """The server, the organiser's client, and the id of a tournament that Bo has entered."""
    server = stack.enter_context(Server(tmp_path, ROWDUEL_ADMIN_PASSWORD=SECRET))
    host = organiser(server)
    made = organise(host, "tournament_create", name="Cup", format="round_robin", rules=SUDDEN_DEATH)
    entrant(server, made["id"], "Bo").close()
    return server, host, made["id"]


def follow_entry_link(browser, server):
    browser.open(server.url + "/play?tournament=1", size=PHONE)
    browser.until(lambda: browser.evaluate("document.activeElement.tagName") == "INPUT")
    browser.submit("Ada")


def test_the_games_language_setting_rules_every_page(cup, player):
    server, _, cup_id = cup
    players = [server.client(name, room="den", rules=STILL) for name in ("Cy", "Di")]
    store(player, server, settings={"language": "ja"})
    for path in ("/records", f"/tournament?id={cup_id}", "/player?id=x", "/admin", "/?room=den"):
        player.open(server.url + path, language="es")
        player.until(lambda: player.evaluate("document.documentElement.lang") == "ja")
    # This text comes from game.wasm.
    player.until(lambda: players and player.text("#holdup"))
    assert not player.text("#holdup").isascii()

    player.call("Network.setBlockedURLs", urls=["*texts-ja*"])
    player.open(server.url + "/records", language="sw,es")
    player.until(lambda: player.evaluate("document.documentElement.lang") == "es")


def test_the_enter_that_ends_ime_text_in_safari_only_ends_the_text(server, player):
    player.open(server.url + "/play")
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.call("Input.imeSetComposition", text="やま", selectionStart=2, selectionEnd=2)
    player.type("山")
    player.call("Input.dispatchKeyEvent", type="rawKeyDown", key="Enter", code="Enter",
                windowsVirtualKeyCode=229)
    player.submit("田")
    player.shows("Waiting for an opponent")
    assert server.client("Bo", paced=False).state["seats"]["a"]["name"] == "山田"


def test_an_arrival_is_heard_on_silent_and_is_in_a_hidden_tabs_title_on_time(server, player):
    in_every_page(player, PHONE_APIS, THROTTLED, """{
      const real = AudioBuffer.prototype.getChannelData;
      window.made = 0;
      AudioBuffer.prototype.getChannelData = function (n) { ++made; return real.call(this, n); };
    }""")
    wait_in_den(player, server, music=0)
    player.until(lambda: player.evaluate("made") > 20)
    assert player.evaluate("sessions") == []
    player.evaluate("setHidden(true)")
    with contextlib.closing(server.client("Bo", room="den")):
        player.shows("Get ready")
    player.until(lambda: player.evaluate("sessions") == ["playback", "auto"])


@pytest.mark.parametrize("vibration, felt", [(True, [CALL, [40], [250]]), (False, [])])
def test_a_muted_phone_vibrates_for_a_call_garbage_and_a_knockout(server, player, vibration, felt):
    in_every_page(player, PHONE_APIS)
    rules = STILL | {"setup": {"rows": ["GGGG..GGGG"] * 2, "pieces": "O" * 20}}
    bo = server.client("Bo", room="den", rules=rules)
    cy = server.client("Cy", room="den")
    store(player, server, name="Ada", settings={"mute": True, "vibration": vibration})
    player.open(server.url + "/play?room=den", size=PHONE, touch=True)
    bo.until(lambda state: state.get("queue"))
    player.until(lambda: player.text(".banner"))
    cy.send("leave")
    player.choose("Ready")
    player.evaluate("felt.splice(1)")
    bo.send("ready")
    player.shows("Playing round 1")
    bo.until_phase("playing")
    bo.play("drop")
    bo.until_board("b", lambda board: board.get("incoming"))
    bo.play(*["drop"] * 30)
    player.shows("Ada wins the match")
    assert player.evaluate("felt") == felt
    assert player.evaluate("sessions") == []


def test_the_screen_stays_on_from_the_first_tap_and_after_the_tab_comes_back(server, player):
    def is_on():
        return player.evaluate("Boolean(window.screenLock)")

    in_every_page(player, PHONE_APIS, SAFARIS_WAKE_LOCK)
    player.open(server.url, size=PHONE, touch=True)
    player.until(lambda: player.evaluate("window.asked") and player.text("#server"))
    assert not is_on()
    player.tap(player.boxes("#server")[0])
    player.until(is_on)
    player.evaluate("setHidden(true)")
    assert not is_on()
    player.evaluate("setHidden(false)")
    player.until(is_on)

    wait_in_den(player, server)
    player.until(is_on)
    player.choose("Menu")
    player.until(lambda: player.texts("#page.title") and not is_on())


@pytest.mark.parametrize("path", [
    "/", "/records", "/tournament?id={}", "/player?id=x", "/admin", "/play?replay=none"])
def test_an_entrant_is_called_on_every_page_and_is_one_tap_from_the_match(cup, player, path):
    server, host, cup_id = cup
    in_every_page(player, PHONE_APIS, SAFARIS_WAKE_LOCK)
    follow_entry_link(player, server)
    player.until_text(".detail", "You're in!")
    player.open(server.url + path.format(cup_id), size=SMALL_PHONE, touch=True)
    player.until(lambda: player.evaluate("window.asked") and player.boxes(".calls"))
    player.tap({"x": 0, "y": 0, "width": 4, "height": 4})
    organise(host, "tournament_start", id=cup_id)
    player.until_text("a.call", "Your match against Bo is ready")
    player.until(lambda: player.evaluate("sessions") == ["playback", "auto"])
    assert player.evaluate("document.title").startswith("Your match against Bo is ready · ")
    assert player.evaluate("felt") == [CALL]
    player.tap(player.boxes("a.call")[0])
    player.shows("Your match is ready")


def test_a_latecomer_is_told_what_to_do_and_is_called_once_added(cup, player):
    server, host, cup_id = cup
    entrant(server, cup_id, "Cy").close()
    organise(host, "tournament_start", id=cup_id)
    follow_entry_link(player, server)
    player.until_text(".detail", "You are not in yet. Ask the organiser to add Ada.")
    player.until(lambda: player.evaluate("localStorage['rowduel.calls']"))
    organise(host, "tournament_change", id=cup_id, action="add", name="Ada")
    player.until(lambda: player.text(".detail").startswith("Next for you"))


def test_a_look_at_another_page_keeps_a_place_in_line(server, player):
    bo, cy = [server.client(name, room="den", rules=STILL) for name in ("Bo", "Cy")]
    store(player, server, name="Ada")
    player.open(server.url + "/play?room=den")
    bo.until(lambda state: state.get("queue"))
    di = server.client("Di", room="den", queue=True)
    player.choose("Chat and people")
    player.click("nav a[href=records]")
    player.until(lambda: player.texts("#lists"))
    player.click("nav [data-path=play]")
    player.until_text("#message", "You are number 1 in line")
    assert cy and di


def test_the_tv_helps_when_nobody_has_come_for_a_while(cup, player):
    server, host, cup_id = cup
    organise(host, "tournament_change", id=cup_id, action="withdraw", name="Bo")
    in_every_page(player, SHORT_TIMEOUT)
    player.open(server.url, size=(1280, 720))
    player.until_text("#event h1", "Cup")
    player.until_text("#entry .wifi", "Use the same Wi-Fi")
    assert player.each("#entry .trouble", "e.open") == [False]
    player.until(lambda: player.evaluate("skipWaits(120000)") or player.boxes(".trouble[open]"))
    assert f"port {server.http_port} for phones, and {server.port} for" in player.text(".trouble")
    [entry] = player.boxes("#entry")
    assert entry["top"] >= 0 and entry["bottom"] <= 720
    entrant(server, cup_id, "Cy")
    player.until(lambda: player.each("#entry .trouble", "e.open") == [False])


def test_only_a_link_on_a_lan_gets_advice_about_wifi(server, player):
    player.open(server.url + "/records")
    hosts = {"192.168.1.4": True, "172.20.0.2": True, "10.0.0.2": True, "laptop.local": True,
             "laptop": True, "[fd00::1]": True, "172.32.0.1": False, "10.example.com": False,
             "[2001:db8::1]": False, "games.example.com": False}
    assert player.evaluate(f"""import("./link.js").then(({{ isOnALan }}) =>
      {json.dumps(list(hosts))}.map((host) => isOnALan(`http://${{host}}:7415/`)))""") \
        == list(hosts.values())


@pytest.mark.parametrize("lack, cause", [
    ("delete window.WebAssembly", "Lockdown Mode"),
    # Safari 15 compiles a module, but a policy with no 'unsafe-eval' keeps it from running one.
    ("""WebAssembly.instantiate = WebAssembly.Instance = function () {
          throw new EvalError("Refused to create a WebAssembly object");
        }""", "too old for matches. They need Safari 16")], ids=["Lockdown Mode", "Safari 15"])
def test_a_browser_that_cannot_play_is_told_the_true_cause(server, player, lack, cause):
    in_every_page(player, lack)
    for path in ("/play", "/"):
        player.open(server.url + path)
        player.until_text("#unfit", cause)
