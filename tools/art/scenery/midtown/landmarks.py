"""The buildings that pass only once: a clock tower, an airship's mast and an insurer's office."""

from monorail.gfx.fonts import display_font
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge
from tools.art.drawing.text import font_mask
from tools.art.scenery.common.lattice import tower

_CLIMBER = Canvas.from_text("""
    .2.2.
    .2.2.
    22222
    .222.
    .222.
    .222.
    .2.2.
    2..2.
    2...2
""")


def clock_tower() -> Canvas:
    """A man hangs from its minute hand."""
    c = Canvas(60, 230)
    body = c.box(6, 44, 48, 186) | c.box(2, 44, 56, 52) | c.polygon([(4, 44), (30, 0), (56, 44)])
    c.fill(body, 2)
    c.fill(inner_edge(body), 4)
    c.fill(c.box(14, 108, 32, 122) & (c.x % 12 < 3) & (c.y % 24 < 12), 3)
    c.fill(c.ellipse(30, 70, 21), 5)
    c.fill(c.line((22, 60), (30, 70), (44, 72), width=2), 2)
    c.paste(_CLIMBER, 39, 73)
    return c


def airship() -> Canvas:
    c = Canvas(170, 230)
    c.fill(tower(c, 150, (22, 120), (4, 26), leg=2) | c.box(132, 120, 36, 110), 2)
    c.fill(c.polygon([(40, 24), (6, 2), (12, 24), (6, 46)]) | c.box(76, 40, 28, 8), 3)
    hull = c.ellipse(82, 24, 68, 18)
    c.fill(hull, 4)
    c.fill(hull & ~c.ellipse(84, 19, 68, 18), 3)
    c.fill(c.box(79, 43, 22, 2) & (c.x % 4 < 2), 5)
    c.fill(font_mask(c, display_font(), "SLEEP", 84, 15), 2)
    return c


def assurance_office() -> Canvas:
    c = Canvas(130, 200)
    body = c.box(5, 40, 120, 160) | c.polygon([(0, 40), (65, 12), (130, 40)])
    c.fill(body, 2)
    c.fill(inner_edge(body), 4)
    c.fill(font_mask(c, display_font(), "PROVIDENT", 65, 44), 5)
    c.fill(c.box(12, 68, 106, 132) & (c.x % 20 > 13), 3)
    c.rect(62, 76, 6, 9, 5)  # one adjuster is working late
    return c
