"""The gantry and the pylon, which each sweep one side of the rail, and a wheel's hub."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import Mask, grown, shifted
from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.scenery.common.timber import lantern, warning_stripes

WIDTH, HEIGHT = 112, 96
MIDDLE = WIDTH // 2
BAND = 16, 24  # one chevron of the warning
HUB = 40


def _iron(c: Canvas, shape: Mask) -> None:
    c.fill(grown(shape), 0)
    c.fill(shape, 1)
    c.fill(shape & ~shifted(shape, -1, 1), 3)


def _shaft(half: int) -> Canvas:
    """It tiles, up and down."""
    c = Canvas(WIDTH, HEIGHT)
    left, right = MIDDLE - half, MIDDLE + half - 6
    for top in range(0, HEIGHT, 32):
        _iron(c, c.line((left + 2, top), (right + 2, top + 32), width=4))
        _iron(c, c.line((right + 2, top), (left + 2, top + 32), width=4))
        _iron(c, c.box(left, top, 2 * half, 4))
    for x in (left, right):
        c.rect(x, 0, 6, HEIGHT, 0)
        c.rect(x + 3, 0, 1, HEIGHT, 2)
    return c


def _rimmed(c: Canvas) -> Canvas:
    """White, like all that hurts."""
    c.outline(7)
    return c


def _gantry(is_head: bool) -> Canvas:
    """Signals, all at danger, on a mast that hangs down to a striped board."""
    c = _shaft(15)
    for top in (8,) if is_head else (8, 56):
        _iron(c, c.box(MIDDLE, top + 2, 34, 7))
        c.paste(lantern(), MIDDLE + 24, top + 8)
        arm = c.box(6, top, MIDDLE - 4, 12) & (abs(c.y - top - 5.5) > (12 - c.x) * 0.9)
        c.fill(arm, 0)
        c.fill(arm & c.box(8, top + 2, MIDDLE, 8), 7)
        c.fill(arm & c.box(17, top, 8, 12), 0)
        _iron(c, c.ellipse(MIDDLE, top + 6, 6))
    if is_head:
        warning_stripes(c, c.box(MIDDLE - 22, 36, 44, HEIGHT - 38), 32)
    return _rimmed(c)


def _pylon(is_head: bool) -> Canvas:
    """A pier, with a striped saddle for the rail. It is plated: sky through it would flicker."""
    c = Canvas(WIDTH, HEIGHT)
    c.rect(MIDDLE - 22, 0, 44, HEIGHT, 2)
    c.paste(_shaft(22), 0, 0)
    if is_head:
        for side in (-1, 1):
            _iron(c, c.line((MIDDLE + side * 46, 34), (MIDDLE + side * 19, 84), width=6))
        saddle = c.polygon([(4, 18), (WIDTH - 5, 18), (WIDTH - 16, 42), (15, 42)])
        warning_stripes(c, saddle, 32)
        c.tones[:18] = -1
    return _rimmed(c)


def _chevrons(way: int) -> list[Canvas]:
    """They run down for a `way` of 1, and up for -1."""
    frames = []
    for shift in range(0, BAND[1], 2):
        c = Canvas(*BAND, 0)
        along = way * c.y + abs(c.x - BAND[0] / 2) - shift
        c.fill((along % BAND[1] < 9) & (c.x > 1), 7)
        frames.append(c)
    return frames


def _hub() -> Canvas:
    c, middle = Canvas(HUB, HUB), HUB // 2
    for radius, tone in ((14, 3), (13, 5), (11, 3), (10, 4), (6, 3), (5, 5), (2, 3)):
        c.fill(c.ellipse(middle, middle, radius), tone)
    c.fill((c.tones == 4) & (c.y - c.x < -6), 5)
    return c


def draw() -> None:
    for name, paint, top in (("gantry", _gantry, HEIGHT), ("pylon", _pylon, 0)):
        save_sheet(f"{name}_rig", {"head": [paint(True)], "post": [paint(False)]}, (MIDDLE, top))
    chevrons = {"gantry": _chevrons(1), "pylon": _chevrons(-1)}
    save_sheet("sweep_warning", chevrons, (BAND[0], BAND[1] // 2))
    save_sheet("hub", {"idle": [_hub()]}, (HUB // 2, HUB // 2))
