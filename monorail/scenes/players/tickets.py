"""Draws each player's seat as a railway ticket, with its device and buttons or how to take it."""

from functools import partial

import pygame

from monorail.controls import ButtonLabel
from monorail.controls.bindings import MENU_ONLY, Action
from monorail.controls.button_labels import UNBOUND
from monorail.controls.device import Device
from monorail.controls.pads.gamepads import Gamepad
from monorail.controls.seats import Seats
from monorail.gfx.fonts import body_font, display_font
from monorail.gfx.sprites import sprite_sheet
from monorail.i18n import N_, _
from monorail.view.actors.heroes import HERO_SHEETS
from monorail.view.hud.button_prompts import render_prompt

TICKET_WIDTH, HEIGHT, GAP = 216, 66, 10
WIDTH = 2 * TICKET_WIDTH + GAP
PORTRAIT_X, TEXT_X, TEXT_WIDTH, ROWS_Y = 33, 72, 136, (27, 43)
FRAME_TICKS, BLINK_TICKS = 6, 30
HEADINGS = (N_("Player one"), N_("Player two"))
# The portrait follows its player's buttons, which shows who has which. The first match is used.
POSES = {
    Action.JUMP: "cheer",
    Action.DOWN: "duck",
    Action.UP: "idle_up",
    Action.LEFT: "run",
    Action.RIGHT: "run",
}


def ticket_boxes(middle: int, top: int) -> list[pygame.Rect]:
    first = pygame.Rect(middle - WIDTH // 2, top, TICKET_WIDTH, HEIGHT)
    return [first, first.move(TICKET_WIDTH + GAP, 0)]


def draw_tickets(canvas: pygame.Surface, seats: Seats, middle: int, top: int, clock: int) -> None:
    for player, box in enumerate(ticket_boxes(middle, top)):
        draw_ticket(canvas, seats, player, box, clock)


def draw_ticket(
    canvas: pygame.Surface, seats: Seats, player: int, box: pygame.Rect, clock: int
) -> None:
    device = seats[player].device
    sprite_sheet("ticket").draw(canvas, box.left, box.top, "taken" if device else "vacant")
    heading = display_font().shorten(_(HEADINGS[player]), TEXT_WIDTH)
    display_font().draw(canvas, heading, box.left + TEXT_X, box.top + 9, 0 if device else 3)
    if device:
        _draw_portrait(canvas, box, player, device, clock)
        _draw_controls(canvas, box, device)
    else:
        _draw_vacancy(canvas, box, seats, player, clock)


def join_label(device: Device) -> ButtonLabel:
    return _label(device, Action.CONFIRM if isinstance(device, Gamepad) else Action.JUMP)


def leave_label(device: Device) -> ButtonLabel:
    return _label(device, Action.BACK if isinstance(device, Gamepad) else Action.SHOOT)


def render_labels(text: str, labels: list[ButtonLabel], tone: int) -> pygame.Surface:
    """`text`, with a few different keys and buttons side by side in place of {buttons}."""
    # A prompt's placeholders are the names of actions, so each label borrows one.
    by_name = dict(zip(("left", "right", "up", "down"), dict.fromkeys(labels), strict=False))
    buttons = " / ".join(f"{{{name}}}" for name in by_name)
    return render_prompt(text.format(buttons=buttons), by_name.__getitem__, tone)


def _label(device: Device, action: str) -> ButtonLabel:
    bound = device.menu_map if action in MENU_ONLY else device.action_map
    controls = bound.get(Action(action))
    return device.label(controls[0]) if controls else ButtonLabel(UNBOUND, is_key=False)


def _draw_portrait(
    canvas: pygame.Surface, box: pygame.Rect, player: int, device: Device, clock: int
) -> None:
    x, facing = box.left + PORTRAIT_X, -1 if Action.LEFT in device.actions else 1
    pose = next((POSES[action] for action in POSES if action in device.actions), "idle")
    sprite_sheet("cameo").draw(canvas, x, box.centery, "oval")
    frame = clock // FRAME_TICKS + 3 * player
    sprite_sheet(HERO_SHEETS[player]).draw(canvas, x + 1, box.centery + 17, pose, frame, facing)


def _draw_controls(canvas: pygame.Surface, box: pygame.Rect, device: Device) -> None:
    labels = partial(_label, device)
    moves = render_prompt(_("{up}{left}{down}{right} move"), labels, 1)
    buttons = render_prompt(_("{jump} jump   {shoot} shoot"), labels, 1)
    if buttons.width > TEXT_WIDTH:  # with long names for its keys
        buttons = render_prompt("{jump} {shoot}", labels, 1)
    icons = sprite_sheet("device_icons")
    if moves.width + icons.width < TEXT_WIDTH:
        icon = "pad" if isinstance(device, Gamepad) else "keys"
        icons.draw(canvas, box.left + TEXT_X + TEXT_WIDTH - icons.width, box.top + 26, icon)
    _draw_rows(canvas, box, moves, buttons)


def _draw_vacancy(
    canvas: pygame.Surface, box: pygame.Rect, seats: Seats, player: int, clock: int
) -> None:
    x, tone = box.left + PORTRAIT_X, 7 if clock // BLINK_TICKS % 2 == 0 else 5
    if seats[player].lost_pad:
        sprite_sheet("vacant_cameo").draw(canvas, x, box.centery, "unplugged", clock // BLINK_TICKS)
    else:
        sprite_sheet("vacant_cameo").draw(canvas, x, box.centery, HERO_SHEETS[player])
    text = body_font().shorten(_vacancy_text(seats, player), TEXT_WIDTH)
    body_font().draw(canvas, text, box.left + TEXT_X, box.top + ROWS_Y[0] + 3, 4)
    labels = [join_label(device) for device in seats.free_devices]
    _draw_rows(canvas, box, None, render_labels(_("Press {buttons}"), labels, tone))


def _vacancy_text(seats: Seats, player: int) -> str:
    if seats.may_be_back(player):
        return _("Which pad is yours?")
    return _("The pad is unplugged.") if seats[player].lost_pad else _("This seat is free.")


def _draw_rows(canvas: pygame.Surface, box: pygame.Rect, *rows: pygame.Surface | None) -> None:
    for row, y in zip(rows, ROWS_Y, strict=True):
        if row:
            canvas.blit(row, (box.left + TEXT_X, box.top + y), (0, 0, TEXT_WIDTH, row.height))
