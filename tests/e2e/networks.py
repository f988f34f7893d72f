"""Networks that exist only inside a test."""
import os
import queue
import random
import socket
import subprocess
import threading
import time

from programs import cannot_run


class Lan:
    """Hosts in network namespaces of their own, joined by a bridge, with no way out."""

    def __init__(self):
        self.holders = []
        self.ports = 0
        self.is_root = os.geteuid() == 0

    def __enter__(self):
        self.switch = self.namespace([] if self.is_root else ["unshare", "--map-root-user"])
        self.ip(self.switch, "link add name lan type bridge", "link set lan up")
        return self

    def __exit__(self, *_):
        for holder in self.holders:
            holder.communicate()

    def namespace(self, prefix):
        holder = subprocess.Popen([*prefix, "unshare", "--net", "sh", "-c", "echo ready; cat"],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.holders.append(holder)
        if not holder.stdout.readline():
            cannot_run("this user may not make network namespaces; run the tests as root")
        as_owner = [] if self.is_root else ["--user", "--preserve-credentials"]
        return ["nsenter", "--target", str(holder.pid), "--net", *as_owner]

    def ip(self, host, *commands):
        subprocess.run([*host, "ip", "-batch", "-"], input="\n".join(commands), text=True,
                       check=True, env={"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"})

    def add_host(self, address):
        """Returns the prefix that runs a command on the new host."""
        host = self.namespace(self.switch)
        self.ip(host, "link set lo up")
        self.add_interface(host, address)
        return host

    def add_interface(self, host, address):
        port, own = f"port{self.ports}", f"eth{self.ports}"
        self.ports += 1
        self.ip(self.switch, f"link add {port} type veth peer {own} netns {host[2]}",
                f"link set {port} master lan up")
        self.ip(host, f"address add {address}/24 dev {own}", f"link set {own} up")


class Relay:
    """Passes loopback connections on to a server, late, and can cut them."""

    def __init__(self, port, round_trip=0.0, jitter=0.0):
        self.target = ("127.0.0.1", port)
        self.delay = lambda rng: round_trip / 2 + rng.uniform(0, jitter)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = "127.0.0.1:%d" % self.listener.getsockname()[1]
        self.sockets = []
        self.is_open = threading.Event()
        self.is_open.set()
        self.from_clients = bytearray()

    def __enter__(self):
        self.start(self.accept)
        return self

    def __exit__(self, *_):
        self.sockets.append(self.listener)
        self.cut()

    def cut(self):
        """New connections then wait for `is_open`."""
        self.is_open.clear()
        for each in self.sockets:
            self.quietly(each.shutdown, socket.SHUT_RDWR)

    @staticmethod
    def quietly(work, *args):
        try:
            work(*args)
        except OSError:
            pass

    def start(self, *work):
        threading.Thread(target=self.quietly, args=work, daemon=True).start()

    def accept(self):
        while True:
            near, _ = self.listener.accept()
            self.is_open.wait()
            far = socket.create_connection(self.target)
            self.sockets += [near, far]
            for source, sink, record in ((near, far, self.from_clients), (far, near, bytearray())):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                packets = queue.Queue()
                self.start(self.read, source, packets, record)
                self.start(self.write, sink, packets)

    def read(self, source, packets, record):
        rng = random.Random(1)
        while data := source.recv(65536):
            record += data
            packets.put((time.monotonic() + self.delay(rng), data))
        packets.put((0, b""))

    @staticmethod
    def write(sink, packets):
        for due, data in iter(packets.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
