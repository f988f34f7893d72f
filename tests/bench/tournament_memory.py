"""The real server's memory with the largest tournaments, and with readers that never read."""
import contextlib
import re
import socket
import subprocess
import tempfile
from pathlib import Path

from cost import BIN, Server

UNREAD = 60


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as stack:
    subprocess.run([BIN / "rowduel-tournament-bench", Path(name) / "server"], check=True)
    server = stack.enter_context(Server(Path(name), ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS="0"))
    # A hello is answered only after the tournaments have been read.
    server.client("Witness", {"key": "the secret key of Witness"})
    ids = [each["id"] for each in server.api("tournaments?limit=100")["tournaments"]]
    print(f"{len(ids)} round robins of 256, nearly played out: {peak_megabytes(server):.0f} MB")

    size = len(server.fetch(f"/api/tournaments/{ids[0]}").body)
    readers = [stack.enter_context(socket.create_connection(("127.0.0.1", server.http_port), 60))
               for _ in range(UNREAD)]
    for number, reader in enumerate(readers):
        path = f"/api/tournaments/{ids[number % len(ids)]}"
        reader.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    statuses = {reader.recv(12, socket.MSG_PEEK) for reader in readers}
    assert statuses == {b"HTTP/1.1 200", b"HTTP/1.1 503"}, statuses
    print(f"and {UNREAD} unread files of {size / 1e6:.1f} MB: {peak_megabytes(server):.0f} MB")
