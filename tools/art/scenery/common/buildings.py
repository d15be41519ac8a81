"""A plain shed to build mountain buildings from, chimney smoke, and the tones of timber."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted

HOLE, TIMBER, LIT, BLEACHED = 2, 3, 4, 5


def shed(width: int, wall: int, roof: int) -> Canvas:
    """Seen from the side: boards, lamplit windows and a hipped roof of shingles."""
    c = Canvas(width, wall + roof)
    c.rect(4, roof, width - 8, wall, TIMBER)
    face = c.box(6, roof + 3, width - 11, wall)
    c.fill(face, BLEACHED)
    c.fill(face & ((c.x < 10) | (c.y % 4 == 0) & ((c.x + c.y * 5) % 37 < 27)), LIT)
    panes = max(1, (width - 12) // 20)
    for pane in range(panes):
        x = 6 + round((width - 12) * (pane + 0.5) / panes) - 4
        c.rect(x, roof + 4, 9, 9, HOLE)
        c.fill(c.box(x + 1, roof + 5, 7, 7) & (c.x != x + 4) & (c.y != roof + 8), 7)
    inset = min(roof * 0.7, width / 2)
    slope = c.polygon([(0, roof), (inset, 0), (width - 1 - inset, 0), (width - 1, roof)])
    c.fill(slope, TIMBER)
    shingles = (c.y % 4 == 1) & ((c.x + c.y * 4) % 13 < 9)
    c.fill(slope & (shingles & shifted(slope, 9, 0) | ~shifted(slope, -3, 0)), LIT)
    c.rect(0, roof, width, 1, HOLE)
    return c


def chimney_smoke(c: Canvas, x: int, y: int, tone: int) -> None:
    """Leaning away from a chimney's top, and swelling as it goes."""
    for puff in range(9):
        c.fill(c.ellipse(x - puff**1.7, y - puff * 3.6 - puff % 2, 2 + puff, 2 + puff / 3), tone)
