"""Those who set out across the salt, and how far they got."""

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import inner_edge, shifted
from tools.art.drawing.text import text_mask


def _convict(c: Canvas, x: int, top: int, height: int) -> None:
    suit = c.box(x - 3, top + 6, 7, height - 6) & ~c.box(x, top + 16, 1, height)
    c.fill(suit | c.ellipse(x + 0.5, top + 3, 3), 3)
    c.fill(suit & (c.y % 4 == 0), 7)


def _signpost(c: Canvas, text: str, x: int, top: int) -> None:
    half = len(text) * 2 + 5
    c.rect(x - 1, top, 2, c.height, 3)
    c.rect(x - half, top, 2 * half, 11, 3)
    c.fill(text_mask(c, text, x, top + 3), 6)


def escape_tunnel() -> Canvas:
    """A long line of molehills, which ends at the feet of a guard in a chair."""
    c = Canvas(280, 44)
    for x in range(8, 216, 19):
        hill = c.ellipse(x, 44, 9, 5 + x % 3)
        c.fill(hill, 4)
        c.fill(hill & ~shifted(hill, -2, 2), 5)
    _convict(c, 226, 28, 14)
    c.fill(c.ellipse(226, 44, 12, 4), 4)
    chair = c.line((246, 43), (248, 34), (260, 34), (264, 20)) | c.line((259, 34), (262, 43))
    guard = c.line((241, 40), (246, 31), (256, 31), (259, 21), width=4) | c.ellipse(259, 16, 3.5)
    c.fill(chair | guard | c.box(253, 12, 12, 2) | c.box(256, 9, 7, 4), 3)
    c.fill(c.box(268, 4, 1, 40) | c.ellipse(262, 7, 17, 7) & (c.y < 7), 4)
    return c


def hitchhiker() -> Canvas:
    c = Canvas(130, 50)
    _signpost(c, "NEXT SHADE 90 MILES", 46, 6)
    _convict(c, 104, 26, 24)
    c.fill(c.line((107, 34), (115, 32), (115, 28), width=2), 3)
    c.fill(c.ellipse(88, 45, 5) | c.line((92, 48), (102, 48)), 3)
    return c


def steamer() -> Canvas:
    """A paddle steamer that waited too long for the tide."""
    c = Canvas(150, 76)
    for x in (92, 106):
        c.fill(c.line((x, 44), (x - 4, 6), width=5) | c.box(x - 9, 3, 10, 3), 4)
    cabins = c.polygon([(30, 42), (120, 34), (122, 60), (30, 66)])
    c.fill(cabins, 5)
    c.fill(inner_edge(cabins) | cabins & (c.x % 8 < 3) & ((c.y + c.x // 11) % 12 < 5), 4)
    c.fill(c.polygon([(6, 66), (148, 52), (134, 75), (10, 75)]), 4)
    wheel = c.ellipse(26, 58, 21)
    c.fill(wheel & ~c.ellipse(26, 58, 19) | c.ellipse(26, 58, 4), 3)
    for dx, dy in ((20, 0), (14, 14), (0, 20), (-14, 14)):
        c.fill(c.line((26 - dx, 58 - dy), (26 + dx, 58 + dy)), 3)
    return c
