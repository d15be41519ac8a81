"""Shows two players who has which keyboard or pad, and its buttons."""

import pygame

from monorail.controls import ButtonLabel, Controls
from monorail.controls.bindings import Action
from monorail.controls.gamepads import Gamepad
from monorail.gfx.fonts import body_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import N_, _
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.hud.button_prompts import LINE_HEIGHT, render_prompt

WIDTH, HEIGHT = 380, 42
COLUMN_WIDTH = 180
HEADINGS = (N_("Player one: {device}"), N_("Player two: {device}"))
CONTROLS_HELP = (N_("{up}{left}{down}{right} move"), N_("{jump} jump   {shoot} shoot"))


def draw_player_devices(
    canvas: pygame.Surface, controls: Controls, middle: int, y: int, clock: int
) -> None:
    for player in range(len(HEADINGS)):
        _draw_player(canvas, controls, player, middle + (player - 1) * COLUMN_WIDTH, y, clock)


def device_name(controls: Controls, player: int) -> str:
    has_pad = [
        any(isinstance(each, Gamepad) for each in devices) for devices in controls.player_devices()
    ]
    if all(has_pad):
        return _("first pad") if player == 0 else _("second pad")
    return _("pad") if has_pad[player] else _("keyboard")


def _draw_player(
    canvas: pygame.Surface, controls: Controls, player: int, x: int, y: int, clock: int
) -> None:
    devices = controls.player_devices()[player]
    device = next((each for each in devices if isinstance(each, Gamepad)), devices[0])

    def label(action: str) -> ButtonLabel:
        bound = device.action_map.get(Action(action))
        return device.label(bound[0]) if bound else controls.label(action)

    sprite_sheet("cameo").draw(canvas, x + 32, y + HEIGHT // 2, "oval")
    sprite_sheet(HERO_SHEETS[player]).draw(
        canvas, x + 33, y + HEIGHT - 4, "idle", clock // 6 + 3 * player
    )
    heading = _(HEADINGS[player]).format(device=device_name(controls, player))
    body_font().draw(canvas, heading, x + 62, y + 2)
    for row, line in enumerate(CONTROLS_HELP):
        canvas.blit(render_prompt(_(line), label, 5), (x + 62, y + 13 + row * (LINE_HEIGHT + 1)))
