import random

import pygame
import pytest

from monorail.controls.bindings import (
    KEY_SETS,
    MAPPED_GAMEPAD,
    Action,
    AxisDirection,
    StickDirection,
)
from monorail.controls.rebinding import FIXED_TABLE, find_conflicts, rebind, to_table

KEYS, PAD = to_table(KEY_SETS), to_table({"pad": MAPPED_GAMEPAD})
A, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START


def test_an_action_with_another_key_only_loses_the_one_that_is_taken():
    after = rebind(KEYS, ("second", Action.SHOOT), pygame.KSCAN_SPACE, FIXED_TABLE)
    assert after["first", Action.JUMP] == (pygame.KSCAN_Z,)
    assert after["second", Action.SHOOT] == (pygame.KSCAN_SPACE,)


def test_pause_never_ends_up_on_the_button_that_chooses():
    after = rebind(PAD, ("pad", Action.JUMP), START, {})
    assert (after["pad", Action.PAUSE], after["pad", Action.CONFIRM]) == ((A,), (START,))


def test_a_stick_with_no_button_to_spare_keeps_what_it_has():
    two_buttons = {("stick", Action.JUMP): (0,), ("stick", Action.PAUSE): ()}
    assert rebind(two_buttons, ("stick", Action.PAUSE), 0, {}) is None


@pytest.mark.parametrize(
    ("table", "fixed", "controls"),
    [
        (KEYS, FIXED_TABLE, range(4, 90)),
        (PAD, {}, [*range(15), *StickDirection, AxisDirection(5, 1)]),
    ],
    ids=["keys", "pad"],
)
def test_no_run_of_changes_leaves_a_conflict_or_an_action_with_nothing(table, fixed, controls):
    rng, made = random.Random(7), 0
    for _ in range(300):
        slot, control = rng.choice(list(table)), rng.choice(controls)
        if after := rebind(table, slot, control, fixed):
            table, made = after, made + 1
            assert control in table[slot]
            assert all(table.values())
            assert not find_conflicts(table | fixed)
    assert made > 250
