from dataclasses import replace

import pygame

from monorail.audio.mixer import Volumes
from monorail.controls.bindings import MAPPED_GAMEPAD, RAW_JOYSTICK, Action
from monorail.profile.settings.schema import SETTING_FIELDS
from monorail.profile.settings.store import SettingsStore

ONE_PAD, OTHER_PAD = "1" * 32, "2" * 32


def change(store, **values):
    for name, value in values.items():
        SETTING_FIELDS[name].set(store.settings, value)
    store.save()


def bind(store, action, key):
    bindings = store.settings.bindings
    first = {**bindings.keys["first"], action: (key,)}
    store.settings.bindings = replace(bindings, keys={**bindings.keys, "first": first})
    store.save()


def save_pads(store, pads):
    store.settings.bindings = replace(store.settings.bindings, pads=pads)
    store.save()


def test_two_copies_keep_each_others_changes_and_the_later_wins_a_tie(home):
    one, other = SettingsStore(), SettingsStore()
    change(one, music=10, shake=10)
    change(other, effects=20, shake=20)
    change(one, tint="rose")
    saved = SettingsStore().settings
    assert (saved.sound, saved.accessibility.shake, saved.screen.tint) == (
        Volumes(10, 20),
        20,
        "rose",
    )


def test_an_edit_made_while_the_game_runs_is_kept(home):
    running, path = SettingsStore(), home / "settings.ini"
    path.write_text(path.read_text().replace("music = 100", "music = 35"))
    change(running, effects=20)
    assert SettingsStore().settings.sound == Volumes(35, 20)


def test_a_file_deleted_while_the_game_runs_is_written_whole_again(home):
    running = SettingsStore()
    change(running, music=10)
    (home / "settings.ini").unlink()
    change(running, effects=20)
    assert SettingsStore().settings.sound == Volumes(10, 20)


def test_keys_merge_action_by_action(home):
    one, other = SettingsStore(), SettingsStore()
    bind(one, Action.JUMP, pygame.KSCAN_V)
    bind(other, Action.SHOOT, pygame.KSCAN_B)
    keys = SettingsStore().settings.bindings.keys["first"]
    assert (keys[Action.JUMP], keys[Action.SHOOT]) == ((pygame.KSCAN_V,), (pygame.KSCAN_B,))


def test_keys_that_would_conflict_are_the_later_copys(home):
    one, other = SettingsStore(), SettingsStore()
    bind(one, Action.JUMP, pygame.KSCAN_V)
    bind(other, Action.SHOOT, pygame.KSCAN_V)
    saved = SettingsStore()
    assert (saved.settings, saved.notices) == (other.settings, [])


def test_each_pad_is_kept_until_its_own_defaults_are_restored(home):
    one, other = SettingsStore(), SettingsStore()
    save_pads(one, {ONE_PAD: MAPPED_GAMEPAD})
    save_pads(other, {OTHER_PAD: RAW_JOYSTICK})
    assert SettingsStore().settings.bindings.pads == {
        ONE_PAD: MAPPED_GAMEPAD,
        OTHER_PAD: RAW_JOYSTICK,
    }
    save_pads(one, {})
    assert SettingsStore().settings.bindings.pads == {OTHER_PAD: RAW_JOYSTICK}
