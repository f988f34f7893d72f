"""A server's password on its pages: asked for once, and then shown nowhere."""
import json
import re
import subprocess

import pytest

from programs import ROOT, Server, environment, wait_for
from test_page import duel
from tournaments import SECRET, organise, organiser

PASSWORD = "fish (1), 鱼"


@pytest.fixture
def server(stack, tmp_path):
    return stack.enter_context(
        Server(tmp_path, ROWDUEL_PASSWORD=PASSWORD, ROWDUEL_ADMIN_PASSWORD=SECRET))


def sign_in(page, link):
    page.open(link)
    page.until_text("#notice", "This server needs a password.")
    page.submit(PASSWORD)


def mistype_until_made_to_wait(server):
    wait_for(lambda: server.fetch("/api/rooms?password=typo").status == 429)


def test_the_log_says_whether_there_is_a_password(server, tmp_path):
    assert "has a password" in server.output() and "anyone can" not in server.output()
    with Server(tmp_path / "open") as open_server:
        assert "has no password" in open_server.output()


@pytest.mark.usefixtures("browser_game")
def test_a_typed_password_is_in_no_link_and_no_request(server, page):
    players = duel(server, hello={"password": PASSWORD})
    sign_in(page, server.url)
    page.until_text("#rooms", "den")
    links = page.each("a, img", "e.href || e.src")
    page.click("#rooms li a.room")
    page.until(lambda: page.evaluate("location.search") == "?room=den")
    page.until(lambda: page.texts(".name") == ["Ada", "Bo"])
    assert len(players) == 2 and any("/api/watch" in link for link in page.requests)
    assert not [link for link in links + page.requests if re.search("fish|[?&]pass", link)]


@pytest.mark.usefixtures("browser_game")
def test_a_links_passwords_leave_the_address_bar_and_outlast_a_reload(server, page):
    maker = server.client("Ada", {"password": PASSWORD}, room="den", password="lair")
    page.open(f"{server.url}/?room=den&password={PASSWORD}&room_password=lair")
    for _ in range(2):
        page.until_text("#room", maker.joined["room"])
        assert page.evaluate("location.search") == "?room=den"
        page.reload()
    assert not [link for link in page.requests[1:] if "lair" in link or "fish" in link]


def test_others_typos_do_not_stop_a_page_that_is_signed_in(server, page):
    sign_in(page, server.url)
    page.until_text("#ratings", "Nobody")
    maker = server.client("Ada", {"password": PASSWORD})
    mistype_until_made_to_wait(server)
    assert int(server.fetch("/api/rooms?password=typo").headers["Retry-After"]) > 0
    maker.join(room="den")
    page.reload()
    page.until(lambda: mistype_until_made_to_wait(server) or "den" in page.text("#rooms"))


@pytest.mark.parametrize("path, selector, text", [
    ("/", "#ratings", "Nobody"), ("/player?id=nobody", "#notice", "no such player")])
def test_a_page_that_is_told_to_wait_tries_again_by_itself(server, page, path, selector, text):
    page.open(server.url + path)
    page.until_text("#notice", "This server needs a password.")
    mistype_until_made_to_wait(server)
    page.submit(PASSWORD)
    page.until_text(selector, text)


def test_a_tournaments_page_asks_for_it_and_its_files_can_be_saved(server, page, tmp_path):
    cup = organise(organiser(server), "tournament_create", name="Cup", format="single")["id"]
    page.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    sign_in(page, f"{server.url}/tournament?id={cup}")
    page.until_text("h1", "Cup")
    page.click(".exports a")
    page.until(lambda: len([*tmp_path.glob("*.csv"), *tmp_path.glob("*.json")]) == 3)
    assert json.loads((tmp_path / f"{cup}.json").read_text())["name"] == "Cup"


@pytest.mark.parametrize("line, is_refused", [
    ("ROWDUEL_PASSWORD=$ecret", True), ("ROWDUEL_PASSWORD=pa$$word", True),
    ('ROWDUEL_ADMIN_PASSWORD = "a$b"', True), ("\ufeffexport ROWDUEL_PASSWORD=a$\r", True),
    ("ROWDUEL_PASSWORD=we are #1", True), ('ROWDUEL_PASSWORD="a\\nb"', True),
    ("ROWDUEL_PASSWORD='$ecret #1'", False), ("ROWDUEL_PASSWORD= '$ecret' # ours\r", False),
    ('ROWDUEL_PASSWORD="we are #1"', False), ("ROWDUEL_PASSWORD=no#1", False),
    ("# ROWDUEL_PASSWORD=$ecret", False), ("ROWDUEL_NAME=$USER", False), ("", False)])
def test_a_password_that_compose_would_change_is_refused(tmp_path, line, is_refused):
    (tmp_path / ".env").write_text(line + "\n")
    result = subprocess.run(["sh", ROOT / "docker/check-env", tmp_path / ".env"],
                            capture_output=True, text=True, check=False)
    assert (result.returncode, "line 1" in result.stderr) == (is_refused, is_refused)


@pytest.mark.parametrize("line, given, is_refused", [
    ("ROWDUEL_PASSWORD=secret", "", True), ("ROWDUEL_PASSWORD=secret", "secret", False),
    ("ROWDUEL_PASSWORD=\r", "", False), ("ROWDUEL_NAME=Den", "", False)])
def test_the_cluster_refuses_to_miss_a_password_in_the_other_file(
        tmp_path, line, given, is_refused):
    (tmp_path / "other").write_text(line + "\n")
    result = subprocess.run(
        ["sh", ROOT / "docker/check-env", tmp_path / ".env", tmp_path / "other"],
        env=environment(ROWDUEL_PASSWORD=given), capture_output=True, text=True, check=False)
    assert (result.returncode, "cluster/.env" in result.stderr) == (is_refused, is_refused)
