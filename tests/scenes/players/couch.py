"""What two people at one machine do, for the tests of who holds what."""

import pygame

from monorail.rules.buttons import Buttons
from tests.scenes.player import PAD_BUTTONS

A_MOMENT = 8  # ticks: longer than a pad's duplicate lags
XBOX, SONY = 0x045E, 0x054C
ARROWS = {"jump": pygame.KSCAN_Z, "shoot": pygame.KSCAN_X, "down": pygame.KSCAN_DOWN}
WASD = {"jump": pygame.KSCAN_K, "shoot": pygame.KSCAN_J, "down": pygame.KSCAN_S}


def set_button(player, device, name, down):
    """`device` is a virtual pad, or ARROWS or WASD."""
    if isinstance(device, dict):
        (player.devices.press if down else player.devices.release)(device[name])
    else:
        (device.press if down else device.release)(PAD_BUTTONS[name])


def tap(player, device, *names):
    for name in names:
        for down in (True, False):
            set_button(player, device, name, down)
            player.wait(A_MOMENT)


def plug(player, **description):
    """Unlike `devices.plug`, it lets the scene see the tick."""
    pad = player.devices.plug(**description)
    player.wait(2)
    return pad


def join(player, *devices):
    player.open_title()
    player.choose("Two players")
    for device in devices:
        tap(player, device, "jump")


def ride_together(player, one, two):
    """Both join, and start the campaign's first train."""
    join(player, one, two)
    player.choose("Ride")
    player.tap("confirm", "confirm")
    assert heroes_of(player, one, two) == [[0], [1]]


def heroes_of(player, *devices):
    """For each device, the heroes who duck when Down is held on it."""
    result = []
    for device in devices:
        set_button(player, device, "down", True)
        player.wait(A_MOMENT)
        heroes = player.world.heroes
        result.append([n for n, hero in enumerate(heroes) if hero.held & Buttons.DOWN])
        set_button(player, device, "down", False)
        player.wait(A_MOMENT)
    return result
