"""Firefox and WebKit, driven by WebDriver's commands."""
import contextlib
import glob
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from pages import Page
from programs import TIMEOUT, cannot_run, environment, wait_for
from windows import start_display

KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Space": " ", "ArrowLeft": "\ue012",
        "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}


class WebDriverPage(Page):
    problems = ()

    def __enter__(self):
        with contextlib.ExitStack() as self.stack:
            self.home = Path(self.stack.enter_context(
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            self.start()
            self.stack = self.stack.pop_all()
        return self

    def __exit__(self, *_):
        self.stack.close()

    def run(self, command, **env):
        if not shutil.which(command[0]):
            cannot_run(f"{command[0]} is not installed")
        process = self.stack.enter_context(subprocess.Popen(
            command, env=environment(HOME=str(self.home), TMPDIR=str(self.home), **env),
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            start_new_session=True))
        self.stack.callback(os.killpg, process.pid, signal.SIGKILL)

    def unused_port(self):
        """Bound, so that no other program gets it, unless that one too asks to share it."""
        holder = self.stack.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        return holder.getsockname()[1]

    def open(self, url):
        self.command("Navigate", "url", url=url)

    def evaluate(self, script):
        return self.command("ExecuteScript", "execute/sync", script=f"return {script}", args=[])

    def type(self, values):
        self.command("PerformActions", "actions", actions=[{
            "type": "key", "id": "keyboard",
            "actions": [{"type": kind, "value": value}
                        for value in values for kind in ("keyDown", "keyUp")]}])

    def press(self, keys):
        self.type(KEYS[code] for code in keys.split())

    def submit(self, text):
        self.type([*text, KEYS["Enter"]])


class Firefox(WebDriverPage):
    """Debian 12 has no geckodriver, so this speaks Marionette, which is built in."""

    def start(self):
        # All but loopback goes to a proxy that is not there.
        settings = {"marionette.port": 0, "network.proxy.type": 1,
                    "network.proxy.socks": "127.0.0.1",
                    "network.proxy.socks_port": self.unused_port(),
                    "network.proxy.socks5_remote_dns": True, "network.proxy.allow_bypass": False,
                    "network.proxy.failover_direct": False, "network.dns.forceResolve": "127.0.0.1"}
        (self.home / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()))
        self.run(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile",
                  self.home])
        file = self.home / "MarionetteActivePort"
        port = int(wait_for(lambda: file.exists() and file.read_text()))
        self.socket = self.stack.enter_context(
            socket.create_connection(("127.0.0.1", port), TIMEOUT))
        self.answers = self.stack.enter_context(self.socket.makefile("rb"))
        self.read()
        self.command("NewSession", None)

    def read(self):
        length = b"".join(iter(lambda: self.answers.read(1) or b":", b":"))
        return json.loads(self.answers.read(int(length)))

    def command(self, name, _path, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self.socket.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.read()
        assert not error, error
        return result.get("value")


class WebKit(WebDriverPage):
    def start(self):
        x_server, display = start_display((1280, 800))
        self.stack.callback(x_server.communicate)
        self.stack.callback(x_server.terminate)
        self.port, self.session = self.unused_port(), "/session"
        self.run(["WebKitWebDriver", f"--port={self.port}"], DISPLAY=display, NO_AT_BRIDGE="1",
                 WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS="1", WEBKIT_DISABLE_COMPOSITING_MODE="1")

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        wait_for(is_listening)
        browser = {"binary": max(glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")),
                   "args": ["--automation", "--geometry=1280x800"]}
        self.session += "/" + self.command(None, None, capabilities={
            "alwaysMatch": {"webkitgtk:browserOptions": browser}})["sessionId"]

    def command(self, _name, path, **parameters):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        with contextlib.closing(connection):
            connection.request("POST", self.session + (f"/{path}" if path else ""),
                               json.dumps(parameters))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value
