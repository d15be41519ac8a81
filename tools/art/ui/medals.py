"""The medals: a star, a heart, a pocket watch, an umbrella and the ace of spades."""

from collections.abc import Callable

import numpy as np

from tools.art.drawing.canvas import CLEAR, Canvas
from tools.art.drawing.curves import polar
from tools.art.drawing.masks import Mask, grown, inner_edge, shifted
from tools.art.drawing.sprite_sheet import save_sheet

WIDTH, HEIGHT = 34, 45
X, Y = 17, 29  # the middle of the metal
GLINTS = 8


def draw() -> None:
    painters: dict[str, tuple[Callable[[Canvas], None], str]] = {
        "finish": (_star, "3366663"),
        "unhurt": (_heart, "6622666"),
        "par": (_watch, "2626262"),
        "passengers": (_umbrella, "5555226"),
        "ace": (_ace_of_spades, "1171117"),
    }
    rows = {}
    for name, (paint, stripes) in painters.items():
        medal = _ribbon(stripes)
        paint(medal)
        medal.outline(0)
        rows[name] = [medal, *(_glinting(medal, step) for step in range(GLINTS))]
        rows[f"{name}_wanted"] = [_empty_slot(medal)]
    save_sheet("medals", rows, origin=(X, 0))


def _ribbon(stripes: str) -> Canvas:
    """The stripes run from its middle outward."""
    medal = Canvas(WIDTH, HEIGHT)
    out = abs(medal.x + 0.5 - X).astype(int)
    cloth = (out < len(stripes)) & (medal.y > 2) & (medal.y < 17 - out)
    for place, tone in enumerate(stripes):
        medal.fill(cloth & (out == place), int(tone))
        medal.fill(cloth & (out == place) & (medal.y == 4), int(tone) - 2)
    medal.rect(X - 9, 1, 18, 3, 5)
    medal.rect(X - 9, 1, 18, 1, 7)
    return medal


def _emboss(medal: Canvas, metal: Mask, tone: int) -> None:
    """Raised, and lit from the top left."""
    medal.fill(grown(metal), 0)
    medal.fill(metal, tone)
    medal.fill(metal & ~shifted(metal, -1, -1), tone - 2)
    medal.fill(metal & ~shifted(metal, 1, 1), 7)


def _star(medal: Canvas) -> None:
    centre = (X - 0.5, Y - 0.5)
    _emboss(medal, medal.ellipse(X, Y, 11), 4)
    medal.fill(medal.ellipse(X, Y, 8), 1)
    facets = [
        (medal.polygon([centre, polar(centre, 13, tip), polar(centre, 6.5, tip + side)]), side)
        for tip in range(30, 390, 60)
        for side in (30, -30)
    ]
    medal.fill(grown(np.any([facet for facet, _ in facets], axis=0)), 0)
    for facet, side in facets:
        medal.fill(facet, 7 if side < 0 else 5)
    for tip in range(30, 390, 60):
        medal.fill(medal.ellipse(*polar((X, Y), 13, tip), 1.7), 7)
    medal.fill(medal.ellipse(X, Y, 3.8), 2)
    medal.fill(medal.ellipse(X, Y, 2.6), 7)


def _heart(medal: Canvas) -> None:
    beads = [medal.ellipse(*polar((X, Y), 11.6, 22.5 * bead), 2.5) for bead in range(16)]
    _emboss(medal, np.any(beads, axis=0) | medal.ellipse(X, Y, 12), 5)
    medal.fill(medal.ellipse(X, Y, 11), 7)
    medal.fill(medal.ellipse(X, Y, 10), 2)
    lobes = medal.ellipse(X - 3.4, Y - 2, 3.9) | medal.ellipse(X + 3.4, Y - 2, 3.9)
    point = (medal.y >= Y - 1) & (abs(medal.x + 0.5 - X) < Y + 7.6 - medal.y - 0.5)
    _emboss(medal, lobes | (point & medal.ellipse(X, Y, 7.5, 12)), 6)
    medal.rect(X - 5, Y - 4, 2, 2, 7)


def _watch(medal: Canvas) -> None:
    _emboss(medal, medal.box(X - 3, Y - 16, 6, 4), 5)
    _emboss(medal, medal.ellipse(X, Y + 1, 13), 5)
    medal.fill(medal.ellipse(X, Y + 1, 10.6), 1)
    face = medal.ellipse(X, Y + 1, 9.6)
    medal.fill(face, 7)
    medal.fill(face & ~shifted(face, 1, 2), 6)
    for hour in range(12):
        mark = medal.ellipse(*polar((X, Y + 1), 7.8, 30 * hour), 0.72 if hour % 3 else 1.1)
        medal.fill(mark, 4 if hour % 3 else 1)
    medal.fill(medal.line((X - 4, Y - 3), (X - 1, Y), (X, Y), (X + 4, Y - 5)), 0)
    medal.rect(X - 1, Y, 2, 2, 0)


def _umbrella(medal: Canvas) -> None:
    _emboss(medal, medal.polygon([polar((X - 0.5, Y), 14, 22.5 + 45 * n) for n in range(8)]), 5)
    medal.fill(medal.polygon([polar((X - 0.5, Y), 11.4, 22.5 + 45 * n) for n in range(8)]), 1)
    scallops = np.any([medal.ellipse(X + dx, Y + 2, 2.3, 2) for dx in (-6, -2, 2, 6)], axis=0)
    canopy = medal.ellipse(X, Y + 1, 9, 8) & (medal.y <= Y) & ~scallops
    medal.fill(medal.box(X - 1, Y - 9, 2, 16) | medal.box(X - 4, Y + 7, 4, 2), 6)
    medal.rect(X - 5, Y + 5, 2, 3, 6)
    medal.fill(canopy, 7)
    medal.fill(canopy & inner_edge(medal.ellipse(X, Y + 1, 4.4, 8)) & (medal.y > Y - 6), 4)


def _ace_of_spades(medal: Canvas) -> None:
    card = medal.box(X - 11, Y - 13, 22, 26) | medal.box(X - 10, Y - 14, 20, 28)
    _emboss(medal, card, 7)
    out = abs(medal.x + 0.5 - X)
    lobes = medal.ellipse(X - 3.6, Y + 2, 4) | medal.ellipse(X + 3.6, Y + 2, 4)
    point = (medal.y <= Y) & (out < (medal.y - Y + 9.2) * 0.8)
    stem = (medal.y > Y) & (medal.y <= Y + 8) & (out < np.maximum(1, medal.y - Y - 4.5))
    medal.fill(lobes | point | stem, 0)
    medal.fill(medal.line((X - 5, Y + 1), (X - 2, Y - 3)), 4)
    for x, y in ((X - 9, Y - 12), (X + 6, Y + 8)):
        medal.paste(Canvas.from_text(".1.\n1.1\n111\n1.1"), x, y)


def _glinting(medal: Canvas, step: int) -> Canvas:
    lit = medal.copy()
    band = abs(lit.x + lit.y - 26 - 5 * step) < 3
    lit.fill(band & (lit.tones >= 4) & (lit.y > 14), 7)
    return lit


def _empty_slot(medal: Canvas) -> Canvas:
    """A dark silhouette, shown until the medal is won."""
    hollow = Canvas(WIDTH, HEIGHT)
    hollow.tones[:] = np.where(medal.drawn, np.digitize(medal.tones, (4, 7)), CLEAR)
    hollow.fill(inner_edge(medal.drawn), 3)
    return hollow
