"""A player gets their name back at a new address: by a code, by a PIN, and from the organiser.

Each relay is a new address for the same server.
"""
import json

from browsers import LAPTOP
from networks import Relay
from programs import run, wait_for
from windows import Window


def admin(server, *args):
    done = run("rowduel-cli", "admin", "--connect", server.address, *args,
               ROWDUEL_DATA_DIR=str(server.data))
    assert done.returncode == 0, done.stderr
    return done.stdout


def players(server):
    return {each["name"]: each["id"]
            for each in json.loads(admin(server, "--json", "players"))["players"]}


def until_seated(server, room, name):
    wait_for(lambda: [name] in [each["players"] for each in server.api("rooms")["rooms"]
                                if each["room"] == room], lambda: server.api("rooms"))


def test_in_a_browser(stack, server, player):
    def come_back(room):
        relay = stack.enter_context(Relay(server.http_port))
        player.open(f"http://{relay.address}/play?room={room}", size=LAPTOP)
        fill_in("Name", "Zoe")
        player.shows("Is this you?")
        player.choose("Yes, I am Zoe")

    def fill_in(field, text):
        player.select(field)
        player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
        player.submit(text)

    def make_code():
        player.choose("Use another device")
        link = player.until(lambda: player.text(".copyable .text"))
        code = player.text("#card .highlight")
        assert link.endswith("/play#" + code) and not player.texts(".qr")
        return code

    player.open(server.url + "/play?room=first", size=LAPTOP)
    fill_in("Name", "Zoe")
    until_seated(server, "first", "Zoe")
    zoe = players(server)
    for label in ("Menu", "Settings", "Your player", "Set a PIN"):
        player.choose(label)
    player.row("New PIN")
    assert player.each("input[type=password]", "e.inputMode") == ["numeric"]
    fill_in("New PIN", "4821")
    fill_in("Once more", "4821")
    player.row("Change the PIN")
    code = make_code()

    come_back("code")
    player.choose("Enter a code")
    fill_in("Code", code)
    until_seated(server, "code", "Zoe")

    come_back("pin")
    fill_in("PIN", "4821")
    until_seated(server, "pin", "Zoe")

    come_back("organiser")
    player.choose("Ask the organiser")
    until_seated(server, "organiser", "Zoe 2")
    admin(server, "approve", "Zoe 2")
    player.until_text("#notices", "You are Zoe again")
    until_seated(server, "organiser", "Zoe")

    for label in ("Menu", "Settings", "Your player"):
        player.choose(label)
    player.row("Change the PIN")
    code = make_code()
    page = f"http://{stack.enter_context(Relay(server.http_port)).address}/play"
    player.open(f"{page}#{code}", size=LAPTOP)
    player.until_text("#page .detail", "You are Zoe.")
    assert player.evaluate("location.href") == page
    assert players(server) == zoe


def test_in_the_window(stack, tmp_path, server):
    def come_back(room):
        relay = stack.enter_context(Relay(server.port))
        return Window(tmp_path, "--connect", relay.address, "--room", room)

    def say_yes(window):
        window.shows("Is this you?")
        window.press("Return")
        window.shows("Sign in as Ada")

    with Window(tmp_path, "--connect", server.address, "--room", "first") as window:
        until_seated(server, "first", "Ada")
        ada = players(server)
        window.choose("Menu")
        window.open("Settings", "Your player", "Set a PIN")
        for field in ("New PIN", "Once more"):
            window.part(field)
            window.type("4821\n")
        window.select("Change the PIN")
        window.open("Use another device")
        window.part("Enter this code")
        code = window.texts()[window.texts().index("Back") - 1]

    with come_back("code") as window:
        say_yes(window)
        window.open("Enter a code")
        window.type(code + "\n")
        until_seated(server, "code", "Ada")

    with come_back("pin") as window:
        say_yes(window)
        window.type("4821\n")
        until_seated(server, "pin", "Ada")

    with come_back("organiser") as window:
        say_yes(window)
        window.choose("Ask the organiser")
        until_seated(server, "organiser", "Ada 2")
        admin(server, "approve", "Ada 2")
        window.part("You are Ada again")
        until_seated(server, "organiser", "Ada")
    assert players(server) == ada
