"""Two paced bots play over real sockets, through a relay with a 300 ms round trip and jitter.

Usage: /usr/bin/python3 tests/bench/slow_link.py
"""
import json
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from networks import Relay  # noqa: E402
from programs import BIN, Program, Server  # noqa: E402

RULES = json.dumps({"level": 15, "first_to": 99, "countdown": 1})


def main(home):
    with Server(home) as server, Relay(server.port, round_trip=0.3, jitter=0.03) as relay:
        command = [BIN / "rowduel-cli", "bot", "--connect", relay.address, "--room", "slow",
                   "--rules", RULES, "--pps", 5]
        with Program(command) as first, Program(command):
            witness = server.watch("slow")
            rounds = []
            while sum(int(pieces) for pieces, _ in rounds) < 2000:
                witness.read()
                rounds = re.findall(r"(\d+) pieces, (\d+) corrections", first.output())
    print(f"{sum(int(pieces) for pieces, _ in rounds)} pieces in {len(rounds)} rounds, "
          f"{rounds[-1][1]} corrections")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
