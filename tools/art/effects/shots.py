"""The players' shots are dashes and the bad guys' are rings. Both have black and white in them."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.shapes import quarter_turned
from tools.art.drawing.sprite_sheet import save_sheet

_SIZE = 24
_DASHES = (
    """
    5566777777
    5566777777
    """,
    """
    ..66777777
    ..66777777
    """,
)
_PELLETS = ("6777\n6777", ".77.\n7777\n7777\n.77.")
_SLUGS = (
    """
    ........5566777777..
    44556677777777777777
    44556677777777777777
    ........5566777777..
    """,
    """
    ..........66777777..
    ...45566777777777777
    ...45566777777777777
    ..........66777777..
    """,
)
# Each ring is discs of (radius, tone), from the outside in.
_RINGS = (
    ((5.5, 7), (4.5, 0), (2.3, 7)),
    ((5.5, 0), (4.5, 7), (2.9, 0), (1.1, 7)),
    ((5.5, 0), (4.5, 7), (2.3, 0)),
    ((5.5, 7), (4.5, 0), (2.9, 7), (1.1, 0)),
)


def _dash(grid: str) -> Canvas:
    frame = Canvas.from_text(grid).centred_in(_SIZE)
    frame.outline(0)
    return frame


def _slanted() -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    frame.fill(frame.line((6, 17), (16, 7), width=3), 5)
    frame.fill(frame.drawn & (frame.y < 14), 7)
    frame.outline(0)
    return frame


def _ring(discs: tuple[tuple[float, int], ...]) -> Canvas:
    frame = Canvas(_SIZE, _SIZE)
    for radius, tone in discs:
        frame.fill(frame.ellipse(_SIZE / 2, _SIZE / 2, radius - 0.3), tone)
    return frame


def draw() -> None:
    dashes = [_dash(grid) for grid in _DASHES]
    slugs = [_dash(grid) for grid in _SLUGS]
    rows = {
        "dash": dashes,
        "dash_up": [quarter_turned(dash) for dash in dashes],
        "ring": [_ring(discs) for discs in _RINGS],
        "pellet": [_dash(grid) for grid in _PELLETS],
        "slug": slugs,
        "slug_up": [quarter_turned(slug) for slug in slugs],
        "slug_slanted": [_slanted()],
    }
    save_sheet("shots", rows, (_SIZE // 2, _SIZE // 2))
