"""Times each list with 100,000 stored matches, and what reading them does to running games.

Filling the two databases takes minutes, so a folder can be given that keeps them for the next run.
"""
import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cost import BIN, Server, load

LISTS = ["scores", "scores?from=49000&limit=100", "scores?preset=classic",
         "scores?preset=classic&from=49000&limit=100", "matches", "matches?from=200&limit=100",
         "matches?name=nobody", "ratings", "ratings?from=4800&limit=100", "tonight"]
PAGES = ["player?name=Player+1", "season"]


def milliseconds(server, path):
    began = time.perf_counter()
    response = server.fetch("/api/" + path)
    assert response.status == 200 and (b'[{' in response.body) != ("nobody" in path)
    return (time.perf_counter() - began) * 1000


def game_latency(server, meanwhile):
    with load(server.port, 10, "--matches", 50) as driver:
        while driver.poll() is None:
            meanwhile()
        return json.loads(driver.stdout.readline())["p99_ms"]


@contextlib.contextmanager
def filled_server(players):
    print(f"With {players} players:")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if len(sys.argv) > 1 else scratch) / str(players)
        if not folder.exists():
            subprocess.run([BIN / "rowduel-fill-store", folder / "server", str(players)],
                           check=True)
        with Server(folder) as server:
            yield server


def print_times(server, paths):
    for path in paths:
        times = [milliseconds(server, path) for _ in range(50)]
        print(f"/api/{path:45} median {statistics.median(times):.1f} ms, most {max(times):.1f}")


# In a small club, each player has thousands of those matches.
with filled_server(20) as small_club:
    print_times(small_club, ["matches", *PAGES])
with filled_server(5000) as large_club:
    print_times(large_club, LISTS + PAGES)
    alone = game_latency(large_club, lambda: time.sleep(0.1))
    busy = game_latency(large_club, lambda: [milliseconds(large_club, path) for path in LISTS])
    print(f"p99 of 50 matches: {alone} ms alone, {busy} ms beside a reader that never stops")
