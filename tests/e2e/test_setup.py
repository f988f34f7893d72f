"""Getting a server built and reachable, and settings as people type them."""
import json
import os
import shutil
import subprocess

import pytest
import yaml

from networks import Lan
from programs import BIN, ROOT, Program, Server, cannot_run, environment, run, wait_for

LOCAL = ["--bind", "127.0.0.1", "--port", 0]


def shell(script, **options):
    return subprocess.run(["bash", "-ec", script], capture_output=True, text=True, check=True,
                          **{"cwd": ROOT, **options}).stdout


def services_of(file):
    return yaml.safe_load((ROOT / "docker" / file).read_text())["services"]


def test_a_checkout_on_windows_keeps_its_line_ends(tmp_path):
    if not (ROOT / ".git").exists():
        cannot_run("this is not a git checkout")
    shell(f"git -c core.autocrlf=true checkout-index --all --prefix='{tmp_path}/'")
    for name in shell("git ls-files").splitlines():
        assert b"\r\n" not in (tmp_path / name).read_bytes() \
            or b"\r\n" in (ROOT / name).read_bytes(), name


@pytest.mark.parametrize("cores, gigabytes, jobs", [(16, 2, 2), (2, 16, 2), (4, 0.4, 1)])
def test_a_build_runs_as_many_compilers_as_fit_in_memory(cores, gigabytes, jobs):
    kilobytes = int(gigabytes * 2**20)
    assert int(shell(f"source cmake/packages.sh; job_count {cores} {kilobytes}")) == jobs
    assert "$(job_count)" in (ROOT / "docker/Dockerfile").read_text()


def test_every_compose_file_builds_the_image_once_and_keeps_the_volume():
    for file in (ROOT / "docker").rglob("compose*.yaml"):
        compose = yaml.safe_load(file.read_text())
        assert sum("build" in service for service in compose["services"].values()) == 1, file
        # A name would rename the volume, and hide its records.
        if file.parent.name == "docker":
            assert "name" not in compose and "data" in compose["volumes"], file


def test_the_readmes_first_docker_command_publishes_its_ports():
    command = next(line for line in (ROOT / "README.md").read_text().splitlines()
                   if "docker compose" in line)
    server = services_of(command.split("-f docker/")[1].split()[0])["rowduel"]
    assert len(server["ports"]) == 2 and "network_mode" not in server


def test_an_announcer_makes_a_server_behind_published_ports_known(stack, tmp_path):
    """The server is on loopback, where it hears no broadcast, as it is in its container."""
    lan = stack.enter_context(Lan())
    host, guest = map(lan.add_host, ("10.74.14.1", "10.74.14.2"))
    settings = {"ROWDUEL_ADDRESS_FILE": str(tmp_path / "addresses"), "ROWDUEL_NAME": "Den",
                "ROWDUEL_HTTP_PORT": "7415", "ROWDUEL_PASSWORD": "open sesame"}
    server = stack.enter_context(Server(tmp_path, ["--bind", "127.0.0.1"], prefix=host, **settings))
    server.says("set ROWDUEL_ADVERTISE")
    stack.enter_context(Program([*host, BIN / "rowduel-server", "announce"],
                                ROWDUEL_DISCOVERY="on", **settings))
    server.says("anyone can watch at http://10.74.14.1:7415/")

    def discover():
        return json.loads(subprocess.run(
            [*guest, BIN / "rowduel-cli", "discover", "--json"], capture_output=True, check=False,
            env=environment(ROWDUEL_DISCOVERY="on")).stdout)["servers"]

    (found,) = wait_for(discover)
    assert (found["name"], found["address"], found["locked"]) == ("Den", "10.74.14.1", True)


def test_a_library_that_is_too_old_stops_the_configure_step(tmp_path):
    old = tmp_path / "old" / "lib" / "cmake" / "fmt"
    old.mkdir(parents=True)
    (old / "fmt-config.cmake").touch()
    (old / "fmt-config-version.cmake").write_text(
        "set(PACKAGE_VERSION 6.1.2)\n"
        "if(NOT PACKAGE_FIND_VERSION)\n  set(PACKAGE_VERSION_COMPATIBLE TRUE)\nendif()\n")
    result = subprocess.run(
        ["cmake", "-S", ROOT, "-B", tmp_path / "build", "-DROWDUEL_GUI=OFF", "-DROWDUEL_TESTS=OFF",
         f"-Dfmt_DIR={old}"], capture_output=True, text=True, check=False)
    words = " ".join(result.stderr.split())
    assert result.returncode != 0 and "Rowduel needs fmt 9" in words and "6.1.2" in words


@pytest.mark.parametrize("program, args", [("rowduel-server", ["health"]),
                                           ("rowduel-cli", ["rooms"])])
def test_a_port_that_is_no_number_is_refused(program, args):
    result = run(program, *args, ROWDUEL_PORT="abc")
    assert result.returncode != 0 and "abc" in result.stderr


@pytest.mark.parametrize("stored, typed", [("sesame ", "sesame"), ("sesame", "\tsesame \u00a0")])
def test_outer_white_space_in_a_password_counts_on_neither_side(stack, tmp_path, stored, typed):
    (tmp_path / "secret").write_text(stored + "\n")
    server = stack.enter_context(Server(tmp_path, [*LOCAL, "--password-file", tmp_path / "secret"]))
    server.client("Ada", {"password": typed}, room="den", password=stored)
    assert server.client("Bo", {"password": stored}, room="den", password=typed).joined["seat"]
    assert server.fetch("/api/rooms?password=%20sesame").status == 200
    assert server.fetch("/api/rooms?password=ses%20ame").status == 401


@pytest.mark.parametrize("flag", ["--password", "--password-file"])
def test_an_empty_flag_is_refused_but_an_empty_variable_is_unset(stack, tmp_path, flag):
    for value in "", " ":
        result = run("rowduel-server", *LOCAL, flag, value)
        assert result.returncode != 0 and f"{flag} is empty" in result.stderr
    variable = "ROWDUEL_" + flag[2:].upper().replace("-", "_")
    assert stack.enter_context(Server(tmp_path, **{variable: ""})).client().token


def test_a_tilde_is_the_home_folder_unless_records_are_in_a_folder_of_that_name(tmp_path):
    home, work = tmp_path / "home", tmp_path / "work"
    for folder in (home, work):
        folder.mkdir()
    (home / "secret").write_text("sesame")
    (home / "rowduel.toml").write_text('password_file = "~/secret"')
    options = {"prefix": ["env", "--chdir", work], "HOME": str(home),
               "ROWDUEL_DATA_DIR": "~/records", "ROWDUEL_CONFIG": "~/rowduel.toml"}
    with Server(tmp_path, **options) as server:
        assert server.api("matches?password=sesame")["matches"] == []
    assert (home / "records/rowduel.sqlite").exists() and os.listdir(work) == []

    (work / "~/records").mkdir(parents=True)
    shutil.copyfile(ROOT / "tests/fixtures/version-1.sqlite", work / "~/records/rowduel.sqlite")
    with Server(tmp_path, **options) as server:
        assert server.api("matches?password=sesame")["matches"] != []


def test_the_pages_port_leads_to_the_game(server):
    maker = server.client("Ada", room="den")
    assert "den" in run("rowduel-cli", "rooms", "--connect", f"127.0.0.1:{server.http_port}").stdout
    maker.close()
