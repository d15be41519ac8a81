"""A silent film's title card: its border, the rule under its heading, and a portrait's oval."""

import numpy as np

from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.curves import pen_stroke, polar, scroll, spline
from tools.art.drawing.masks import Mask, grown, grown_by, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet

MIDDLE = VIEW_WIDTH // 2


def draw() -> None:
    save_sheet("film_frame", {"frame": [_border()]}, origin=(0, 0))
    save_sheet("film_rule", {"rule": [_rule()]}, origin=(90, 7))
    save_sheet("cameo", {"oval": [_cameo()]}, origin=(25, 26))


def _border() -> Canvas:
    """A quarter, reflected twice, with a winged wheel at its head."""
    quarter = Canvas(MIDDLE, VIEW_HEIGHT // 2)
    _mouldings(quarter)
    corner = _corner()
    quarter.paste(corner, 0, 0)
    card = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    card.tones[:] = np.pad(quarter.tones, ((0, quarter.height), (0, MIDDLE)), mode="symmetric")
    for half, y in ((_winged_wheel(), 2), (_tailpiece(), VIEW_HEIGHT - 48)):
        card.paste(half, MIDDLE - half.width, y)
        card.paste(half.mirrored(), MIDDLE, y)
    return card


def _mouldings(quarter: Canvas) -> None:
    """The border's edge: two rails with sleepers between them, and a thin line inside."""
    depth, along = np.minimum(quarter.x, quarter.y), np.maximum(quarter.x, quarter.y)
    quarter.fill(depth < 28, 0)
    quarter.fill((depth >= 12) & (depth < 24) & ((along + 2) % 8 < 4), 2)
    quarter.fill((depth >= 12) & (depth < 24) & ((along + 2) % 8 < 4) & (depth % 11 == 1), 1)
    for line, tone in ((14, 7), (15, 4), (20, 7), (21, 4), (28, 3), (7, 2)):
        quarter.fill(depth == line, tone)


def _corner() -> Canvas:
    """A wheel, and scrollwork that grows from it along both sides."""
    corner = Canvas(170, 170)
    vine = scroll(corner, [(40, 40), (58, 46), (74, 36), (88, 34)], (88, 46), 1, 1.9)
    vine |= scroll(corner, [(86, 34), (104, 38), (114, 47), (123, 49)], (124, 41), -1, 1.4)
    vine |= pen_stroke(corner, spline([(124, 49), (138, 44), (150, 36), (166, 34)]), 1.3)
    vine |= scroll(corner, [(42, 42), (56, 50), (66, 51)], (66, 58), 1, 1.1)
    for leaf in (
        [(46, 38), (54, 37), (63, 32)],
        [(100, 36), (107, 35), (113, 32)],
        [(134, 46), (142, 47), (150, 44)],
        [(102, 39), (104, 48), (110, 55)],
        [(44, 44), (58, 58), (72, 72)],
    ):
        vine |= pen_stroke(corner, spline(leaf), 1.7)
    vine |= corner.ellipse(77, 77, 2)
    _emboss(corner, vine | vine.T)
    _wheel(corner, 25, 25, 19)
    return corner


def _wheel(canvas: Canvas, x: int, y: int, radius: int) -> None:
    canvas.fill(canvas.ellipse(x, y, radius + 3), 0)
    across, down = canvas.x + 0.5 - x, canvas.y + 0.5 - y
    for spoke in range(6):
        cos, sin = polar((0, 0), 1, 15 + 30 * spoke)
        canvas.fill((abs(across * sin - down * cos) < 0.8) & canvas.ellipse(x, y, radius - 3), 5)
    for size, width, tone in ((radius, 2, 7), (radius - 3, 1.5, 4), (5, 3, 7)):
        canvas.fill(canvas.ellipse(x, y, size) & ~canvas.ellipse(x, y, size - width), tone)
    canvas.fill(canvas.ellipse(x, y, 2), 0)


def _winged_wheel() -> Canvas:
    """Its left half."""
    half = Canvas(120, 60)
    for feather in reversed(range(7)):
        tip = (14 + 11 * feather, 9 + 7.5 * feather - 0.22 * feather**2)
        bend = (74 + 4 * feather, 16 + 4.2 * feather)
        quill = spline([(116, 26 + feather), bend, tip])
        vane = pen_stroke(half, quill, 4.2 - feather / 4)
        half.fill(grown_by(vane, 2) & ~half.drawn | grown(vane), 0)
        half.fill(vane, 7 - feather // 3)
        half.fill(vane & ~shifted(vane, 0, -2), 4)
    _wheel(half, half.width, 28, 22)
    return half


def _tailpiece() -> Canvas:
    """Its left half."""
    half = Canvas(80, 46)
    vine = scroll(half, [(79, 40), (66, 37), (52, 39)], (50, 29), 1, 1.8)
    vine |= scroll(half, [(46, 38), (36, 32), (30, 24), (22, 23)], (22, 30), -1, 1.3)
    star = [polar((79.5, 24), 5 if n % 2 else 12, 36 * n - 90) for n in range(10)]
    vine |= half.polygon(star)
    half.fill(half.box(10, 19, 70, 24), 0)
    _emboss(half, vine)
    return half


def _rule() -> Canvas:
    half = Canvas(90, 14)
    half.fill(half.box(0, 7, 62, 1), 3)
    half.fill(half.box(24, 7, 38, 1), 5)
    half.fill(scroll(half, [(56, 7.5), (66, 8.5), (75, 12)], (76, 7), -1, 0.8), 6)
    half.fill(abs(half.x - 89.5) + abs(half.y - 7) < 5, 7)
    rule = Canvas(180, 14)
    rule.paste(half, 0, 0)
    rule.paste(half.mirrored(), 90, 0)
    return rule


def _cameo() -> Canvas:
    cameo = Canvas(50, 52)
    oval = cameo.ellipse(25, 26, 22, 23)
    cameo.fill(inner_edge(grown_by(oval, 2)), 5)
    cameo.fill(oval, 3)
    cameo.fill(oval & cameo.ellipse(25, 22, 17), 4)
    cameo.fill(oval & (cameo.y >= 43), 2)
    cameo.fill(~grown_by(oval, 2), CLEAR)
    return cameo


def _emboss(canvas: Canvas, ink: Mask) -> None:
    canvas.fill(grown(ink), 0)
    canvas.fill(ink, 6)
    canvas.fill(ink & ~shifted(ink, 0, -1) & shifted(ink, 0, 1), 4)
