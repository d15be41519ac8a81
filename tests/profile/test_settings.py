from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monorail.audio.mixer import Volumes
from monorail.controls.bindings import Action, AxisDirection, GamepadSettings
from monorail.controls.pads.identity import find_bindings
from monorail.controls.rebinding import FIXED_TABLE, find_conflicts, to_table
from monorail.profile.settings.ini_format import from_bytes, to_text
from monorail.profile.settings.schema import Settings
from monorail.profile.settings.store import SettingsStore
from monorail.rules.assists import Assists
from monorail.shell.screen_settings import ScreenSettings
from monorail.view.accessibility import AccessibilitySettings

SAMPLE = (Path(__file__).parent / "samples" / "settings-1.ini").read_text(encoding="utf-8")
SAMPLE_SETTINGS = from_bytes(SAMPLE.encode()).settings
GUID = "03000000790000000600000010010000"


def launch_with(home, text):
    (home / "settings.ini").write_bytes(text if isinstance(text, bytes) else text.encode())
    return SettingsStore()


def test_the_first_launch_writes_the_defaults(home):
    assert SettingsStore().notices == []
    assert from_bytes((home / "settings.ini").read_bytes()) == (Settings(), [])


def test_a_file_in_format_1_still_opens():
    assert SAMPLE_SETTINGS.screen == ScreenSettings(True, 2, "fill", False, "sepia")
    assert (SAMPLE_SETTINGS.sound, SAMPLE_SETTINGS.pads) == (
        Volumes(40, 80),
        GamepadSettings(50, 30),
    )
    assert SAMPLE_SETTINGS.accessibility == AccessibilitySettings(0, True, False, True)
    assert SAMPLE_SETTINGS.assists == Assists(70, 5, False, 150, True, True)
    jump = SAMPLE_SETTINGS.bindings.keys["first"][Action.JUMP]
    assert jump == (pygame.KSCAN_LSHIFT, pygame.KSCAN_SPACE)
    (pad,) = SAMPLE_SETTINGS.bindings.pads.values()
    assert (pad[Action.SHOOT], pad[Action.REWIND]) == ((AxisDirection(2, 1),), ())
    assert from_bytes(to_text(SAMPLE_SETTINGS).encode()) == (SAMPLE_SETTINGS, [])


def test_a_file_in_format_2_gives_each_pad_of_a_model_its_own_buttons():
    data = (Path(__file__).parent / "samples" / "settings-2.ini").read_bytes()
    settings, warnings = from_bytes(data)
    shoot = [find_bindings(settings.bindings.pads, GUID, n)[Action.SHOOT] for n in (1, 2)]
    assert (shoot, warnings) == ([(AxisDirection(2, 1),), (5,)], [])
    assert (settings.assists.soft_falls, settings.assists.stop_clock) == (True, True)
    assert settings.assists.umbrella
    assert settings.wardrobe.costumes == (("top_hat", "own"), ("own", "barrel"))
    assert from_bytes(to_text(settings).encode()) == (settings, [])


def test_format_1_buttons_still_serve_every_pad_of_the_model_after_a_save(home):
    store = launch_with(home, SAMPLE)
    store.settings.sound = Volumes(10, 80)
    store.save()
    assert "format = 2" in (home / "settings.ini").read_text()
    saved = SettingsStore().settings
    assert saved == replace(SAMPLE_SETTINGS, sound=Volumes(10, 80))
    over_bluetooth = "05000000790000000600000000006800"
    for guid, number in ((GUID, 1), (GUID, 2), (over_bluetooth, 1)):
        found = find_bindings(saved.bindings.pads, guid, number)
        assert found == SAMPLE_SETTINGS.bindings.pads[GUID]
    assert find_bindings(saved.bindings.pads, GUID.replace("0600", "0700"), 1) == {}


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        f"; réglages\n{SAMPLE}".encode("cp1252"),
        SAMPLE.upper().replace("\n", "\n\t").replace(" = ", ": "),
        SAMPLE.replace("= on", "= Yes").replace("= 40", '= "40 %"').replace("= 80", "= 80.0"),
        SAMPLE.replace("dead_zone", "Dead zone").replace("[sound]", ""),
        SAMPLE.replace("= 40", "= \N{FULLWIDTH DIGIT FOUR}\N{FULLWIDTH DIGIT ZERO}"),
    ],
    ids=["notepad", "powershell", "ansi", "capitals", "synonyms", "no section", "japanese"],
)
def test_a_file_means_the_same_however_it_is_typed(home, text):
    store = launch_with(home, text)
    assert (store.settings, store.notices) == (SAMPLE_SETTINGS, [])


