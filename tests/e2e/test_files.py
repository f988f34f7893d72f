"""The settings file, skins, language and sound, in the real window."""
import json

import pytest
from PIL import Image

from programs import wait_for

STILL = json.dumps({"countdown": 0, "gravity": False, "setup": {"pieces": "OO"}})


@pytest.fixture
def settings(tmp_path):
    path = tmp_path / "config" / "rowduel" / "settings.toml"
    path.parent.mkdir(parents=True)
    return path


def play_here(open_window, **options):
    window = open_window("--local", "--ready", "--rules", STILL, **options)
    window.shows("Playing round 1")
    return window


def test_a_bad_value_is_reported_and_a_change_keeps_the_rest(settings, open_window):
    text = "\ufeff# Mine.\r\n[Sound]\r\nVolume = 900 # loud\r\n".encode()
    settings.write_bytes(text)
    window = open_window()
    window.open("Settings")
    assert f'{settings}, line 3: "sound.volume"' in window.output()
    assert settings.read_bytes() == text

    window.choose("Language", "Left")
    window.shows("設定")
    assert settings.read_bytes() == text.replace(b"[Sound]", b'language = "zh-TW"\r\n[Sound]')


def test_the_locale_chooses_the_language(open_window):
    window = open_window(LANG="zh_CN.UTF-8")
    window.press("1")
    window.shows("单人游戏")


def test_a_rebound_key_works_in_the_next_run(settings, open_window):
    menu = open_window()
    menu.open("Settings", "Controls")
    menu.choose("Keys for", "Right")
    menu.choose("Hard drop", "Return j")
    wait_for(lambda: settings.exists() and 'hard_drop = ["J"]' in settings.read_text())
    window = play_here(open_window)
    window.press("space a j")
    wait_for(lambda: window.rows("left", 1) == ["...##....."])


def test_a_skin_replaces_what_it_has_and_names_what_is_broken(settings, open_window):
    skin = settings.parent / "skins" / "mine"
    skin.mkdir(parents=True)
    Image.new("RGB", (64, 8), (200, 200, 200)).save(skin / "Tiles.PNG", "PNG")
    Image.new("RGB", (9, 9), (0, 99, 0)).save(skin / "background.png")
    Image.new("RGB", (9, 9), (99, 0, 0)).save(skin / "pause.png")
    (skin / "game_over.png").write_text("not a picture")
    settings.write_text('[display]\nskin = "mine"\n')

    window = play_here(open_window)
    assert "game_over.png is not a PNG" in window.output()
    window.press("space")
    wait_for(lambda: window.rows("left", 1) == ["....GG...."])
    assert window.picture().getpixel((5, 300)) == (0, 99, 0)
    window.press("p")
    wait_for(lambda: window.picture().getpixel((5, 300)) == (99, 0, 0))


def test_the_window_follows_its_size_and_f11(settings, open_window):
    window = open_window(size=(1600, 900))
    window.xdotool("windowsize", window.id, 800, 600, "windowmove", window.id, 10, 4)
    wait_for(lambda: abs(window.part("New here", "selected").width - 1020 * 800 / 1080) < 2)
    before = window.geometry()
    window.press("F11")
    wait_for(lambda: window.picture().getpixel((1590, 890)) != (0, 0, 0))
    assert "fullscreen = true" in settings.read_text()

    window.focus()
    window.press("F11")
    wait_for(lambda: "fullscreen = false" in settings.read_text())
    wait_for(lambda: window.find() and window.geometry() == before, window.geometry)


def test_sound_reaches_the_device_and_no_device_is_no_trouble(tmp_path, open_window):
    """SFML 2 plays through OpenAL, and SFML 3 through ALSA. Each is told to write a file."""
    recording = tmp_path / "sound.wav"
    alsa = tmp_path / "alsa.conf"
    alsa.write_text('pcm.!default { type file; slave.pcm { type null }; file "%s"; '
                    'hint { show on; description "File" } }' % recording)
    config = tmp_path / "alsoft.conf"
    config.write_text(f"[general]\nsample-type = int16\ndither = false\n[wave]\nfile = {recording}")
    window = play_here(open_window, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(config),
                       ALSA_CONFIG_PATH=str(alsa))
    window.press("space")
    wait_for(lambda: recording.exists() and len(set(recording.read_bytes()[100:])) > 100)
    window.kill()

    quiet = play_here(open_window, ALSOFT_DRIVERS="none")
    quiet.press("space")
    wait_for(lambda: quiet.rows("left", 1) == ["....##...."])
    assert quiet.output() == ""
