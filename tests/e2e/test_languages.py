"""Every language, on the real screens: no text may be cut off, or run into another."""
import itertools

import pytest

from programs import ROOT, wait_for

CATALOGUES = sorted((ROOT / "common/words").glob("*.txt"))
SMALL_PHONE = (320, 568)


@pytest.fixture(params=CATALOGUES, ids=lambda file: file.stem)
def words(request):
    lines = request.param.read_text().splitlines()
    return dict(line.split(" = ", 1) for line in lines if " = " in line and line[0] != "#")


def faults_on(window, words):
    texts, panels = window.parts("text"), window.parts("panel")
    whole = set(words.values())
    faults = [f"cut off: {part.text}" for part in texts
              if part.text.endswith("…") and part.text not in whole]
    faults += [f"off the screen: {part.text}" for part in texts
               if part.x < 0 or part.x + part.width > 1280 or part.y + part.height > 720]
    # A card lies over the boards and their texts.
    if not (panels and window.parts("well")):
        faults += [f"{a.text} runs into {b.text}" for a, b in itertools.combinations(texts, 2)
                   if a.overlaps(b)]
    return faults


def test_the_windows_texts_fit(open_window, words):
    window = open_window(LANGUAGE=words["page.language"], ROWDUEL_DISCOVERY="off")
    faults = set()

    def look(title):
        window.shows(words[title] if title else "")
        faults.update(faults_on(window, words))

    def visit(key, title=None):
        window.click(wait_for(lambda: [part for part in window.parts("row", "selected")
                                       if part.text == words[key]], window.texts)[0])
        look(title or key)

    def back(title):
        window.press("Escape")
        look(title)

    window.part(words["mode.solo"])
    look("")
    for path in (["mode.solo", "menu.more"], ["mode.bot", "menu.more"], ["mode.local"],
                 ["title.network", "host.more"], ["title.scores"], ["title.help", "title.rules"],
                 ["title.help", "title.controls"], ["title.settings", "settings.handling"],
                 ["title.settings", "settings.display"]):
        for key in path:
            visit(key)
        for title in reversed(["", *path[:-1]]):
            back(title)

    visit("mode.solo")
    visit("free.title")
    window.press("e")
    look("free.edit")
    back("free.title")
    window.press("Escape")
    visit("fumen.open")
    back("free.title")
    visit("card.leave_now", "mode.solo")
    window.press("4")
    window.shows(words["game.playing"].format(1))
    faults.update(faults_on(window, words))
    window.press_until("space", words["result.game_over"])
    visit("card.replay", "replay.title")
    assert not faults


def test_the_pages_speak_it_and_fit_a_small_phone(server, player, words):
    language = words["page.language"]
    player.open(server.url + "/records", size=SMALL_PHONE, language=f"fr,{language}")
    player.until_text("body", words["page.matches"])
    assert player.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]

    player.evaluate("localStorage['rowduel.name'] = 'W'.repeat(24)")
    for row in range(1, 7):
        player.open(server.url + "/play", size=SMALL_PHONE, touch=True, language=language)
        player.row(words["mode.solo"])
        player.click(f".row:nth-last-child({row})")
        player.until(lambda: player.text(".heading"))
        assert player.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0], row
