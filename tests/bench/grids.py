"""Measures what twenty grids' streams add to the players' latency, in turns with and without."""
import json
import statistics

from cost import load, real_server

RUNS, SECONDS = 3, 6


def report(server, grids):
    with load(server.port, SECONDS, "--matches", 16, "--grids", grids) as driver:
        return json.loads(driver.stdout.readline())


with real_server() as server:
    runs = [[report(server, grids) for grids in (0, 20)] for _ in range(RUNS)]
for label, reports in zip(("no grid", "20 grids"), zip(*runs)):
    latencies = [each["p99_ms"] for each in reports]
    print(f"{label}: p99 of 16 matches {statistics.median(latencies):.2f} ms, from {latencies}; "
          f"{reports[0]['spectator_bytes'] / SECONDS / 1000:.0f} KB/s to spectators")
