"""The manual's Docker commands on a real engine, seen from another host. See `./run try docker`."""
import json
import re
import shutil
import subprocess

import pytest

from docker_engine import WITHOUT_NETWORKS, Engine
from networks import Lan
from programs import BIN, ROOT, Program, environment, wait_for

RELEASED = "6e03abf"
HOST, OTHER_ADDRESS = "10.74.14.1", "10.74.14.9"
SHORT = json.dumps({"countdown": 0, "first_to": 1, "height": 8})


class Evening:
    """A host with an engine and a copy of the compose files, and a guest on its LAN."""

    def __init__(self, stack, folder):
        lan = stack.enter_context(Lan())
        self.host, self.guest = map(lan.add_host, (HOST, "10.74.14.2"))
        lan.add_interface(self.host, OTHER_ADDRESS)
        self.engine = stack.enter_context(Engine(prefix=self.host))
        self.checkout = folder / "rowduel"
        shutil.copytree(ROOT / "docker", self.checkout / "docker",
                        ignore=shutil.ignore_patterns(".env"))
        self.file = "docker/compose.lan.yaml"

    def compose(self, *args, **options):
        return self.engine.run("docker-compose", "-f", self.file, *args, cwd=self.checkout,
                               **options)

    def write_env(self, text):
        settings = (self.checkout / self.file).with_name(".env")
        settings.write_text(text)
        settings.chmod(0o600)

    def says(self, text):
        def log():
            return self.compose("logs").stdout.decode()
        wait_for(lambda: text in log(), log)

    def cli(self, *args, **env):
        return subprocess.run([*self.guest, BIN / "rowduel-cli", *args], capture_output=True,
                              text=True, check=False, env=environment(**env))

    def discover(self):
        return json.loads(self.cli("discover", "--json", ROWDUEL_DISCOVERY="on").stdout)["servers"]

    def play_bots(self, room, address=HOST, **env):
        bot = ["bot", "--connect", address, "--room", room, "--matches", "1", "--rules", SHORT]
        wait_for(lambda: self.cli("rooms", "--connect", address, **env).returncode == 0)
        with Program([*self.guest, BIN / "rowduel-cli", *bot, "--name", "Slow", "--pps", 1], **env):
            assert "match " in self.cli(*bot, "--name", "Fast", "--pps", "12", **env).stdout

    def rooms_played(self):
        """Oldest first. It is None while the server does not answer."""
        fetch = "import sys, urllib.request as u; print(u.urlopen(sys.argv[1]).read().decode())"
        answer = subprocess.run(
            [*self.guest, "/usr/bin/python3", "-c", fetch, f"http://{HOST}:7415/api/matches"],
            capture_output=True, check=False, env={"no_proxy": "*"}).stdout
        return answer and [each["room"] for each in reversed(json.loads(answer)["matches"])] or None

    def admin_link(self):
        return self.compose("exec", "-T", "rowduel", "rowduel-server", "admin-link").stdout.decode()


@pytest.fixture(scope="module")
def images():
    with Engine(*WITHOUT_NETWORKS) as engine:
        engine.add_base_images()
        engine.build_commit(RELEASED)
        engine.build("rowduel:new", "--file", ROOT / "docker/Dockerfile", ROOT)


@pytest.fixture
def evening(stack, tmp_path, images):
    evening = Evening(stack, tmp_path)
    evening.engine.run("docker", "tag", "rowduel:new", "rowduel")
    return evening


def test_the_readmes_command_hosts_two_windows_and_a_spectator(evening, open_window):
    evening.write_env("ROWDUEL_NAME=Den\nROWDUEL_RULES=" + SHORT)
    # This namespace cannot reach apt, so the image was built beforehand from the same two paths.
    build = json.loads(evening.compose("config", "--format", "json").stdout)
    assert build["services"]["rowduel"]["build"] == {"context": str(evening.checkout),
                                                     "dockerfile": "docker/Dockerfile"}
    assert b"warning" not in evening.compose("up", "-d").stderr
    (found,) = wait_for(evening.discover)
    assert (found["name"], found["locked"]) == ("Den", False)
    evening.says(f"anyone can play at http://{HOST}:7415/play")

    ada, bo = (open_window("--connect", found["address"], "--name", name, "--ready",
                           prefix=evening.guest) for name in ("Ada", "Bo"))
    fan = open_window("--connect", found["address"], "--spectate", prefix=evening.guest)
    fan.shows("Playing round 1")
    bo.press_until("space", "Ada wins the match")
    for window in (ada, fan):
        window.shows("Ada wins the match")

    wait_for(lambda: b"(healthy)" in evening.compose("ps").stdout)
    assert evening.compose("exec", "-T", "rowduel", "id", "-u").stdout == b"714\n"
    evening.compose("stop")
    evening.says("stopped")


