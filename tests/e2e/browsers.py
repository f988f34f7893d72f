"""A real browser, driven over a pipe, so that it works inside a network namespace too."""
import base64
import contextlib
import io
import json
import os
import re
import select
import shutil
import signal
import subprocess
import tempfile
import urllib.parse
from pathlib import Path

from PIL import Image

from pages import Page
from programs import TIMEOUT, cannot_run, environment, wait_for

SMALL_PHONE = (320, 568)
PHONE = (390, 844)
LAPTOP = (1366, 768)
PROJECTOR = (1920, 1080)
# It leads to loopback. Unlike 127.0.0.1 it is not a secure context, and nor is a page on a LAN.
LAN_NAME = "party.test"
KEY_CODES = {"Enter": 13, "Backspace": 8, "Escape": 27, "Tab": 9}
FLAGS = """--headless --remote-debugging-pipe --no-sandbox --no-zygote --disable-gpu --no-first-run
    --disable-dev-shm-usage --disable-background-networking --disable-component-update
    --disable-sync --disable-extensions --disable-breakpad --disable-domain-reliability
    --no-pings --no-proxy-server --password-store=basic --mute-audio
    --disable-features=MediaRouter,OptimizationHints,Translate,BackForwardCache""".split()
# Chromium reads commands from descriptor 3, and answers on 4.
ON_ITS_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]
# With this, `skipWaits(ms)` ends every wait that the page has begun, of that length or longer.
SHORT_TIMEOUT = """{
  const [set, clear, waits] = [setTimeout, clearTimeout, new Map()];
  window.clearTimeout = (id) => { clear(id); waits.delete(id); };
  window.setTimeout = (work, delay) => {
    const id = set(() => { waits.delete(id); work(); }, delay);
    waits.set(id, { work, delay });
    return id;
  };
  window.skipWaits = (ms = 0) => [...waits].filter(([, { delay }]) => delay >= ms)
    .forEach(([id, { work }]) => { clearTimeout(id); work(); });
}"""


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_a_lan(url):
    return url.replace("127.0.0.1", LAN_NAME)


class Browser(Page):
    """Headless Chromium, which can reach `host` (by default that of `url`) and no other."""

    def __init__(self, url, prefix=(), host=None, **view):
        self.url, self.prefix, self.view = url, prefix, view
        self.host = host or urllib.parse.urlsplit(url).hostname
        self.unread = b""
        self.calls = 0
        self.session = None
        # Since the last `open`: uncaught exceptions and policy violations, and what was fetched.
        self.problems = []
        self.requests = []
        self.transferred = 0

    def __enter__(self):
        if not shutil.which("chromium"):
            cannot_run("chromium is not installed")
        with contextlib.ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            self.log = Path(home, "log")
            self.process = stack.enter_context(subprocess.Popen(
                [*self.prefix, *ON_ITS_PIPES, "chromium", *FLAGS, f"--user-data-dir={home}/profile",
                 f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, "
                 f"EXCLUDE {self.host}", "about:blank"],
                env=environment(HOME=home, TMPDIR=home), stdin=subprocess.PIPE, bufsize=0,
                stdout=subprocess.PIPE, stderr=stack.enter_context(self.log.open("w")),
                start_new_session=True))
            stack.callback(os.killpg, self.process.pid, signal.SIGKILL)
            self.new_tab()
            self.open(self.url, **self.view)
            self.cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def new_tab(self):
        """Returns what `session` was, by which the test can go back to the old tab."""
        before, self.session = self.session, None
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        return before

    def send(self, method, **params):
        """Sends one command of the DevTools protocol, and does not wait for its answer."""
        self.calls += 1
        command = {"id": self.calls, "method": method, "params": params}
        if self.session:
            command["sessionId"] = self.session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")

    def call(self, method, **params):
        self.send(method, **params)
        while (message := self.read()).get("id") != self.calls:
            self.note(message.get("method"), message.get("params"))
        error = str(message.get("error"))
        if method == "Runtime.evaluate" and re.search("navigated|context", error):
            return self.call(method, **params)  # The page was loading another.
        assert "error" not in message, (method, message)
        return message["result"]

    def read(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.process.stdout], [], [], TIMEOUT)[0]
            data = is_ready and self.process.stdout.read(1 << 20)
            assert data, "Chromium does not answer: " + self.log.read_text(errors="replace")
            self.unread += data
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def note(self, event, details):
        if event == "Runtime.exceptionThrown":
            self.problems.append(details["exceptionDetails"])
        elif event == "Log.entryAdded" and details["entry"]["source"] == "security":
            self.problems.append(details["entry"]["text"])
        elif event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])
        elif event == "Network.webSocketCreated":
            self.requests.append(details["url"].replace("ws", "http", 1))
        elif event == "Network.loadingFinished":
            self.transferred += details["encodedDataLength"]

    def open(self, url, size=(960, 540), scale=1, language="en-US", reduced_motion=False,
             touch=False):
        self.call("Page.navigate", url="about:blank")
        self.resize(size, scale)
        self.call("Emulation.setUserAgentOverride", userAgent="Test", acceptLanguage=language)
        self.call("Emulation.setDefaultBackgroundColorOverride", color=dict(r=0, g=0, b=0, a=0))
        self.call("Emulation.setEmulatedMedia", features=[{
            "name": "prefers-reduced-motion",
            "value": "reduce" if reduced_motion else "no-preference"}])
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        self.problems, self.requests, self.transferred = [], [], 0
        answer = self.call("Page.navigate", url=url)
        assert "errorText" not in answer, answer
        wait_for(lambda: self.evaluate("document.readyState") == "complete")

    def reload(self):
        began = self.evaluate("performance.timeOrigin")
        self.call("Page.reload")
        wait_for(lambda: self.evaluate("performance.timeOrigin") != began)

    def resize(self, size, scale=1):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=scale, mobile=False)
        wait_for(lambda: self.evaluate("[innerWidth, innerHeight]") == list(size))

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def until(self, condition):
        # Any call brings in the events so far.
        return super().until(lambda: self.call("Browser.getVersion") and condition())

    def key(self, kind, code, key=None):
        self.call("Input.dispatchKeyEvent", type=kind, code=code, key=key or code,
                  windowsVirtualKeyCode=KEY_CODES.get(code, 0))

    def press(self, keys):
        for code in keys.split():
            # A busy machine answers so late that waiting would hold the key until it repeats.
            self.send("Input.dispatchKeyEvent", type="rawKeyDown", code=code, key=code,
                      windowsVirtualKeyCode=KEY_CODES.get(code, 0))
            self.key("keyUp", code)

    def touch(self, kind, *points, **options):
        """`points` are the fingers that are down, or with "touchEnd" those that lift."""
        self.call("Input.dispatchTouchEvent", type=kind, **options,
                  touchPoints=[{"id": finger, "x": x, "y": y} for finger, x, y in points])

    def tap(self, box, **options):
        """As in `press`, the finger lifts without waiting for an answer."""
        x, y = centre(box)
        self.send("Input.dispatchTouchEvent", type="touchStart", **options,
                  touchPoints=[{"id": 0, "x": x, "y": y}])
        self.touch("touchEnd", **options)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def submit(self, text):
        """Types into whatever has the focus, and presses Enter."""
        self.type(text)
        self.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", code="Enter", text="\r",
                  windowsVirtualKeyCode=13)

    def screenshot(self):
        data = self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA")
