"""How the game and its texts reach a browser, and how the browser keeps them."""
import gzip
import hashlib
import json
import re

from browsers import on_a_lan
from programs import BIN, Server

EMPTY_MODULE = b"\0asm\1\0\0\0"
# With this, `shares` lists how full the progress bar has been while it was on show.
FOLLOW_PROGRESS = """window.shares = [];
new MutationObserver(() => {
  const bar = document.querySelector("#loading:not([hidden]) progress");
  if (bar) shares.push(bar.position);
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""


def open_game(player, server, **view):
    player.open(on_a_lan(server.url) + "/play", **view)
    player.until(lambda: player.texts(".row"))


def bytes_of_wasm_sent(player):
    """As the browser counts them, with the headers."""
    return player.until(lambda: player.evaluate("""performance.getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".wasm")).map((entry) => entry.transferSize)"""))[0]


def other_release(folder):
    """A copy of the server in which game.wasm is an empty module, and all else is the same."""
    def packed(name, data):
        return f"{name} {hashlib.sha256(data).hexdigest()[:16]} {len(data):09}\n".encode() + data

    program = (BIN / "rowduel-server").read_bytes()
    old = re.search(rb"game\.wasm\.gz \w{16} (\d+)\n", program)
    end = old.end() + int(old[1])
    new = packed("game.wasm.gz", gzip.compress(EMPTY_MODULE))
    new += packed("padding", bytes(end - old.start() - len(new) - len(packed("padding", b""))))
    path = folder / "other-release"
    path.write_bytes(program[:old.start()] + new + program[end:])
    path.chmod(0o755)
    return path


def test_a_files_etag_follows_its_bytes_and_a_page_is_never_kept(server):
    script = server.fetch("/words.js")
    etag = script.getheader("ETag")
    assert etag == f'"{hashlib.sha256(script.body).hexdigest()[:16]}"'
    assert int(script.getheader("Rowduel-Size")) == len(gzip.decompress(script.body))
    again = server.fetch("/words.js", headers={"If-None-Match": f'"other", W/{etag}'})
    assert (again.status, again.body) == (304, b"")
    assert server.fetch("/words.js", headers={"If-None-Match": '"other"'}).body == script.body
    assert server.fetch("/?password=fish").getheader("Cache-Control") == "no-store"
    assert server.fetch("/admin.html").status == server.fetch("/words.js.gz").status == 404


def test_the_first_visit_shows_progress_and_the_second_downloads_nothing(server, player):
    size = len(server.fetch("/game.wasm").body)
    player.call("Page.addScriptToEvaluateOnNewDocument", source=FOLLOW_PROGRESS)
    player.call("Network.emulateNetworkConditions", offline=False, latency=0,
                downloadThroughput=size / 2, uploadThroughput=-1)
    open_game(player, server)
    shares = player.evaluate("shares")
    assert shares == sorted(shares) and 0 < shares[0] < 1 and shares[-1] == 1
    assert bytes_of_wasm_sent(player) > size

    open_game(player, server)
    assert bytes_of_wasm_sent(player) < 1000


def test_an_upgrade_replaces_the_game_that_the_browser_kept(tmp_path, player):
    in_place_of_ours = ["sh", "-c", 'shift; exec "$0" "$@"', other_release(tmp_path)]
    with Server(tmp_path / "old", prefix=in_place_of_ours) as old:
        player.open(on_a_lan(old.url) + "/play")
        player.until_text("#unfit", "could not start")
    with Server(tmp_path / "new", ROWDUEL_HTTP_PORT=str(old.http_port)) as new:
        open_game(player, new)
        assert bytes_of_wasm_sent(player) > len(new.fetch("/game.wasm").body)


def test_a_stored_language_outranks_the_browsers_and_another_arrives_later(server, player):
    player.call("Page.addScriptToEvaluateOnNewDocument", source="delete window.XMLHttpRequest")
    open_game(player, server, language="sw,pt-PT")
    player.row("Opções")
    player.evaluate(f"localStorage['rowduel.settings'] = '{json.dumps({'language': 'fr'})}';"
                    "localStorage['rowduel.name'] = 'Ada'")
    open_game(player, server, language="sw,pt-PT")
    player.choose("Réglages")
    player.select("Langue")

    # With the network down, the language before stays.
    player.call("Network.setBlockedURLs", urls=["*texts-ja*"])
    player.press("ArrowRight")
    player.until(lambda: [url for url in player.requests if "texts-ja" in url])
    player.shows("Réglages")
    player.press("ArrowRight")
    player.shows("설정")
    assert player.evaluate("document.documentElement.lang") == "ko"
    player.call("Network.setBlockedURLs", urls=[])
    player.press("ArrowLeft")
    player.shows("設定")


def test_the_lists_count_in_the_browsers_language(server, page):
    page.open(server.url + "/records", language="sw,es-MX")
    assert page.evaluate("""import("./words.js").then(({ say }) => [
        say("tv.entrants", 1), say("tv.entrants", 201), say("result.lines", 1, 40)])""") == [
        "1 jugador", "201 jugadores", "1 de 40 líneas"]
