"""The signal's post, with a target at the height of a gun, and its arm."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import grown, grown_by
from tools.art.drawing.shapes import fill_outlined, towards
from tools.art.drawing.sprite_sheet import save_sheet

_WIDTH, _HEIGHT, _POST = 120, 124, 24
_ARM_SIZE = 88
_ANGLES = (-46, -33, -18, 0, 18, 33, 46)


def _post(is_open: bool) -> Canvas:
    c = Canvas(_WIDTH, _HEIGHT)
    iron = c.box(_POST, 43, 92, 2) | c.box(_POST + 36, 38, 3, 12) | c.box(_POST + 84, 38, 3, 12)
    fill_outlined(c, iron | c.line((_POST, 84), (_POST + 34, 45)), 2)
    fill_outlined(c, c.box(_POST - 3, 22, 6, _HEIGHT), 5)
    c.rect(_POST + 1, 22, 2, _HEIGHT, 4)
    c.fill(c.box(_POST - 3, 22, 6, _HEIGHT) & (c.y > 62) & (c.y // 8 % 2 == 0), 1)
    finial = c.ellipse(_POST, 16, 4) | c.polygon([(_POST - 2, 14), (_POST - 1, 3), (_POST + 1, 14)])
    fill_outlined(c, finial | c.box(_POST - 5, 21, 10, 2), 3)
    fill_outlined(c, c.box(_POST - 8, _HEIGHT - 5, 16, 5), 2)
    rings = (0, 7, 0, 7, 0) if is_open else (1, 3, 2, 3, 2)
    for radius, tone in zip((14, 13, 9.5, 6.5, 3.2), rings, strict=True):
        c.fill(c.ellipse(_POST, _HEIGHT - 20, radius), tone)
    return c


def _arm(degrees: float) -> Canvas:
    c, hub = Canvas(_ARM_SIZE, _ARM_SIZE), (_ARM_SIZE / 2, _ARM_SIZE / 2)

    def corners(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [towards(towards(hub, degrees, on), degrees + 90, off) for on, off in points]

    outline = ((-4, 4), (25, 5), (25, 11), (41, 0), (25, -11), (25, -5), (-4, -4))
    blade = c.polygon(corners(*outline))
    weight = c.ellipse(*towards(hub, degrees, -13), 7) | c.polygon(
        corners((-9, 3), (0, 3), (0, -3), (-9, -3))
    )
    c.fill(grown_by(blade | weight, 2), 0)
    c.fill(weight, 2)
    c.fill(c.ellipse(*towards(hub, degrees, -13), 4), 6)
    c.fill(blade, 7)
    c.fill(blade & c.polygon(corners((13, 8), (18, 8), (18, -8), (13, -8))), 0)
    fill_outlined(c, c.ellipse(*hub, 2.5), 4)
    return c


def _arrow() -> Canvas:
    """It marks a car that is set to leave the main line."""
    c = Canvas(_ARM_SIZE, _ARM_SIZE)
    shape = c.line((24, 56), (38, 55), (46, 50), (54, 40), width=7)
    shape |= c.polygon([(44, 35), (64, 28), (62, 49)])
    c.fill(grown(grown(shape)), 0)
    c.fill(shape, 7)
    return c


def draw() -> None:
    save_sheet("signal", {"open": [_post(True)], "locked": [_post(False)]}, (_POST, _HEIGHT))
    rows = {"swing": [_arm(degrees) for degrees in _ANGLES], "arrow": [_arrow()]}
    save_sheet("signal_arm", rows, (_ARM_SIZE // 2, _ARM_SIZE // 2))
