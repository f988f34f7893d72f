"""Every language, on the real screens: no text may be cut off, or run into another."""
import itertools

import polib
import pytest

from programs import ROOT, wait_for

WORDS = ROOT / "common/words"
DRILLS = {"stacking": ["flat", "well"], "finesse": ["walls", "tap_back", "turns"],
          "spins": ["spin_double", "spin_roof", "spin_triple"], "digging": ["dig_slow", "dig_fast"],
          "openers": ["tki", "all_clear", "dt_cannon"]}


def texts_in(code):
    """By id. Of a text with plurals, this has only the English."""
    if code == "en":
        return {entry.msgctxt: entry.msgid for entry in polib.pofile(str(WORDS / "en.pot"))}
    po = polib.pofile(str(WORDS / f"{code}.po"))
    return texts_in(po.metadata.get("X-Based-On", "en")) | {
        entry.msgctxt: entry.msgstr for entry in po.translated_entries() if entry.msgstr}


@pytest.fixture(params=sorted(path.stem for path in WORDS.glob("*.po*")))
def words(request):
    return texts_in(request.param) | {"page.language": request.param}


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

    def visit(text_id, title=None):
        window.click(wait_for(lambda: [part for part in window.parts("row", "selected")
                                       if part.text == words[text_id]], window.texts)[0])
        look(title or text_id)

    def back(title):
        window.press("Escape")
        look(title)

    window.part(words["mode.solo"])
    look("")
    for path in (["mode.solo", "menu.more"], ["mode.bot", "menu.more"], ["mode.local"],
                 ["mode.bot", "rivals.all"], ["mode.solo", "practice.title"],
                 ["title.network", "host.more"], ["title.scores"], ["title.help", "title.rules"],
                 ["title.help", "title.controls"], ["title.settings", "settings.handling"],
                 ["title.settings", "settings.display"]):
        for text_id in path:
            visit(text_id)
        for title in reversed(["", *path[:-1]]):
            back(title)

    visit("mode.solo")
    visit("practice.title")
    for drill, lessons in DRILLS.items():
        visit(f"drill.{drill}", f"drill.{lessons[0]}")
        for title in [*lessons[1:], "end"]:
            window.press("Return")
            look(f"drill.{title}")
        back("practice.title")
    visit("free.title")
    window.press("e")
    look("free.edit")
    back("free.title")
    window.press("Escape")
    visit("fumen.open")
    back("free.title")
    visit("card.leave_now", "practice.title")
    back("mode.solo")
    window.press("4")
    window.shows(words["game.playing"].format(1))
    faults.update(faults_on(window, words))
    window.press_until("space", words["result.game_over"])
    visit("details.title")
    visit("card.replay", "replay.title")
    assert not faults


def test_the_pages_speak_it(server, player, words):
    player.open(server.url + "/records", language=f"sw,{words['page.language']}")
    player.until_text("body", words["page.matches"])
