"""The real terminal client on a pty, read through a terminal emulator."""
import fcntl
import os
import re
import struct
import subprocess
import termios
import threading

import pyte

from programs import BIN, TIMEOUT, environment, wait_for

KEYS = {"Up": "\x1bOA", "Down": "\x1bOB", "Right": "\x1bOC", "Left": "\x1bOD", "Return": "\r",
        "Escape": "\x1b", "space": " ", "BackSpace": "\x7f", "Tab": "\t",
        "ctrl+c": "\x03", "ctrl+z": "\x1a"}


class Screen(pyte.Screen):
    """Adds what xterm has and pyte lacks: repeating, scrolling, and erasing in colour."""

    def draw(self, data):
        self.last_drawn = data[-1]
        super().draw(data)

    def repeat(self, count=1):
        self.draw(self.last_drawn * count)

    def scroll(self, count, edge, step):
        y, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = y

    def scroll_up(self, count=1):
        self.scroll(count, 1, self.index)

    def scroll_down(self, count=1):
        self.scroll(count, 0, self.reverse_index)

    def erase_in_display(self, how=0, **_):
        for y in range(self.lines):
            for x in range(self.columns):
                self.buffer[y].setdefault(x, self.default_char)
        super().erase_in_display(how)


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | set(csi.values())


class Terminal:
    """Runs `rowduel-cli ARGS`. When the test ends it gets SIGTERM, and must then exit cleanly."""

    def __init__(self, home, *args, size=(80, 24), prefix=(), **env):
        self.screen = Screen(*size)
        self.output = bytearray()
        self.lock = threading.Lock()
        self.master, self.slave = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        variables = environment(**{
            "TERM": "xterm-256color", "USER": "Ada", "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"), "LINES": None, "COLUMNS": None, **env})
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *map(str, [*prefix, BIN / "rowduel-cli", *args])],
            env={name: value for name, value in variables.items() if value is not None},
            stdin=self.slave, stdout=self.slave, stderr=self.slave)
        # A terminal that nobody reads would stop the program.
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.process.terminate()
            assert self.process.wait(TIMEOUT) == 0, self.text()
        finally:
            self.process.kill()
            self.process.wait()
            os.close(self.slave)
            self.reader.join(TIMEOUT)
            os.close(self.master)

    def read(self):
        stream = Stream(self.screen)
        try:
            while data := os.read(self.master, 65536):
                with self.lock:
                    self.output += data
                    stream.feed(data)
        except OSError:
            pass

    def resize(self, columns, lines):
        with self.lock:
            self.screen.resize(lines, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def modes(self):
        return termios.tcgetattr(self.master)

    def is_restored(self):
        """The line modes, the shell's own screen and the cursor are all back."""
        return (self.modes() == self.first_modes and not self.screen.cursor.hidden
                and self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h"))

    def type(self, text):
        os.write(self.master, text.encode())

    def press(self, keys):
        """Characters, and keys as xdotool names them, with spaces between."""
        self.type("".join(KEYS.get(key, key) for key in keys.split()))

    def cells(self):
        """The cell under the right half of a wide character has empty `data`."""
        with self.lock:
            return [[self.screen.buffer[y][x] for x in range(self.screen.columns)]
                    for y in range(self.screen.lines)]

    def text(self):
        return "\n".join("".join(cell.data for cell in row) for row in self.cells())

    def shows(self, text):
        wait_for(lambda: text in self.text(), lambda: f"no {text!r} in\n{self.text()}")

    def matches(self, pattern):
        return wait_for(lambda: re.search(pattern, self.text()), self.text)

    def selected(self):
        return re.findall(r"› +(?:\d +)?(\S.*?)(?:  |$| *│)", self.text(), re.M)[:1]

    def choose(self, label, keys="Return"):
        """Moves to a row of the menu with the arrow key, and presses `keys` there."""
        def is_there():
            before = wait_for(self.selected, self.text)
            if before == [label]:
                return True
            self.press("Down")
            wait_for(lambda: self.selected() not in (before, []), self.text)
        wait_for(lambda: label in self.text() or "↓" in self.text(), self.text)
        wait_for(is_there, self.text)
        self.press(keys)

    def rows(self, side, count):
        """A 10 by 20 duel's lowest rows at 80 by 24: G garbage, # a piece's tile, . empty.

        The falling piece counts and its ghost does not. A result's card leaves about five in view.
        """
        cells = self.cells()
        left, floor = (10 if side == "left" else 51), 20
        letters = {"[": "#", "#": "G"}
        return ["".join(letters.get(cells[floor - y][left + 2 * x].data, ".") for x in range(10))
                for y in range(count)]
