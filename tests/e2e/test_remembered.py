"""The cookie by which a browser outlasts the loss of its local storage, as Safari's does."""
import base64
import json

from browsers import on_a_lan
from programs import Server
from test_play import arrive

ROUTE = "/remember/7415/"


def post(server, origin=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return server.fetch(ROUTE, "POST", {"Origin": origin or server.url, **headers})


def cookies(player):
    """What each cookie holds, by its path."""
    return {cookie["path"]: json.loads(base64.b64decode(cookie["value"]))
            for cookie in player.call("Network.getAllCookies")["cookies"]}


def remembered(player, server):
    return cookies(player).get(f"/remember/{server.http_port}", {})


def first_visit(player, server, name):
    """Returns the key that the browser has made."""
    arrive(player, server.url, name=name)
    player.press("Enter")
    player.shows("Waiting for an opponent")
    player.until(lambda: name in remembered(player, server).get("name", ""))
    return player.evaluate("localStorage['rowduel.key']")


def come_back_without_storage(player, server):
    player.open("about:blank")
    player.call("Storage.clearDataForOrigin", origin=on_a_lan(server.url),
                storageTypes="local_storage")
    player.open(on_a_lan(server.url) + "/play?room=den")


def test_the_cookie_is_private_lasting_and_needs_no_password(stack, tmp_path):
    server = stack.enter_context(Server(tmp_path, ROWDUEL_PASSWORD="fish"))
    kept = post(server, Rowduel_Remember="a2V5+/==")
    assert kept.getheader("Set-Cookie") == (
        "rowduel=a2V5+/==; Max-Age=34560000; HttpOnly; SameSite=Strict")
    behind_tls = post(server, server.url.replace("http", "https"), Rowduel_Remember="a2V5")
    assert behind_tls.getheader("Set-Cookie").endswith("; Secure")
    for sent, text in (("my_rowduel=eA; rowduel=a2V5;other=1", b"a2V5"), ("rowduel=<b>", b""),
                       ("other=1; ;", b""), ("rowduel=" + "A" * 3801, b"")):
        read = post(server, Cookie=sent)
        assert (read.status, read.body, read.getheader("Set-Cookie")) == (200, text, None)
    assert kept.getheader("Cache-Control") == read.getheader("Cache-Control") == "no-store"
    assert "a2V5" not in server.output()


def test_only_the_games_own_page_may_use_the_cookie_and_only_within_bounds(server):
    both = {"Cookie": "rowduel=a2V5", "Rowduel-Remember": "eA"}
    refused = [server.fetch(ROUTE, method, {**both, **origin}) for method, origin in (
        ("GET", {"Origin": server.url}), ("OPTIONS", {"Origin": server.url}), ("POST", {}),
        ("POST", {"Origin": "null"}), ("POST", {"Origin": "http://elsewhere.test"}),
        ("POST", {"Origin": "http://127.0.0.1:1"}))]
    bad = [post(server, Rowduel_Remember=text) for text in ("eA; Path=/", "A" * 3801)]
    assert [each.status for each in refused + bad] == [403] * 6 + [400] * 2
    for each in refused + bad:
        assert each.getheader("Set-Cookie") is None and b"a2V5" not in each.body
    assert post(server, Rowduel_Remember="A" * 3800).status == 200


def test_a_browser_that_loses_its_storage_is_the_same_player(stack, server, player, tmp_path):
    key = first_visit(player, server, "Zoë")
    # Another server on the same host has a cookie of its own.
    other = stack.enter_context(Server(tmp_path / "other"))
    assert first_visit(player, other, "Ida") != key

    come_back_without_storage(player, server)
    assert "Zoë" in json.dumps(server.watch("den").until(lambda state: state["seats"])["seats"],
                               ensure_ascii=False)
    assert player.evaluate("localStorage['rowduel.key']") == key
    assert player.evaluate("document.cookie") == ""
    assert key not in " ".join(player.requests) + server.output()


def test_the_latest_players_are_kept_when_not_all_fit(server, player):
    key = first_visit(player, server, "Zoe")
    crowd = [{"name": f"{number}{'名' * 22}"} for number in range(40)]
    player.open(on_a_lan(server.url) + "/records")
    player.evaluate(f"localStorage['rowduel.players'] = {json.dumps(json.dumps(crowd))}")
    player.evaluate("import('./remembered.js').then((cookie) => cookie.updateCookie())")
    player.until(lambda: "名" in remembered(player, server)["players"])
    kept = json.loads(remembered(player, server)["players"])
    assert 10 < len(kept) < 40 and kept == crowd[:len(kept)]
    assert remembered(player, server)["key"] == key


def test_the_game_starts_if_the_cookie_cannot_be_read_and_does_not_replace_it(server, player):
    key = first_visit(player, server, "Zoe")
    player.call("Network.setBlockedURLs", urls=["*/remember/*"])
    come_back_without_storage(player, server)
    player.until(lambda: player.evaluate("document.activeElement.tagName") == "INPUT")
    player.call("Network.setBlockedURLs", urls=[])
    player.submit("Stranger")
    player.shows("Waiting for an opponent")
    assert player.evaluate("localStorage['rowduel.key']") != key

    player.open(on_a_lan(server.url) + "/play")
    player.until(lambda: player.evaluate("localStorage['rowduel.key']") == key)
    assert remembered(player, server)["key"] == key