@pytest.mark.parametrize("old_file", ["compose.yaml", "compose.bridge.yaml", "compose.lan.yaml"])
def test_the_changelogs_step_keeps_a_released_volume(evening, old_file):
    evening.file = "docker/released.yaml"
    (evening.checkout / evening.file).write_bytes(
        evening.engine.run("git", "-C", ROOT, "show", f"{RELEASED}:docker/{old_file}").stdout)
    evening.engine.run("docker", "tag", f"rowduel:{RELEASED}", "rowduel")
    evening.compose("up", "-d")
    evening.says("is listening")
    # Today's client does not sign in to that release, so its own bots play.
    bot = ["rowduel", "rowduel-cli", "bot", "--connect", "127.0.0.1", "--room", "before",
           "--matches", "1", "--rules", SHORT]
    evening.compose("exec", "-d", *bot, "--name", "Old", "--pps", "1")
    evening.compose("exec", "-T", *bot, "--name", "Older", "--pps", "12")
    wait_for(lambda: evening.rooms_played() == ["before"])
    secret = evening.admin_link().split("#")[1]

    evening.file = "docker/compose.lan.yaml"
    evening.engine.run("docker", "tag", "rowduel:new", "rowduel")
    evening.compose("up", "-d")
    evening.play_bots("after")
    wait_for(lambda: evening.rooms_played() == ["before", "after"], evening.rooms_played)
    assert evening.admin_link().split("#")[1] == secret


def test_backup_and_restore_are_one_command_each(evening):
    def restore(backup, **options):
        return evening.compose("run", "--rm", "-T", "rowduel", "restore", "-", input=backup,
                               **options)

    evening.compose("up", "-d")
    evening.play_bots("kept")
    wait_for(lambda: evening.rooms_played() == ["kept"])
    link = evening.admin_link()
    backup = evening.compose("run", "--rm", "-T", "rowduel", "backup", "-").stdout
    evening.play_bots("undone")

    refusal = restore(backup[:5000] + b"x" + backup[5001:], check=False)
    assert refusal.returncode != 0 and b"damaged" in refusal.stderr
    wait_for(lambda: evening.rooms_played() == ["kept", "undone"])
    restore(backup)
    wait_for(lambda: evening.rooms_played() == ["kept"])

    # On a new machine there is no volume yet.
    evening.compose("down", "--volumes")
    restore(backup)
    evening.compose("up", "-d")
    evening.play_bots("new")
    wait_for(lambda: evening.rooms_played() == ["kept", "new"])
    assert evening.admin_link() == link


def test_a_password_with_a_dollar_sign_is_that_password_or_a_refusal(evening):
    for password in ("$ecret", "pa$sword"):
        evening.write_env(f"ROWDUEL_PASSWORD={password}\n")
        assert evening.compose("up", "-d", check=False).returncode != 0
        evening.says("Put it in single quotes")
        assert evening.cli("rooms", "--connect", HOST).returncode != 0

    evening.write_env("ROWDUEL_PASSWORD='$ecret'\r\n")
    evening.compose("up", "-d")
    evening.says("the server has a password")
    assert wait_for(evening.discover)[0]["locked"]
    assert "password" in evening.cli("rooms", "--connect", HOST).stderr
    assert evening.cli("rooms", "--connect", HOST, "--password", "$ecret").returncode == 0


def test_a_bind_address_closes_the_others_and_is_the_one_announced(evening):
    evening.write_env(f"ROWDUEL_BIND={OTHER_ADDRESS}\n")
    evening.compose("up", "-d")
    evening.says(f"anyone can play at http://{OTHER_ADDRESS}:7415/play")
    evening.play_bots("den", OTHER_ADDRESS)
    assert evening.cli("rooms", "--connect", HOST).returncode != 0
    assert f"//{HOST}:" not in evening.compose("logs").stdout.decode()
    assert [found["address"] for found in wait_for(evening.discover)] == [OTHER_ADDRESS]


def test_the_container_takes_the_time_zone_for_the_challenge(evening):
    evening.write_env("TZ=Asia/Tokyo\n")
    evening.compose("up", "-d")
    assert evening.compose("exec", "-T", "rowduel", "date", "+%z").stdout.strip() == b"+0900"


def test_the_public_file_serves_a_match_over_tls(evening, tmp_path):
    """For an address in place of a domain, Caddy is its own authority."""
    evening.file = "docker/compose.public.yaml"
    evening.write_env(f"ROWDUEL_DOMAIN={HOST}\n")
    evening.compose("up", "-d")
    root = tmp_path / "root.crt"
    root.write_bytes(wait_for(lambda: evening.compose(
        "exec", "-T", "caddy", "cat", "/data/caddy/pki/authorities/local/root.crt",
        check=False).stdout))
    evening.play_bots("den", f"https://{HOST}", SSL_CERT_FILE=str(root))
    evening.says("joined, from 10.74.14.2")
    assert evening.cli("rooms", "--connect", HOST).returncode != 0
    assert evening.admin_link().startswith(f"https://{HOST}/admin#")


def test_the_clusters_file_spreads_rooms_over_its_servers(evening):
    evening.write_env("ROWDUEL_PASSWORD=secret\n")
    evening.file = "docker/cluster/compose.yaml"
    assert evening.compose("up", "-d", check=False).returncode != 0
    evening.says("the cluster reads docker/cluster/.env")
    evening.write_env("ROWDUEL_PASSWORD=$ecret\n")
    assert evening.compose("up", "-d", check=False).returncode != 0
    evening.write_env(f"ROWDUEL_ADVERTISE={HOST}\n")
    evening.compose("up", "-d")
    rooms = iter(range(100))

    def servers_used():
        evening.play_bots(f"room {next(rooms)}")
        return set(re.findall(r"([a-z]+)-1 .* joined", evening.compose("logs").stdout.decode()))
    wait_for(lambda: len(servers_used()) > 1)
