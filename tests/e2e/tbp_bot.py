"""A small Tetris Bot Protocol bot that shares no code with ours, and misbehaves to order.

usage: tbp_bot.py FOLDER [FAULT]. It leaves its process ids and the types that it heard in FOLDER.
It keeps its own field, so a front end that tells it the wrong thing gets unreachable moves.
"""
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

NORTH = {"I": [(-1, 0), (1, 0), (2, 0)], "O": [(1, 0), (0, 1), (1, 1)],
         "T": [(-1, 0), (1, 0), (0, 1)], "L": [(-1, 0), (1, 0), (1, 1)],
         "J": [(-1, 0), (1, 0), (-1, 1)], "S": [(-1, 0), (0, 1), (1, 1)],
         "Z": [(-1, 1), (0, 1), (1, 0)]}
FACINGS = ["north", "east", "south", "west"]
ESCAPE = "\x1b[2J\x9b31m"


def cells(location):
    shape = [(0, 0), *NORTH[location["type"]]]
    for _ in range(FACINGS.index(location["orientation"])):
        shape = [(y, -x) for x, y in shape]
    return {(location["x"] + x, location["y"] + y) for x, y in shape}


class Game:
    def __init__(self, board, queue, hold, randomizer, **_):
        assert len(board) == 40 and all(len(row) == 10 for row in board)
        self.filled = {(x, y) for y in range(40) for x in range(10) if board[y][x]}
        self.queue, self.hold = queue, hold
        self.bag = randomizer.get("bag_state")

    def deal(self, piece):
        self.queue.append(piece)
        if self.bag is not None:
            self.bag.remove(piece)  # Raises if the front end was wrong about the bag.
            self.bag = self.bag or list(NORTH)

    def fits(self, location):
        return all(0 <= x < 10 and y >= 0 and (x, y) not in self.filled for x, y in cells(location))

    def drops(self):
        top = max((y for _, y in self.filled), default=0) + 3
        for kind in (self.queue[0], self.hold or self.queue[1]):
            for facing in FACINGS:
                for x in range(10):
                    location = {"type": kind, "orientation": facing, "x": x, "y": top}
                    while self.fits({**location, "y": location["y"] - 1}):
                        location["y"] -= 1
                    if self.fits(location):
                        yield location

    def cost(self, location):
        own = cells(location)
        return sum(y + 6 * (y > 0 and (x, y - 1) not in own and (x, y - 1) not in self.filled)
                   for x, y in own)

    def play(self, location):
        current = self.queue.pop(0)
        if location["type"] != current:
            assert location["type"] == (self.hold or self.queue.pop(0))
            self.hold = current
        assert self.fits(location)
        self.filled |= cells(location)
        full = [y for y in range(40) if all((x, y) in self.filled for x in range(10))]
        self.filled = {(x, y - sum(row < y for row in full))
                       for x, y in self.filled if y not in full}


def send(kind, **fields):
    print(json.dumps({"type": kind, **fields}), flush=True)


def suggest(game, fault):
    location = min(game.drops(), key=game.cost)
    if fault == "crash":
        print("out of cheese" + ESCAPE, file=sys.stderr, flush=True)
        os.kill(os.getpid(), signal.SIGKILL)
    elif fault == "stall":
        time.sleep(600)
    elif fault == "rubbish":
        sys.stdout.buffer.write(b"hello\xff" + ESCAPE.encode() + b"\n")
        sys.stdout.flush()
    elif fault == "endless":
        print("x" * 2**21, end="", flush=True)
    elif fault == "chatter":
        while True:
            send("musing")
    elif fault == "speechless":
        send("suggestion", moves=[])
    else:
        location["y"] += {"floating": 5, "huge": 2**40}.get(fault, 0)
        # The first is out of the field, and the spin is mislabelled, as happens with real bots.
        moves = [{"location": each, "spin": "full"} for each in ({**location, "x": -3}, location)]
        send("musing")
        send("suggestion", moves=moves, move_info={"nodes": 1})


def main(folder, fault=None):
    offspring = subprocess.Popen(["sleep", "600"])
    Path(folder, "pids").write_text(f"{os.getpid()} {offspring.pid}")
    send("info", name="Dropper" + ESCAPE, version="1", author="", features=None)
    game, suggestions = None, 0
    for line in sys.stdin:
        message = json.loads(line)
        kind = message["type"]
        with Path(folder, "heard").open("a") as heard:
            print(kind, file=heard)
        if kind == "rules":
            assert message["randomizer"] in ("seven_bag", "uniform", "unknown")
            send("error", reason="unsupported_rules") if fault == "fussy" else send("ready")
        elif kind == "start":
            assert game is None
            game = Game(**message)
        elif kind == "stop":
            game = None
        elif kind == "play":
            game.play(message["move"]["location"])
        elif kind == "new_piece":
            game.deal(message["piece"])
            if game.bag:
                with Path(folder, "heard").open("a") as heard:
                    print("bag_checked", file=heard)
        elif kind == "suggest":
            suggestions += 1
            suggest(game, fault if suggestions >= 3 else None)
        elif kind == "quit":
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
