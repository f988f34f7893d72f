"""Measures the server and the floor in turn. `cost.py soak MINUTES` watches memory instead."""
import contextlib
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from programs import BIN, Server  # noqa: E402

SECONDS = 20


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def resident_kb(pid):
    return int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def late_ticks(server):
    """Those more than a tick late, and all of them."""
    text = server.fetch("/metrics").body.decode()
    on_time, total = (int(re.search(rf'lateness_seconds_bucket{{le="{bound}"}} (\d+)', text)[1])
                      for bound in ("0.0167", r"\+Inf"))
    return total - on_time, total


@contextlib.contextmanager
def real_server():
    with tempfile.TemporaryDirectory() as folder, Server(
            Path(folder), ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS="0") as server:
        yield server


@contextlib.contextmanager
def load(port, seconds, *args):
    """Enters once every match has begun."""
    with subprocess.Popen([BIN / "rowduel-cli", "load", "--connect", f"127.0.0.1:{port}", "--json",
                           "--seconds", str(seconds), *map(str, args)], stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as driver:
        driver.stderr.readline()
        yield driver


def measure(pid, port, *args):
    empty_kb = resident_kb(pid)
    with load(port, SECONDS, *args) as driver:
        before = cpu_seconds(pid)
        time.sleep(SECONDS - 0.05)  # The hang-ups at the end are not play.
        cpu, kb = cpu_seconds(pid) - before, resident_kb(pid) - empty_kb
        report = json.loads(driver.stdout.readline())
    return {**report, "cpu_us": cpu * 1e6 / report["match_seconds"], "core": cpu / SECONDS,
            "kb": kb}


def floor(*args):
    with subprocess.Popen([BIN / "rowduel-floor"], stdout=subprocess.PIPE) as process:
        try:
            return measure(process.pid, int(process.stdout.readline()), *args)
        finally:
            process.kill()


def ours(*args):
    with real_server() as server:
        port = server.http_port if "--web-socket" in args else server.port
        report = measure(server.process.pid, port, *args)
        return {**report, "late": "%d of %d" % late_ticks(server)}


def show(name, run):
    print(f"{name:28} {run['cpu_us']:6.0f} µs/match-s  core {run['core']:4.0%}  "
          f"p50 {run['p50_ms']:.2f} p99 {run['p99_ms']:.2f} ms  "
          f"{run['player_bytes_per_second']} B/s  +{run['kb']} KB  "
          f"late ticks {run.get('late', '-')}  errors {run['errors']}", flush=True)
    return run


def compare(rounds):
    ratios = {"CPU, unpaced": [], "CPU, paced": [], "p99, unpaced": [], "p99, paced": []}
    over_tcp = []
    for _ in range(rounds):
        base = show("floor, 150 matches", floor("--matches", 150))
        for kind, flags in (("unpaced", []), ("paced", ["--paced"])):
            run = show(f"{kind}, 150 matches", ours("--matches", 150, *flags))
            ratios[f"CPU, {kind}"].append(run["cpu_us"] / base["cpu_us"])
            ratios[f"p99, {kind}"].append(run["p99_ms"] / base["p99_ms"])
        web = show("paced, WebSocket", ours("--matches", 150, "--paced", "--web-socket"))
        over_tcp.append(web["cpu_us"] / run["cpu_us"])
    for name, values in ratios.items():
        print(f"{name}: {statistics.median(values):.2f} × the floor's", flush=True)
    print(f"CPU, paced over WebSocket: {statistics.median(over_tcp):.2f} × over TCP", flush=True)


def scale():
    for matches in (100, 1000):
        show(f"unpaced, {matches} matches", ours("--matches", matches))
    for matches in (10, 1000, 1500, 2000):
        show(f"paced, {matches} matches", ours("--matches", matches, "--paced"))
    show("2,000 spectators", ours("--matches", 1, "--spectators", 2000))


def soak(minutes):
    with real_server() as server, load(server.port, 60 * minutes + 2, "--matches", 50, "--paced",
                                       "--churn") as driver:
        for minute in range(1, minutes + 1):
            time.sleep(60)
            print(f"minute {minute}: {resident_kb(server.process.pid)} KB", flush=True)
        print(driver.stdout.readline())


if __name__ == "__main__":
    part, *numbers = sys.argv[1:] or ["all"]
    if part == "soak":
        soak(int(numbers[0]))
    if part in ("all", "compare"):
        compare(int(numbers[0]) if numbers else 3)
    if part in ("all", "scale"):
        scale()
