"""Tells two players who has which device."""

import pygame

from monorail.controls import ButtonLabel, Controls
from monorail.controls.bindings import Action
from monorail.controls.gamepads import Gamepad
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.hud.button_prompts import LINE_HEIGHT, render_prompt

WIDTH, HEIGHT = 380, 42
PITCH = 180
NAMES = ("Player one", "Player two")
KEYS = ("{up}{left}{down}{right} move", "{jump} jump   {shoot} shoot")


def draw_seats(canvas: pygame.Surface, controls: Controls, middle: int, y: int, clock: int) -> None:
    for player in range(len(NAMES)):
        _draw_seat(canvas, controls, player, middle + (player - 1) * PITCH, y, clock)


def device_of(controls: Controls, player: int) -> str:
    has_a_pad = [
        any(isinstance(each, Gamepad) for each in seat) for seat in controls.player_devices()
    ]
    if all(has_a_pad):
        return ("first pad", "second pad")[player]
    return "pad" if has_a_pad[player] else "keyboard"


def _draw_seat(
    canvas: pygame.Surface, controls: Controls, player: int, x: int, y: int, clock: int
) -> None:
    seat = controls.player_devices()[player]
    device = next((each for each in seat if isinstance(each, Gamepad)), seat[0])

    def label(action: str) -> ButtonLabel:
        bound = device.action_map.get(Action(action))
        return device.label(bound[0]) if bound else controls.label(action)

    sprite_sheet("cameo").draw(canvas, x + 32, y + HEIGHT // 2, "oval")
    sprite_sheet(HERO_SHEETS[player]).draw(
        canvas, x + 33, y + HEIGHT - 4, "idle", clock // 6 + 3 * player
    )
    body_font().draw(canvas, f"{NAMES[player]}: {device_of(controls, player)}", x + 62, y + 2)
    for row, keys in enumerate(KEYS):
        canvas.blit(render_prompt(keys, label, 5), (x + 62, y + 13 + row * (LINE_HEIGHT + 1)))
