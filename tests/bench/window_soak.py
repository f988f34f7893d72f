"""Measures the real window: its CPU at an idle menu, and its memory while it watches two bots.

Usage: /usr/bin/python3 tests/bench/window_soak.py [MINUTES]
"""
import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from programs import Server  # noqa: E402
from windows import Window  # noqa: E402


def cpu_seconds(window):
    fields = Path(f"/proc/{window.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(window):
    pages = int(Path(f"/proc/{window.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(home, minutes):
    with Window(home) as menu:
        time.sleep(3)
        before = cpu_seconds(menu)
        time.sleep(20)
        print(f"idle menu: {(cpu_seconds(menu) - before) / 20:.1%} of a core", flush=True)

    with Server(home) as server, server.bot("--pps", 4), server.bot("--pps", 5), \
            Window(home, "--connect", server.address, "--spectate") as window:
        for minute in range(1, minutes + 1):
            time.sleep(60)
            print(f"minute {minute}: {megabytes(window):.1f} MiB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if len(sys.argv) > 1 else 10)
