"""From starting the unpacked server to a new browser's first piece, beside a static file server.

Usage: /usr/bin/python3 tests/bench/first_game.py [RUNS], after ./run package linux-x64
"""
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from browsers import LAPTOP, Browser  # noqa: E402
from programs import Program, wait_for  # noqa: E402
from try_archives import unpack  # noqa: E402


def first_game(page, folder):
    """Returns the seconds until the name is asked for, and until the countdown has begun."""
    server = unpack("x64", folder) / "rowduel-server"
    began = time.monotonic()
    with Program([server, "--bind", "127.0.0.1", "--port", 0, "--http-port", 0, "--data-dir",
                  folder / "data", "--drain-seconds", 0]) as running:
        link = wait_for(lambda: re.search(r"can play at (\S+)", running.output()))[1]
        page.open(link, size=LAPTOP)
        page.until(lambda: page.evaluate("document.activeElement.tagName") == "INPUT")
        asked = time.monotonic() - began
        page.type("Ada")
        page.choose("Play a bot")
        page.choose("Pip-1")
        page.shows("Playing round 1")
        return asked, time.monotonic() - began


def plain_page(page, folder):
    """Returns the seconds that Python's own server and an empty page take."""
    began = time.monotonic()
    with Program([sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory",
                  folder, 0]) as running:
        running.was_killed = True
        page.open(wait_for(lambda: re.search(r"http://[\d.:]+/", running.output()))[0])
        return (time.monotonic() - began,)


def medians(measure, runs):
    figures = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder, \
                Browser("about:blank", host="127.0.0.1") as page:
            figures.append(measure(page, Path(folder)))
    return [statistics.median(column) for column in zip(*figures)]


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 5
    print("an empty page from Python's server: {:.2f} s".format(*medians(plain_page, runs)))
    print("Rowduel: {:.2f} s to the first screen, {:.2f} s to a game against a bot".format(
        *medians(first_game, runs)))