@pytest.mark.parametrize(
    "data",
    [
        *(SAMPLE.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32", "utf-32-be")),
        f"# 音楽の設定、\n{SAMPLE}".encode("shift_jis"),
        f"# БЕЛЫЙ\n{SAMPLE}".encode("cp866"),
        f"{SAMPLE}#".encode("utf-8-sig") + b"\x81",
        f"{SAMPLE}#".encode("utf-16") + b"\x1a",
    ],
    ids=["16 le", "16 be", "32", "32 be", "shift_jis", "cp866", "stray byte", "odd length"],
)
def test_no_encoding_or_stray_byte_loses_a_setting(home, data):
    store = launch_with(home, data)
    assert (store.settings, store.notices) == (SAMPLE_SETTINGS, [])


@pytest.mark.parametrize("value", ["loud", "101", "-1", "0.4", "1,000", "", "9" * 5000, '"'])
def test_one_bad_value_resets_only_itself_and_says_so(home, value):
    store = launch_with(home, SAMPLE.replace("music = 40", f"music = {value}"))
    assert store.settings == replace(SAMPLE_SETTINGS, sound=Volumes(effects=80))
    (notice,) = store.notices
    assert "settings.ini, line 14: music must be 0 to 100" in notice


@pytest.mark.parametrize("key", ["banana", "return", "z", "none", "f11"])
def test_a_key_that_is_unknown_or_taken_resets_only_its_own_action(home, key):
    store = launch_with(home, to_text(Settings()).replace("retry = r", f"retry = {key}"))
    (notice,) = store.notices
    assert store.settings == Settings()
    assert "retry" in notice


def test_a_misspelt_name_is_pointed_out(home):
    assert "musik is not a setting" in launch_with(home, SAMPLE + "musik = 3").notices[0]


@pytest.mark.parametrize("damage", [b"", bytes(900), b"\xff\xfe\x00garbage"])
def test_a_damaged_file_is_set_aside_and_the_game_says_so(home, damage):
    store = launch_with(home, damage)
    assert store.settings == Settings()
    assert "set aside" in store.notices[0]
    assert (home / "settings.ini.damaged-1").read_bytes() == damage


def test_a_newer_file_is_left_intact(home):
    newer = SAMPLE.replace("format = 1", "format = 3")
    store = launch_with(home, newer)
    store.settings.sound = Volumes(music=10)
    store.save()
    assert (home / "settings.ini").read_bytes() == newer.encode()
    assert "newer" in store.notices[0]
    assert SettingsStore().settings.sound.music == 10


def test_a_players_comments_last_until_something_is_changed(home):
    launch_with(home, SAMPLE + "# mine").save()
    assert (home / "settings.ini").read_text(encoding="utf-8").endswith("# mine")


@given(st.permutations([line.partition("=")[2] for line in SAMPLE.splitlines()]))
def test_no_jumble_of_values_leaves_an_action_without_a_key_of_its_own(values):
    names = (line.partition("=")[0] for line in SAMPLE.replace("format", "#").splitlines())
    text = "\n".join(n if "[" in n else f"{n}={v}" for n, v in zip(names, values, strict=True))
    keys = to_table(from_bytes(text.encode()).settings.bindings.keys)
    assert all(keys.values())
    assert not find_conflicts(keys | FIXED_TABLE)


def test_a_file_full_of_mistakes_names_the_first_few_and_counts_the_rest(home):
    notices = launch_with(home, SAMPLE + "musik = 3\n" * 8).notices
    assert (len(notices), notices[-1]) == (6, "settings.ini, and 3 more.")


def test_the_saved_file_has_the_sections_that_the_sample_has():
    def headings(text):
        return {line for line in text.splitlines() if line.startswith("[")}

    assert headings(SAMPLE) <= headings(to_text(SAMPLE_SETTINGS))


@pytest.mark.parametrize("control", ["axis3-", "axis12+", "button1", "button12", "left"])
def test_a_pads_control_is_saved_as_it_was_typed(control):
    text = f"[pad {'1' * 32}]\nshoot = {control}\n"
    assert to_text(from_bytes(text.encode()).settings).endswith(text)
