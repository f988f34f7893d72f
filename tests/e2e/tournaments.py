"""An organiser and entrants that are plain programs."""
import contextlib
import json
import socket
import threading
import time

from programs import merge

SECRET = "open sesame"
# The first to drop a piece loses.
SUDDEN_DEATH = {"first_to": 1, "countdown": 0, "gravity": False,
                "setup": {"rows": [".GGGGGGGGG"] * 19, "pieces": "OO"}}


def organiser(server):
    return server.client("Host", {"admin": SECRET})


def organise(client, kind, **fields):
    client.send(kind, **fields)
    return client.expect("organiser" if kind == "organise" else "tournament")


def key_of(name):
    return {"key": f"the secret key of {name}"}


def entrant(server, tournament, name):
    client = server.client(name, key_of(name))
    organise(client, "tournament_enter", id=tournament)
    return client


class Script(threading.Thread):
    """Comes back with its key after any drop, and loses to those in `loses_to`."""

    def __init__(self, port, name, loses_to):
        super().__init__(daemon=True)
        self.port, self.player, self.loses_to = port, name, loses_to
        self.is_over = False
        self.results = []
        self.connection = socket.socket()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.is_over = True
        with contextlib.suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)

    def send(self, kind, **fields):
        self.connection.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

    def run(self):
        while not self.is_over:
            with contextlib.suppress(OSError, ValueError):
                with socket.create_connection(("127.0.0.1", self.port)) as self.connection:
                    self.play()
            time.sleep(0.1)

    def play(self):
        self.send("hello", protocol=1, name=self.player, **key_of(self.player))
        state = {}
        for seq, message in enumerate(map(json.loads, self.connection.makefile("rb"))):
            if message["type"] == "ping":
                self.send("pong")
            elif message["type"] == "result" and message["scope"] == "match":
                self.results.append(message["match"])
            elif message["type"] == "snapshot":
                state = message["state"]
                self.send("ready")
            elif message["type"] == "patch":
                state = merge(state, message["state"])
                names = {seat["name"] for seat in state["seats"].values()}
                if message["state"].get("phase") == "playing" and names & set(self.loses_to):
                    self.send("input", seq=seq, action="drop")
