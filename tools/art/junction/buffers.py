"""The buffers at the end of a branch, the piers under it, and what flies when a car meets them."""

from monorail.view.track.trestle import BAY, STOREY
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import fill_outlined, star, towards
from tools.art.drawing.smoke import paint_ball
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.drawing.text import ROMAN, text_mask

_SIZE = 96
_MIDDLE = _SIZE // 2


def _stop() -> Canvas:
    c = Canvas(_SIZE, _SIZE)
    fill_outlined(c, c.line((24, 52), (76, 94), width=9) | c.box(18, 48, 11, 48), 1)
    fill_outlined(c, c.box(4, 66, 12, 6), 4)
    fill_outlined(c, c.box(1, 60, 4, 18), 5)
    beam = c.box(13, 56, 20, 26)
    fill_outlined(c, beam, 7)
    c.fill(beam & ((c.x + c.y) // 6 % 2 == 0), 0)
    fill_outlined(c, c.box(22, 36, 3, 12), 2)
    fill_outlined(c, c.ellipse(23.5, 20, 19), 7)
    c.fill(c.ellipse(23.5, 20, 17), 0)
    c.fill(text_mask(c, "STOP", 24, 17, alphabet=ROMAN), 7)
    return c


def _pier(has_capital: bool) -> Canvas:
    c = Canvas(_SIZE, _SIZE)
    for across, tone in enumerate((3, 4, 3, 3, 3)):
        c.rect(_MIDDLE - 2 + across, 0, 1, _SIZE, tone)
    if has_capital:
        for side in (-1, 1):
            ring = c.ellipse(_MIDDLE + side * 32, 40, 32) & ~c.ellipse(
                _MIDDLE + side * 32, 41, 29, 30
            )
            c.fill(ring & (c.y < 40) & (abs(c.x - _MIDDLE) < 32), 2)
        c.rect(_MIDDLE - 6, 40, 12, 3, 2)
    return c


def _deck() -> Canvas:
    """A plate girder. Its rail is grey, since nobody can stand on it."""
    c = Canvas(BAY, STOREY)
    for y, tone in enumerate("5300120111111110"):
        c.rect(0, y, BAY, 1, int(tone))
    c.fill(c.box(0, 7, BAY, 8) & (c.x % 32 < 2), 2)
    c.fill((c.y == 13) & (c.x % 32 > 6) & (c.x % 32 < 28), 2)
    return c


def _impact(frame: int) -> Canvas:
    c, reach = Canvas(_SIZE, _SIZE), (30, 44, 46, 40)[frame]
    rays = [(degrees + 9, reach * (1 - degrees % 60 / 100)) for degrees in range(0, 360, 30)]
    shape = star(c, (_MIDDLE, 52), rays, 9 - frame)
    fill_outlined(c, shape & ~c.ellipse(_MIDDLE, 52, (0.1, 0.1, 18, 28)[frame]))
    return c


def _wheel(frame: int) -> Canvas:
    c, hub = Canvas(_SIZE, _SIZE), (_MIDDLE, _SIZE - 10)
    c.fill(c.ellipse(*hub, 9) & ~c.ellipse(*hub, 6.5), 0)
    for spoke in range(6):
        c.fill(c.line(hub, towards(hub, spoke * 60 - frame * 20, 7)), 0)
    return c


def _dust(frame: int) -> Canvas:
    c = Canvas(_SIZE, _SIZE)
    paint_ball(c, (_MIDDLE, 60), (18, 27, 32, 33, 29, 22, 14, 7)[frame], (3, 4, 5), frame * 9)
    return c


def draw() -> None:
    rows = {
        "stop": [_stop(), _stop().recoloured({0: 3, 1: 3, 2: 4, 7: 5})],
        "pier": [_pier(True), _pier(False)],
        "distant_pier": [_pier(each).recoloured({2: 4, 3: 4}) for each in (True, False)],
        "impact": [_impact(frame) for frame in range(4)],
        "wheel": [_wheel(frame) for frame in range(3)],
        "dust": [_dust(frame) for frame in range(8)],
    }
    save_sheet("buffers", rows, (_MIDDLE, _SIZE))
    decks = {"deck": [_deck()], "distant_deck": [_deck().recoloured({0: 4, 1: 4, 2: 4, 3: 4})]}
    save_sheet("branch", decks, (0, 0))
