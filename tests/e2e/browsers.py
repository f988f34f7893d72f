"""A real browser, driven over a pipe, so that it works inside a network namespace too."""
import base64
import contextlib
import io
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import urllib.parse
from pathlib import Path

from PIL import Image

from programs import TIMEOUT, cannot_run, environment, wait_for

PHONE = (390, 844)
PROJECTOR = (1920, 1080)
FLAGS = """--headless --remote-debugging-pipe --no-sandbox --no-zygote --disable-gpu --no-first-run
    --disable-dev-shm-usage --disable-background-networking --disable-component-update
    --disable-sync --disable-extensions --disable-breakpad --disable-domain-reliability
    --no-pings --no-proxy-server --password-store=basic --mute-audio
    --disable-features=MediaRouter,OptimizationHints,Translate,BackForwardCache""".split()
# Chromium reads commands from descriptor 3, and answers on 4.
ON_ITS_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh"]


class Browser:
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

    def __enter__(self):
        if not shutil.which("chromium"):
            cannot_run("chromium is not installed")
        with contextlib.ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            self.log = Path(home, "log")
            self.process = stack.enter_context(subprocess.Popen(
                [*self.prefix, *ON_ITS_PIPES, "chromium", *FLAGS, f"--user-data-dir={home}/profile",
                 f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {self.host}", "about:blank"],
                env=environment(HOME=home, TMPDIR=home), stdin=subprocess.PIPE, bufsize=0,
                stdout=subprocess.PIPE, stderr=stack.enter_context(self.log.open("w")),
                start_new_session=True))
            stack.callback(os.killpg, self.process.pid, signal.SIGKILL)
            tab = self.call("Target.createTarget", url="about:blank")
            self.session = self.call("Target.attachToTarget", flatten=True, **tab)["sessionId"]
            for domain in ("Page", "Runtime", "Log", "Network"):
                self.call(f"{domain}.enable")
            self.open(self.url, **self.view)
            self.cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def call(self, method, **params):
        """One command of the DevTools protocol."""
        self.calls += 1
        command = {"id": self.calls, "method": method, "params": params}
        if self.session:
            command["sessionId"] = self.session
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self.read()).get("id") != self.calls:
            self.note(message.get("method"), message.get("params"))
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

    def open(self, url, size=(960, 540), scale=1, language="en-US", reduced_motion=False):
        self.call("Page.navigate", url="about:blank")
        self.resize(size, scale)
        self.call("Emulation.setUserAgentOverride", userAgent="Test", acceptLanguage=language)
        self.call("Emulation.setDefaultBackgroundColorOverride", color=dict(r=0, g=0, b=0, a=0))
        self.call("Emulation.setEmulatedMedia", features=[{
            "name": "prefers-reduced-motion",
            "value": "reduce" if reduced_motion else "no-preference"}])
        self.problems, self.requests = [], []
        answer = self.call("Page.navigate", url=url)
        assert "errorText" not in answer, answer
        wait_for(lambda: self.evaluate("document.readyState") == "complete")

    def resize(self, size, scale=1):
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=scale, mobile=False)

    def evaluate(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                           awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def each(self, selector, expression):
        """The expression's value for each element `e` that is on show."""
        return self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})]"
                             f".filter(e => e.checkVisibility()).map(e => {expression})")

    def texts(self, selector):
        return self.each(selector, "e.textContent")

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def boxes(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")

    def rows(self, seat):
        """The stack on show, as the state gives it. None if there is none, or it is hidden."""
        shown = self.each(f"#board-{seat}[data-rows]", "e.dataset.rows")
        return json.loads(shown[0]) if shown else None

    def headline(self):
        """Such as "Ada wins the match". Empty while no result is on show."""
        return self.text("#headline")

    def until(self, condition):
        def holds():
            self.call("Browser.getVersion")  # Any call brings in the events so far.
            return condition()

        return wait_for(holds, lambda: (self.evaluate("document.body.innerText"), self.problems))

    def until_text(self, selector, text):
        self.until(lambda: text in self.text(selector))

    def click(self, selector):
        assert self.each(selector, "e.click()"), selector

    def submit(self, text):
        """Types into whatever has the focus, and presses Enter."""
        self.call("Input.insertText", text=text)
        self.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", text="\r",
                  windowsVirtualKeyCode=13)

    def screenshot(self):
        data = self.call("Page.captureScreenshot", optimizeForSpeed=True)["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGBA")
